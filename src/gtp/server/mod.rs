//! Parlour's end of the protocol as an engine: the table of commands, and the loop that answers them.

mod admin;
mod arguments;
mod failure;
mod handicap;
mod load;
mod position;
mod queries;

use std::io::{self, BufRead, Write};

use super::wire::Request;
use crate::games::go::{Game, Rules, Size};
use arguments::Arguments;
use failure::Failure;

/// The text of a success holds no empty line, since that ends a response.
type Reply = Result<String, Failure>;
type Command = fn(&mut Server, Arguments) -> Reply;

const COMMANDS: &[(&str, Command)] = &[
    ("protocol_version", admin::protocol_version),
    ("name", admin::name),
    ("version", admin::version),
    ("known_command", admin::known_command),
    ("list_commands", admin::list_commands),
    ("quit", admin::quit),
    ("boardsize", position::boardsize),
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
];

fn command(name: &str) -> Option<Command> {
    COMMANDS.iter().find(|(known, _)| *known == name).map(|&(_, command)| command)
}

pub struct Server {
    game: Game,
    quitting: bool,
}

impl Server {
    pub fn new(rules: Rules) -> Server {
        Server { game: Game::new(Size::FULL, rules, rules.usual_komi(0)), quitting: false }
    }

    /// Answers requests until `quit` or the end of the input.
    pub fn serve(mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        while !self.quitting
            && let Some(request) = Request::read(&mut input)?
        {
            request.answer(&mut output, self.carry_out(&request))?;
        }
        Ok(())
    }

    fn carry_out(&mut self, request: &Request) -> Reply {
        let words = request.words.as_ref().ok_or(Failure::TooLong)?;
        let (name, arguments) = words.split_first().ok_or(Failure::UnknownCommand)?;
        command(name).ok_or(Failure::UnknownCommand)?(self, Arguments::new(arguments))
    }
}
