//! One game that is played for its positions, a move for each evaluation.

use rand::RngExt;

use super::Rng;
use super::opening::opening;
use super::opponent::Sampling;
use crate::games::go::engine::neural::evaluation::{Evaluate, Evaluation};
use crate::games::go::{Colour, Game, Komi, Move, Size};

/// The shares of games. The rest stop in the middle game, so that filling dame takes less of the time.
const PLAYED_OUT: f64 = 0.35;
const UNEQUAL_OPPONENTS: f64 = 0.3;
/// The share of games whose komi never changes. A network that sees only close games understates every lead.
const LEFT_LOPSIDED: f64 = 0.55;
/// The shares of games with a playout doubling advantage, with a handicap and without.
const HANDICAP_ADVANTAGE: f64 = 0.4;
const EVEN_ADVANTAGE: f64 = 0.02;
/// The chances at each move.
const KOMI_RESET: f64 = 0.1;
const HISTORY_LOST: f64 = 0.01;
/// That skipping ends: in a quiet position, with each point by which the lead has just swung, and at most.
const LABEL_WHEN_QUIET: f32 = 0.05;
const LABEL_BY_POINT: f32 = 0.02;
const LABEL_AT_MOST: f32 = 0.25;
/// Beyond this a game is left lopsided, since people play with no such komi.
const MOST_KOMI: f32 = 60.0;

/// A game in progress, with its players.
pub struct SelfPlay {
    game: Game,
    /// A record's moves, which come before the players', the last first.
    recorded: Vec<Move>,
    black: Sampling,
    /// Without one, Black's plays both sides.
    white: Option<Sampling>,
    whites_advantage: f32,
    /// The lead beyond which komi is soon changed to make the game close again.
    tolerated_lead: f32,
    last_move_number: usize,
}

/// How the next position follows from the one that was labelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move,
    MoveAndKomi,
    GameOver,
}

impl SelfPlay {
    pub fn new(size: Size, records: &[Game], rng: &mut Rng) -> SelfPlay {
        let ((game, recorded), area) = (opening(size, records, rng), size.area());
        let whites_advantage = match game.handicap() {
            2.. if rng.random_bool(HANDICAP_ADVANTAGE) => rng.random_range(0.25..=2.75),
            _ if rng.random_bool(EVEN_ADVANTAGE) => rng.random_range(-2.0..=2.0),
            _ => 0.0,
        };
        let length =
            if rng.random_bool(PLAYED_OUT) { 2 * area } else { rng.random_range(area / 4..area * 2 / 3) };
        // From 2 to 50 points on 19×19, each doubling as likely as any other.
        let tolerated_lead = (area as f32).sqrt() * rng.random_range(-2.25..1.0_f32).exp();
        SelfPlay {
            black: Sampling::random(rng),
            white: rng.random_bool(UNEQUAL_OPPONENTS).then(|| Sampling::random(rng)),
            whites_advantage,
            tolerated_lead: if rng.random_bool(LEFT_LOPSIDED) { f32::INFINITY } else { tolerated_lead },
            last_move_number: game.move_count() + length,
            game,
            recorded,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The playout doubling advantage of the side to play.
    pub fn advantage(&self) -> f32 {
        self.game.to_play().lead(-self.whites_advantage)
    }

    /// Plays on from the position of which `label` is the evaluation.
    pub fn advance(&mut self, label: &Evaluation, rng: &mut Rng) -> Step {
        let opponent = self.white.filter(|_| self.game.to_play() == Colour::White).unwrap_or(self.black);
        let play = self.recorded.pop().unwrap_or_else(|| opponent.draw(&self.game, &label.policy, rng));
        // A record's move may be illegal under the rules that were drawn.
        if self.game.play(play).is_err()
            || self.game.ending().is_some()
            || self.game.move_count() >= self.last_move_number
        {
            return Step::GameOver;
        }
        if rng.random_bool(HISTORY_LOST) {
            self.forget_history();
        }
        if label.lead.abs() > self.tolerated_lead && rng.random_bool(KOMI_RESET) {
            let most = MOST_KOMI.min(self.game.size().area() as f32);
            let komi = self.game.komi().to_f64() as f32 + label.lead + rng.random_range(-2.0..2.0);
            self.game.set_komi(Komi::from_halves((2.0 * komi.clamp(-most, most)).round() as i32));
            return Step::MoveAndKomi;
        }
        Step::Move
    }

    /// Plays on by `player` to the next position to label, which comes sooner in a fight. Gives the last step.
    ///
    /// A network learns a game by heart if it is shown every move.
    pub fn skip(&mut self, player: &mut dyn Evaluate, rng: &mut Rng) -> Step {
        let (mut opinion, mut earlier_lead) = (Evaluation::default(), None);
        loop {
            player.evaluate(&self.game, rng.random_range(0..8), self.advantage(), &mut opinion);
            let swing = earlier_lead.map_or(0.0, |earlier: f32| (opinion.lead - earlier).abs());
            let chance = (LABEL_WHEN_QUIET + LABEL_BY_POINT * swing).min(LABEL_AT_MOST);
            let step = self.advance(&opinion, rng);
            if step == Step::GameOver || rng.random_bool(chance.into()) {
                return step;
            }
            earlier_lead = (step == Step::Move).then_some(opinion.lead);
        }
    }

    /// Sets a stone up anew, since a network must also judge diagrams, which have no last moves.
    fn forget_history(&mut self) {
        let first = self.game.board().stones().next();
        if let Some((point, colour)) = first.filter(|_| self.game.ko().is_none()) {
            self.game.set_up(&[(point, None), (point, Some(colour))]).ok();
        }
    }
}
