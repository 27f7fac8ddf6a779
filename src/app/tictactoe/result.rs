//! What the result card says of a game of tic-tac-toe.

use std::cmp::Ordering;

use super::state::{Action, Current};
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::{ResultCard, button, praise_for, running_score};
use crate::games::tictactoe::{Mark, Outcome, Praise, Score};
use crate::practice::Tally;

pub fn card(series: &Current, outcome: Outcome, text: &Text) -> ResultCard<BoxedMessage> {
    let (result, winner) =
        (series.for_people(outcome), if let Outcome::Win(mark) = outcome { Some(mark) } else { None });
    let name = |mark| series.avatar(mark, text).name;
    let is_you =
        |mark| series.computer().is_some() && series.player(mark).is_some_and(|own| own.name.is_none());
    let headline = match winner {
        None => text.get("it-is-a-draw"),
        Some(mark) if series.match_winner().is_some() && is_you(mark) => text.get("you-win-the-match"),
        Some(mark) if series.match_winner().is_some() => {
            text.with("wins-the-match", [("name", name(mark).into())])
        }
        Some(mark) if result == Ordering::Less => text.with("computer-wins", [("name", name(mark).into())]),
        Some(mark) if is_you(mark) => text.get("you-win"),
        Some(mark) => text.with("name-wins", [("name", name(mark).into())]),
    };
    let Score { x, o, draws } = series.match_score().unwrap_or(series.running_score());
    let (leader, names) = (if x > o { Mark::X } else { Mark::O }, Mark::ALL.map(name));
    let in_words = |message| text.with(message, [("most", x.max(o).into()), ("least", x.min(o).into())]);
    let standing = match series.match_winner() {
        Some(_) => Some(in_words("match-won")),
        None if x != o && is_you(leader) => Some(in_words("you-lead")),
        None => running_score(Tally { wins: x, losses: o, draws }, [&names[0], &names[1]], text),
    };
    let goes_on = series.match_score().is_some() && series.match_winner().is_none();
    // Of two people, it is the loser who needs the good word.
    let praised =
        series.computer().map(|computer| !computer.mark).or(winner.map(|mark| !mark)).unwrap_or(Mark::O);
    let praise = series.praise(praised).map(|praise| {
        praise_for(series.computer().is_none().then(|| name(praised)), describe(praise, text), text)
    });
    ResultCard {
        result,
        avatars: Vec::from_iter(
            Mark::ALL.into_iter().filter(|&mark| winner != Some(!mark)).map(|mark| series.avatar(mark, text)),
        ),
        headline,
        details: Vec::from_iter(standing),
        rating: None,
        praise,
        again: button("play-again", Action::Reset).label(text.get(if goes_on {
            "next-game"
        } else {
            "play-again"
        })),
        second: None,
    }
}

fn describe(praise: Praise, text: &Text) -> String {
    let (name, count) = match praise {
        Praise::BoardsWon(boards) => ("praise-boards-won", boards),
        Praise::Fork => ("praise-fork", 0),
        Praise::Blocked(times) => ("praise-blocked", times),
        Praise::NoMistake => ("praise-no-mistake", 0),
        Praise::TookTheWin => ("praise-took-the-win", 0),
        Praise::Centre => ("praise-centre", 0),
        Praise::TwoInARow => ("praise-two-in-a-row", 0),
        Praise::Corner => ("praise-corner", 0),
    };
    text.with(name, [("count", count.into())])
}
