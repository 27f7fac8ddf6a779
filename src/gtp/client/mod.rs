//! Parlour's end of the protocol as a controller: another program as a player and an analyst.

mod analyst;
mod connection;
mod player;
mod position;
mod process;
mod report;
mod running;
mod spec;
mod tether;
mod time;

use std::path::{Path, PathBuf};

pub use connection::Patience;
pub use spec::{EngineSpec, find_gnugo};

use crate::games::go::engine::{EngineError, Stop};
use crate::games::go::{Game, Rules};
use report::Dialect;
use running::Running;

/// An outside engine. Any request may be made again after an error, and restarts the program if need be.
///
/// Dropping it ends the program.
pub struct Client {
    spec: EngineSpec,
    folder: PathBuf,
    patience: Patience,
    name: String,
    dialect: Option<Dialect>,
    running: Option<Running>,
}

impl EngineSpec {
    /// Starts the program, and blocks until it has introduced itself or `stop` is cancelled.
    ///
    /// KataGo's configuration is written into `folder`, which is made if it is missing.
    pub fn start(&self, folder: &Path, stop: &Stop) -> Result<Client, EngineError> {
        self.start_with(Patience::default(), folder, stop)
    }

    pub fn start_with(&self, patience: Patience, folder: &Path, stop: &Stop) -> Result<Client, EngineError> {
        let running = Running::start(self.launch(Rules::default(), folder)?, patience, stop)?;
        Ok(Client {
            spec: self.clone(),
            folder: folder.into(),
            patience,
            name: running.name.clone(),
            dialect: Dialect::ALL.into_iter().find(|dialect| running.knows(dialect.command())),
            running: Some(running),
        })
    }
}

impl Client {
    /// The name and version that the engine gives.
    pub fn name(&self) -> String {
        self.name.clone()
    }

    /// Makes a `request` of a program that has nothing left to say and has `game` on its board.
    fn about<T>(
        &mut self,
        game: &Game,
        stop: &Stop,
        request: impl FnOnce(&mut Running) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        stop.check()?;
        let running = self.ready(game.rules(), stop)?;
        let answer = running.show(game, stop).and_then(|()| request(running));
        if let Err(EngineError::Crashed { .. } | EngineError::NoAnswer | EngineError::Garbled { .. }) = answer
        {
            self.running = None;
        }
        answer
    }

    fn ready(&mut self, rules: Rules, stop: &Stop) -> Result<&mut Running, EngineError> {
        let mut running = self.running.take().filter(|running| self.spec.can_keep(&running.launch, rules));
        match running.as_mut().map(|running| running.connection.catch_up(stop)) {
            Some(Err(EngineError::Stopped)) => {
                self.running = running;
                return Err(EngineError::Stopped);
            }
            // The protocol cannot interrupt a move that is no longer wanted, but a restart can.
            Some(Err(_)) => running = None,
            _ => {}
        }
        let running = match running {
            Some(running) => running,
            None => Running::start(self.spec.launch(rules, &self.folder)?, self.patience, stop)?,
        };
        Ok(self.running.insert(running))
    }
}
