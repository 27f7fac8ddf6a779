//! One game between two engines.

use std::time::{Duration, Instant};

use super::count::{DeadStoneLists, Ruling};
use super::standings::DISPUTED;
use crate::games::go::engine::{Decision, Engine, EngineError, Player, Stop};
use crate::games::go::record::Field;
use crate::games::go::session::{NewGame, Phase, Session};
use crate::games::go::{ByColour, Clock, Colour, DeadStones, Margin, Outcome, Scoring};

/// Moves for each point of the board, beyond which a game is void. Real games take about one.
const MOVES_PER_POINT: usize = 6;

/// Whose engine failed, and how.
type EngineFault = (Colour, EngineError);

/// A game in progress.
struct Referee<'a> {
    session: Session,
    players: ByColour<&'a mut (dyn Engine + 'static)>,
    clock: Clock,
    /// The engines disagreed on the winner, and are playing on to settle it.
    playing_out: bool,
    /// The time that each side has taken, and for how many moves.
    thinking: ByColour<(Duration, u32)>,
    notes: Vec<String>,
}

/// The finished game. It fails if an engine refuses the terms or cannot be restarted, which is no one's loss.
pub fn play(terms: &NewGame, players: ByColour<&mut (dyn Engine + 'static)>) -> Result<Session, EngineFault> {
    let session = Session::new(terms);
    let clock = Clock::new(terms.time);
    let mut referee = Referee {
        session,
        players,
        clock,
        playing_out: false,
        thinking: ByColour::default(),
        notes: Vec::new(),
    };
    match referee.play_to_the_end() {
        Ok(()) => {}
        Err((colour, cause)) if forfeits(&cause) => {
            referee.declare(Outcome::Win(!colour, Margin::Forfeit), format!("{colour:?} forfeits: {cause}."));
        }
        Err(fault) => return Err(fault),
    }
    Ok(referee.finish())
}

fn forfeits(cause: &EngineError) -> bool {
    match cause {
        EngineError::Refused { command, .. } => command.starts_with("play") || command.contains("genmove"),
        _ => !matches!(cause, EngineError::CannotStart { .. }),
    }
}

impl Referee<'_> {
    fn play_to_the_end(&mut self) -> Result<(), EngineFault> {
        let longest = self.session.size().area() * MOVES_PER_POINT;
        while !self.session.record().has_result() {
            if self.session.phase() == Phase::Counting {
                self.count();
            } else if self.session.move_number() >= longest {
                self.declare(Outcome::NoResult, format!("Stopped after {longest} moves."));
            } else {
                let colour = self.session.game().to_play();
                self.take_turn(colour).map_err(|cause| (colour, cause))?;
            }
        }
        Ok(())
    }

    fn take_turn(&mut self, colour: Colour) -> Result<(), EngineError> {
        let ask = if self.playing_out { Player::clean_up } else { Player::choose };
        self.players[colour].prepare(self.session.game(), &Stop::default())?;
        let began = Instant::now();
        let decision = ask(self.players[colour], self.session.game(), &self.clock, &Stop::default())?;
        let (time, moves) = self.thinking[colour];
        self.thinking[colour] = (time + began.elapsed(), moves + 1);
        match decision {
            Decision::Resign => self.session.resign(colour),
            Decision::Play(play) => {
                self.session
                    .play(play)
                    .map_err(|refusal| EngineError::Garbled { answer: refusal.to_string() })?;
            }
        }
        Ok(())
    }

    fn count(&mut self) {
        let game = self.session.game();
        let lists = DeadStoneLists(ByColour::from_fn(|colour| {
            if !game.rules().removes_dead_stones() {
                return DeadStones::default();
            }
            // An engine that cannot say claims nothing.
            self.players[colour].dead_stones(game, &Stop::default()).unwrap_or_default()
        }));
        let (ruling, dispute) = (lists.ruling(game), format!("{DISPUTED} {}", lists.describe(game)));
        match ruling {
            Ruling::Agreed(dead) => self.accept(&dead),
            Ruling::SameWinner(dead) => {
                self.notes.push(format!("{dispute} The narrower win stands."));
                self.accept(&dead);
            }
            // Under territory scoring, capturing dead stones would cost points.
            Ruling::Undecided if !self.playing_out && game.rules().scoring() == Scoring::Area => {
                self.notes.push(format!("{dispute} Play went on."));
                self.playing_out = true;
                self.session.resume();
            }
            Ruling::Undecided => self.declare(Outcome::NoResult, dispute),
        }
    }

    fn accept(&mut self, dead: &DeadStones) {
        self.session.set_dead(dead);
        self.session.accept_count();
    }

    fn declare(&mut self, outcome: Outcome, note: String) {
        self.write(Field::Result, &outcome.to_string());
        self.notes.push(note);
    }

    fn finish(mut self) -> Session {
        let [black, white] = Colour::BOTH.map(|colour| {
            let (time, moves) = self.thinking[colour];
            (time / moves.max(1)).as_secs_f64()
        });
        self.notes.push(format!("Seconds a move: Black {black:.2}, White {white:.2}."));
        self.write(Field::GameComment, &self.notes.join("\n"));
        self.session
    }

    fn write(&mut self, field: Field, text: &str) {
        // Only a komi can be refused.
        let _ = self.session.set_details(&[(field, text)]);
    }
}
