//! Who plays each colour: by name and face, in the panel and in the title.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::Go;
use super::words;
use crate::app::shell::core::{Players, Text};
use crate::app::shell::ui::{Avatar, Character, running_score};
use crate::games::go::engine::EngineChoice;
use crate::games::go::record::Field;
use crate::games::go::session::Phase;
use crate::games::go::{Colour, Rank};
use crate::practice::{Pastime, Player};

/// Each character, with the weakest rank that it plays at.
pub const BANDS: [(Character, Rank); 7] = [
    (Character::Mouse, Rank::kyu(25)),
    (Character::Rabbit, Rank::kyu(20)),
    (Character::Otter, Rank::kyu(15)),
    (Character::Heron, Rank::kyu(10)),
    (Character::Fox, Rank::kyu(5)),
    (Character::Owl, Rank::dan(1)),
    (Character::Dragon, Rank::dan(4)),
];

/// An engine that has no rank is the robot.
pub fn character(engine: EngineChoice) -> Character {
    let band =
        engine.nominal_rank().map(|rank| BANDS.into_iter().rfind(|band| band.1 <= rank).unwrap_or(BANDS[0]));
    band.map_or(Character::Robot, |band| band.0)
}

/// An opponent's name, for the record too. An engine with no rank goes by its own.
pub fn name_of(engine: EngineChoice, text: &Text) -> String {
    engine.rank().map_or_else(|| words::engine(engine, text), |_| text.get(character(engine).name()))
}

/// The game, and the people who may be playing it.
#[derive(SystemParam)]
pub struct Seating<'w> {
    pub go: Res<'w, Go>,
    pub players: Res<'w, Players>,
}

impl Seating<'_> {
    /// The player who has this colour. Nobody has one in a record that was opened.
    fn player(&self, colour: Colour) -> Option<&Player> {
        match self.go.host()? {
            host if host == colour => Some(self.players.current()),
            _ => self.players.guest(Pastime::Go).filter(|_| self.go.computer().is_none()),
        }
    }

    fn in_record(&self, colour: Colour) -> Option<String> {
        self.go.record().detail(Field::name_of(colour))
    }

    /// A name that someone has chosen: for this game, or else as a player.
    pub fn chosen_name(&self, colour: Colour) -> Option<String> {
        let may_be_typed = self.go.computer().is_none() && self.players.guest(Pastime::Go).is_none();
        let typed = self.in_record(colour).filter(|_| may_be_typed && self.go.host().is_some());
        typed.or_else(|| self.player(colour)?.name.clone())
    }

    pub fn avatar(&self, colour: Colour, text: &Text) -> Avatar {
        if let Some(computer) = self.go.computer().filter(|computer| computer.colour == colour) {
            return Avatar { name: name_of(computer.engine, text), face: character(computer.engine).face() };
        }
        let name = self.chosen_name(colour).or_else(|| self.in_record(colour));
        let namesake = || self.players.players().iter().find(|player| name.is_some() && player.name == name);
        let face = Avatar::token(self.player(colour).or_else(namesake).map(|player| player.token));
        Avatar { name: name.unwrap_or_else(|| words::side(colour, text)), face }
    }

    /// Whose turn it is, or how the game stands. It speaks of Black and White until a name is chosen.
    pub fn standing(&self, text: &Text) -> String {
        let name = |colour: Colour| {
            let is_computer = self.go.player() == Some(!colour) && self.chosen_name(!colour).is_some();
            self.chosen_name(colour).or_else(|| is_computer.then(|| self.avatar(colour, text).name))
        };
        let named = match self.go.phase() {
            Phase::Playing if self.go.guess_score().is_none() => {
                name(self.go.game().to_play()).map(|name| text.with("name-to-play", [("name", name.into())]))
            }
            Phase::Finished(outcome) => outcome.winner().and_then(name).map(|name| {
                let wins = text.with("computer-wins", [("name", name.into())]);
                Vec::from_iter([wins].into_iter().chain(words::margin(outcome, self.go.goal(), text)))
                    .join(" — ")
            }),
            _ => None,
        };
        named.unwrap_or_else(|| words::standing(&self.go, text))
    }

    /// Between two people who have finished a game.
    pub fn running_score(&self, text: &Text) -> Option<String> {
        let (host, players) = (self.go.host().filter(|_| self.go.computer().is_none())?, &self.players);
        let guest = players.guest(Pastime::Go).map(|guest| guest.id);
        let names = [host, !host].map(|colour| self.avatar(colour, text).name);
        running_score(players.tally(Pastime::Go, players.current().id, guest), [&names[0], &names[1]], text)
    }
}
