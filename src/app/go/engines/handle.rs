//! One engine, which starts with its first task and does one at a time.

use std::sync::{Arc, Mutex, PoisonError};

use super::task::EngineTask;
use crate::app::shell::core::Waker;
use crate::engines::Factory;
use crate::games::go::engine::{Engine, EngineChoice, EngineError, Stop};

/// The window's hold on an engine. Dropping it cancels all that the engine is doing.
pub struct EngineHandle {
    /// What the engine is, and how things were set up when it was asked for.
    pub(super) source: (EngineChoice, Factory),
    seed: u64,
    waker: Waker,
    /// Cancels a slow start. Cancelling a task does not, so that the next task need not start the engine again.
    starting: Stop,
    tasks: Vec<Stop>,
    engine: Arc<Mutex<Option<Box<dyn Engine>>>>,
}

impl EngineHandle {
    pub(super) fn new(source: (EngineChoice, Factory), seed: u64, waker: Waker) -> EngineHandle {
        EngineHandle {
            source,
            seed,
            waker,
            starting: Stop::default(),
            tasks: Vec::new(),
            engine: Arc::default(),
        }
    }

    /// Runs `job` once the task before it has ended.
    pub fn ask<A: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut dyn Engine, &Stop, &mut dyn FnMut(A)) -> Result<(), EngineError> + Send + 'static,
    ) -> EngineTask<A> {
        let (choice, factory) = self.source.clone();
        let (seed, starting, slot) = (self.seed, self.starting.clone(), self.engine.clone());
        let task = EngineTask::spawn(&self.waker, move |stop, answer| {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            stop.check()?;
            let engine = slot.take().map_or_else(|| factory.start(choice, seed, &starting), Ok)?;
            job(slot.insert(engine).as_mut(), stop, answer)
        });
        self.tasks.retain(|stop| !stop.is_cancelled());
        self.tasks.push(task.stop.clone());
        task
    }

    /// Waits for its thinking to be cancelled, and ends its program.
    pub(super) fn shut_down(self) {
        let engine = self.engine.clone();
        drop(self);
        engine.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

impl Drop for EngineHandle {
    fn drop(&mut self) {
        self.tasks.iter().chain([&self.starting]).for_each(Stop::cancel);
    }
}
