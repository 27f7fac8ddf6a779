//! One player, and the games that two can share.

/// Stands for one player for good, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(u32);

impl PlayerId {
    /// The player who is there before anyone has been added.
    pub const FIRST: PlayerId = PlayerId(1);

    pub const fn from_number(number: u32) -> PlayerId {
        PlayerId(number)
    }

    pub const fn number(self) -> u32 {
        self.0
    }

    pub fn following(self) -> PlayerId {
        PlayerId(self.0.saturating_add(1))
    }
}

/// The small picture that stands beside a player's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Star,
    Leaf,
    Moon,
    Acorn,
    Shell,
    Heart,
    Bolt,
    Flower,
}

impl Token {
    pub const ALL: [Token; 8] = [
        Token::Star,
        Token::Leaf,
        Token::Moon,
        Token::Acorn,
        Token::Shell,
        Token::Heart,
        Token::Bolt,
        Token::Flower,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Token::Star => "star",
            Token::Leaf => "leaf",
            Token::Moon => "moon",
            Token::Acorn => "acorn",
            Token::Shell => "shell",
            Token::Heart => "heart",
            Token::Bolt => "bolt",
            Token::Flower => "flower",
        }
    }

    /// The first that none of these players has, if there is one.
    pub fn free_among(players: &[Player]) -> Token {
        let is_free = |token: &Token| players.iter().all(|player| player.token != *token);
        Token::ALL.into_iter().find(is_free).unwrap_or(Token::Star)
    }
}

/// Someone who has saves of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// `None` until one is chosen.
    pub name: Option<String>,
    pub token: Token,
}

impl Player {
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name.as_ref().is_some_and(|own| own.to_lowercase() == name.to_lowercase())
    }
}

/// A game in which two people can keep a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pastime {
    TicTacToe,
    Go,
    Blackjack,
}

impl Pastime {
    pub const ALL: [Pastime; 3] = [Pastime::TicTacToe, Pastime::Go, Pastime::Blackjack];
}
