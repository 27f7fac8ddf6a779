//! The protocol's framing: a request is a line, and a response ends with an empty line.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use crate::games::go::Colour;

/// Bytes in a line. The longest real request, a handicap on every point of 25×25, needs 2,500.
const LONGEST_LINE: usize = 64 * 1024;

#[derive(Debug, PartialEq, Eq)]
pub struct Request {
    /// A number of the controller's choosing, or nothing. The response repeats it.
    id: String,
    /// The command and its arguments, or `None` if the line was too long to keep.
    pub words: Option<Vec<String>>,
}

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
        let mut words = words(&String::from_utf8_lossy(&line));
        let id = match words.first() {
            None if !lost_words => return Ok(Some(Line::Blank)),
            Some(first) if first.bytes().all(|byte| byte.is_ascii_digit()) => words.remove(0),
            _ => String::new(),
        };
        Ok(Some(Line::Request(Request { id, words: (!lost_words).then_some(words) })))
    }
}

impl Request {
    /// Starts a success whose lines are yet to come.
    pub fn open_answer(&self, output: &mut impl Write) -> io::Result<()> {
        writeln!(output, "={}", self.id)?;
        output.flush()
    }

    pub fn answer(&self, output: &mut impl Write, reply: Result<String, impl Display>) -> io::Result<()> {
        match reply {
            Ok(text) => write!(output, "={} {text}\n\n", self.id)?,
            Err(failure) => write!(output, "?{} {failure}\n\n", self.id)?,
        }
        output.flush()
    }
}

pub fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "B",
        Colour::White => "W",
    }
}

/// The protocol drops comments and control characters, and takes a tab for a space.
fn words(line: &str) -> Vec<String> {
    let kept = line.chars().take_while(|&c| c != '#').filter(|&c| c == '\t' || !c.is_ascii_control());
    kept.collect::<String>().split_ascii_whitespace().map(str::to_owned).collect()
}
