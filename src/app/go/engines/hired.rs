//! An engine that thinks off the main thread, one task at a time.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::app::shell::core::{Wake, Waker};
use crate::games::go::engine::{Analyst, BuiltIn, EngineError, Level, Player, Stop};
use crate::gtp::EngineSpec;

pub trait Engine: Player + Analyst {}

impl<E: Player + Analyst> Engine for E {}

#[derive(Clone, Debug, PartialEq)]
pub enum Recipe {
    BuiltIn(Level),
    Outside(EngineSpec),
}

#[derive(Clone)]
pub struct Hired {
    pub(super) recipe: Recipe,
    folder: PathBuf,
    threads: NonZeroUsize,
    seed: u64,
    waker: Waker,
    /// Ends a slow start, which outlasts any one task so that the next need not begin it again.
    pub(super) dismissal: Stop,
    engine: Arc<Mutex<Option<Box<dyn Engine>>>>,
}

/// Thinking under way. Dropping it cancels it, so an answer that comes too late reaches nobody.
pub struct Task<A> {
    stop: Stop,
    answers: Mutex<Receiver<Result<A, EngineError>>>,
    /// When to ask for the best answer so far.
    deadline: Option<Duration>,
    is_done: bool,
}

impl Hired {
    pub(super) fn new(
        recipe: Recipe,
        folder: PathBuf,
        threads: NonZeroUsize,
        seed: u64,
        waker: Waker,
    ) -> Hired {
        Hired { recipe, folder, threads, seed, waker, dismissal: Stop::default(), engine: Arc::default() }
    }

    /// Runs `job` once the task before it has ended. The job may answer any number of times.
    pub fn ask<A: Send + 'static>(
        &self,
        deadline: Option<Duration>,
        job: impl FnOnce(&mut dyn Engine, &Stop, &mut dyn FnMut(A)) -> Result<(), EngineError> + Send + 'static,
    ) -> Task<A> {
        let (hired, stop, (sender, answers)) = (self.clone(), Stop::default(), mpsc::channel());
        let task = Task { stop: stop.clone(), answers: Mutex::new(answers), deadline, is_done: false };
        std::thread::spawn(move || {
            let mut answer = |answer| {
                sender.send(Ok(answer)).ok();
                hired.waker.wake();
            };
            let mut slot = hired.engine.lock().unwrap_or_else(PoisonError::into_inner);
            let done = stop.check().and_then(|()| {
                let engine = slot.take().map_or_else(|| hired.start(), Ok)?;
                job(slot.insert(engine).as_mut(), &stop, &mut answer)
            });
            if let Err(error) = done {
                sender.send(Err(error)).ok();
            }
            drop(sender);
            hired.waker.wake();
        });
        task
    }

    /// Waits for a cancelled task to end, and ends the engine's program.
    pub(super) fn dismiss(self) {
        self.dismissal.cancel();
        self.engine.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    fn start(&self) -> Result<Box<dyn Engine>, EngineError> {
        Ok(match &self.recipe {
            Recipe::BuiltIn(level) => Box::new(BuiltIn::new(*level, self.threads, self.seed)),
            Recipe::Outside(spec) => Box::new(spec.start(&self.folder, &self.dismissal)?),
        })
    }
}

impl<A> Task<A> {
    /// The answers that have come since it was last asked.
    pub fn answers(&mut self, wake: &mut Wake) -> Vec<Result<A, EngineError>> {
        if self.deadline.take_if(|&mut deadline| wake.is_due(deadline)).is_some() {
            self.stop.hurry();
        }
        let receiver = self.answers.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut end = TryRecvError::Empty;
        let answers: Vec<_> =
            std::iter::from_fn(|| receiver.try_recv().map_err(|error| end = error).ok()).collect();
        let was_done = std::mem::replace(&mut self.is_done, end == TryRecvError::Disconnected);
        // The panel has been drawn already.
        if !answers.is_empty() || self.is_done != was_done {
            wake.again();
        }
        answers
    }

    /// Whether every answer has been taken.
    pub fn is_done(&self) -> bool {
        self.is_done
    }
}

impl<A> Drop for Task<A> {
    fn drop(&mut self) {
        self.stop.cancel();
    }
}
