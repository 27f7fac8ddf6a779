//! The table of commands, and those of them that are about the program itself.

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::info_line::Dialect::{Kata, Leela};
use super::state::{Server, Until};
use super::{analysis, handicap, load, parameters, position, queries, raw_network, rules, search, time};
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
    ("lz-analyze", |server, arguments| analysis::request(server, arguments, Leela, Until::NextLine)),
    ("kata-analyze", |server, arguments| analysis::request(server, arguments, Kata, Until::NextLine)),
    ("kata-genmove_analyze", |server, arguments| analysis::request(server, arguments, Kata, Until::Move)),
    ("lz-genmove_analyze", |server, arguments| analysis::request(server, arguments, Leela, Until::Move)),
    ("kata-raw-nn", raw_network::kata_raw_nn),
    ("kata-raw-human-nn", raw_network::kata_raw_human_nn),
    ("kata-get-rules", rules::get_rules),
    ("kata-set-rules", rules::set_rules),
    ("kata-set-rule", rules::set_rule),
    ("kgs-rules", rules::set_rules),
    ("kgs-time_settings", time::kgs_time_settings),
    ("kgs-genmove_cleanup", search::genmove_cleanup),
    ("kata-time_settings", time::kata_time_settings),
    ("kata-list_time_settings", time::list_time_settings),
    ("kata-list-params", parameters::list_params),
    ("kata-get-param", parameters::get_param),
    ("kata-get-params", parameters::get_params),
    ("kata-set-param", parameters::set_param),
    ("kata-set-params", parameters::set_params),
    ("set_position", position::set_position),
    ("get_komi", queries::get_komi),
    ("clear_cache", search::clear_cache),
    ("stop", stop),
];

fn command(name: &str) -> Option<Command> {
    COMMANDS.iter().find(|&&(known, _)| known == name).map(|&(_, command)| command)
}

/// Runs the command that `request` names.
pub fn execute(server: &mut Server, request: &Request) -> Reply {
    let mut arguments = Arguments::new(request.text.as_ref().ok_or(Failure::TooLong)?);
    let command = arguments.word().ok().and_then(command);
    command.ok_or(Failure::UnknownCommand)?(server, arguments)
}

fn protocol_version(_: &mut Server, _: Arguments) -> Reply {
    Ok("2".to_owned())
}

fn name(server: &mut Server, _: Arguments) -> Reply {
    Ok(server.name.clone().unwrap_or_else(|| server.engine.info().name.to_string()))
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

/// Any line ends an analysis, and the engine thinks at no other time, so by now it has stopped.
fn stop(_: &mut Server, _: Arguments) -> Reply {
    Ok(String::new())
}

fn quit(server: &mut Server, _: Arguments) -> Reply {
    server.quitting = true;
    Ok(String::new())
}
