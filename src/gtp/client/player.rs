//! An outside engine as an opponent.

use super::engine::Client;
use super::instance::Instance;
use super::process::garbled;
use crate::games::go::engine::{Decision, EngineError, Player, Stop, thinking_time};
use crate::games::go::{Clock, DeadStones, Game, Illegal, Size};
use crate::gtp::wire::colour_name;

const CLEAN_UP: &str = "kgs-genmove_cleanup";

/// The protocol has no way to hurry a move, so the engine is told its time instead.
impl Player for Client {
    /// Starts the program if need be, and brings its board up to date.
    fn prepare(&mut self, game: &Game, stop: &Stop) -> Result<(), EngineError> {
        self.with_position(game, stop, |_| Ok(()))
    }

    fn choose(&mut self, game: &Game, clock: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        self.with_position(game, stop, |instance| instance.generate("genmove", game, clock, stop))
    }

    fn dead_stones(&mut self, game: &Game, stop: &Stop) -> Result<DeadStones, EngineError> {
        self.with_position(game, stop, |Instance { connection, .. }| {
            let list =
                connection.request_within(connection.timeouts.thinking, "final_status_list dead", stop)?;
            let mut dead = DeadStones::default();
            for name in list.split_whitespace() {
                let point = game.size().parse_point(name).ok_or_else(|| garbled(&list))?;
                if !dead.contains(point) {
                    dead.toggle(game.board(), point);
                }
            }
            Ok(dead)
        })
    }

    fn clean_up(&mut self, game: &Game, clock: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        self.with_position(game, stop, |instance| {
            let verb = if instance.supports(CLEAN_UP) { CLEAN_UP } else { "genmove" };
            instance.generate(verb, game, clock, stop)
        })
    }
}

impl Instance {
    fn generate(
        &mut self,
        verb: &str,
        game: &Game,
        clock: &Clock,
        stop: &Stop,
    ) -> Result<Decision, EngineError> {
        let colour = game.to_play();
        self.send_time(colour, clock, stop)?;
        let allowed = clock.time_left().max(thinking_time(clock, game)).unwrap_or_default();
        let limit = self.connection.timeouts.thinking.saturating_add(allowed);
        // The engine plays its move on its own board, whether or not it is wanted or legal.
        let position = self.position.take();
        let answer =
            self.connection.request_within(limit, &format!("{verb} {}", colour_name(colour)), stop)?;
        let decision = read_decision(&answer, game)?;
        if let (Decision::Play(play), Some(mut position)) = (decision, position) {
            position.moves.push((colour, play));
            self.position = Some(position);
        }
        Ok(decision)
    }
}

fn read_decision(answer: &str, game: &Game) -> Result<Decision, EngineError> {
    let illegal = |cause| EngineError::IllegalAnswer { answer: answer.to_owned(), cause };
    let is_vertex = Size::square(Size::MAX).is_some_and(|largest| largest.parse_point(answer).is_some());
    match game.size().parse_move(answer) {
        Some(play) => game.check(play).map(|()| Decision::Play(play)).map_err(illegal),
        None if answer.eq_ignore_ascii_case("resign") => Ok(Decision::Resign),
        None if is_vertex => Err(illegal(Illegal::OffBoard)),
        None => Err(garbled(answer)),
    }
}
