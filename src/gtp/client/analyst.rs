//! An outside engine as an analyst.

use std::time::Instant;

use super::connection::{Connection, ResponsePart, refused};
use super::engine::Client;
use super::process::garbled;
use super::report::AnalysisFormat;
use crate::games::go::Game;
use crate::games::go::engine::{Analyst, Effort, EngineError, EngineInfo, EngineName, Report, Reports, Stop};

impl Analyst for Client {
    fn info(&self) -> EngineInfo {
        let reports = match self.format {
            None => Reports::Nothing,
            Some(AnalysisFormat::Leela) => Reports::WinRate,
            Some(_) => Reports::Everything,
        };
        EngineInfo { name: EngineName::Given(self.name()), reports }
    }

    fn analyse(
        &mut self,
        game: &Game,
        effort: Effort,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        let format =
            self.format.ok_or_else(|| refused(AnalysisFormat::Leela.command(), "unknown command".into()))?;
        self.with_position(game, stop, |instance| {
            let (connection, correction) =
                (&mut instance.connection, instance.lead_correction.to_f64() as f32);
            connection.send(&format.request(game.to_play(), effort));
            let verdict = read_reports(connection, format, game, effort, stop, &mut |mut report| {
                let leads = report.candidates.iter_mut().map(|candidate| &mut candidate.lead);
                leads.chain([&mut report.lead]).flatten().for_each(|lead| *lead += correction);
                on_report(report);
            });
            // Any command ends an analysis.
            connection.send("protocol_version");
            verdict
        })
    }
}

/// Hands on reports until the effort is spent or `stop` is set.
fn read_reports(
    connection: &mut Connection,
    format: AnalysisFormat,
    game: &Game,
    effort: Effort,
    stop: &Stop,
    on_report: &mut dyn FnMut(Report),
) -> Result<(), EngineError> {
    let (mut visits, mut last_gain, mut unread) = (None, Instant::now(), None);
    loop {
        let mut has_ended = false;
        match connection.poll(stop)? {
            Some(ResponsePart::Line(line)) => match format.read(&line, game) {
                Some(report) => {
                    if visits < Some(report.visits) {
                        (visits, last_gain) = (Some(report.visits), Instant::now());
                    }
                    on_report(report);
                }
                None => unread = Some(line).filter(|line| !line.is_empty()),
            },
            Some(ResponsePart::Failure(reason)) => return Err(refused(format.command(), reason)),
            Some(ResponsePart::End) => has_ended = true,
            None => {}
        }
        let (waited, timeouts) = (last_gain.elapsed(), connection.timeouts);
        match (visits, effort.visits()) {
            (None, _) if has_ended || waited > timeouts.thinking => {
                return Err(unread.map_or(EngineError::NoAnswer, |line| garbled(&line)));
            }
            (Some(_), _) if has_ended || stop.is_set() => return stop.check(),
            // An engine may have a lower limit of its own.
            (Some(done), Some(wanted)) if done >= wanted || waited > timeouts.stall => {
                return Ok(());
            }
            _ => {}
        }
    }
}
