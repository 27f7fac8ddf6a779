//! `settings.json`: what holds for every game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::looks::{BoardStyle, Felt, Theme};
use super::values::{Word, WordForm, words};
use super::{Document, DocumentError, Save, require};

/// What `settings.json` holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// In percent, up to 100.
    pub volume: u8,
    pub full_screen: bool,
    /// In percent, within [`Settings::SCALES`].
    pub interface_scale: u8,
    pub reduced_motion: bool,
    pub four_colour_suits: bool,
    pub confirm_stones: bool,
    pub theme: Theme,
    pub board: BoardStyle,
    pub felt: Felt,
    /// Whether a board has letters and numbers round it.
    pub coordinates: bool,
    /// The name of the scene that Continue starts on.
    pub last_played: Option<String>,
}

/// A language that Parlour speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    English,
    Chinese,
    Russian,
}

words!(Language { English = "en", Chinese = "zh", Russian = "ru" });

impl Language {
    pub const ALL: [Language; 3] = [Language::English, Language::Chinese, Language::Russian];

    /// Its ISO 639-1 code, such as `en`.
    pub fn code(self) -> String {
        self.to_word()
    }
}

impl Settings {
    pub const SCALES: RangeInclusive<u8> = 50..=200;
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            volume: 70,
            full_screen: false,
            interface_scale: 100,
            reduced_motion: false,
            four_colour_suits: false,
            confirm_stones: false,
            theme: Theme::default(),
            board: BoardStyle::default(),
            felt: Felt::default(),
            coordinates: true,
            last_played: None,
        }
    }
}

/// All of `settings.json` but its version. A missing key takes its default.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    language: Option<Word<Language>>,
    volume: u8,
    full_screen: bool,
    interface_scale: u8,
    reduced_motion: bool,
    four_colour_suits: bool,
    confirm_stones: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    theme: Option<Word<Theme>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Word<BoardStyle>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    felt: Option<Word<Felt>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coordinates: Option<bool>,
    last_played: Option<String>,
}

impl Default for Stored {
    fn default() -> Stored {
        Settings::default().to_stored()
    }
}

impl Document for Stored {
    const FILE: &str = "settings.json";
    const LISTS: &[&str] = &[""];
}

impl Save for Settings {
    type Stored = Stored;
    const IS_SHARED: bool = true;

    fn to_stored(&self) -> Stored {
        Stored {
            language: self.language.map(Word),
            volume: self.volume,
            full_screen: self.full_screen,
            interface_scale: self.interface_scale,
            reduced_motion: self.reduced_motion,
            four_colour_suits: self.four_colour_suits,
            confirm_stones: self.confirm_stones,
            theme: unless_default(self.theme),
            board: unless_default(self.board),
            felt: unless_default(self.felt),
            coordinates: (!self.coordinates).then_some(false),
            last_played: self.last_played.clone(),
        }
    }

    fn from_stored(stored: Stored) -> Result<Settings, DocumentError> {
        require(stored.volume <= 100, "the volume")?;
        require(Settings::SCALES.contains(&stored.interface_scale), "the scale")?;
        Ok(Settings {
            language: stored.language.map(|word| word.0),
            volume: stored.volume,
            full_screen: stored.full_screen,
            interface_scale: stored.interface_scale,
            reduced_motion: stored.reduced_motion,
            four_colour_suits: stored.four_colour_suits,
            confirm_stones: stored.confirm_stones,
            theme: stored.theme.map(|word| word.0).unwrap_or_default(),
            board: stored.board.map(|word| word.0).unwrap_or_default(),
            felt: stored.felt.map(|word| word.0).unwrap_or_default(),
            coordinates: stored.coordinates.unwrap_or(true),
            last_played: stored.last_played,
        })
    }
}

fn unless_default<T: Default + PartialEq>(look: T) -> Option<Word<T>> {
    (look != T::default()).then_some(Word(look))
}
