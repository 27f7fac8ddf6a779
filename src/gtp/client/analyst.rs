//! An outside engine as an analyst.

use std::time::Instant;

use super::Client;
use super::connection::{Connection, Heard, refused};
use super::process::garbled;
use super::report::Dialect;
use crate::games::go::Game;
use crate::games::go::engine::{Analyst, Effort, EngineError, Report, Stop};

impl Analyst for Client {
    fn name(&self) -> String {
        Client::name(self)
    }

    fn analyse(
        &mut self,
        game: &Game,
        effort: Effort,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        let dialect =
            self.dialect.ok_or_else(|| refused(Dialect::Leela.command(), "unknown command".into()))?;
        self.about(game, stop, |running| {
            let connection = &mut running.connection;
            connection.send(&dialect.request(game.to_play(), effort));
            let verdict = follow(connection, dialect, game, effort, stop, on_report);
            // Any command ends an analysis.
            connection.send("protocol_version");
            verdict
        })
    }
}

fn follow(
    connection: &mut Connection,
    dialect: Dialect,
    game: &Game,
    effort: Effort,
    stop: &Stop,
    on_report: &mut dyn FnMut(Report),
) -> Result<(), EngineError> {
    let (mut visits, mut last_gain, mut unread) = (None, Instant::now(), None);
    loop {
        let mut has_ended = false;
        match connection.listen(stop)? {
            Some(Heard::Line(line)) => match dialect.read(&line, game) {
                Some(report) => {
                    if visits < Some(report.visits) {
                        (visits, last_gain) = (Some(report.visits), Instant::now());
                    }
                    on_report(report);
                }
                None => unread = Some(line).filter(|line| !line.is_empty()),
            },
            Some(Heard::Failure(reason)) => return Err(refused(dialect.command(), reason)),
            Some(Heard::End) => has_ended = true,
            None => {}
        }
        let (waited, patience) = (last_gain.elapsed(), connection.patience);
        match (visits, effort) {
            (None, _) if has_ended || waited > patience.thought => {
                return Err(unread.map_or(EngineError::NoAnswer, |line| garbled(&line)));
            }
            (Some(_), _) if has_ended || stop.is_set() => return stop.check(),
            // An engine may have a lower limit of its own.
            (Some(done), Effort::Playouts(wanted)) if done >= wanted || waited > patience.lull => {
                return Ok(());
            }
            _ => {}
        }
    }
}
