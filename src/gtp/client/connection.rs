//! Commands and their responses, with a limit on every wait.

use std::time::{Duration, Instant};

use super::process::{LONGEST_LINE, Process, excerpt, garbled};
use crate::games::go::engine::{EngineError, Stop};

/// How often a wait looks at the stop flag.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// The commands on which an engine may load or tune its network: the first few, and those that start a game.
const LOADING_COMMANDS: [&str; 10] = [
    "name",
    "version",
    "list_commands",
    "boardsize",
    "rectangular_boardsize",
    "clear_board",
    "kata-set-rules",
    "kata-set-rule",
    "kgs-rules",
    "komi",
];

/// How long an engine may take before it counts as hung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeouts {
    /// For a command on which it may load its network. KataGo may tune itself to a graphics card for minutes.
    pub loading: Duration,
    /// For any other command that needs no search.
    pub command: Duration,
    /// For a move, beyond the time on its clock, and for the dead stones or a first report.
    pub thinking: Duration,
    /// The wait for a response that is no longer wanted, and for an analysis to gain another visit.
    pub stall: Duration,
}

impl Default for Timeouts {
    fn default() -> Timeouts {
        let [loading, command, thinking, stall] = [600, 30, 120, 5].map(Duration::from_secs);
        Timeouts { loading, command, thinking, stall }
    }
}

/// A piece of a response.
pub enum ResponsePart {
    /// A line of a success, without the `=` that opens the first.
    Line(String),
    End,
    /// A whole failure.
    Failure(String),
}

/// The part of a response that the next line belongs to.
enum Reading {
    Nothing,
    Success,
    Failure(String),
}

/// Requests to a program, and the parser of its responses.
pub struct Connection {
    pub timeouts: Timeouts,
    process: Process,
    reading: Reading,
    /// The responses that have yet to end.
    pending: usize,
    /// Whether the last command sent is one of [`LOADING_COMMANDS`].
    may_be_loading: bool,
}

impl Connection {
    pub fn new(process: Process, timeouts: Timeouts) -> Connection {
        Connection { timeouts, process, reading: Reading::Nothing, pending: 0, may_be_loading: false }
    }

    /// Carries out a command that needs no search.
    pub fn request(&mut self, command: &str, stop: &Stop) -> Result<String, EngineError> {
        let limit = if may_load(command) { self.timeouts.loading } else { self.timeouts.command };
        self.request_within(limit, command, stop)
    }

    /// Whether the engine takes a command that it is free to refuse.
    pub fn try_request(&mut self, command: &str, stop: &Stop) -> Result<bool, EngineError> {
        match self.request(command, stop) {
            Err(EngineError::Refused { .. }) => Ok(false),
            answer => answer.map(|_| true),
        }
    }

    /// The text of the response, if all of it comes within `limit`.
    pub fn request_within(
        &mut self,
        limit: Duration,
        command: &str,
        stop: &Stop,
    ) -> Result<String, EngineError> {
        self.send(command);
        let (asked, mut text) = (Instant::now(), String::new());
        while asked.elapsed() < limit {
            match self.poll(stop)? {
                Some(ResponsePart::Line(_)) if text.len() > LONGEST_LINE => return Err(garbled(&text)),
                Some(ResponsePart::Line(line)) => text.extend([&line, "\n"]),
                Some(ResponsePart::End) => return Ok(text.trim().to_owned()),
                Some(ResponsePart::Failure(reason)) => return Err(refused(command, reason)),
                None => {}
            }
        }
        Err(EngineError::NoAnswer)
    }

    /// Drops the responses to requests that were given up, so that none is taken for the next one's.
    pub fn drain(&mut self, stop: &Stop) -> Result<(), EngineError> {
        // A restart would only begin the loading again.
        let limit = if self.may_be_loading { self.timeouts.loading } else { self.timeouts.stall };
        let began = Instant::now();
        while self.pending > 0 {
            self.poll(stop)?;
            if began.elapsed() > limit {
                return Err(EngineError::NoAnswer);
            }
        }
        Ok(())
    }

    /// Sends a command without waiting for its response.
    pub fn send(&mut self, command: &str) {
        self.process.write_line(command);
        self.pending += 1;
        self.may_be_loading = may_load(command);
    }

    /// Waits a moment for more of the oldest response that is pending.
    pub fn poll(&mut self, stop: &Stop) -> Result<Option<ResponsePart>, EngineError> {
        stop.check()?;
        let Some(line) = self.process.read_line(POLL_INTERVAL)? else { return Ok(None) };
        let part = match (&self.reading, line.split_at_checked(1)) {
            // A line such as `=====` belongs to a start-up banner, and is not a response.
            (Reading::Nothing, Some(("=", rest))) if !rest.starts_with('=') => {
                self.reading = Reading::Success;
                return Ok(Some(ResponsePart::Line(rest.to_owned())));
            }
            (Reading::Nothing, Some(("?", rest))) => {
                self.reading = Reading::Failure(excerpt(rest));
                return Ok(None);
            }
            (Reading::Success, _) if line.is_empty() => ResponsePart::End,
            (Reading::Success, _) => return Ok(Some(ResponsePart::Line(line))),
            (Reading::Failure(reason), _) if line.is_empty() => ResponsePart::Failure(reason.clone()),
            _ => return Ok(None),
        };
        (self.reading, self.pending) = (Reading::Nothing, self.pending.saturating_sub(1));
        Ok(Some(part))
    }
}

fn may_load(command: &str) -> bool {
    command.split(' ').next().is_some_and(|name| LOADING_COMMANDS.contains(&name))
}

/// The error for a failure response.
pub fn refused(command: &str, reason: String) -> EngineError {
    EngineError::Refused { command: excerpt(command), reason }
}
