//! Capture Go's player in the two roles of an engine.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::chase::{ANY_LENGTH, sound_moves, winning_move};
use super::level::{Level, choose};
use super::position::Position;
use crate::games::go::engine::{
    Analyst, Candidate, Decision, Effort, EngineError, EngineInfo, EngineName, Player, Report, Reports, Stop,
};
use crate::games::go::{Clock, Colour, DeadStones, Game, Move};

/// Plays at its own level, and advises at the top one.
pub struct CapturePlayer {
    level: Level,
    rng: StdRng,
}

impl CapturePlayer {
    pub fn new(level: Level, seed: u64) -> CapturePlayer {
        CapturePlayer { level, rng: StdRng::seed_from_u64(seed) }
    }
}

impl Player for CapturePlayer {
    fn choose(&mut self, game: &Game, _clock: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        stop.check()?;
        let point = choose(game, self.level, &mut self.rng);
        Ok(point.map_or(Decision::Resign, |point| Decision::Play(Move::Place(point))))
    }

    fn dead_stones(&mut self, _game: &Game, _stop: &Stop) -> Result<DeadStones, EngineError> {
        Ok(DeadStones::default())
    }
}

impl Analyst for CapturePlayer {
    fn info(&self) -> EngineInfo {
        EngineInfo { name: EngineName::Given("Parlour Capture Go".into()), reports: Reports::WinRate }
    }

    /// Reports once, with one move. The game counts as even until a win can be read out.
    fn analyse(
        &mut self,
        game: &Game,
        effort: Effort,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        stop.check()?;
        let play = choose(game, Level::Hard, &mut self.rng).map_or(Move::Pass, Move::Place);
        let win_rate = sure_winner(game).map_or(0.5, |winner| winner.chance(1.0));
        let visits = effort.visits().unwrap_or(1);
        let best = Candidate { play, visits, win_rate, lead: None, line: vec![play], details: None };
        on_report(Report { candidates: vec![best], win_rate, lead: None, ownership: None, visits });
        Ok(())
    }
}

fn sure_winner(game: &Game) -> Option<Colour> {
    let (position, mover) = (Position::of(game), game.to_play());
    game.capture_go_winner()
        .or_else(|| winning_move(&position, ANY_LENGTH).map(|_| mover))
        .or_else(|| sound_moves(&position, ANY_LENGTH).next().is_none().then_some(!mover))
}
