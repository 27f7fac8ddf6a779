//! A match: a session with its terms, who plays which side, and what follows from its end.

mod archive;
mod computer;
mod ending;
mod guidance;
mod praise;
mod rating;
mod rating_change;
mod study;
mod terms;
#[cfg(test)]
mod tests;
mod trial;

use std::cmp::Ordering;
use std::ops::Deref;

use rand::{Rng, RngExt};

pub use praise::Praise;
pub use rating::{RatedBoard, RatedGame, Ratings};
pub use rating_change::RatingChange;
pub use terms::{Computer, Terms};

use super::engine::EngineChoice;
use super::session::{NewGame, Refusal, Session};
use super::{ByColour, Colour, Goal, Move, Outcome};
use archive::Archived;
use trial::Trial;

/// The game on the board, between two people or against an engine.
///
/// Its session can be read through it, but changed only by its own methods, which keep the rules of a match.
#[derive(Default)]
pub struct Match {
    session: Session,
    terms: Terms,
    computer: Option<Computer>,
    archived: Option<Archived>,
    trial: Option<Trial>,
    /// From [`Match::count_plain_moves`], so that asking whether the game is rated costs nothing.
    plain_moves: Option<usize>,
}

/// The game has been played to a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameEnded {
    pub outcome: Outcome,
    /// `None` between two people.
    pub player: Option<Colour>,
}

impl GameEnded {
    /// `Greater` for a win and `Less` for a loss. Between two people, any win counts as the player's.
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

impl Match {
    /// A new game. `name_of` gives an engine's name for the record, and with `None` the player's.
    pub fn start(
        terms: Terms,
        rng: &mut impl Rng,
        name_of: impl Fn(Option<EngineChoice>) -> String,
    ) -> Match {
        let Some(engine) = terms.opponent else { return Match::of(Session::new(&terms.game), terms) };
        let side = terms.side.unwrap_or_else(|| if rng.random() { Colour::Black } else { Colour::White });
        let computer = Computer { colour: !side, engine, rated_moves: terms.are_rated().then_some(0) };
        let session = Session::new(&NewGame { names: names(computer, name_of), ..terms.game.clone() });
        Match::restore(session, terms, Some(computer))
    }

    /// A session in which the player moves for both sides.
    pub fn of(session: Session, terms: Terms) -> Match {
        Match::restore(session, terms, None)
    }

    /// A match as it was saved.
    pub fn restore(session: Session, terms: Terms, computer: Option<Computer>) -> Match {
        let mut restored = Match { session, terms, computer, archived: None, trial: None, plain_moves: None };
        restored.plain_moves = restored.count_plain_moves();
        restored
    }

    /// Those of the last game that was started, which an opened record leaves as they were.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The computer's side in the game itself. A trial may have another: see [`Match::opponent`].
    pub fn computer(&self) -> Option<Computer> {
        self.computer
    }

    /// A game against the computer that goes on from the position on the board.
    pub fn new_game_from_here(
        &self,
        ratings: &Ratings,
        name_of: impl Fn(Option<EngineChoice>) -> String,
    ) -> Match {
        let (game, mut terms) = (self.game(), self.terms.clone());
        let side = self.player().unwrap_or(game.to_play());
        if self.computer.is_none() {
            let (goal, size, rules, komi) = (game.goal(), self.size(), game.rules(), game.komi());
            let game = NewGame { goal, size, rules, komi, ..NewGame::default() };
            let usual =
                if goal == Goal::Territory { terms.against_computer() } else { terms.capture_go(true) };
            terms = Terms { game, side: Some(side), ..usual };
            terms.opponent = terms.clone().made_fair(ratings).opponent;
        }
        let computer = Computer::new(!side, terms.opponent.unwrap_or(EngineChoice::EMBEDDED));
        Match::restore(self.fresh_start(&names(computer, name_of)), terms, Some(computer))
    }

    /// The terms to suggest next: the same, but at a fair rank. Capture Go keeps its level.
    pub fn next_terms(&self, ratings: &Ratings) -> Terms {
        let mut terms = self.terms.clone().made_fair(ratings);
        if let Some(handicap) = self.next_head_start().filter(|_| terms.opponent == self.terms.opponent) {
            (terms.game.handicap, terms.side) = (handicap, Some(Colour::Black));
            terms.game.komi = terms.game.usual_komi();
        }
        terms
    }

    /// Tells of the game's end once, however it came about. A game that is taken up again can end again.
    pub fn take_ended(&mut self) -> Option<GameEnded> {
        Some(GameEnded { outcome: self.session.take_ending()?, player: self.player() })
    }

    /// The player's colour, in a game against the computer.
    pub fn player(&self) -> Option<Colour> {
        self.computer.map(|computer| !computer.colour)
    }

    /// The colour of the player whose game this is. Nobody has one in a record that was opened.
    pub fn host(&self) -> Option<Colour> {
        self.player().or(self.was_begun_here().then(|| self.terms.side.unwrap_or(Colour::Black)))
    }

    /// How a finished game between two people came out for its host.
    pub fn result_between_people(&self) -> Option<Ordering> {
        let host = self.host().filter(|_| self.computer.is_none() && self.is_over())?;
        let outcome = self.record().outcome().filter(|&outcome| outcome != Outcome::NoResult)?;
        Some(GameEnded { outcome, player: Some(host) }.for_player())
    }

    /// Whether the record is just the game that is being played, with its last move on the board.
    pub fn is_only_played(&self) -> bool {
        self.host().is_some() && self.is_at_end() && self.layout().row_count() == 1 && !self.is_trying_again()
    }

    /// Whether the player is looking elsewhere in the record, while the computer or a clock waits in the game.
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
            return self.session.guess(play).map(drop);
        }
        let before = self.move_number();
        let make_move = if self.is_trying_again() { Session::play_aside } else { Session::play };
        self.edit(|session| make_move(session, play)).map(|()| self.note_move(before))
    }

    /// Never in a trial, where the last move may be one of the game's own.
    pub fn can_undo_turn(&self) -> bool {
        !self.is_trying_again()
            && self.undoing_side().map_or_else(|| self.can_take_back(), |side| self.can_take_back_turn(side))
    }

    /// Takes back the last move or, against the computer, the player's last move with any reply.
    pub fn undo_turn(&mut self) {
        match self.undoing_side() {
            _ if self.is_trying_again() => {}
            Some(side) => self.edit(|session| session.take_back_turn(side)),
            None => self.edit(Session::take_back),
        }
    }

    /// Every change to the moves or the stones goes through here, since it may end the rating.
    fn edit<R>(&mut self, change: impl FnOnce(&mut Session) -> R) -> R {
        let result = change(&mut self.session);
        self.plain_moves = self.count_plain_moves();
        result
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

fn names(computer: Computer, name_of: impl Fn(Option<EngineChoice>) -> String) -> ByColour<String> {
    ByColour::from_fn(|colour| name_of((colour == computer.colour).then_some(computer.engine)))
}
