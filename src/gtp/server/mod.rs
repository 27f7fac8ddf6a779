//! Parlour's end of the protocol as an engine: the loop that answers requests.

mod analysis;
mod arguments;
mod commands;
mod failure;
mod handicap;
mod info_line;
mod load;
mod parameters;
mod position;
mod queries;
mod raw_network;
mod rules;
mod search;
mod state;
mod time;

use std::io::{self, BufRead, Write};

pub use state::{EngineRequest, Parameters, Server};

use super::wire::Line;
use state::Until;

impl Server {
    /// Answers requests until `quit` or the end of the input.
    pub fn serve(mut self, mut input: impl BufRead, mut output: impl Write + Send) -> io::Result<()> {
        let mut next = Line::read(&mut input)?;
        while let Some(line) = next.take() {
            if let Line::Request(request) = line {
                let reply = commands::execute(&mut self, &request);
                if let Some(analysis) = self.analysis.take() {
                    request.open_answer(&mut output)?;
                    match analysis.until {
                        Until::NextLine => {
                            next = self.analyse(&analysis, &mut output, || Line::read(&mut input))??
                        }
                        Until::Move => self.analyse_and_play(&analysis, &mut output)?,
                    }
                    writeln!(output).and_then(|()| output.flush())?;
                    if analysis.until == Until::NextLine {
                        continue;
                    }
                } else {
                    request.answer(&mut output, reply)?;
                }
            }
            if !self.quitting {
                next = Line::read(&mut input)?;
            }
        }
        Ok(())
    }
}
