//! What a dialog needs but must not wait for, such as the contents of a folder.

use super::screen::Screen;
use crate::app::shell::core::Task;

/// A value that is made on another thread, once the dialog is first shown.
pub struct Loading<T> {
    job: Option<Box<dyn FnOnce() -> T + Send + Sync>>,
    task: Option<Task<T>>,
    value: Option<T>,
}

impl<T: Send + 'static> Loading<T> {
    pub fn new(job: impl FnOnce() -> T + Send + Sync + 'static) -> Loading<T> {
        Loading { job: Some(Box::new(job)), task: None, value: None }
    }

    /// The value, if it is ready. For a moment presses wait for it.
    pub fn get(&mut self, screen: &mut Screen) -> Option<&T> {
        if let Some(job) = self.job.take() {
            self.task = Some(Task::spawn(&screen.waker, |answer| answer(job())));
        }
        if let Some(task) = self.task.as_mut().filter(|_| self.value.is_none()) {
            self.value = screen.controls.await_task(task);
        }
        self.value.as_ref()
    }
}
