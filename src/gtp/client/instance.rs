//! One run of an engine: what it has said of itself, and what it has been told.

use super::connection::{Connection, Timeouts};
use super::process::{Process, excerpt};
use super::sent_game::SentGame;
use super::spec::{CommandLine, cannot_start};
use crate::games::go::engine::{EngineError, Stop};
use crate::games::go::{Score, Size, TimeControl};

/// An engine's program while it runs.
pub struct Instance {
    pub command_line: CommandLine,
    pub connection: Connection,
    pub name: String,
    /// Its answer to `list_commands`.
    commands: String,
    /// The size of its board, or `None` whenever that is in doubt.
    pub size: Option<Size>,
    /// What is on its board, or `None` whenever that is in doubt.
    pub position: Option<SentGame>,
    /// What to add to its figure for Black's lead, since its komi cannot always be the exact one.
    pub lead_correction: Score,
    pub time: TimeControl,
}

impl Instance {
    /// Runs the program, and asks for its name and its commands.
    pub fn start(
        command_line: CommandLine,
        timeouts: Timeouts,
        stop: &Stop,
    ) -> Result<Instance, EngineError> {
        let program = command_line.program.display();
        let process = Process::spawn(&command_line).map_err(|cause| cannot_start(&program, cause))?;
        let mut connection = Connection::new(process, timeouts);
        let (name, commands) = handshake(&mut connection, stop).map_err(|error| match error {
            EngineError::Crashed { last_words } => {
                cannot_start(&program, last_words.as_deref().unwrap_or("it ended without answering"))
            }
            error => error,
        })?;
        Ok(Instance {
            command_line,
            connection,
            name,
            commands,
            size: None,
            position: None,
            lead_correction: Score::ZERO,
            time: TimeControl::None,
        })
    }

    /// Whether the engine lists `command`.
    pub fn supports(&self, command: &str) -> bool {
        self.commands.split_whitespace().any(|listed| listed == command)
    }
}

/// The engine's name with its version, and its commands.
fn handshake(connection: &mut Connection, stop: &Stop) -> Result<(String, String), EngineError> {
    let name = connection.request("name", stop)?;
    let mut optional = |command| match connection.request(command, stop) {
        Err(EngineError::Refused { .. }) => Ok(String::new()),
        answer => answer,
    };
    let (version, commands) = (optional("version")?, optional("list_commands")?);
    // Some engines follow the number with a greeting for their opponents.
    let version = version.split_whitespace().next().unwrap_or_default().trim_end_matches(':');
    Ok((excerpt(&format!("{name} {version}")), commands))
}
