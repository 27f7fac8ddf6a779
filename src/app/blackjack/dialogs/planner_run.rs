//! The planner's simulation, which runs in the background for as long as it is wanted.

use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::Arc;

use crate::app::shell::core::{Task, Waker};
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::counting::{Indices, System};
use crate::games::blackjack::simulate::{Counter, Simulation, Winnings};

const ROUNDS_A_STEP: NonZeroU64 = NonZeroU64::new(1_000_000).expect("it is not 0");
const STEPS: u64 = 40;

/// A simulation on another thread, which stops when this is dropped.
pub struct Run {
    pub system: System,
    /// The results of the rounds played so far.
    pub winnings: Option<Winnings>,
    task: Task<Winnings>,
    _is_wanted: Arc<()>,
}

impl Run {
    /// The simulated player uses only the indices that the course teaches, so the figures are ones that can be learnt.
    pub fn begin(preferences: &Preferences, indices: &Indices, waker: &Waker) -> Run {
        let (Preferences { rules, system, .. }, is_wanted) = (*preferences, Arc::new(()));
        let (wanted, indices) = (Arc::downgrade(&is_wanted), Some(indices.taught()));
        let task = Task::spawn(waker, move |answer| {
            let simulation = Simulation::new(rules, Some(Counter { system, indices }));
            let mut sum = Winnings::default();
            for seed in (0..STEPS).take_while(|_| wanted.strong_count() > 0) {
                sum = sum + simulation.run(ROUNDS_A_STEP, seed, NonZeroUsize::MIN, |_| {});
                answer(sum.clone());
            }
        });
        Run { system, task, winnings: None, _is_wanted: is_wanted }
    }

    pub fn catch_up(&mut self) {
        self.winnings = std::iter::from_fn(|| self.task.poll()).last().or(self.winnings.take());
    }
}
