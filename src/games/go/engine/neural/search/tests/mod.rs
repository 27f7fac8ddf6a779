//! The search, over made-up evaluators.

mod batches;
mod endgame;
mod options;
mod playing;
mod resources;

use std::sync::{Arc, Mutex};

use crate::games::go::engine::neural::{Evaluate, Evaluation, Neural};
use crate::games::go::engine::{Analyst, Decision, Effort, EngineError, EngineInfo, EngineName, Player};
use crate::games::go::engine::{Report, Reports, Stop};
use crate::games::go::testing::{at, diagram, play};
use crate::games::go::{Clock, Colour, Game, Move, Point, Rules, Size, TimeControl};

const PASS: Decision = Decision::Play(Move::Pass);

/// One call of an evaluator.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Call {
    to_play: Colour,
    symmetry: u8,
    advantage: f32,
}

type Opinion = dyn Fn(&Game, &mut Evaluation) + Send + Sync;

/// An evaluator that starts from an even game and a flat policy, and lets a test change them.
#[derive(Clone)]
struct MadeUp {
    opinion: Arc<Opinion>,
    calls: Arc<Mutex<Vec<Call>>>,
}

impl MadeUp {
    fn new(opinion: impl Fn(&Game, &mut Evaluation) + Send + Sync + 'static) -> MadeUp {
        MadeUp { opinion: Arc::new(opinion), calls: Arc::default() }
    }

    fn flat() -> MadeUp {
        MadeUp::new(|_, _| {})
    }

    fn calls(&self) -> Vec<Call> {
        self.calls.lock().unwrap().clone()
    }

    fn engine_with(&self, effort: Effort, threads: usize, seed: u64) -> Neural {
        let info = EngineInfo { name: EngineName::Given("Made up".into()), reports: Reports::Everything };
        Neural::new(info, (0..threads).map(|_| Box::new(self.clone()) as _).collect(), effort, seed)
    }

    fn engine(&self, visits: u32) -> Neural {
        self.engine_with(Effort::Visits(visits), 1, 1)
    }
}

impl Evaluate for MadeUp {
    fn evaluate(&mut self, game: &Game, symmetry: u8, advantage: f32, evaluation: &mut Evaluation) {
        self.calls.lock().unwrap().push(Call { to_play: game.to_play(), symmetry, advantage });
        let area = game.size().area();
        let policy = [vec![1.0; area], vec![0.001]].concat();
        *evaluation =
            Evaluation { policy, win: 0.5, loss: 0.5, ownership: vec![0.0; area], ..Evaluation::default() };
        (self.opinion)(game, evaluation);
        let plays = || game.size().points().map(Move::Place).chain([Move::Pass]);
        let legal = plays().zip(&evaluation.policy).filter(|&(play, _)| game.check(play).is_ok());
        let total: f32 = legal.map(|(_, prior)| prior).sum();
        for (play, prior) in plays().zip(&mut evaluation.policy) {
            *prior = if game.check(play).is_ok() { *prior / total } else { -1.0 };
        }
    }
}

/// Makes the move on `name` so many times as likely as another.
fn favour(game: &Game, evaluation: &mut Evaluation, name: &str, times: f32) {
    let index = game.size().points().position(|point| point == at(game, name)).unwrap();
    evaluation.policy[index] = times;
}

fn set_value(evaluation: &mut Evaluation, win_rate: f32, lead: f32) {
    (evaluation.win, evaluation.loss) = (win_rate, 1.0 - win_rate);
    (evaluation.score_mean, evaluation.lead) = (lead, lead);
}

/// 1 for a black stone on `name`, -1 for a white one, else 0.
fn holder(game: &Game, name: &str) -> f32 {
    game.board().get(at(game, name)).map_or(0.0, |colour| colour.lead(1.0))
}

fn empty(lines: u8) -> Game {
    Game::new(Size::square(lines).unwrap(), Rules::Chinese, Rules::Chinese.usual_komi(0))
}

fn choose(engine: &mut Neural, game: &Game) -> Decision {
    engine.choose(game, &Clock::new(TimeControl::None), &Stop::default()).unwrap()
}

fn stone(game: &Game, name: &str) -> Decision {
    Decision::Play(Move::Place(at(game, name)))
}

fn analyse(engine: &mut Neural, game: &Game, visits: u32) -> Report {
    engine.report(game, Effort::Visits(visits), &Stop::default()).unwrap()
}
