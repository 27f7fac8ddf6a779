//! What an engine thinks of the moves that people have played in a position.

use super::Explorer;
use crate::games::go::engine::{Analyst, EngineError, Stop};
use crate::games::go::review::{Depth, Judge};
use crate::games::go::{Colour, Move, Point};

/// For each move, the points by which it falls short of the best that its side has among them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opinion(pub Vec<((Colour, Point), f32)>);

impl Opinion {
    /// Searches the position after each of `moves`, and after the engine's own choice if that is in the region.
    ///
    /// An engine that gives no lead has no opinion.
    pub fn ask(
        explorer: &Explorer,
        mut moves: Vec<(Colour, Point)>,
        analyst: &mut dyn Analyst,
        stop: &Stop,
    ) -> Result<Opinion, EngineError> {
        let (effort, mut game) = (Judge::of(analyst).effort(Depth::Usual), explorer.game().clone());
        game.resume_if_ended();
        let own = analyst.report(&game, effort, stop)?.candidates.into_iter().next();
        let own = own.and_then(|best| best.play.point()).filter(|&point| explorer.region.contains(point));
        moves.extend(
            own.map(|point| explorer.pattern().usual_form(game.to_play(), point))
                .filter(|own| !moves.contains(own)),
        );
        let after = |(colour, point)| {
            let mut next = game.clone();
            next.play_as(colour, Move::Place(point)).ok().map(|()| ((colour, point), next))
        };
        let (moves, games): (Vec<_>, Vec<_>) = moves.into_iter().filter_map(after).unzip();
        let reports = moves.into_iter().zip(analyst.reports(&games, effort, stop)?);
        let leads =
            Vec::from_iter(reports.filter_map(|(stone, report)| Some((stone, stone.0.lead(report.lead?)))));
        let best = |side| {
            leads
                .iter()
                .filter(|((colour, _), _)| *colour == side)
                .map(|&(_, lead)| lead)
                .fold(f32::MIN, f32::max)
        };
        Ok(Opinion(leads.iter().map(|&(stone, lead)| (stone, best(stone.0) - lead)).collect()))
    }

    pub fn loss(&self, stone: (Colour, Point)) -> Option<f32> {
        self.0.iter().find(|(other, _)| *other == stone).map(|&(_, loss)| loss)
    }
}
