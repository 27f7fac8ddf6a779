//! Who plays each mark, and how the score stands between them.

use std::cmp::Ordering;

use super::state::{Current, TicTacToe};
use crate::app::shell::core::Text;
use crate::app::shell::ui::{Avatar, Character, running_score};
use crate::games::tictactoe::{Level, Mark, Outcome, Score};
use crate::practice::{Pastime, Player, Roster};

pub fn character(level: Level) -> Character {
    match level {
        Level::Easy => Character::Mouse,
        Level::Classic => Character::Otter,
        Level::Perfect => Character::Owl,
    }
}

impl Current<'_> {
    /// `None` for the computer's mark, or a guest's.
    pub fn player(&self, mark: Mark) -> Option<&Player> {
        match self.computer() {
            Some(computer) => (computer.mark != mark).then(|| self.players.current()),
            None if mark == Mark::X => Some(self.players.current()),
            None => self.players.guest(Pastime::TicTacToe),
        }
    }

    pub fn avatar(&self, mark: Mark, text: &Text) -> Avatar {
        match self.computer().filter(|computer| computer.mark == mark) {
            Some(computer) => Avatar::computer(character(computer.level), text),
            None => Avatar::person(self.player(mark), seat_name(mark, text)),
        }
    }

    /// What a side is called on its seat and in the title. The computer uses its name once the player does.
    pub fn name(&self, mark: Mark, text: &Text) -> String {
        let is_nameless = self.computer().is_some() && self.players.current().name.is_none();
        if is_nameless { seat_name(mark, text) } else { self.avatar(mark, text).name }
    }

    /// Two players have a score of their own, whoever of them began the game.
    pub fn running_score(&self) -> Score {
        let Some(guest) = self.player(Mark::O).filter(|_| self.computer().is_none()) else {
            return self.score();
        };
        let tally = self.players.tally(Pastime::TicTacToe, self.players.current().id, Some(guest.id));
        Score { x: tally.wins, o: tally.losses, draws: tally.draws }
    }

    /// Between two people, any win is a win.
    pub fn for_people(&self, outcome: Outcome) -> Ordering {
        match outcome {
            Outcome::Draw => Ordering::Equal,
            Outcome::Win(mark) if self.computer().is_some_and(|computer| computer.mark == mark) => {
                Ordering::Less
            }
            Outcome::Win(_) => Ordering::Greater,
        }
    }
}

fn seat_name(mark: Mark, text: &Text) -> String {
    text.get(if mark == Mark::X { "player-x" } else { "player-o" })
}

/// For the tile: the score against another player, or else the wins against the computer.
pub fn how_far(games: &TicTacToe, roster: &Roster, text: &Text) -> String {
    let (pastime, own) = (Pastime::TicTacToe, roster.current());
    let between_two = roster.guest(pastime).or(roster.host(pastime)).and_then(|other| {
        let names = [own, other].map(|player| Avatar::player(player, text).name);
        running_score(roster.tally(pastime, own.id, Some(other.id)), [&names[0], &names[1]], text)
    });
    let wins =
        games.one_player.computer().map_or(0, |computer| games.one_player.score().wins(!computer.mark));
    between_two.unwrap_or_else(|| text.with("wins-so-far", [("count", wins.into())]))
}
