//! Who has won a match, and what each seat can be proud of.

use std::cmp::{Ordering, Reverse};

use super::super::{Chips, Hand, Phase};
use super::{Party, PartySeat};

/// Something good that is true of a seat's match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyPraise {
    /// It was dealt so many.
    Naturals(u32),
    /// It won so many rounds in a row, which is three or more.
    WinsInARow(u32),
    /// It won so many, which is four or more.
    RoundsWon(u32),
    /// The round, from 1, in which it won the most.
    BestRound { round: u32, won: Chips },
}

impl Party {
    /// What a seat has won or lost in the round. It is nothing until the round is settled.
    pub fn net(&self, seat: usize) -> Chips {
        self.hands_of(seat).filter(|hand| hand.outcome.is_some()).map(Hand::net).sum()
    }

    /// Whether the last round is settled.
    pub fn is_over(&self) -> bool {
        self.round == Party::ROUNDS && self.phase() == Phase::Settled
    }

    /// The seats with the most chips. Until the match is over, they are only the leaders.
    pub fn winners(&self) -> Vec<usize> {
        let seats = 0..self.seats.len();
        let most = seats.clone().map(|seat| self.worth(seat)).max();
        seats.filter(|&seat| Some(self.worth(seat)) == most).collect()
    }

    /// For the people at the table: `Greater` if one has won outright, and `Less` if none is among the winners.
    pub fn result(&self) -> Ordering {
        let winners = self.winners();
        match self.people().any(|seat| winners.contains(&seat)) {
            true if winners.len() == 1 => Ordering::Greater,
            true => Ordering::Equal,
            false => Ordering::Less,
        }
    }

    /// Every seat, from the most chips to the fewest. Equals stay in the order of play.
    pub fn standings(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.seats.len()).collect();
        seats.sort_by_key(|&seat| Reverse(self.worth(seat)));
        seats
    }

    /// A seat's chips, with any that still ride on its hands.
    fn worth(&self, seat: usize) -> Chips {
        let riding = self.hands_of(seat).filter(|hand| hand.outcome.is_none()).map(|hand| hand.stake);
        self.seats[seat].chips + riding.sum()
    }

    /// The rarest good thing in a seat's settled rounds. `None` if it has had no win and no natural.
    pub fn praise(&self, seat: usize) -> Option<PartyPraise> {
        let PartySeat { results, naturals, .. } = self.seats.get(seat)?;
        let runs = results.split(|&net| net <= Chips::ZERO).map(|wins| wins.len() as u32);
        let (in_a_row, wins) = (runs.clone().max().unwrap_or_default(), runs.sum());
        let best = (1..).zip(results).max_by_key(|&(_, won)| won).filter(|&(_, &won)| won > Chips::ZERO);
        match *naturals {
            2.. => Some(PartyPraise::Naturals(*naturals)),
            _ if in_a_row >= 3 => Some(PartyPraise::WinsInARow(in_a_row)),
            _ if wins >= 4 => Some(PartyPraise::RoundsWon(wins)),
            1 => Some(PartyPraise::Naturals(1)),
            0 => best.map(|(round, &won)| PartyPraise::BestRound { round, won }),
        }
    }
}
