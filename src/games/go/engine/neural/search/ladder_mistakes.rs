//! The moves that exact reading shows to be pointless: running in a ladder that works, and chasing in one that
//! does not. A network sees too little of the board at once to be sure of either.
//!
//! They are wanted at every evaluation, so they come from the fast reader behind the network's ladder features.

use std::collections::HashMap;

use crate::games::go::engine::board::{FastBoard, Vertex};
use crate::games::go::engine::neural::ladders::{Chase, Ladders};
use crate::games::go::{Game, Move};

// Running is a mistake if the ladder lasts for so many more ataris, or if so many stones run. Otherwise it may
// be a deliberate sacrifice.
const ATARIS_TO_RUN: usize = 3;
const STONES_TO_RUN: u16 = 3;
// Chasing is a mistake if the ladder lasts for so many ataris, and so many stones are chased. Otherwise the atari
// may be an ordinary forcing move.
const ATARIS_TO_CHASE: usize = 4;
const STONES_TO_CHASE: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderMistake {
    Run,
    Chase,
}

impl LadderMistake {
    /// What a search multiplies the move's prior by. Strong players do give one atari for its shape, so a search
    /// may still find that a chase pays.
    pub fn prior_share(self) -> f32 {
        match self {
            LadderMistake::Run => 1e-5,
            LadderMistake::Chase => 0.05,
        }
    }
}

/// The moves by which the side to play would misread a ladder.
pub fn ladder_mistakes(game: &Game) -> HashMap<Move, LadderMistake> {
    let mut mistakes = HashMap::new();
    // Any atari, and any run from one, may be a ko threat.
    if game.ko().is_some() {
        return mistakes;
    }
    let (board, mut ladders) = (FastBoard::of(game), Ladders::default());
    for prey in board.vertices().filter(|&vertex| board.head(vertex) == vertex) {
        let (liberties, stones) = (board.liberties(prey), board.length(prey));
        match (board.colour(prey) == board.to_play(), liberties.count()) {
            (true, 1) => {
                let is_costly = |chase: &Chase| chase.ataris >= ATARIS_TO_RUN || stones >= STONES_TO_RUN;
                let run = fatal_run(&board, prey, &mut ladders).filter(is_costly);
                mistakes.extend(run.map(|_| (liberties.only().into(), LadderMistake::Run)));
            }
            (false, 2) if stones >= STONES_TO_CHASE => {
                for atari in liberties.pair() {
                    let chase = failing_chase(&board, prey, atari, &mut ladders);
                    let long_chase = chase.filter(|chase| chase.ataris >= ATARIS_TO_CHASE);
                    mistakes.extend(long_chase.map(|_| (atari.into(), LadderMistake::Chase)));
                }
            }
            _ => {}
        }
    }
    mistakes
}

/// The shortest ladder that captures the chain of `prey` once it has extended out of atari.
fn fatal_run(board: &FastBoard, prey: Vertex, ladders: &mut Ladders) -> Option<Chase> {
    let after = after_quiet_move(board, board.liberties(prey).only())?;
    let ataris = (after.liberties(prey).count() == 2).then(|| after.liberties(prey).pair())?;
    let chases = ataris.into_iter().map(|atari| ladders.chase(&after, prey, atari));
    chases.filter(|chase| chase.captures).min_by_key(|chase| chase.ataris)
}

/// The ladder that `atari` starts, if the chain of `prey` escapes it and the move does nothing else.
fn failing_chase(board: &FastBoard, prey: Vertex, atari: Vertex, ladders: &mut Ladders) -> Option<Chase> {
    // The move may also rescue a chain of its own side, or put a second one in atari.
    let has_other_use = |next: Vertex| match board.liberties(next).count() {
        1 => true,
        2 => board.colour(next) != board.to_play() && board.head(next) != board.head(prey),
        _ => false,
    };
    if atari.neighbours().into_iter().any(has_other_use) {
        return None;
    }
    Some(ladders.chase(board, prey, atari)).filter(|chase| !chase.captures)
}

/// The board after a move, if it is legal and captures nothing.
fn after_quiet_move(board: &FastBoard, vertex: Vertex) -> Option<FastBoard> {
    let mut after = board.is_legal(vertex).then(|| board.clone())?;
    after.play(vertex);
    (after.captured() == 0).then_some(after)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::testing::{at, diagram, play};
    use crate::games::go::{Colour, Rules};

    const LADDER: &str = "
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . X O . . . . . .
        . X O X . . . . .
        . . X . . . . . .";

    fn ladder_with(black: &str, white: &str) -> Game {
        let mut game = diagram(Rules::Japanese, LADDER);
        for (names, colour) in [(black, Colour::Black), (white, Colour::White)] {
            let stones: Vec<_> =
                names.split_whitespace().map(|name| (at(&game, name), Some(colour))).collect();
            game.set_up(&stones).unwrap();
        }
        game
    }

    fn mistakes(game: &Game) -> Vec<String> {
        let name = |(play, mistake)| format!("{mistake:?} {}", game.size().move_name(play));
        ladder_mistakes(game).into_iter().map(name).collect()
    }

    #[test]
    fn a_breaker_turns_the_mistake_from_running_into_chasing() {
        for (breaker, blacks, whites) in [("", &[][..], &["Run D3"][..]), ("H8", &["Chase C4"], &[])] {
            let mut game = ladder_with("", breaker);
            assert_eq!(mistakes(&game), blacks);
            play(&mut game, "C4").unwrap();
            assert_eq!(mistakes(&game), whites);
        }
    }

    #[test]
    fn a_run_may_be_a_ko_threat() {
        let mut game = ladder_with("C4 A8", "A9 B8 C9");
        play(&mut game, "B9").unwrap();
        assert!(game.ko().is_some() && mistakes(&game).is_empty());
        play(&mut game, "pass pass").unwrap();
        assert_eq!(mistakes(&game), ["Run D3"]);
    }

    #[test]
    fn a_stone_may_be_added_to_a_sacrifice() {
        let game = diagram(
            Rules::Japanese,
            ". . . . .
             . . . . .
             . . O . .
             . O X O .
             . . . . .",
        );
        assert!(mistakes(&game).is_empty());
    }

    #[test]
    fn an_atari_on_two_chains_is_no_chase() {
        assert!(mistakes(&ladder_with("B5 C6", "H8 C5")).is_empty());
    }
}
