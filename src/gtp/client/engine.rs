//! An outside engine across restarts of its program.

use std::path::{Path, PathBuf};

use super::connection::Timeouts;
use super::instance::Instance;
use super::report::AnalysisFormat;
use super::spec::EngineSpec;
use crate::games::go::engine::{EngineError, Stop};
use crate::games::go::{Game, Rules};

/// An outside engine. Any request may be made again after an error, and restarts the program if need be.
///
/// Dropping it ends the program.
pub struct Client {
    spec: EngineSpec,
    folder: PathBuf,
    timeouts: Timeouts,
    name: String,
    /// `None` if it cannot analyse.
    pub(super) format: Option<AnalysisFormat>,
    instance: Option<Instance>,
}

impl EngineSpec {
    /// Starts the program, and blocks until it has introduced itself or `stop` is cancelled.
    ///
    /// KataGo's configuration is written into `folder`, which is made if it is missing.
    pub fn start(&self, folder: &Path, stop: &Stop) -> Result<Client, EngineError> {
        self.start_with(Timeouts::default(), folder, stop)
    }

    /// Like [`EngineSpec::start`], with other timeouts.
    pub fn start_with(&self, timeouts: Timeouts, folder: &Path, stop: &Stop) -> Result<Client, EngineError> {
        let instance = Instance::start(self.command_line(Rules::default(), folder)?, timeouts, stop)?;
        Ok(Client {
            spec: self.clone(),
            folder: folder.into(),
            timeouts,
            name: instance.name.clone(),
            format: AnalysisFormat::ALL.into_iter().find(|format| instance.supports(format.command())),
            instance: Some(instance),
        })
    }
}

impl Client {
    /// The name and version that the engine gives.
    pub fn name(&self) -> String {
        self.name.clone()
    }

    /// Makes a `request` of a program that has no response pending and has `game` on its board.
    pub(super) fn with_position<T>(
        &mut self,
        game: &Game,
        stop: &Stop,
        request: impl FnOnce(&mut Instance) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        stop.check()?;
        let instance = self.idle_instance(game.rules(), stop)?;
        let answer = instance.sync(game, stop).and_then(|()| request(instance));
        if let Err(EngineError::Crashed { .. } | EngineError::NoAnswer | EngineError::Garbled { .. }) = answer
        {
            self.instance = None;
        }
        answer
    }

    fn idle_instance(&mut self, rules: Rules, stop: &Stop) -> Result<&mut Instance, EngineError> {
        let mut instance = self.instance.take().filter(|old| self.spec.can_reuse(&old.command_line, rules));
        match instance.as_mut().map(|instance| instance.connection.drain(stop)) {
            Some(Err(EngineError::Stopped)) => {
                self.instance = instance;
                return Err(EngineError::Stopped);
            }
            // The protocol cannot interrupt a move that is no longer wanted, but a restart can.
            Some(Err(_)) => instance = None,
            _ => {}
        }
        let instance = match instance {
            Some(instance) => instance,
            None => Instance::start(self.spec.command_line(rules, &self.folder)?, self.timeouts, stop)?,
        };
        Ok(self.instance.insert(instance))
    }
}
