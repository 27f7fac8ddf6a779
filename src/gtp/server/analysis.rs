//! `lz-analyze`, whose response goes on until the controller's next line.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use super::{Arguments, Failure, Reply, Server};
use crate::games::go::engine::{Analyst, Effort, Report, Stop};
use crate::games::go::{Colour, Game};

/// What was asked for.
pub struct Analysis {
    colour: Colour,
    interval: Duration,
}

/// `lz-analyze [COLOUR] [[interval] CENTISECONDS]`
pub fn lz_analyze(server: &mut Server, mut arguments: Arguments) -> Reply {
    let colour = arguments.optional(Arguments::colour).unwrap_or(server.game.to_play());
    arguments.optional(|next| (next.word()? == "interval").then_some(()).ok_or(Failure::Syntax));
    let centiseconds: u32 = arguments.optional(Arguments::number).unwrap_or(0);
    if !arguments.is_empty() {
        return Err(Failure::Syntax);
    }
    server.analysis = Some(Analysis { colour, interval: Duration::from_millis(10) * centiseconds });
    Ok(String::new())
}

impl Server {
    /// Writes reports until `wait` returns, and hands on what it returned.
    pub(super) fn analyse<T>(
        &mut self,
        Analysis { colour, interval }: Analysis,
        output: &mut (impl Write + Send),
        wait: impl FnOnce() -> T,
    ) -> io::Result<T> {
        let (game, stop) = (self.game_for(colour), Stop::default());
        let (mut last, mut written) = (None::<Instant>, Ok(()));
        let mut write = |report| {
            if last.is_none_or(|last| last.elapsed() >= interval) {
                last = Some(Instant::now());
                written = write_report(output, &report, &game).inspect_err(|_| stop.cancel());
            }
        };
        let next = thread::scope(|scope| {
            scope.spawn(|| self.engine.analyse(&game, Effort::UntilStopped, &stop, &mut write));
            let next = wait();
            stop.hurry();
            next
        });
        written.map(|()| next)
    }
}

/// Win rates are in hundredths of a per cent, for the side to play.
fn write_report(output: &mut impl Write, report: &Report, game: &Game) -> io::Result<()> {
    let size = game.size();
    let infos = report.candidates.iter().enumerate().map(|(order, candidate)| {
        let own = if game.to_play() == Colour::Black { candidate.win_rate } else { 1.0 - candidate.win_rate };
        let (play, visits, win_rate) = (size.move_name(candidate.play), candidate.visits, own * 10_000.0);
        let line: Vec<_> = candidate.line.iter().map(|&play| size.move_name(play)).collect();
        format!("info move {play} visits {visits} winrate {win_rate:.0} order {order} pv {}", line.join(" "))
    });
    // An empty line would end the response.
    if !report.candidates.is_empty() {
        writeln!(output, "{}", infos.collect::<Vec<_>>().join(" "))?;
    }
    output.flush()
}
