//! The protocol's framing: a request is a line, and a response ends with an empty line.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use crate::games::go::Colour;

/// Bytes in a line. The longest real request, a handicap on every point of 25×25, needs 2,500.
const LONGEST_LINE: usize = 64 * 1024;

/// A command from a controller.
#[derive(Debug, PartialEq, Eq)]
pub struct Request {
    /// A number of the controller's choosing, or nothing. The response repeats it.
    id: String,
    /// The command and all that follows it, or `None` if the line was too long to keep.
    pub text: Option<String>,
}

/// A line from a controller.
pub enum Line {
    /// Empty, or only a comment. It gets no response, but does end an analysis.
    Blank,
    Request(Request),
}

impl Line {
    /// `None` at the end of the input.
    pub fn read(input: &mut impl BufRead) -> io::Result<Option<Line>> {
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let cut_short = line.len() == LONGEST_LINE && !line.ends_with(b"\n");
        if cut_short {
            input.skip_until(b'\n')?;
        }
        let lost_words = cut_short && !line.contains(&b'#');
        let line = clean(&String::from_utf8_lossy(&line));
        let line = line.trim_ascii_start();
        let (id, text) = match line.split_at(line.find([' ', '#']).unwrap_or(line.len())) {
            ("", _) if !lost_words => return Ok(Some(Line::Blank)),
            (first, rest) if first.bytes().all(|byte| byte.is_ascii_digit()) => (first, rest),
            _ => ("", line),
        };
        Ok(Some(Line::Request(Request { id: id.to_owned(), text: (!lost_words).then(|| text.to_owned()) })))
    }
}

impl Request {
    /// Starts a success whose lines are yet to come.
    pub fn open_answer(&self, output: &mut impl Write) -> io::Result<()> {
        writeln!(output, "={}", self.id)?;
        output.flush()
    }

    /// Writes a whole response.
    pub fn answer(&self, output: &mut impl Write, reply: Result<String, impl Display>) -> io::Result<()> {
        match reply {
            Ok(text) => write!(output, "={} {text}\n\n", self.id)?,
            Err(failure) => write!(output, "?{} {failure}\n\n", self.id)?,
        }
        output.flush()
    }
}

/// A colour as the protocol writes it.
pub fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "B",
        Colour::White => "W",
    }
}

/// The protocol drops control characters, and takes a tab for a space.
fn clean(line: &str) -> String {
    line.chars().map(|c| if c == '\t' { ' ' } else { c }).filter(|c| !c.is_ascii_control()).collect()
}
