//! `players.json`: the players, who sits opposite whom, and their running scores.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::values::{Count, Word, WordForm, words};
use super::{DataFolder, Document, DocumentError, Save, require};
use crate::practice::{
    Pastime, Player, PlayerId, Roster, RosterParts, RunningScore, Seat, Tally, Token, tidy_name,
};
use crate::store::player_folders;

words!(Pastime { TicTacToe = "tictactoe", Go = "go", Blackjack = "blackjack" });

impl WordForm for Token {
    fn to_word(&self) -> String {
        self.name().into()
    }

    fn from_word(word: &str) -> Option<Token> {
        Token::ALL.into_iter().find(|token| token.name() == word)
    }
}

/// All of `players.json` but its version. Any key may be missing.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    current: Option<u32>,
    next: Option<u32>,
    players: Vec<StoredPlayer>,
    seats: Vec<StoredSeat>,
    scores: Vec<StoredScore>,
}

#[derive(Serialize, Deserialize)]
struct StoredPlayer {
    id: u32,
    name: Option<String>,
    token: Word<Token>,
}

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    game: Word<Pastime>,
    host: u32,
    guest: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredScore {
    game: Word<Pastime>,
    player: u32,
    opponent: Option<u32>,
    wins: Count,
    losses: Count,
    draws: Count,
}

impl Document for Stored {
    const FILE: &str = "players.json";
    const LISTS: &[&str] = &[""];
}

impl Save for Roster {
    type Stored = Stored;
    const IS_SHARED: bool = true;

    fn to_stored(&self) -> Stored {
        let player = |Player { id, name, token }| StoredPlayer { id: id.number(), name, token: Word(token) };
        let seat = |Seat { pastime, host, guest }| StoredSeat {
            game: Word(pastime),
            host: host.number(),
            guest: guest.number(),
        };
        let score = |RunningScore { pastime, player, opponent, tally }| StoredScore {
            game: Word(pastime),
            player: player.number(),
            opponent: opponent.map(PlayerId::number),
            wins: Count::of(tally.wins),
            losses: Count::of(tally.losses),
            draws: Count::of(tally.draws),
        };
        let parts = self.parts();
        Stored {
            current: parts.current.map(PlayerId::number),
            next: parts.next.map(PlayerId::number),
            players: parts.players.into_iter().map(player).collect(),
            seats: parts.seats.into_iter().map(seat).collect(),
            scores: parts.scores.into_iter().map(score).collect(),
        }
    }

    fn from_stored(stored: Stored) -> Result<Roster, DocumentError> {
        stored.into_parts().map(Roster::restore)
    }

    /// The folders have a say too, since the file may have been lost or damaged.
    fn read(data: &DataFolder) -> Option<Roster> {
        let (stored, ids) = (data.read(Stored::into_parts), player_folders::ids(&data.path));
        let mut parts = stored.or_else(|| (ids != [PlayerId::FIRST]).then(RosterParts::default))?;
        ids.into_iter().for_each(|id| allow_for_folder(&mut parts, &data.path, id));
        Some(Roster::restore(parts))
    }
}

/// Saves that belong to nobody get a nameless player, and no newcomer gets a folder that is already there.
fn allow_for_folder(parts: &mut RosterParts, data: &Path, id: PlayerId) {
    if player_folders::has_saves(data, id) && parts.players.iter().all(|player| player.id != id) {
        parts.players.push(Player { id, name: None, token: Token::free_among(&parts.players) });
    }
    if id != PlayerId::FIRST {
        parts.next = parts.next.max(Some(id.following()));
    }
}

impl Stored {
    /// Each entry is judged alone, so that losing one player does not make the whole file unsound.
    fn into_parts(self) -> Result<RosterParts, DocumentError> {
        let mut names = self.players.iter().filter_map(|player| player.name.as_deref());
        require(names.all(|name| tidy_name(name).is_ok()), "a name")?;
        let id_of = PlayerId::from_number;
        let player = |StoredPlayer { id, name, token }| Player { id: id_of(id), name, token: token.0 };
        let seat = |StoredSeat { game, host, guest }| Seat {
            pastime: game.0,
            host: id_of(host),
            guest: id_of(guest),
        };
        let score = |StoredScore { game, player, opponent, wins, losses, draws }| RunningScore {
            pastime: game.0,
            player: id_of(player),
            opponent: opponent.map(id_of),
            tally: Tally { wins: wins.get(), losses: losses.get(), draws: draws.get() },
        };
        Ok(RosterParts {
            players: self.players.into_iter().map(player).collect(),
            current: self.current.map(id_of),
            next: self.next.map(id_of),
            seats: self.seats.into_iter().map(seat).collect(),
            scores: self.scores.into_iter().map(score).collect(),
        })
    }
}
