//! Parlour's end of the protocol as an engine: the table of commands, and the loop that answers them.

mod admin;
mod analysis;
mod arguments;
mod failure;
mod handicap;
mod load;
mod position;
mod queries;
mod thinking;
mod time;

use std::io::{self, BufRead, Write};

pub use thinking::EngineOptions;

use super::wire::{Line, Request};
use crate::games::go::engine::BuiltIn;
use crate::games::go::{ByColour, Clock, Game, Rules, Size, TimeControl};
use analysis::Analysis;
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
    ("genmove", thinking::genmove),
    ("final_score", thinking::final_score),
    ("final_status_list", thinking::final_status_list),
    ("time_settings", time::time_settings),
    ("time_left", time::time_left),
    ("lz-analyze", analysis::lz_analyze),
];

fn command(name: &str) -> Option<Command> {
    COMMANDS.iter().find(|(known, _)| *known == name).map(|&(_, command)| command)
}

pub struct Server {
    game: Game,
    clocks: ByColour<Clock>,
    options: EngineOptions,
    engine: BuiltIn,
    /// Asked for by the request in hand.
    analysis: Option<Analysis>,
    quitting: bool,
}

impl Server {
    pub fn new(rules: Rules, options: EngineOptions) -> Server {
        Server {
            game: Game::new(Size::FULL, rules, rules.usual_komi(0)),
            clocks: ByColour::from_fn(|_| Clock::new(TimeControl::None)),
            options,
            engine: options.engine(TimeControl::None),
            analysis: None,
            quitting: false,
        }
    }

    /// Answers requests until `quit` or the end of the input.
    pub fn serve(mut self, mut input: impl BufRead, mut output: impl Write + Send) -> io::Result<()> {
        let mut next = Line::read(&mut input)?;
        while let Some(line) = next.take() {
            if let Line::Request(request) = line {
                let reply = self.carry_out(&request);
                if let Some(analysis) = self.analysis.take() {
                    request.open_answer(&mut output)?;
                    next = self.analyse(analysis, &mut output, || Line::read(&mut input))??;
                    writeln!(output).and_then(|()| output.flush())?;
                    continue;
                }
                request.answer(&mut output, reply)?;
            }
            if !self.quitting {
                next = Line::read(&mut input)?;
            }
        }
        Ok(())
    }

    fn carry_out(&mut self, request: &Request) -> Reply {
        let words = request.words.as_ref().ok_or(Failure::TooLong)?;
        let (name, arguments) = words.split_first().ok_or(Failure::UnknownCommand)?;
        command(name).ok_or(Failure::UnknownCommand)?(self, Arguments::new(arguments))
    }
}
