//! A shard: the labelled positions of several games, all on one size of board.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::self_play::{SelfPlay, Step};
use super::{Rng, npy};
use crate::games::go::engine::neural::{Evaluate, Evaluator, Network, Placed, Query};
use crate::games::go::{Game, Size, split_mix};

/// Everything that a shard depends on, but for its number.
pub struct Labeller {
    pub teacher: Placed,
    /// A quicker network, which plays the moves between labelled pairs. Without one every position is labelled.
    pub player: Option<Arc<Network>>,
    /// The last positions of recorded games, from within which some games start.
    pub records: Vec<Game>,
    pub seed: u64,
    /// In a shard of 19×19. A smaller board gets more, so that each shard takes about as long.
    pub positions: usize,
    /// Whether each row also has the output of the teacher's trunk.
    pub with_trunk: bool,
}

impl Labeller {
    /// The bytes of a `.npy` file.
    pub fn shard(&self, number: u32) -> Vec<u8> {
        let rng = &mut Rng::seed_from_u64(split_mix::mix(self.seed).wrapping_add(number.into()));
        let size = board_size(number, rng);
        let rows = self.positions * Size::FULL.area() / size.area();
        let mut teacher = Evaluator::new(self.teacher.clone());
        teacher.wants_trunk = self.with_trunk;
        let trunk_channels = self.with_trunk.then(|| self.teacher.network().trunk_channels());
        let mut player = self.player.clone().map(Evaluator::new);
        // A batch has a position from each lane. Each lane's rows stay together, and begin a pair at an even row.
        let length = rows.div_ceil(teacher.batch()).next_multiple_of(2);
        let lane = |first: usize| Lane {
            play: SelfPlay::new(size, &self.records, rng),
            step: Step::GameOver,
            rows: length.min(rows - first),
            bytes: Vec::new(),
        };
        let mut lanes: Vec<_> = (0..rows).step_by(length).map(lane).collect();
        for row in 0..length {
            let mut lanes: Vec<_> = lanes.iter_mut().filter(|lane| row < lane.rows).collect();
            if let Some(player) = player.as_mut().filter(|_| row % 2 == 0) {
                for Lane { play, .. } in &mut lanes {
                    while play.skip(player, rng) == Step::GameOver {
                        *play = SelfPlay::new(size, &self.records, rng);
                    }
                }
            }
            let queries = lanes.iter().map(|Lane { play, .. }| Query {
                game: play.game(),
                symmetry: 0,
                advantage: play.advantage(),
            });
            let labels = teacher.evaluate_all(&queries.collect::<Vec<_>>());
            for (at, (Lane { play, step, bytes, .. }, label)) in lanes.into_iter().zip(labels).enumerate() {
                let follows = *step == Step::Move && (player.is_none() || row % 2 == 1);
                npy::push_row(bytes, &teacher.inputs[at], &label, play.game().to_play(), follows);
                if self.with_trunk {
                    npy::push_trunk(bytes, &teacher.outputs[at].trunk);
                }
                *step = play.advance(&label, rng);
                if *step == Step::GameOver {
                    *play = SelfPlay::new(size, &self.records, rng);
                }
            }
        }
        npy::header(size, rows, trunk_channels)
            .into_iter()
            .chain(lanes.into_iter().flat_map(|lane| lane.bytes))
            .collect()
    }
}

/// Games that are played one after another, for a run of a shard's rows.
struct Lane {
    play: SelfPlay,
    /// The last one.
    step: Step,
    rows: usize,
    bytes: Vec<u8>,
}

/// Each run of twenty shards has the whole mix, of which fourteen are 19×19.
pub fn board_size(number: u32, rng: &mut Rng) -> Size {
    let size = match number % 20 {
        1 | 11 => Size::square(9),
        3 => Size::square(13),
        5 => Size::square(rng.random_range(5..=8)),
        7 => Size::new(rng.random_range(5..=19), rng.random_range(5..=19)),
        15 => Size::square(rng.random_range(10..=18)),
        _ => None,
    };
    size.unwrap_or(Size::FULL)
}
