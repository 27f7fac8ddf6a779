//! How far a split's value falls short of perfect play, which weighs every card of every hand.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::super::cards::{Kind, Pile, Tally, kind};
use super::super::matchup::Matchup;
use super::super::refill::Refill;
use super::*;

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    unseen: Pile,
    hand: Tally,
    /// The total and the stake of each hand that has stayed, in order.
    stayed: Vec<(u8, u8)>,
    waiting: u8,
    room: u8,
}

struct Search<'a> {
    matchup: Matchup<'a>,
    shoe: Refill<'a>,
    pair: Kind,
    known: HashMap<State, f64>,
}

impl Search<'_> {
    fn alone(kind: Kind) -> Tally {
        Tally::default().with(Variant::Blackjack, kind)
    }

    fn draw(&mut self, state: &State, then: impl Fn(&mut Self, &State, Kind) -> f64) -> f64 {
        let values = self.shoe.player_draws(state.unseen).map(|draw| {
            let hand = state.hand.with(Variant::Blackjack, draw.kind);
            draw.chance * then(self, &State { hand, unseen: draw.left, ..state.clone() }, draw.kind)
        });
        values.sum()
    }

    fn second_card(&mut self, state: State) -> f64 {
        let state = State { hand: Search::alone(self.pair), ..state };
        if let Some(&value) = self.known.get(&state) {
            return value;
        }
        let value = self.draw(&state, |search, state, second| {
            let played = search.play(state);
            if second != search.pair || state.room == 0 {
                return played;
            }
            played.max(search.second_card(State {
                waiting: state.waiting + 1,
                room: state.room - 1,
                ..state.clone()
            }))
        });
        self.known.insert(state, value);
        value
    }

    fn play(&mut self, state: &State) -> f64 {
        if state.hand.total() >= 21 {
            return self.stay(state, 1);
        }
        if let Some(&value) = self.known.get(state) {
            return value;
        }
        let mut value = self.stay(state, 1).max(self.draw(state, |search, state, _| search.play(state)));
        if state.hand.cards == 2 {
            value = value.max(self.draw(state, |search, state, _| search.stay(state, 2)));
        }
        self.known.insert(state.clone(), value);
        value
    }

    fn stay(&mut self, state: &State, stake: u8) -> f64 {
        let (mut state, mut lost) = (state.clone(), 0.0);
        if state.hand.is_bust() {
            lost = stake.into();
        } else {
            state.stayed.push((state.hand.total().max(16), stake));
            state.stayed.sort_unstable();
        }
        if state.waiting > 0 {
            return self.second_card(State { waiting: state.waiting - 1, ..state }) - lost;
        }
        let dealer = self.shoe.dealer_odds(Search::alone(self.matchup.up), state.unseen);
        let won =
            |&(total, stake): &(u8, u8)| f64::from(stake) * (self.matchup.stay_return(total, &dealer) - 1.0);
        state.stayed.iter().map(won).sum::<f64>() - lost
    }
}

/// The up card is one that needs no peek.
fn shortfall(pair: u8, dealer: u8, unseen: &[u8]) -> f64 {
    let situation = facing(Rules::LAS_VEGAS, &[pair, pair], dealer, unseen);
    let matchup = Matchup { rules: &situation.rules, up: kind(dealer) };
    let mut search =
        Search { matchup, shoe: Refill::new(matchup, &situation), pair: kind(pair), known: HashMap::new() };
    let unseen = Pile::of(&situation.unseen);
    let perfect =
        search.second_card(State { unseen, hand: Tally::default(), stayed: Vec::new(), waiting: 1, room: 2 });
    perfect - analyse(&situation).get(Play::Split).unwrap()
}

#[test]
fn perfect_play_of_a_split_gains_only_where_the_other_hands_tell_something() {
    assert_close(Some(shortfall(9, 7, &[10; 12])), 0.0);
    assert!(shortfall(8, 9, &[[2, 4, 5, 5, 8].as_slice(), &[10; 10]].concat()) > 1e-6);
}

#[test]
#[ignore = "searches millions of positions"]
fn perfect_play_of_a_split_gains_little_even_at_the_end_of_a_shoe() {
    for size in [12, 16, 20] {
        let mut gaps = Vec::new();
        for (seed, (pair, dealer)) in [(8, 6), (8, 9), (9, 2), (9, 7)].into_iter().enumerate() {
            let deck = fresh(Rules { decks: 1, ..Rules::LAS_VEGAS }, &[pair, pair], dealer).unseen;
            let mut cards: Vec<u8> = (1..=10).flat_map(|points| vec![points; deck[points].into()]).collect();
            cards.shuffle(&mut StdRng::seed_from_u64(seed as u64));
            // The pair's last two cards stay in, so that there can be four hands.
            cards.sort_by_key(|&points| points != pair);
            gaps.push(shortfall(pair, dealer, &cards[..size]));
        }
        println!("{size} unseen cards: {gaps:.6?}");
        assert!(gaps.iter().all(|gap| gap.abs() < 0.05));
    }
}
