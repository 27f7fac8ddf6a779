//! What a review says of a game, in as few figures as a report over many games needs.

use std::collections::HashMap;

use super::GameId;
use crate::games::go::ByColour;
use crate::games::go::record::Record;
use crate::games::go::review::{Kind, Moment, Moments, Review};

/// For each game that has been reviewed.
pub type Losses = HashMap<GameId, GameLosses>;

#[derive(Clone, Debug, PartialEq)]
pub struct GameLosses(pub ByColour<SideLosses>);

#[derive(Clone, Debug, PartialEq)]
pub struct SideLosses {
    /// In the order of [`Phase::ALL`](crate::games::go::review::Phase::ALL).
    pub phases: [Cost; 3],
    pub moments: Vec<CostlyMoment>,
}

/// Some moves, and the points that they lost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    pub moves: usize,
    pub points: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CostlyMoment {
    pub kind: Kind,
    pub move_number: usize,
    pub points: f32,
}

impl Cost {
    pub fn points_a_move(self) -> Option<f32> {
        (self.moves > 0).then(|| self.points / self.moves as f32)
    }
}

impl std::iter::Sum for Cost {
    fn sum<I: Iterator<Item = Cost>>(costs: I) -> Cost {
        costs.fold(Cost::default(), |sum, one| Cost {
            moves: sum.moves + one.moves,
            points: sum.points + one.points,
        })
    }
}

impl SideLosses {
    pub fn whole_game(&self) -> Cost {
        self.phases.into_iter().sum()
    }
}

impl GameLosses {
    /// `None` unless the record has a finished review.
    pub fn of(record: &Record) -> Option<GameLosses> {
        let (moments, review) = (Moments::of(record)?, Review::of(record));
        let costly = |Moment { explanation, move_number, .. }: &Moment| CostlyMoment {
            kind: explanation.reason.kind(),
            move_number: *move_number,
            points: explanation.loss.in_points(),
        };
        Some(GameLosses(ByColour::from_fn(|colour| SideLosses {
            phases: review.player_report(colour).phases.map(|(_, totals)| {
                totals.points_lost.map_or(Cost::default(), |points| Cost { moves: totals.moves, points })
            }),
            moments: moments.costly(colour).map(costly).collect(),
        })))
    }
}
