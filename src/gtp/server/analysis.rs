//! `lz-analyze`, whose response goes on until the controller's next line.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::state::{Analysis, Server};
use crate::games::go::Game;
use crate::games::go::engine::{Candidate, Effort, Report, Stop};

/// The first choice has at most this many times the visits of a move that is listed with a better win rate.
const MAX_VISIT_RATIO: u32 = 2;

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
    // An empty line would end the response.
    let Some(first) = report.candidates.first() else { return Ok(()) };
    let own = |candidate: &Candidate| game.to_play().chance(candidate.win_rate);
    // Sabaki takes the highest win rate for the position's, even that of a move with one lucky playout.
    let is_fluke =
        |other: &Candidate| own(other) > own(first) && other.visits < first.visits / MAX_VISIT_RATIO;
    let size = game.size();
    let infos =
        report.candidates.iter().filter(|one| !is_fluke(one)).enumerate().map(|(order, candidate)| {
            let (play, visits, win_rate) =
                (size.move_name(candidate.play), candidate.visits, own(candidate) * 10_000.0);
            let line: Vec<_> = candidate.line.iter().map(|&play| size.move_name(play)).collect();
            format!(
                "info move {play} visits {visits} winrate {win_rate:.0} order {order} pv {}",
                line.join(" ")
            )
        });
    writeln!(output, "{}", infos.collect::<Vec<_>>().join(" "))?;
    output.flush()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::{Colour, Komi, Rules, Size};

    #[test]
    fn a_move_that_looks_best_on_a_few_visits_is_left_out() {
        let mut game = Game::new(Size::FULL, Rules::Chinese, Komi::ZERO);
        game.set_to_play(Colour::White);
        let candidate = |(name, visits, win_rate)| {
            let play = Size::FULL.parse_move(name).unwrap();
            Candidate { play, visits, win_rate, lead: None, line: vec![play] }
        };
        let candidates =
            [("D4", 900, 0.5), ("C3", 800, 0.49), ("A1", 2, 0.0), ("B2", 1, 1.0)].map(candidate).into();
        let (report, mut line) =
            (Report { candidates, win_rate: 0.5, lead: None, ownership: None, visits: 1703 }, Vec::new());
        write_report(&mut line, &report, &game).unwrap();
        let expected = "info move D4 visits 900 winrate 5000 order 0 pv D4 \
                        info move C3 visits 800 winrate 5100 order 1 pv C3 \
                        info move B2 visits 1 winrate 0 order 2 pv B2\n";
        assert_eq!(String::from_utf8(line).unwrap(), expected);
    }
}
