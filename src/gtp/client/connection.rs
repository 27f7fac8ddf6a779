//! Commands and their responses, with a limit on every wait.

use std::time::{Duration, Instant};

use super::process::{LONGEST_LINE, Process, excerpt, garbled};
use crate::games::go::engine::{EngineError, Stop};

/// How often a wait looks at the stop flag.
const GLANCE: Duration = Duration::from_millis(10);

/// How long an engine may take before it counts as hung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patience {
    /// For its first response. KataGo tunes itself to a graphics card for minutes on its first run.
    pub start: Duration,
    /// For a command that needs no thought.
    pub command: Duration,
    /// For a move, beyond the time on its clock, and for the dead stones or a first report.
    pub thought: Duration,
    /// For a response that is no longer wanted, and for an analysis to get any further.
    pub lull: Duration,
}

impl Default for Patience {
    fn default() -> Patience {
        let [start, command, thought, lull] = [600, 30, 120, 5].map(Duration::from_secs);
        Patience { start, command, thought, lull }
    }
}

/// A piece of a response.
pub enum Heard {
    /// A line of a success, without the `=` that opens the first.
    Line(String),
    End,
    /// A whole failure.
    Failure(String),
}

/// The part of a response that the next line belongs to.
enum Within {
    Nothing,
    Success,
    Failure(String),
}

pub struct Connection {
    pub patience: Patience,
    process: Process,
    within: Within,
    /// The responses that have yet to end.
    owed: usize,
}

impl Connection {
    pub fn new(process: Process, patience: Patience) -> Connection {
        Connection { patience, process, within: Within::Nothing, owed: 0 }
    }

    /// Carries out a command that needs no thought.
    pub fn ask(&mut self, command: &str, stop: &Stop) -> Result<String, EngineError> {
        self.ask_within(self.patience.command, command, stop)
    }

    /// Whether the engine takes a command that it is free to refuse.
    pub fn offer(&mut self, command: &str, stop: &Stop) -> Result<bool, EngineError> {
        match self.ask(command, stop) {
            Err(EngineError::Refused { .. }) => Ok(false),
            answer => answer.map(|_| true),
        }
    }

    pub fn ask_within(&mut self, limit: Duration, command: &str, stop: &Stop) -> Result<String, EngineError> {
        self.send(command);
        let (asked, mut text) = (Instant::now(), String::new());
        while asked.elapsed() < limit {
            match self.listen(stop)? {
                Some(Heard::Line(_)) if text.len() > LONGEST_LINE => return Err(garbled(&text)),
                Some(Heard::Line(line)) => text.extend([&line, "\n"]),
                Some(Heard::End) => return Ok(text.trim().to_owned()),
                Some(Heard::Failure(reason)) => return Err(refused(command, reason)),
                None => {}
            }
        }
        Err(EngineError::NoAnswer)
    }

    /// Drops the responses to requests that were given up, so that none is taken for the next one's.
    pub fn catch_up(&mut self, stop: &Stop) -> Result<(), EngineError> {
        let began = Instant::now();
        while self.owed > 0 {
            self.listen(stop)?;
            if began.elapsed() > self.patience.lull {
                return Err(EngineError::NoAnswer);
            }
        }
        Ok(())
    }

    pub fn send(&mut self, command: &str) {
        self.process.say(command);
        self.owed += 1;
    }

    /// Waits a moment for more of the oldest response that is owed.
    pub fn listen(&mut self, stop: &Stop) -> Result<Option<Heard>, EngineError> {
        stop.check()?;
        let Some(line) = self.process.hear(GLANCE)? else { return Ok(None) };
        let heard = match (&self.within, line.split_at_checked(1)) {
            // A row of signs is part of a greeting, and a greeting is no response.
            (Within::Nothing, Some(("=", rest))) if !rest.starts_with('=') => {
                self.within = Within::Success;
                return Ok(Some(Heard::Line(rest.to_owned())));
            }
            (Within::Nothing, Some(("?", rest))) => {
                self.within = Within::Failure(excerpt(rest));
                return Ok(None);
            }
            (Within::Success, _) if line.is_empty() => Heard::End,
            (Within::Success, _) => return Ok(Some(Heard::Line(line))),
            (Within::Failure(reason), _) if line.is_empty() => Heard::Failure(reason.clone()),
            _ => return Ok(None),
        };
        (self.within, self.owed) = (Within::Nothing, self.owed.saturating_sub(1));
        Ok(Some(heard))
    }
}

pub fn refused(command: &str, reason: String) -> EngineError {
    EngineError::Refused { command: excerpt(command), reason }
}
