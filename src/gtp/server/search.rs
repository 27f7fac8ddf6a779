//! The commands that ask the engine for a move or a verdict.

use std::time::{Duration, Instant};

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::queries::vertex_list;
use super::state::{Analysis, Server};
use super::time::spend;
use crate::games::go::engine::{Decision, Engine, EngineError, Stop, thinking_time};
use crate::games::go::{Clock, Colour, DeadStones, Game};
use crate::gtp::deadline::with_deadline;

/// For finding the dead stones. It leaves room to answer within a second and a half on a busy machine.
const DEAD_STONES_TIME: Duration = Duration::from_millis(1100);

/// `genmove COLOUR`: the engine's move is played, and its time comes off that side's clock.
pub fn genmove(server: &mut Server, mut arguments: Arguments) -> Reply {
    generate(server, arguments.colour()?, None, |engine, game, clock, stop| engine.choose(game, clock, stop))
}

/// `kgs-genmove_cleanup COLOUR`, which passes only once the stones that it thinks dead are captured.
pub fn genmove_cleanup(server: &mut Server, mut arguments: Arguments) -> Reply {
    generate(server, arguments.colour()?, None, |engine, game, clock, stop| {
        engine.clean_up(game, clock, stop)
    })
}

/// Plays the move that `choose` gets from the engine on the time of `colour`, and names it.
pub fn generate(
    server: &mut Server,
    colour: Colour,
    analysis: Option<&Analysis>,
    choose: impl FnOnce(&mut dyn Engine, &Game, &Clock, &Stop) -> Result<Decision, EngineError>,
) -> Reply {
    let (game, began, stop) = (server.game_for(colour), Instant::now(), &Stop::default());
    server.fit_engine_to(colour);
    server.set_search_options(analysis);
    let clock = server.caps.tighten(server.clocks[colour], &game);
    let limit = thinking_time(&clock, &game).into_iter().chain(server.parameters.most_time).min();
    let decision = with_deadline(limit, stop, || choose(server.engine.as_mut(), &game, &clock, stop));
    spend(&mut server.clocks[colour], began.elapsed(), server.caps);
    match decision.map_err(|_| Failure::EngineFailed)? {
        Decision::Resign => Ok("resign".to_owned()),
        Decision::Play(play) => {
            server.game.play_as(colour, play).map_err(|_| Failure::EngineFailed)?;
            Ok(game.size().move_name(play))
        }
    }
}

/// The result as SGF writes it, with the stones that the engine thinks dead taken off.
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
    let groups = board.groups().filter(|(group, _)| dead.contains(group[0]) == wants_dead);
    Ok(groups.map(|(group, _)| vertex_list(board.size(), group)).collect::<Vec<_>>().join("\n"))
}

/// `clear_cache`: the next search starts afresh, and with other random choices.
pub fn clear_cache(server: &mut Server, _: Arguments) -> Reply {
    server.restart_engine();
    Ok(String::new())
}

fn dead_stones(server: &mut Server) -> Result<DeadStones, Failure> {
    let stop = &Stop::default();
    with_deadline(Some(DEAD_STONES_TIME), stop, || server.engine.dead_stones(&server.game, stop))
        .map_err(|_| Failure::EngineFailed)
}
