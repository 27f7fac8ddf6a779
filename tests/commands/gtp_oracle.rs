//! Random moves and undos, refereed by both `gtp` and GNU Go.

use assert_cmd::Command;
use parlour::internals::go::{Colour, Game, Illegal, Komi, Move, Rules, Size};
use parlour::internals::gtp::find_gnugo;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::gtp::responses;

const STEPS: usize = 100_000;

/// Requests for one game. The game kept here only steers it towards kos, which chance seldom finds.
fn random_game(rng: &mut StdRng, script: &mut Vec<String>, refusals: &mut Vec<Illegal>) -> usize {
    let size = Size::square(*[2, 3, 4, 5, 5, 7, 7, 9, 9, 13, 19].choose(rng).unwrap()).unwrap();
    let points: Vec<_> = size.points().collect();
    let mut game = Game::new(size, Rules::Japanese, Komi::ZERO);
    script.extend([format!("boardsize {}", size.width()), "clear_board".to_owned()]);
    // GNU Go remembers 500 moves.
    let steps = (size.area() * 8).min(700);
    for _ in 0..steps {
        if rng.random_bool(0.1) || game.move_count() == 490 {
            game.undo();
            script.push("undo".to_owned());
        } else {
            let colour = if rng.random_bool(0.05) { !game.to_play() } else { game.to_play() };
            let vacant = points.sample(rng, 4).copied().find(|&point| game.board().get(point).is_none());
            let point = game.ko().filter(|_| rng.random_bool(0.5)).or(vacant).unwrap_or(points[0]);
            let play = if rng.random_bool(0.02) { Move::Pass } else { Move::Place(point) };
            let refusal = game.play_as(colour, play).err();
            let words =
                format!("{} {}", if colour == Colour::Black { "b" } else { "w" }, size.move_name(play));
            script.extend([format!("is_legal {words}"), format!("play {words}")]);
            if let Some(why) = refusal {
                refusals.push(why);
                continue;
            }
        }
        script.extend(["list_stones b", "list_stones w", "captures b", "captures w"].map(str::to_owned));
    }
    steps
}

#[test_with::executable(gnugo || "/usr/games/gnugo")]
#[test]
fn random_moves_and_undos_agree_with_gnu_go() {
    let gnugo = find_gnugo().unwrap();
    let mut rng = StdRng::seed_from_u64(1);
    let (mut script, mut refusals, mut steps) = (Vec::new(), Vec::new(), 0);
    while steps < STEPS {
        steps += random_game(&mut rng, &mut script, &mut refusals);
    }
    for why in [Illegal::Occupied, Illegal::Ko, Illegal::Suicide] {
        assert!(refusals.iter().filter(|&&refusal| refusal == why).count() > 200, "too few of {why:?}");
    }

    let input = script.join("\n") + "\n";
    let ours = responses(Command::new(env!("CARGO_BIN_EXE_parlour")).arg("gtp"), input.as_str());
    let theirs = responses(Command::new(gnugo).args(["--mode", "gtp"]), input);
    assert_eq!((ours.len(), theirs.len()), (script.len(), script.len()));
    for (line, request) in script.iter().enumerate() {
        assert_eq!(ours[line], theirs[line], "line {line}: {request}");
    }
}
