//! What the result card says of a game of tic-tac-toe.

use std::cmp::Ordering;

use super::state::{Action, Current};
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::{ResultCard, button, running_score};
use crate::games::tictactoe::{Mark, Outcome, Praise, Score};
use crate::practice::Tally;

pub fn card(series: &Current, outcome: Outcome, text: &Text) -> ResultCard<BoxedMessage> {
    let (result, winner) =
        (series.for_people(outcome), if let Outcome::Win(mark) = outcome { Some(mark) } else { None });
    let name = |mark| series.avatar(mark, text).name;
    let headline = match winner {
        None => text.get("it-is-a-draw"),
        Some(mark) if result == Ordering::Less => text.with("computer-wins", [("name", name(mark).into())]),
        Some(_) if series.computer().is_some() && series.players.current().name.is_none() => {
            text.get("you-win")
        }
        Some(mark) => text.with("name-wins", [("name", name(mark).into())]),
    };
    let Score { x, o, draws } = series.match_score().unwrap_or(series.running_score());
    let names = Mark::ALL.map(name);
    let (standing, again) = match series.match_winner() {
        Some(_) => {
            let score = [("most", x.max(o).into()), ("least", x.min(o).into())];
            (Some(text.with("match-won", score)), "play-again")
        }
        None => {
            let names = match series.computer().filter(|_| series.players.current().name.is_none()) {
                Some(computer)
                    if series.match_score().unwrap_or(series.score()).wins(!computer.mark) > x.min(o) =>
                {
                    None
                }
                _ => Some([names[0].as_str(), &names[1]]),
            };
            let you_lead = || text.with("you-lead", [("most", x.max(o).into()), ("least", x.min(o).into())]);
            let standing = names.map_or_else(
                || Some(you_lead()),
                |names| running_score(Tally { wins: x, losses: o, draws }, names, text),
            );
            (standing, if series.match_score().is_some() { "next-game" } else { "play-again" })
        }
    };
    // Of two people, it is the loser who needs the good word.
    let praised =
        series.computer().map(|computer| !computer.mark).or(winner.map(|mark| !mark)).unwrap_or(Mark::O);
    let praise = series.praise(praised).map(|praise| {
        let deed = describe(praise, text).into();
        match series.computer() {
            Some(_) => text.with("best-moment", [("deed", deed)]),
            None => text.with("best-moment-of", [("name", name(praised).into()), ("deed", deed)]),
        }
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
        again: button("play-again", Action::Reset).label(text.get(again)),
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
