//! Guess mode: the player tries to find each next move of the record.

use super::Way;
use super::{Refusal, Session};
use crate::games::go::record::NodeId;
use crate::games::go::{Colour, Move};

/// A guess, beside the move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub guessed: Move,
    /// The record's move.
    pub played: Move,
}

impl Guess {
    /// A wrong guess within this many lines had the right idea.
    pub const NEAR: u8 = 2;

    pub fn is_right(self) -> bool {
        self.guessed == self.played
    }

    /// The lines between the two, across or down, whichever is more. `None` if either is a pass.
    pub fn distance(self) -> Option<u8> {
        let (Move::Place(one), Move::Place(other)) = (self.guessed, self.played) else { return None };
        Some(one.x.abs_diff(other.x).max(one.y.abs_diff(other.y)))
    }

    pub fn is_near(self) -> bool {
        self.distance().is_some_and(|lines| (1..=Guess::NEAR).contains(&lines))
    }
}

/// How the guesses have gone so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GuessScore {
    pub right: u32,
    pub wrong: u32,
    /// How many of the wrong guesses were near.
    pub near: u32,
    pub last: Option<Guess>,
}

impl GuessScore {
    pub fn total(&self) -> u32 {
        self.right + self.wrong
    }
}

impl Session {
    /// `None` unless guess mode is on.
    pub fn guess_score(&self) -> Option<&GuessScore> {
        self.guesses.as_ref()
    }

    pub fn can_start_guessing(&self) -> bool {
        self.guesses.is_none() && (self.move_number() > 0 || self.move_to_guess().is_some())
    }

    /// Starts from here with a clean score, or from the start if no move follows.
    pub fn start_guessing(&mut self) {
        if self.can_start_guessing() {
            if self.move_to_guess().is_none() {
                self.go(Way::Start);
            }
            self.guesses = Some(GuessScore::default());
            self.bump_revision();
        }
    }

    pub fn stop_guessing(&mut self) {
        self.guesses = None;
        self.bump_revision();
    }

    /// Whose move is to be guessed. `None` at the end of the line, and outside guess mode.
    pub fn side_to_guess(&self) -> Option<Colour> {
        self.guesses.and_then(|_| self.move_to_guess()).map(|(_, colour, _)| colour)
    }

    /// Whether [`Session::guess`] would score this.
    pub fn check_guess(&self, guessed: Move) -> Result<(), Refusal> {
        self.judge(guessed).map(|_| ())
    }

    /// Scores a guess, and goes on to the record's move. An illegal guess costs nothing.
    pub fn guess(&mut self, guessed: Move) -> Result<Guess, Refusal> {
        let (node, guess) = self.judge(guessed)?;
        let score = self.guesses.get_or_insert_default();
        score.right += u32::from(guess.is_right());
        score.wrong += u32::from(!guess.is_right());
        score.near += u32::from(guess.is_near());
        score.last = Some(guess);
        self.go_to(node);
        Ok(guess)
    }

    fn judge(&self, guessed: Move) -> Result<(NodeId, Guess), Refusal> {
        let (node, colour, played) =
            self.guesses.and_then(|_| self.move_to_guess()).ok_or(Refusal::NothingToGuess)?;
        if guessed != played {
            self.game().check_as(colour, guessed)?;
        }
        Ok((node, Guess { guessed, played }))
    }

    fn move_to_guess(&self) -> Option<(NodeId, Colour, Move)> {
        self.line_after(self.node()).find_map(|node| {
            let (colour, mv) = self.tree().properties(node).played(self.size())?;
            Some((node, colour, mv))
        })
    }
}
