//! All the players, and which of them is playing.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::scores::Scores;
use super::{BadName, Pastime, Player, PlayerId, RunningScore, Tally, Token, tidy_name};

/// The players, of whom there is always at least one. Changes for an id that is not among them do nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    players: Vec<Player>,
    current: PlayerId,
    next: PlayerId,
    /// The guest in each host's game.
    guests: BTreeMap<(Pastime, PlayerId), PlayerId>,
    scores: Scores,
}

/// Says that `guest` sits opposite in a game that is among the saves of `host`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub pastime: Pastime,
    pub host: PlayerId,
    pub guest: PlayerId,
}

/// A roster as it is saved. The parts need not agree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RosterParts {
    pub players: Vec<Player>,
    pub current: Option<PlayerId>,
    /// No lower id may be given to a new player.
    pub next: Option<PlayerId>,
    pub seats: Vec<Seat>,
    pub scores: Vec<RunningScore>,
}

impl Default for Roster {
    fn default() -> Roster {
        Roster::restore(RosterParts::default())
    }
}

impl Roster {
    pub const MOST: usize = 8;

    /// Leaves out a repeated id or name, players beyond the most, and the seats and scores of anyone absent.
    pub fn restore(parts: RosterParts) -> Roster {
        let after_each = parts.players.iter().map(|player| player.id.following());
        let mut roster = Roster {
            players: Vec::new(),
            current: parts.current.unwrap_or(PlayerId::FIRST),
            next: after_each.chain(parts.next).fold(PlayerId::FIRST, Ord::max),
            guests: BTreeMap::new(),
            scores: Scores::default(),
        };
        for player in parts.players {
            if !roster.is_full() && roster.get(player.id).is_none() {
                let name = player.name.and_then(|name| roster.check_name(None, &name).ok());
                roster.players.push(Player { name, ..player });
            }
        }
        roster.keep_someone_playing();
        for Seat { pastime, host, guest } in parts.seats {
            if roster.can_meet(host, Some(guest)) {
                roster.guests.insert((pastime, host), guest);
            }
        }
        for RunningScore { pastime, player, opponent, tally } in parts.scores {
            roster.change_tally(pastime, player, opponent, |kept| *kept = tally);
        }
        roster
    }

    pub fn parts(&self) -> RosterParts {
        RosterParts {
            players: self.players.clone(),
            current: Some(self.current),
            next: Some(self.next),
            seats: self
                .guests
                .iter()
                .map(|(&(pastime, host), &guest)| Seat { pastime, host, guest })
                .collect(),
            scores: self.scores.all().collect(),
        }
    }

    /// In the order in which they were added.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn current(&self) -> &Player {
        self.get(self.current).unwrap_or(&self.players[0])
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn is_full(&self) -> bool {
        self.players.len() >= Roster::MOST
    }

    /// Makes this player the current one.
    pub fn choose(&mut self, id: PlayerId) {
        if self.get(id).is_some() {
            self.current = id;
        }
    }

    /// One to suggest for a new player. Players may share a token.
    pub fn free_token(&self) -> Token {
        Token::free_among(&self.players)
    }

    /// The name as it would be kept for this player, or for a new one.
    pub fn check_name(&self, id: Option<PlayerId>, name: &str) -> Result<String, BadName> {
        if id.is_none() && self.is_full() {
            return Err(BadName::TooMany);
        }
        let name = tidy_name(name)?;
        let is_taken = self.players.iter().any(|other| Some(other.id) != id && other.is_called(&name));
        if is_taken { Err(BadName::Taken) } else { Ok(name) }
    }

    /// The current player stays the same.
    pub fn add(&mut self, name: &str, token: Token) -> Result<PlayerId, BadName> {
        let name = self.check_name(None, name)?;
        Ok(self.admit(Some(name), token))
    }

    pub fn rename(&mut self, id: PlayerId, name: &str, token: Token) -> Result<(), BadName> {
        let name = self.check_name(Some(id), name)?;
        if let Some(player) = self.players.iter_mut().find(|player| player.id == id) {
            *player = Player { id, name: Some(name), token };
        }
        Ok(())
    }

    /// Their scores and seats go too. The last player gives way to a new one, who has no name.
    pub fn remove(&mut self, id: PlayerId) {
        self.players.retain(|player| player.id != id);
        self.guests.retain(|&(_, host), guest| host != id && *guest != id);
        self.scores.forget(id);
        self.keep_someone_playing();
    }

    /// Who sits opposite in the current player's own game. `None` is a nameless guest.
    pub fn guest(&self, pastime: Pastime) -> Option<&Player> {
        self.get(*self.guests.get(&(pastime, self.current))?)
    }

    /// Anyone but another player counts as a nameless guest.
    pub fn seat_guest(&mut self, pastime: Pastime, guest: Option<PlayerId>) {
        match guest.filter(|_| self.can_meet(self.current, guest)) {
            Some(guest) => self.guests.insert((pastime, self.current), guest),
            None => self.guests.remove(&(pastime, self.current)),
        };
    }

    /// The first other player whose game has the current one as its guest.
    pub fn host(&self, pastime: Pastime) -> Option<&Player> {
        self.players.iter().find(|host| self.guests.get(&(pastime, host.id)) == Some(&self.current))
    }

    /// The running score from the side of `player`. No `opponent` means a nameless guest.
    pub fn tally(&self, pastime: Pastime, player: PlayerId, opponent: Option<PlayerId>) -> Tally {
        self.scores.get(pastime, player, opponent)
    }

    /// Counts a finished game. `Greater` is a win for `player`.
    pub fn note(&mut self, pastime: Pastime, player: PlayerId, opponent: Option<PlayerId>, result: Ordering) {
        self.change_tally(pastime, player, opponent, |tally| {
            let count = tally.count_of(result);
            *count = count.saturating_add(1);
        });
    }

    /// Undoes [`Roster::note`].
    pub fn take_back(
        &mut self,
        pastime: Pastime,
        player: PlayerId,
        opponent: Option<PlayerId>,
        result: Ordering,
    ) {
        self.change_tally(pastime, player, opponent, |tally| {
            let count = tally.count_of(result);
            *count = count.saturating_sub(1);
        });
    }

    pub fn clear_tally(&mut self, pastime: Pastime, player: PlayerId, opponent: Option<PlayerId>) {
        self.change_tally(pastime, player, opponent, |tally| *tally = Tally::default());
    }

    fn change_tally(
        &mut self,
        pastime: Pastime,
        player: PlayerId,
        opponent: Option<PlayerId>,
        change: impl FnOnce(&mut Tally),
    ) {
        if self.can_meet(player, opponent) {
            let mut tally = self.tally(pastime, player, opponent);
            change(&mut tally);
            self.scores.set(pastime, player, opponent, tally);
        }
    }

    fn can_meet(&self, player: PlayerId, opponent: Option<PlayerId>) -> bool {
        self.get(player).is_some()
            && opponent.is_none_or(|other| other != player && self.get(other).is_some())
    }

    fn admit(&mut self, name: Option<String>, token: Token) -> PlayerId {
        // Only an edited file can use up the numbers. Two players must not share one even then.
        let mut ids = (self.next.number()..=u32::MAX).chain((0..u32::MAX).rev()).map(PlayerId::from_number);
        let id = ids.find(|&id| self.get(id).is_none()).unwrap_or(self.next);
        self.next = self.next.max(id.following());
        self.players.push(Player { id, name, token });
        id
    }

    fn keep_someone_playing(&mut self) {
        if self.players.is_empty() {
            self.admit(None, self.free_token());
        }
        self.current = self.current().id;
    }
}
