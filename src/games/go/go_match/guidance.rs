//! What a newcomer needs to be told during a game.

use super::rating::STRONGEST_BEGINNER;
use super::{Match, RatedBoard, Ratings};
use crate::games::go::engine::EngineChoice;
use crate::games::go::engine::neural::Ranked;
use crate::games::go::reading::{is_settled, is_well_under_way};
use crate::games::go::session::NewGame;
use crate::games::go::{Colour, Goal, Move, Rank, Size};

const MOST_HEAD_START: u16 = 5;

impl Match {
    /// Whether the player has no rating yet, or one of 20 kyu or weaker. An unrated board goes by 9×9.
    pub fn is_beginner(&self, ratings: &Ratings) -> bool {
        let board = RatedBoard::of(self.size()).unwrap_or(RatedBoard::Nine);
        ratings.on(board).is_none_or(|rating| Rank::nearest(rating) <= STRONGEST_BEGINNER)
    }

    /// Whether this is a beginner's game on a small board, in which the panel says what to do.
    pub fn needs_guidance(&self, ratings: &Ratings) -> bool {
        self.is_only_played() && self.size().area() <= Size::SMALL.area() && self.is_beginner(ratings)
    }

    /// Whether the computer is at one of its gentlest ranks, and so points out the player's stones in atari.
    pub fn is_gentle(&self) -> bool {
        self.computer
            .and_then(|computer| computer.engine.rank())
            .is_some_and(|rank| rank < STRONGEST_BEGINNER)
    }

    /// Whether the side to play passed on its last turn, and the other side played on.
    pub fn was_pass_answered(&self) -> bool {
        let tree = self.record().tree();
        let before = tree.parent(self.node()).and_then(|parent| tree.properties(parent).played(self.size()));
        before == Some((self.game().to_play(), Move::Pass))
            && self.game().last_move().is_some_and(|last| last.1 != Move::Pass)
    }

    /// There is no rank under the weakest, so against that a loss earns one more stone, and a win gives one back.
    pub(super) fn next_head_start(&self) -> Option<u16> {
        let NewGame { goal, handicap, .. } = self.terms.game;
        let is_weakest = self.terms.opponent == Some(EngineChoice::Ranked(Ranked::WEAKEST));
        let applies =
            is_weakest && goal == Goal::Territory && self.player() == Some(Colour::Black) && self.is_over();
        let stones = match self.record().outcome().filter(|_| applies)?.winner()? {
            Colour::White => (handicap + 1).clamp(2, MOST_HEAD_START.max(handicap)),
            Colour::Black if handicap > 2 => handicap - 1,
            Colour::Black => 0,
        };
        (stones <= self.terms.game.max_handicap()).then_some(stones)
    }

    /// Whether it is a person's turn in the game itself, and nothing is left to play for.
    ///
    /// Once the opening is over, the computer's pass is taken to mean so.
    pub fn is_time_to_pass(&self) -> bool {
        let game = self.game();
        let computer_passed = self.computer.is_some_and(|computer| game.passer() == Some(computer.colour));
        self.is_live()
            && self.check(Move::Pass).is_ok()
            && !self.is_computers_turn()
            && (computer_passed && is_well_under_way(game) || is_settled(game))
    }
}
