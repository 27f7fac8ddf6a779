//! The commands that ask the engine for a move or a verdict.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::handicap::forget_if_set_up;
use super::queries::vertex_list;
use super::{Arguments, Failure, Reply, Server};
use crate::games::go::engine::{BuiltIn, Decision, Effort, Level, Player, Stop, Strength, thinking_time};
use crate::games::go::{Colour, DeadStones, Game, TimeControl};

/// For finding the dead stones. It leaves room to answer within a second and a half on a busy machine.
const INQUEST: Duration = Duration::from_millis(1100);

#[derive(Clone, Copy, Debug)]
pub struct EngineOptions {
    /// With `None`, it uses all the time that its clock allows, or plays at the top level if it has no clock.
    pub strength: Option<Strength>,
    pub threads: NonZeroUsize,
    pub seed: u64,
}

impl EngineOptions {
    pub(super) fn engine(self, control: TimeControl) -> BuiltIn {
        let usual =
            if control == TimeControl::None { Level::Strongest.into() } else { Effort::UntilStopped.into() };
        BuiltIn::new(self.strength.unwrap_or(usual), self.threads, self.seed)
    }
}

pub fn genmove(server: &mut Server, mut arguments: Arguments) -> Reply {
    let colour = arguments.colour()?;
    let (game, clock, began) = (server.game_for(colour), server.clocks[colour], Instant::now());
    let decision = within(thinking_time(&clock, &game), |stop| server.engine.choose(&game, &clock, stop));
    server.spend(colour, began.elapsed());
    match decision.map_err(|_| Failure::EngineFailed)? {
        Decision::Resign => Ok("resign".to_owned()),
        Decision::Play(play) => {
            server.game.play_as(colour, play).map_err(|_| Failure::EngineFailed)?;
            Ok(game.size().move_name(play))
        }
    }
}

pub fn final_score(server: &mut Server, _: Arguments) -> Reply {
    let dead =
        if server.game.rules().removes_dead_stones() { dead_stones(server)? } else { DeadStones::default() };
    Ok(server.game_for(server.game.to_play()).count(&dead).outcome().to_string())
}

/// One group a line. Stones in seki are listed as alive.
pub fn final_status_list(server: &mut Server, mut arguments: Arguments) -> Reply {
    let wants_dead = match arguments.word()?.to_ascii_lowercase().as_str() {
        "dead" => true,
        "alive" => false,
        "seki" => return Ok(String::new()),
        _ => return Err(Failure::Syntax),
    };
    let (dead, board) = (dead_stones(server)?, server.game.board());
    let mut groups: Vec<Vec<_>> = Vec::new();
    for (stone, _) in board.stones().filter(|&(stone, _)| dead.contains(stone) == wants_dead) {
        if !groups.iter().any(|group| group.contains(&stone)) {
            groups.push(board.group(stone));
        }
    }
    Ok(groups.into_iter().map(|group| vertex_list(board.size(), group)).collect::<Vec<_>>().join("\n"))
}

impl Server {
    /// The game as the controller means it, with the turn given to `colour`.
    pub(super) fn game_for(&self, colour: Colour) -> Game {
        let mut game = self.game.clone();
        forget_if_set_up(&mut game);
        if game.to_play() != colour {
            game.set_to_play(colour);
        }
        game
    }
}

fn dead_stones(server: &mut Server) -> Result<DeadStones, Failure> {
    within(Some(INQUEST), |stop| server.engine.dead_stones(&server.game, stop))
        .map_err(|_| Failure::EngineFailed)
}

/// Lets `think` run, and hurries it once `limit` has passed.
fn within<T>(limit: Option<Duration>, think: impl FnOnce(&Stop) -> T) -> T {
    let stop = &Stop::default();
    let Some(limit) = limit else { return think(stop) };
    thread::scope(|scope| {
        let (_thinking, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            if done.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                stop.hurry();
            }
        });
        think(stop)
    })
}
