//! A running program. Each of its pipes has a thread, so that no full or silent pipe can block Parlour.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::iter::from_fn;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::process_group::{self, ProcessGroup};
use super::spec::CommandLine;
use crate::games::go::engine::EngineError;

/// Bytes in a line. KataGo's report on every point of 19×19 takes about a fifth of this.
pub const LONGEST_LINE: usize = 1 << 20;
/// Lines that may wait to be read, before the program has to wait in turn.
const BACKLOG: usize = 16;
/// How long standard error may stay open after the output has closed.
const STDERR_TIMEOUT: Duration = Duration::from_millis(500);

/// A child process that is read and written by the line. Dropping it kills it.
pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    last_error: Receiver<Option<String>>,
    _group: ProcessGroup,
}

impl Process {
    /// Starts the program, with no shell, in a process group that ends with Parlour.
    pub fn spawn(command_line: &CommandLine) -> io::Result<Process> {
        let mut command = Command::new(&command_line.program);
        command
            .args(&command_line.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let (mut child, _group) = process_group::spawn(&mut command)?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (input, to_write) = mpsc::channel();
        let (output_sender, output) = mpsc::sync_channel(BACKLOG);
        let (error_sender, last_error) = mpsc::channel();
        let process = Process { child, input, output, last_error, _group };
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let thread = || thread::Builder::new().name("engine pipe".into());
        thread().spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread().spawn(move || lines(stdout).try_for_each(|line| output_sender.send(line)))?;
        thread().spawn(move || error_sender.send(last_error_line(stderr)))?;
        Ok(process)
    }

    /// Queues a line for the program's input, and never blocks.
    pub fn write_line(&self, line: &str) {
        // A write that fails is not reported: the missing answer shows that the program has gone.
        let _ = self.input.send(format!("{line}\n"));
    }

    /// The next line of output, trimmed, or `None` if there is none within `wait`.
    pub fn read_line(&self, wait: Duration) -> Result<Option<String>, EngineError> {
        match self.output.recv_timeout(wait) {
            Ok(line) if line.len() == LONGEST_LINE => Err(garbled(&String::from_utf8_lossy(&line))),
            Ok(line) => Ok(Some(String::from_utf8_lossy(line.trim_ascii()).into_owned())),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(EngineError::Crashed {
                last_words: self.last_error.recv_timeout(STDERR_TIMEOUT).ok().flatten(),
            }),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

/// A line that is too long comes in pieces.
fn lines(pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut pipe = BufReader::new(pipe);
    from_fn(move || {
        let mut line = Vec::new();
        let length = pipe.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line).ok()?;
        (length > 0).then_some(line)
    })
}

/// The last line of standard error, which is where a program says why it gave up.
fn last_error_line(stderr: impl Read) -> Option<String> {
    /// KataGo gives a network's whole path before it says what is wrong with it.
    const LONGEST: usize = 600;
    let last = lines(stderr).filter(|line| !line.trim_ascii().is_empty()).last()?;
    // The C++ runtime puts this before the message of an uncaught exception.
    Some(one_line(String::from_utf8_lossy(&last).trim().trim_start_matches("what():"), LONGEST))
}

/// As much of an engine's text as a one-line message can show.
pub fn excerpt(text: &str) -> String {
    one_line(text, 200)
}

fn one_line(text: &str, longest: usize) -> String {
    text.trim().chars().take(longest).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// The error for an answer that makes no sense.
pub fn garbled(answer: &str) -> EngineError {
    EngineError::Garbled { answer: excerpt(answer) }
}
