//! What a player may be called.

/// In characters.
pub const LONGEST_NAME: usize = 16;

/// Why a name is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Empty,
    TooLong,
    /// Another player has it, perhaps in other capitals.
    Taken,
    /// There is no room for another player, of any name.
    TooMany,
}

/// The name without control characters, and with single spaces between its words.
pub fn tidy_name(typed: &str) -> Result<String, BadName> {
    let shown: String =
        typed.chars().filter(|&letter| letter.is_whitespace() || !is_control(letter)).collect();
    let name = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(BadName::Empty),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(BadName::TooLong),
    }
}

/// Pasted text may also hold spaces of no width, and marks that turn the writing round.
fn is_control(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{200b}' | '\u{feff}')
        || matches!(letter, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
