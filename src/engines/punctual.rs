//! Keeping a slow network within its clock.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::games::go::engine::neural::{Evaluate, Evaluation, Neural, Query};
use crate::games::go::engine::{
    Analyst, Decision, Effort, EngineError, EngineInfo, Player, Report, SearchOptions, Stop,
};
use crate::games::go::engine::{thinking_time, time_to_start_evaluations};
use crate::games::go::{Clock, DeadStones, Game, Size};
use crate::gtp::with_deadline;

/// How long a network's latest evaluations have taken, on the board that they were for. Clones share it.
#[derive(Clone, Default)]
pub struct Pace(Arc<Mutex<Option<(Size, Duration)>>>);

impl Pace {
    fn lock(&self) -> MutexGuard<'_, Option<(Size, Duration)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn on(&self, size: Size) -> Option<Duration> {
        self.lock().filter(|&(timed, _)| timed == size).map(|(_, time)| time)
    }

    fn record(&self, size: Size, latest: Duration) {
        let mean = self.on(size).map_or(latest, |mean| (3 * mean + latest) / 4);
        *self.lock() = Some((size, mean));
    }
}

/// An evaluator that keeps its pace up to date.
pub struct Timed<E> {
    pub evaluator: E,
    pub pace: Pace,
}

impl<E: Evaluate> Evaluate for Timed<E> {
    fn evaluate(&mut self, game: &Game, symmetry: u8, advantage: f32, evaluation: &mut Evaluation) {
        let began = Instant::now();
        self.evaluator.evaluate(game, symmetry, advantage, evaluation);
        self.pace.record(game.size(), began.elapsed());
    }

    fn batch(&self) -> usize {
        self.evaluator.batch()
    }

    /// A batch cannot be left half done, so it counts as one evaluation.
    fn evaluate_all(&mut self, queries: &[Query]) -> Vec<Evaluation> {
        let (began, evaluations) = (Instant::now(), self.evaluator.evaluate_all(queries));
        if let Some(first) = queries.first() {
            self.pace
                .record(first.game.size(), began.elapsed() / queries.len().div_ceil(self.batch()) as u32);
        }
        evaluations
    }
}

/// An engine that stops early enough for its last evaluation, and leaves a move to a quicker one if there is no
/// time for any.
pub struct Punctual {
    pub engine: Neural,
    /// Of `engine`'s evaluators.
    pub pace: Pace,
    /// For a move, whatever the clock allows.
    pub most_time: Option<Duration>,
    pub quick: Neural,
}

impl Punctual {
    fn in_time<T>(
        &mut self,
        game: &Game,
        clock: &Clock,
        stop: &Stop,
        think: impl FnOnce(&mut Neural) -> T,
    ) -> T {
        let Some(time) = thinking_time(clock, game) else {
            return with_deadline(self.most_time, stop, || think(&mut self.engine));
        };
        match time_to_start_evaluations(time, self.pace.on(game.size()).unwrap_or_default()) {
            None => think(&mut self.quick),
            Some(limit) => with_deadline(Some(limit.min(self.most_time.unwrap_or(limit))), stop, || {
                think(&mut self.engine)
            }),
        }
    }
}

impl Player for Punctual {
    /// Times one evaluation, if there has been none on this board.
    fn prepare(&mut self, game: &Game, stop: &Stop) -> Result<(), EngineError> {
        if self.pace.on(game.size()).is_none() {
            self.engine.report(game, Effort::Visits(1), stop)?;
        }
        Ok(())
    }

    fn choose(&mut self, game: &Game, clock: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        self.in_time(game, clock, stop, |engine| engine.choose(game, clock, stop))
    }

    fn choose_reporting(
        &mut self,
        game: &Game,
        clock: &Clock,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<Decision, EngineError> {
        self.in_time(game, clock, stop, |engine| engine.choose_reporting(game, clock, stop, on_report))
    }

    fn clean_up(&mut self, game: &Game, clock: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        self.in_time(game, clock, stop, |engine| engine.clean_up(game, clock, stop))
    }

    fn dead_stones(&mut self, game: &Game, stop: &Stop) -> Result<DeadStones, EngineError> {
        self.engine.dead_stones(game, stop)
    }
}

impl Analyst for Punctual {
    fn info(&self) -> EngineInfo {
        self.engine.info()
    }

    fn set_options(&mut self, options: &SearchOptions) {
        self.engine.set_options(options);
        self.quick.set_options(options);
    }

    fn analyse(
        &mut self,
        game: &Game,
        effort: Effort,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        self.engine.analyse(game, effort, stop, on_report)
    }

    fn breadth(&self) -> usize {
        self.engine.breadth()
    }

    fn reports(&mut self, games: &[Game], effort: Effort, stop: &Stop) -> Result<Vec<Report>, EngineError> {
        self.engine.reports(games, effort, stop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::Factory;
    use crate::games::go::{Komi, Rules, TimeControl};
    use crate::store::NetworkFile;

    #[test]
    fn the_quick_engine_moves_only_when_an_evaluation_would_take_too_long() {
        let (file, stop) = (NetworkFile::embedded().unwrap(), Stop::default());
        let game = Game::new(Size::square(9).unwrap(), Rules::Chinese, Komi::ZERO);
        let engine = |visits| {
            Factory::default().neural_engine(
                &file,
                &file.network.clone().into(),
                Effort::Visits(visits),
                1,
                &Pace::default(),
            )
        };
        let mut punctual =
            Punctual { engine: engine(3), pace: Pace::default(), most_time: None, quick: engine(2) };
        punctual.pace.record(game.size(), Duration::from_secs(100));
        let byo_yomi = |seconds| TimeControl::ByoYomi {
            main: Duration::ZERO,
            periods: 1,
            period: Duration::from_secs(seconds),
        };
        for (control, expected) in [(TimeControl::None, 3), (byo_yomi(1000), 3), (byo_yomi(100), 2)] {
            let mut visits = 0;
            punctual
                .choose_reporting(&game, &Clock::new(control), &stop, &mut |report| visits = report.visits)
                .unwrap();
            assert_eq!(visits, expected, "{control:?}");
        }
    }
}
