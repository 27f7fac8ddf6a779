//! Work that runs off the main thread.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use bevy::platform::cell::SyncCell;

use super::wake::Waker;

/// A job on a thread of its own, which wakes the window with each answer. Once dropped, no answer arrives.
pub struct Task<A> {
    answers: SyncCell<Receiver<A>>,
    is_done: bool,
}

impl<A: Send + 'static> Task<A> {
    /// The job may answer any number of times. If no thread can be started, the task is done and has no answer.
    pub fn spawn(waker: &Waker, job: impl FnOnce(&mut dyn FnMut(A)) + Send + 'static) -> Task<A> {
        let (waker, (sender, answers)) = (waker.clone(), mpsc::channel());
        let run = move || {
            job(&mut |answer| _ = sender.send(answer).is_ok() && waker.wake());
            drop(sender);
            waker.wake();
        };
        thread::Builder::new().spawn(run).ok();
        Task { answers: SyncCell::new(answers), is_done: false }
    }

    /// The next answer, if it has come.
    pub fn poll(&mut self) -> Option<A> {
        let answer = self.answers.get().try_recv();
        self.is_done = matches!(answer, Err(TryRecvError::Disconnected));
        answer.ok()
    }

    /// The next answer, however long it takes. `None` if there will be none.
    pub fn wait(&mut self) -> Option<A> {
        self.answers.get().recv().ok()
    }

    /// Whether [`Task::poll`] has found that no more answers will come.
    pub fn is_done(&self) -> bool {
        self.is_done
    }
}
