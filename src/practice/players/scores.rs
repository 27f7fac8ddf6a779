//! The running scores, one for each game and pair of people.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Pastime, PlayerId};

/// How one person has fared against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    /// `Greater` is a win.
    pub(super) fn count_of(&mut self, result: Ordering) -> &mut u32 {
        match result {
            Ordering::Greater => &mut self.wins,
            Ordering::Less => &mut self.losses,
            Ordering::Equal => &mut self.draws,
        }
    }

    fn reversed(self) -> Tally {
        Tally { wins: self.losses, losses: self.wins, ..self }
    }
}

/// A tally from the side of `player`. No `opponent` means a nameless guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunningScore {
    pub pastime: Pastime,
    pub player: PlayerId,
    pub opponent: Option<PlayerId>,
    pub tally: Tally,
}

/// Each is kept once, from the side of the earlier player, and only if it counts some game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(BTreeMap<(Pastime, PlayerId, Option<PlayerId>), Tally>);

impl Scores {
    pub fn get(&self, pastime: Pastime, player: PlayerId, opponent: Option<PlayerId>) -> Tally {
        match opponent {
            Some(earlier) if earlier < player => self.get(pastime, earlier, Some(player)).reversed(),
            _ => self.0.get(&(pastime, player, opponent)).copied().unwrap_or_default(),
        }
    }

    pub fn set(&mut self, pastime: Pastime, player: PlayerId, opponent: Option<PlayerId>, tally: Tally) {
        match opponent {
            Some(earlier) if earlier < player => self.set(pastime, earlier, Some(player), tally.reversed()),
            _ if tally == Tally::default() => _ = self.0.remove(&(pastime, player, opponent)),
            _ => _ = self.0.insert((pastime, player, opponent), tally),
        }
    }

    pub fn forget(&mut self, id: PlayerId) {
        self.0.retain(|&(_, player, opponent), _| player != id && opponent != Some(id));
    }

    pub fn all(&self) -> impl Iterator<Item = RunningScore> {
        self.0.iter().map(|(&(pastime, player, opponent), &tally)| RunningScore {
            pastime,
            player,
            opponent,
            tally,
        })
    }
}
