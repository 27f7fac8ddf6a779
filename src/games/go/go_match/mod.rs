//! A match: a session with its terms, who plays which side, and what follows from its end.

mod archive;
mod computer;
mod rating;
mod terms;
#[cfg(test)]
mod tests;
mod trial;

use std::cmp::Ordering;
use std::ops::{Deref, DerefMut};

use rand::{Rng, RngExt};

pub use rating::{RatedBoard, RatedGame, Ratings};
pub use terms::{Computer, Skill, Terms};

use super::engine::{EngineId, Level};
use super::session::{NewGame, Refusal, Session};
use super::{ByColour, Colour, Move, Outcome};
use archive::Archived;
use trial::Trial;

/// The game on the board, between two people or against an engine. It reads as its session.
#[derive(Default)]
pub struct Match {
    pub session: Session,
    /// Those of the last game that was started, which an opened record leaves as they were.
    pub terms: Terms,
    pub computer: Option<Computer>,
    archived: Option<Archived>,
    trial: Option<Trial>,
}

/// The game has been played to a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameEnded {
    pub outcome: Outcome,
    /// `None` between two people.
    pub player: Option<Colour>,
}

impl GameEnded {
    /// How the player's side compares with the other. Between two people, any win is somebody's.
    pub fn for_player(self) -> Ordering {
        match self.outcome.winner() {
            None => Ordering::Equal,
            Some(winner) if self.player == Some(!winner) => Ordering::Less,
            Some(_) => Ordering::Greater,
        }
    }
}

impl Deref for Match {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Match {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

impl Match {
    /// A new game. `name_of` gives an engine's name for the record, and with `None` the player's.
    pub fn start(terms: Terms, rng: &mut impl Rng, name_of: impl Fn(Option<EngineId>) -> String) -> Match {
        if terms.opponent.is_none() {
            return Match::of(Session::new(&terms.game), terms);
        }
        let side = terms.side.unwrap_or_else(|| if rng.random() { Colour::Black } else { Colour::White });
        let mut computer = Computer::on(terms.game.size, !side, &terms);
        computer.rated_moves = terms.are_rated().then_some(0);
        let session = Session::new(&NewGame { names: names(computer, name_of), ..terms.game.clone() });
        Match { computer: Some(computer), ..Match::of(session, terms) }
    }

    /// A session in which the player moves for both sides.
    pub fn of(session: Session, terms: Terms) -> Match {
        Match { session, terms, computer: None, archived: None, trial: None }
    }

    /// A game against the computer that goes on from the position on the board.
    pub fn new_game_from_here(
        &self,
        ratings: &Ratings,
        name_of: impl Fn(Option<EngineId>) -> String,
    ) -> Match {
        let (game, mut terms) = (self.game(), self.terms.clone());
        let side = self.player().unwrap_or(game.to_play());
        if self.computer.is_none() {
            let game =
                NewGame { size: self.size(), rules: game.rules(), komi: game.komi(), ..NewGame::default() };
            terms = Terms { game, side: Some(side), ..terms.against_computer() };
            terms.rank = terms.clone().made_fair(ratings).rank;
        }
        let computer = Computer::on(self.size(), !side, &terms);
        Match { computer: Some(computer), ..Match::of(self.fresh_start(&names(computer, name_of)), terms) }
    }

    /// The terms to suggest next: the same, but at a fair rank, or a level up after a win and down after a loss.
    pub fn next_terms(&self, ratings: &Ratings) -> Terms {
        let winner = self.record().outcome().filter(|_| self.is_over()).and_then(|outcome| outcome.winner());
        let mut terms = self.terms.clone();
        if let (Some(Computer { colour, engine: EngineId::Classic, level, .. }), Some(winner)) =
            (self.computer, winner)
        {
            let number = if winner == colour { level.number() - 1 } else { level.number() + 1 };
            terms.level = Level::from_number(number).unwrap_or(level);
        }
        terms.made_fair(ratings)
    }

    /// Tells of the game's end once, however it came about. A game that is taken up again can end again.
    pub fn take_ended(&mut self) -> Option<GameEnded> {
        Some(GameEnded { outcome: self.session.take_ending()?, player: self.player() })
    }

    /// The player's colour, in a game against the computer.
    pub fn player(&self) -> Option<Colour> {
        self.computer.map(|computer| !computer.colour)
    }

    /// Whether the board shows another position, while an opponent or a clock waits at the game's last.
    pub fn is_away(&self) -> bool {
        (self.computer.is_some() || self.clocks().is_some())
            && !self.is_at_end()
            && !self.record().has_result()
            && !self.is_trying_again()
    }

    /// The side that a person would move or guess for, if [`Match::player_move`] would take this.
    pub fn check_player_move(&self, play: Move) -> Result<Colour, Refusal> {
        match self.guess_score() {
            _ if self.is_computers_turn() => Err(Refusal::ComputersTurn),
            Some(_) => self.check_guess(play).and(self.side_to_guess().ok_or(Refusal::NothingToGuess)),
            None => self.check(play).map(|()| self.game().to_play()),
        }
    }

    /// A person's move or, in guess mode, their guess.
    pub fn player_move(&mut self, play: Move) -> Result<(), Refusal> {
        self.check_player_move(play)?;
        if self.guess_score().is_some() {
            return self.guess(play).map(drop);
        }
        let before = self.move_number();
        let played = if self.is_trying_again() { self.play_aside(play) } else { self.play(play) };
        played.map(|()| self.note_move(before))
    }

    /// A trial may follow the game's own moves, which must not be lost.
    pub fn can_undo_turn(&self) -> bool {
        !self.is_trying_again()
            && self.undoing_side().map_or_else(|| self.can_take_back(), |side| self.can_take_back_turn(side))
    }

    /// Takes back the last move or, against the computer, the player's last move with any reply.
    pub fn undo_turn(&mut self) {
        match self.undoing_side() {
            Some(side) => self.take_back_turn(side),
            None => self.take_back(),
        }
    }

    /// Follows a move that has just been played after `before` others.
    fn note_move(&mut self, before: usize) {
        self.count_rated_move(before);
        self.advance_trial();
    }

    fn undoing_side(&self) -> Option<Colour> {
        self.player().filter(|_| self.is_at_end())
    }
}

fn names(computer: Computer, name_of: impl Fn(Option<EngineId>) -> String) -> ByColour<String> {
    ByColour::from_fn(|colour| name_of((colour == computer.colour).then_some(computer.engine)))
}
