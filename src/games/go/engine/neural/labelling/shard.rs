//! A shard: the labelled positions of several games, all on one size of board.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::self_play::{SelfPlay, Step};
use super::{Rng, npy};
use crate::games::go::engine::neural::evaluation::{Evaluate, Evaluation};
use crate::games::go::engine::neural::evaluator::Evaluator;
use crate::games::go::engine::neural::network::Network;
use crate::games::go::{Game, Size, split_mix};

/// Everything that a shard depends on, but for its number.
pub struct Labeller {
    pub teacher: Arc<Network>,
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
        let (mut evaluator, mut label) = (Evaluator::new(self.teacher.clone()), Evaluation::default());
        let trunk_channels = self.with_trunk.then(|| self.teacher.trunk_channels());
        let (mut bytes, mut step) = (npy::header(size, rows, trunk_channels), Step::GameOver);
        let mut play = SelfPlay::new(size, &self.records, rng);
        let mut player = self.player.clone().map(Evaluator::new);
        for row in 0..rows {
            if let Some(player) = player.as_mut().filter(|_| row % 2 == 0) {
                while play.skip(player, rng) == Step::GameOver {
                    play = SelfPlay::new(size, &self.records, rng);
                }
            }
            let follows = step == Step::Move && (player.is_none() || row % 2 == 1);
            evaluator.evaluate(play.game(), 0, play.advantage(), &mut label);
            npy::push_row(&mut bytes, evaluator.inputs(), &label, play.game().to_play(), follows);
            if self.with_trunk {
                npy::push_trunk(&mut bytes, evaluator.trunk());
            }
            step = play.advance(&label, rng);
            if step == Step::GameOver {
                play = SelfPlay::new(size, &self.records, rng);
            }
        }
        bytes
    }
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
