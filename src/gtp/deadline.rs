//! Hurrying an engine once its time is up.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::games::go::engine::Stop;

/// Lets `think` run, and hurries `stop` once `limit` has passed.
pub fn with_deadline<T>(limit: Option<Duration>, stop: &Stop, think: impl FnOnce() -> T) -> T {
    let Some(limit) = limit else { return think() };
    thread::scope(|scope| {
        let (_thinking, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            if done.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                stop.hurry();
            }
        });
        think()
    })
}
