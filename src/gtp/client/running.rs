//! One run of an engine: what it has said of itself, and what it has been told.

use super::connection::{Connection, Patience};
use super::position::Position;
use super::process::{Process, excerpt};
use super::spec::{Launch, cannot_start};
use crate::games::go::TimeControl;
use crate::games::go::engine::{EngineError, Stop};

pub struct Running {
    pub launch: Launch,
    pub connection: Connection,
    pub name: String,
    commands: String,
    /// `None` whenever its board is in doubt.
    pub position: Option<Position>,
    pub time: TimeControl,
}

impl Running {
    pub fn start(launch: Launch, patience: Patience, stop: &Stop) -> Result<Running, EngineError> {
        let process =
            Process::spawn(&launch).map_err(|cause| cannot_start(launch.program.display(), cause))?;
        let mut connection = Connection::new(process, patience);
        let name = connection.ask_within(patience.start, "name", stop)?;
        let mut optional = |command| match connection.ask(command, stop) {
            Err(EngineError::Refused { .. }) => Ok(String::new()),
            answer => answer,
        };
        let (version, commands) = (optional("version")?, optional("list_commands")?);
        // Some engines follow the number with a greeting for their opponents.
        let version = version.split_whitespace().next().unwrap_or_default().trim_end_matches(':');
        let name = excerpt(&format!("{name} {version}"));
        Ok(Running { launch, connection, name, commands, position: None, time: TimeControl::None })
    }

    pub fn knows(&self, command: &str) -> bool {
        self.commands.split_whitespace().any(|listed| listed == command)
    }
}
