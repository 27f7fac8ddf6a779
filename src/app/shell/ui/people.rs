//! Those who sit at a game, as they are shown: players with their tokens, and the computer's characters.

use bevy_egui::egui::Vec2;

use super::art::art;
use super::element::Element;
use crate::app::shell::core::{Picture, Text};
use crate::practice::{Player, Tally, Token};

/// Who the computer plays as. All but the last are in order of strength.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Character {
    Mouse,
    Rabbit,
    Otter,
    Heron,
    Fox,
    Owl,
    Dragon,
    Robot,
}

impl Character {
    /// Names its face, and the message with its name.
    pub fn name(self) -> &'static str {
        ["mouse", "rabbit", "otter", "heron", "fox", "owl", "dragon", "robot"][self as usize]
    }

    pub fn face(self) -> Picture {
        Picture::file(format!("faces/{}", self.name()))
    }
}

/// A name and a face.
#[derive(Clone)]
pub struct Avatar {
    pub name: String,
    pub face: Picture,
}

impl Avatar {
    pub fn computer(character: Character, text: &Text) -> Avatar {
        Avatar { name: text.get(character.name()), face: character.face() }
    }

    /// A player or, with `None`, a guest. `seat` is what they are called if they have no name.
    pub fn person(player: Option<&Player>, seat: String) -> Avatar {
        Avatar {
            name: player.and_then(|player| player.name.clone()).unwrap_or(seat),
            face: Avatar::token(player.map(|player| player.token)),
        }
    }

    /// A player, away from any game.
    pub fn player(player: &Player, text: &Text) -> Avatar {
        Avatar::person(Some(player), text.get("nameless-player"))
    }

    pub fn token(token: Option<Token>) -> Picture {
        Picture::file(format!("tokens/{}", token.map_or("guest", Token::name)))
    }

    pub fn portrait<'a, A: 'a>(&self, size: f32) -> Element<'a, A> {
        art(self.face.clone(), Vec2::splat(size))
    }
}

/// Who is ahead of two people, by a tally from the first one's side. `None` before either has won.
pub fn running_score(tally: Tally, names: [&str; 2], text: &Text) -> Option<String> {
    let (most, least) = (tally.wins.max(tally.losses), tally.wins.min(tally.losses));
    let leader = names[usize::from(tally.losses > tally.wins)];
    let parts = [("name", leader.into()), ("most", most.into()), ("least", least.into())];
    (most > 0).then(|| text.with(if most == least { "score-is-level" } else { "score-leader" }, parts))
}
