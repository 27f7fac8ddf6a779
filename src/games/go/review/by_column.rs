//! An analyst for tests, by which a move is worse the further it is from column E.

use crate::games::go::engine::{
    Analyst, Candidate, Effort, EngineError, EngineInfo, EngineName, Report, Reports, Stop,
};
use crate::games::go::{Game, Move};

/// E5 is best until a stone is played.
pub struct ByColumn {
    /// What that stone's player loses for each column.
    pub points: f32,
    /// The best answer to it.
    pub reply: &'static str,
}

impl Analyst for ByColumn {
    fn info(&self) -> EngineInfo {
        EngineInfo { name: EngineName::Given("By column".into()), reports: Reports::Everything }
    }

    fn analyse(
        &mut self,
        game: &Game,
        _: Effort,
        _: &Stop,
        tell: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        let (lead, best) = match game.last_move() {
            Some((colour, Move::Place(point))) => {
                (colour.lead(-self.points * f32::from(point.x.abs_diff(4))), self.reply)
            }
            _ => (0.0, "E5"),
        };
        let (play, lead) = (game.size().parse_move(best).unwrap(), Some(lead));
        let candidates =
            vec![Candidate { play, visits: 1, win_rate: 0.5, lead, line: vec![play], details: None }];
        tell(Report { candidates, win_rate: 0.5, lead, ownership: None, visits: 1 });
        Ok(())
    }
}
