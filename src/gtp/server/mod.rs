//! Parlour's end of the protocol as an engine: the loop that answers requests.

mod analysis;
mod arguments;
mod commands;
mod failure;
mod handicap;
mod load;
mod position;
mod queries;
mod search;
mod state;
mod time;

use std::io::{self, BufRead, Write};

pub use state::Server;

use super::wire::Line;

impl Server {
    /// Answers requests until `quit` or the end of the input.
    pub fn serve(mut self, mut input: impl BufRead, mut output: impl Write + Send) -> io::Result<()> {
        let mut next = Line::read(&mut input)?;
        while let Some(line) = next.take() {
            if let Line::Request(request) = line {
                let reply = commands::execute(&mut self, &request);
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
}
