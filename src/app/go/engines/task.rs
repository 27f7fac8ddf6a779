//! An engine's thinking, as a background task that can be hurried and cancelled.

use std::time::Duration;

use crate::app::shell::core::{Task, Wake, Waker};
use crate::games::go::engine::{EngineError, Stop};

/// A job for an engine. Dropping it cancels the search, and any answer that comes later is thrown away.
pub struct EngineTask<A> {
    task: Task<Result<A, EngineError>>,
    pub(super) stop: Stop,
    /// When to ask for the best answer so far.
    pub deadline: Option<Duration>,
}

impl<A: Send + 'static> EngineTask<A> {
    /// The job may answer any number of times. Its failure is its last answer.
    pub(super) fn spawn(
        waker: &Waker,
        job: impl FnOnce(&Stop, &mut dyn FnMut(A)) -> Result<(), EngineError> + Send + 'static,
    ) -> EngineTask<A> {
        let stop = Stop::default();
        let its_stop = stop.clone();
        let task = Task::spawn(waker, move |answer| {
            if let Err(error) = job(&its_stop, &mut |found| answer(Ok(found))) {
                answer(Err(error));
            }
        });
        EngineTask { task, stop, deadline: None }
    }

    /// The answers that have come since it was last asked.
    pub fn answers(&mut self, wake: &mut Wake) -> Vec<Result<A, EngineError>> {
        let was_done = self.is_done();
        let answers = Vec::from_iter(std::iter::from_fn(|| self.poll()));
        if !self.is_done() && self.deadline.take_if(|&mut deadline| wake.is_due(deadline)).is_some() {
            self.stop.hurry();
        }
        // The panel has been drawn already.
        if !answers.is_empty() || self.is_done() != was_done {
            wake.again();
        }
        answers
    }

    pub(super) fn poll(&mut self) -> Option<Result<A, EngineError>> {
        self.task.poll()
    }

    /// Whether every answer has been taken.
    pub fn is_done(&self) -> bool {
        self.task.is_done()
    }
}

impl<A> Drop for EngineTask<A> {
    fn drop(&mut self) {
        self.stop.cancel();
    }
}
