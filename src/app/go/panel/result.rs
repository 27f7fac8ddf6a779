//! What the result card says of a game of Go.

use std::cmp::Ordering;

use super::buttons::play_again;
use crate::app::go::play::Action;
use crate::app::go::seats::{BANDS, Seating};
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::go::view::BoardView;
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::{RatingBar, ResultCard, button, praise_for};
use crate::games::go::go_match::{GameEnded, Praise, RatingChange, Ratings};
use crate::games::go::{Colour, Goal, Outcome};

pub fn card(
    seating: &Seating,
    outcome: Outcome,
    rating: Option<RatingChange>,
    ratings: &Ratings,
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
    let (moments, voice) = (go.review().moments.as_ref(), words::voice(go, text));
    let good_move =
        moments.and_then(|moments| moments.good(praised).next()).and_then(|moment| {
            let purpose = voice.purpose(&moment.explanation)?;
            Some(text.with(
                "praise-hard-to-find",
                [("move", moment.move_number.into()), ("purpose", purpose.into())],
            ))
        });
    let praise = good_move.or_else(|| {
        let deed = describe(view.position.praise[praised]?, text);
        Some(praise_for(go.player().is_none().then(|| name(praised)), deed, text))
    });
    let to_learn = moments.and_then(|moments| moments.ranked(go.player()?).first().copied()).map(|moment| {
        text.with(
            "to-learn-from",
            [("title", voice.title(moment).into()), ("move", moment.move_number.into())],
        )
    });
    let tip = if go.goal() == Goal::Territory { "tip-for-go" } else { "tip-for-capture-go" };
    let stones = go.next_terms(ratings).game.handicap;
    let is_helped = result == Ordering::Less && stones > go.terms().game.handicap.max(1);
    let next_time = is_helped.then(|| text.with("next-head-start", [("count", stones.into())]));
    ResultCard {
        result,
        avatars: Vec::from_iter(
            Colour::BOTH
                .into_iter()
                .filter(|&side| winner != Some(!side))
                .map(|side| seating.avatar(side, text)),
        ),
        headline,
        details: Vec::from_iter([margin].into_iter().chain(seating.running_score(text)).chain(next_time)),
        rating: rating.map(|change| rating_bar(change, text)),
        praise: Some(
            Vec::from_iter(
                praise.or_else(|| to_learn.is_none().then(|| text.get(tip))).into_iter().chain(to_learn),
            )
            .join("\n\n"),
        ),
        again: play_again(go, ratings, &seating.players),
        second: Some(match go.goal() {
            _ if go.can_play_on() => button("play-on", Action::PlayOn),
            Goal::Territory => button("see-review", SelectTab(Tab::Review)),
            Goal::FirstCapture => button("undo", Action::TakeBack).enabled(go.can_undo_turn()),
        }),
    }
}

fn describe(praise: Praise, text: &Text) -> String {
    let (name, number, count) = match praise {
        Praise::Captured { number, stones } => ("praise-captured", number, stones),
        Praise::Escaped { number, stones } => ("praise-escaped", number, stones),
        Praise::Territory { points } => ("praise-territory", 0, points),
        Praise::Connected { number } => ("praise-connected", number, 0),
        Praise::Atari { number } => ("praise-atari", number, 0),
    };
    text.with(name, [("move", number.into()), ("count", count.into())])
}

fn rating_bar(change: RatingChange, text: &Text) -> RatingBar {
    if let Some((before, after)) = change.first_steps() {
        // Ranks that count down would only puzzle a beginner.
        let words = text.get(if after > before { "first-steps-rose" } else { "first-steps-stayed" });
        return RatingBar {
            ranks: [BANDS[0].0, BANDS[1].0].map(|band| text.get(band.name())),
            before,
            after,
            words,
        };
    }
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
