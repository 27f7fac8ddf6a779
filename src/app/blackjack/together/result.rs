//! What the result card says of a match.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::state::{Pair, PartyAction, Watched};
use crate::app::blackjack::words;
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::{ResultCard, button, praise_for, running_score};
use crate::games::blackjack::{Chips, PartyPraise};
use crate::practice::Pastime;

pub fn headline(watched: &Watched, text: &Text) -> String {
    let party = &watched.sofa.party;
    let wins = if party.result() == Ordering::Less { "computer-wins" } else { "name-wins" };
    match party.winners()[..] {
        [winner] => text.with(wins, [("name", watched.avatar(winner, text).name.into())]),
        _ => text.get("it-is-a-draw"),
    }
}

pub fn card(watched: &Watched, text: &Text) -> ResultCard<BoxedMessage> {
    let (party, order) = (&watched.sofa.party, watched.sofa.party.standings());
    let (name, chips) = (|seat| watched.avatar(seat, text).name, |seat: usize| party.seats()[seat].chips);
    let lead = chips(order[0]) - chips(order[1]);
    let margin = (lead > Chips::ZERO).then(|| words::amount("by-chips", lead, text));
    let table = Vec::from_iter(
        order.iter().map(|&seat| format!("{}: {}", name(seat), words::chips(chips(seat), text))),
    );
    let score = watched.sofa.pair().and_then(|Pair { seats: [own, other], host, guest }| {
        running_score(
            watched.players.tally(Pastime::Blackjack, host, guest),
            [&name(own), &name(other)],
            text,
        )
    });
    // The good word goes to the person who came lowest.
    let people = order.iter().rev().filter(|seat| party.people().any(|person| person == **seat));
    let praise = people
        .filter_map(|&seat| Some((seat, party.praise(seat)?)))
        .next()
        .map(|(seat, praise)| praise_for(Some(name(seat)), describe(praise, text), text));
    ResultCard {
        result: party.result(),
        avatars: Vec::from_iter(party.winners().into_iter().map(|seat| watched.avatar(seat, text))),
        headline: headline(watched, text),
        details: Vec::from_iter(margin.into_iter().chain([table.join("\n")]).chain(score)),
        rating: None,
        praise,
        again: button("play-again", PartyAction::Rematch).irreversible(),
        second: None,
    }
}

fn describe(praise: PartyPraise, text: &Text) -> String {
    let (name, count, won) = match praise {
        PartyPraise::Naturals(count) => ("praise-naturals", count, Chips::ZERO),
        PartyPraise::WinsInARow(count) => ("praise-wins-in-a-row", count, Chips::ZERO),
        PartyPraise::RoundsWon(count) => ("praise-rounds-won", count, Chips::ZERO),
        PartyPraise::BestRound { round, won } => ("praise-best-round", round, won),
    };
    text.with(name, [("count", count.into()), ("chips", words::chips(won, text).into())])
}
