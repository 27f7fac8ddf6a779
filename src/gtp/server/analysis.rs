//! The commands whose response is written bit by bit, as the engine thinks.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::info_line::{Dialect, LineFormat};
use super::search::generate;
use super::state::{Analysis, Server, Until};
use crate::games::go::engine::{Effort, MoveList, Report, Restrictions, Stop};
use crate::games::go::{Game, Size};

/// KataGo's requests for further fields, which controllers send unasked. They are taken, and add nothing.
const FIELDS_NOT_GIVEN: [&str; 3] = ["ownershipStdev", "movesOwnershipStdev", "noResultValue"];

/// `COMMAND [COLOUR] [CENTISECONDS] [KEY VALUE]…`
pub fn request(server: &mut Server, mut arguments: Arguments, dialect: Dialect, until: Until) -> Reply {
    let colour = arguments.optional(Arguments::colour).unwrap_or(server.game.to_play());
    let mut centiseconds: u32 = arguments.optional(Arguments::number).unwrap_or(0);
    let (mut format, mut restrictions) = (LineFormat::new(dialect), Restrictions::default());
    let size = server.game.size();
    while !arguments.is_empty() {
        match (arguments.word()?, dialect) {
            ("interval", _) => centiseconds = arguments.number()?,
            ("maxmoves", _) => format.most_moves = arguments.number()?,
            ("minmoves", _) => _ = arguments.number::<u32>()?,
            ("ownership", Dialect::Kata) => format.ownership = arguments.number()?,
            ("rootInfo", Dialect::Kata) => format.root_info = arguments.number()?,
            ("pvVisits", Dialect::Kata) => format.pv_visits = arguments.number()?,
            ("pvEdgeVisits", Dialect::Kata) => format.pv_edge_visits = arguments.number()?,
            ("movesOwnership", Dialect::Kata) => format.moves_ownership = arguments.number()?,
            (key, Dialect::Kata) if FIELDS_NOT_GIVEN.contains(&key) => _ = arguments.number::<bool>()?,
            ("allow", _) => restrictions.allowed.push(move_list(&mut arguments, size)?),
            ("avoid", _) => restrictions.avoided.push(move_list(&mut arguments, size)?),
            _ => return Err(Failure::Syntax),
        }
    }
    server.analysis = Some(Analysis {
        colour,
        interval: Duration::from_millis(10) * centiseconds,
        format,
        restrictions,
        until,
    });
    Ok(String::new())
}

/// `COLOUR VERTEX,VERTEX,… PLIES`
fn move_list(arguments: &mut Arguments, size: Size) -> Result<MoveList, Failure> {
    let colour = arguments.colour()?;
    let names = arguments.word()?.split(',').filter(|name| !name.is_empty());
    let moves = names.map(|name| Arguments::new(name).vertex(size)).collect::<Result<_, _>>()?;
    Ok(MoveList { colour, moves, plies: arguments.number()? })
}

/// Writes reports, but no more often than was asked.
struct ReportWriter<'a, W> {
    output: &'a mut W,
    analysis: &'a Analysis,
    game: Game,
    last_written: Option<Instant>,
    /// The latest report, if it came too soon.
    held_back: Option<Report>,
    outcome: io::Result<()>,
}

impl<W: Write> ReportWriter<'_, W> {
    /// Cancels the search if nobody is listening.
    fn write_when_due(&mut self, report: Report, stop: &Stop) {
        self.held_back = Some(report);
        if self.last_written.is_none_or(|last| last.elapsed() >= self.analysis.interval) {
            self.outcome = self.write_latest().inspect_err(|_| stop.cancel());
        }
    }

    fn write_latest(&mut self) -> io::Result<()> {
        let report = self.held_back.take();
        if let Some(line) = report.and_then(|report| self.analysis.format.line(&report, &self.game)) {
            self.last_written = Some(Instant::now());
            writeln!(self.output, "{line}")?;
        }
        self.output.flush()
    }
}

impl Server {
    /// Writes reports until `wait` returns, and hands on what it returned.
    pub(super) fn analyse<T>(
        &mut self,
        analysis: &Analysis,
        output: &mut (impl Write + Send),
        wait: impl FnOnce() -> T,
    ) -> io::Result<T> {
        let (game, stop) = (self.game_for(analysis.colour), Stop::default());
        self.set_search_options(Some(analysis));
        let mut writer = self.report_writer(analysis, output);
        let mut write = |report| writer.write_when_due(report, &stop);
        let next = thread::scope(|scope| {
            scope.spawn(|| self.engine.analyse(&game, Effort::UntilStopped, &stop, &mut write));
            let next = wait();
            stop.hurry();
            next
        });
        writer.outcome.map(|()| next)
    }

    /// Writes reports while the engine chooses a move, and then the move.
    pub(super) fn analyse_and_play(
        &mut self,
        analysis: &Analysis,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let mut writer = self.report_writer(analysis, output);
        let reply = generate(self, analysis.colour, Some(analysis), |engine, game, clock, stop| {
            engine.choose_reporting(game, clock, stop, &mut |report| writer.write_when_due(report, stop))
        });
        writer.write_latest()?;
        writer.outcome?;
        match reply {
            Ok(play) => writeln!(output, "play {play}"),
            // The response has already begun as a success.
            Err(failure) => writeln!(output, "{failure}"),
        }
    }

    fn report_writer<'a, W>(&self, analysis: &'a Analysis, output: &'a mut W) -> ReportWriter<'a, W> {
        let game = self.game_for(analysis.colour);
        ReportWriter { output, analysis, game, last_written: None, held_back: None, outcome: Ok(()) }
    }
}
