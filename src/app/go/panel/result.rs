//! What the result card says of a game of Go.

use std::cmp::Ordering;

use super::buttons::GoButton;
use crate::app::go::play::Action;
use crate::app::go::seats::Seating;
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::go::view::BoardView;
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::{RatingBar, ResultCard, button, praise_for};
use crate::games::go::go_match::{GameEnded, Praise, RatingChange};
use crate::games::go::{Colour, Goal, Outcome};

pub fn card(
    seating: &Seating,
    outcome: Outcome,
    rating: Option<RatingChange>,
    again: GoButton,
    view: &BoardView,
    text: &Text,
) -> ResultCard<BoxedMessage> {
    let (go, winner) = (&seating.go, outcome.winner());
    let (result, name) =
        (GameEnded { outcome, player: go.player() }.for_player(), |side| seating.avatar(side, text).name);
    let headline = match winner {
        None if outcome == Outcome::Draw => text.get("it-is-a-draw"),
        None => words::outcome(outcome, text),
        Some(winner) if result == Ordering::Less => {
            text.with("computer-wins", [("name", name(winner).into())])
        }
        Some(winner) if go.player().is_some() && seating.chosen_name(winner).is_none() => text.get("you-win"),
        Some(winner) if name(winner) == words::side(winner, text) => words::about("side-wins", winner, text),
        Some(winner) => text.with("name-wins", [("name", name(winner).into())]),
    };
    let totals = view.position.count.as_ref().zip(winner).map(|(count, winner)| {
        let [most, least] = [winner, !winner].map(|side| text.number(count.tally[side].total()).into());
        text.with("points-to-points", [("most", most), ("least", least)])
    });
    let margin = Vec::from_iter(words::margin(outcome, go.goal(), text).into_iter().chain(totals)).join(": ");

    // Of two people, it is the loser who needs the good word.
    let praised = go.player().or(winner.map(|winner| !winner)).unwrap_or(Colour::Black);
    let praise = view.position.praise[praised]
        .map(|praise| praise_for(go.player().is_none().then(|| name(praised)), describe(praise, text), text));
    ResultCard {
        result,
        avatars: Vec::from_iter(
            Colour::BOTH
                .into_iter()
                .filter(|&side| winner != Some(!side))
                .map(|side| seating.avatar(side, text)),
        ),
        headline,
        details: Vec::from_iter([margin].into_iter().chain(seating.running_score(text))),
        rating: rating.map(|change| rating_bar(change, text)),
        praise,
        again,
        second: match go.can_play_on() {
            true => Some(button("play-on", Action::PlayOn)),
            false => (go.goal() == Goal::Territory).then(|| button("see-review", SelectTab(Tab::Review))),
        },
    }
}

fn describe(praise: Praise, text: &Text) -> String {
    let (name, number, count) = match praise {
        Praise::Captured { number, stones } => ("praise-captured", number, stones),
        Praise::Escaped { number, stones } => ("praise-escaped", number, stones),
        Praise::Territory { points } => ("praise-territory", 0, points),
        Praise::Connected { number } => ("praise-connected", number, 0),
        Praise::Atari { number } => ("praise-atari", number, 0),
        Praise::Played { stones } => ("praise-played", 0, stones),
    };
    text.with(name, [("move", number.into()), ("count", count.into())])
}

fn rating_bar(change: RatingChange, text: &Text) -> RatingBar {
    let (rank, next, before, after) = change.bar();
    let name = match change.rank_after().cmp(&change.rank_before()) {
        Ordering::Greater => "rank-rose",
        Ordering::Less => "rank-fell",
        Ordering::Equal if change.after > change.before => "rank-nearer",
        Ordering::Equal => "rank-stays",
    };
    let [was, now] = [change.rank_before(), rank].map(|rank| words::rank(rank, text).into());
    let words = text.with(name, [("was", was), ("rank", now)]);
    RatingBar { ranks: [rank, next].map(|rank| words::rank(rank, text)), before, after, words }
}
