//! The table of commands, and those of them that are about the program itself.

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::state::Server;
use super::{analysis, handicap, load, position, queries, search, time};
use crate::games::go::engine::EngineId;
use crate::gtp::wire::Request;

type Command = fn(&mut Server, Arguments) -> Reply;

const COMMANDS: &[(&str, Command)] = &[
    ("protocol_version", protocol_version),
    ("name", name),
    ("version", version),
    ("known_command", known_command),
    ("list_commands", list_commands),
    ("quit", quit),
    ("boardsize", position::boardsize),
    ("rectangular_boardsize", position::rectangular_boardsize),
    ("clear_board", position::clear_board),
    ("komi", position::komi),
    ("play", position::play),
    ("undo", position::undo),
    ("fixed_handicap", handicap::fixed_handicap),
    ("place_free_handicap", handicap::place_free_handicap),
    ("set_free_handicap", handicap::set_free_handicap),
    ("loadsgf", load::loadsgf),
    ("showboard", queries::showboard),
    ("is_legal", queries::is_legal),
    ("list_stones", queries::list_stones),
    ("captures", queries::captures),
    ("genmove", search::genmove),
    ("final_score", search::final_score),
    ("final_status_list", search::final_status_list),
    ("time_settings", time::time_settings),
    ("time_left", time::time_left),
    ("lz-analyze", analysis::lz_analyze),
];

fn command(name: &str) -> Option<Command> {
    COMMANDS.iter().find(|(known, _)| *known == name).map(|&(_, command)| command)
}

/// Runs the command that `request` names.
pub fn execute(server: &mut Server, request: &Request) -> Reply {
    let mut arguments = Arguments::new(request.text.as_ref().ok_or(Failure::TooLong)?);
    arguments.word().ok().and_then(command).ok_or(Failure::UnknownCommand)?(server, arguments)
}

fn protocol_version(_: &mut Server, _: Arguments) -> Reply {
    Ok("2".to_owned())
}

fn name(_: &mut Server, _: Arguments) -> Reply {
    Ok(EngineId::CLASSIC_NAME.to_owned())
}

fn version(_: &mut Server, _: Arguments) -> Reply {
    Ok(env!("CARGO_PKG_VERSION").to_owned())
}

fn known_command(_: &mut Server, mut arguments: Arguments) -> Reply {
    Ok(command(arguments.word()?).is_some().to_string())
}

fn list_commands(_: &mut Server, _: Arguments) -> Reply {
    Ok(COMMANDS.iter().map(|&(name, _)| name).collect::<Vec<_>>().join("\n"))
}

fn quit(server: &mut Server, _: Arguments) -> Reply {
    server.quitting = true;
    Ok(String::new())
}
