//! Plays games with oversights, and looks in them for chains whose fate depends on who moves first.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use parlour::internals::go::reading::ladder::ladder_path;
use parlour::internals::go::{Colour, Game, Komi, Move, Point, Rules, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::candidate::{Candidate, Rejection};
use crate::kind::Kind;
use crate::lines::after;
use crate::teacher::{Opinion, Teacher};

/// The change in a chain's ownership, out of 2, that makes it worth reading out.
const SWING: f32 = 0.55;
const MOST_LIBERTIES: usize = 8;
/// The moves for which a chain is left alone once much has been spent on it.
const REST: usize = 5;
const MOVES_THOUGHT_OF: usize = 25;
const LADDER_POINTS: RangeInclusive<usize> = 7..=22;

/// A position with Black to play, and the chain to capture or to save.
struct Fight {
    position: Game,
    chain: Vec<Point>,
}

/// What came of each chain that was tried in the game of this seed.
pub fn mine(teacher: &mut Teacher, seed: u64, wanted: &[Kind]) -> Vec<Result<Candidate, Rejection>> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = Size::square([9, 9, 9, 11, 13][seed as usize % 5]).unwrap_or(Size::FULL);
    let mut game = Game::new(size, Rules::Japanese, Rules::Japanese.usual_komi(0));
    let (temperature, oversight) = (rng.random_range(0.8..1.3), rng.random_range(0.1..0.45));
    let (mut results, mut resting_until) = (Vec::new(), HashMap::new());
    let is_chase = |kind: &Kind| matches!(kind, Kind::Ladder | Kind::Net);
    let (wants_chases, wants_others) = (wanted.iter().any(is_chase), !wanted.iter().all(is_chase));
    while game.move_count() < size.area() {
        let (opinion, number) = (teacher.opinion(&game), game.move_count());
        let mut fights = Vec::new();
        if game.ko().is_none() && wants_others && number >= size.area() / 6 {
            fights.extend(unsettled(teacher, &game, &opinion));
        }
        if game.ko().is_none() && wants_chases {
            fights.extend(overplays(&game, &opinion));
        }
        for Fight { position, chain } in fights {
            if chain.iter().any(|stone| resting_until.get(stone).is_some_and(|&until| number < until)) {
                continue;
            }
            let result = Candidate::compose(teacher, &position, chain[0], seed, wanted);
            if matches!(
                result,
                Ok(_) | Err(Rejection::TooHard | Rejection::TooLong | Rejection::TeacherDisagrees)
            ) {
                resting_until.extend(chain.iter().map(|&stone| (stone, number + REST)));
            }
            results.push(result);
        }
        let seen: Vec<_> = size.points().filter(|_| !rng.random_bool(oversight)).collect();
        let drawn = seen.choose_weighted(rng, |&point| opinion.prior(point).powf(1.0 / temperature));
        let played = drawn.ok().and_then(|&point| game.play(Move::Place(point)).ok());
        if played.is_none() || opinion.pass_prior() > 0.3 {
            break;
        }
    }
    results
}

/// The chains that seem to go to whoever moves first, each with its attacker to move and then its defender.
fn unsettled(teacher: &mut Teacher, game: &Game, opinion: &Opinion) -> Vec<Fight> {
    let (mover, board) = (game.to_play(), game.board());
    let passed = teacher.opinion(&after(game, Move::Pass));
    let swings = |stone| opinion.ownership(mover, stone) - passed.ownership(mover, stone) >= SWING;
    let is_near_last_move = |chain: &[Point]| match game.last_move() {
        Some((_, Move::Place(last))) => chain.iter().any(|stone| stone.distance(last) <= 3),
        _ => false,
    };
    let mut chains: Vec<_> = board.groups().collect();
    chains.retain(|(chain, _)| {
        swings(chain[0]) && is_near_last_move(chain) && board.liberties(chain).len() <= MOST_LIBERTIES
    });
    // The largest chain of each colour stands for its group.
    let largest =
        |colour| chains.iter().filter(|(_, own)| *own == colour).max_by_key(|(chain, _)| chain.len());
    let targets = Colour::BOTH.into_iter().filter_map(largest);
    let fight =
        |chain: &[Point], mover| Fight { position: with_black_for(mover, game), chain: chain.to_vec() };
    targets.flat_map(|(chain, colour)| [fight(chain, !*colour), fight(chain, *colour)]).collect()
}

/// The teacher seldom walks into a ladder or a net, so these are looked for after the moves that it thinks of.
fn overplays(game: &Game, opinion: &Opinion) -> Vec<Fight> {
    let overplay = |point| {
        let played = after(game, Move::Place(point));
        let chain = played.board().group(point);
        let is_cut = |&stone: &Point| {
            let is_opponent = |&next: &Point| played.board().get(next) == Some(played.to_play());
            game.size().neighbours(stone).filter(is_opponent).count() >= 2
        };
        let is_tight = played.board().liberties(&chain).len() == 2 && chain.iter().any(is_cut);
        let is_no_quick_capture =
            || ladder_path(&played, point).is_none_or(|path| LADDER_POINTS.contains(&path.len()));
        (is_tight && played.ko().is_none() && is_no_quick_capture())
            .then(|| Fight { position: with_black_for(played.to_play(), &played), chain })
    };
    opinion
        .ranked(game.size().points().collect())
        .into_iter()
        .take(MOVES_THOUGHT_OF)
        .filter_map(overplay)
        .collect()
}

/// The position alone, with Black to play and in the place of `mover`.
fn with_black_for(mover: Colour, game: &Game) -> Game {
    let recoloured =
        |(point, colour)| (point, Some(if colour == mover { Colour::Black } else { Colour::White }));
    let stones: Vec<_> = game.board().stones().map(recoloured).collect();
    let mut position = Game::new(game.size(), game.rules(), Komi::from_halves(1));
    position.set_up(&stones).ok();
    position
}
