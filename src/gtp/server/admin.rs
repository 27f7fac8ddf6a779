//! The commands about the program itself.

use super::{Arguments, COMMANDS, Reply, Server, command};
use crate::games::go::engine::BuiltIn;

pub fn protocol_version(_: &mut Server, _: Arguments) -> Reply {
    Ok("2".to_owned())
}

pub fn name(_: &mut Server, _: Arguments) -> Reply {
    Ok(BuiltIn::NAME.to_owned())
}

pub fn version(_: &mut Server, _: Arguments) -> Reply {
    Ok(env!("CARGO_PKG_VERSION").to_owned())
}

pub fn known_command(_: &mut Server, mut arguments: Arguments) -> Reply {
    Ok(command(arguments.word()?).is_some().to_string())
}

pub fn list_commands(_: &mut Server, _: Arguments) -> Reply {
    Ok(COMMANDS.iter().map(|&(name, _)| name).collect::<Vec<_>>().join("\n"))
}

pub fn quit(server: &mut Server, _: Arguments) -> Reply {
    server.quitting = true;
    Ok(String::new())
}
