//! The embedded fonts.

use bevy::prelude::default;
use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, FontTweak};
use damascene_fonts_inter::INTER_VARIABLE;

use super::theme::{SERIF, STRONG};

pub fn families() -> [FontFamily; 4] {
    [
        FontFamily::Proportional,
        FontFamily::Monospace,
        FontFamily::Name(STRONG.into()),
        FontFamily::Name(SERIF.into()),
    ]
}

/// That of ordinary text.
pub const PLAIN_WEIGHT: f32 = 450.0;

/// A variable font is otherwise drawn at its default, which may be its thinnest. Any other is left as it is.
pub fn at_weight(font: FontData, weight: f32) -> FontData {
    font.tweak(FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..default() })
}

pub fn embedded() -> FontDefinitions {
    let inter = |weight| at_weight(FontData::from_static(INTER_VARIABLE), weight);
    let mut fonts = FontDefinitions::empty();
    let serif = FontData::from_static(dejavu::serif_condensed::bold());
    for (name, data) in [("plain", inter(PLAIN_WEIGHT)), (STRONG, inter(600.0)), (SERIF, serif)] {
        fonts.font_data.insert(name.into(), data.into());
    }
    for (family, first) in families().into_iter().zip(["plain", "plain", STRONG, SERIF]) {
        fonts.families.insert(family, vec![first.into()]);
    }
    fonts.families.entry(FontFamily::Name(SERIF.into())).or_default().push(STRONG.into());
    fonts
}
