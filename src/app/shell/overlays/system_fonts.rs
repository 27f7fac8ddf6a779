//! Borrows the system's fonts for whatever is written that the embedded ones lack.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, Shape};
use bevy_egui::{EguiContext, EguiFullOutput};
use damascene_fonts_inter::INTER_VARIABLE;

use crate::app::shell::core::{Banner, Text, Wake};
use crate::app::shell::ui::PLAIN_WEIGHT;
use crate::app::shell::ui::fonts::{at_weight, families};

/// A record in a script that no font has must not load every font on the machine.
const MOST_BORROWED: usize = 6;
const HAN: RangeInclusive<char> = '\u{4e00}'..='\u{9fff}';

/// The system's fonts, and those that have been borrowed.
#[derive(Resource, Default)]
pub struct SystemFonts {
    /// Listed on first need, which most players never have.
    installed: Option<fontdb::Database>,
    borrowed: Vec<fontdb::ID>,
    /// Whether there is a font for each letter asked about so far.
    has_font: HashMap<char, bool>,
    /// Some Chinese had no font, and the player has yet to be told.
    pub lacks_chinese: bool,
}

impl SystemFonts {
    /// As on a system that has none.
    pub fn none() -> SystemFonts {
        SystemFonts { installed: Some(fontdb::Database::new()), ..default() }
    }

    /// Borrows what these letters need, for egui's next frame. Says whether all of them have a font.
    pub fn provide(&mut self, letters: impl Iterator<Item = char>, context: &Context) -> bool {
        let letters: HashSet<char> =
            letters.filter(|letter| !letter.is_ascii() && !letter.is_control()).collect();
        let mut missing: Vec<char> =
            letters.iter().copied().filter(|letter| !self.has_font.contains_key(letter)).collect();
        self.has_font.extend(missing.iter().map(|&letter| (letter, true)));
        missing = lacking(INTER_VARIABLE, 0, &missing);
        if !missing.is_empty() {
            self.borrow(&mut missing, context);
        }
        self.has_font.extend(missing.iter().map(|&letter| (letter, false)));
        let is_complete = letters.iter().all(|letter| self.has_font[letter]);
        self.lacks_chinese |= missing.iter().any(|letter| HAN.contains(letter));
        is_complete
    }

    /// Takes from `missing` each letter that it finds a font for.
    fn borrow(&mut self, missing: &mut Vec<char>, context: &Context) {
        let installed = self.installed.get_or_insert_with(|| {
            let mut installed = fontdb::Database::new();
            installed.load_system_fonts();
            installed
        });
        let left_by = |face, letters: &[char]| {
            installed
                .with_face_data(face, |data, index| lacking(data, index, letters))
                .unwrap_or(letters.into())
        };
        loop {
            self.borrowed.iter().for_each(|&face| *missing = left_by(face, missing));
            if missing.is_empty() || self.borrowed.len() == MOST_BORROWED {
                return;
            }
            let upright = installed.faces().filter(|face| face.style == fontdb::Style::Normal);
            let rank =
                |face: &fontdb::FaceInfo| (missing.len() - left_by(face.id, missing).len(), likeness(face));
            let best = upright.map(|face| (rank(face), face.id)).max_by_key(|&(rank, _)| rank);
            let Some(((1.., _), face)) = best else { return };
            let load = |data: &[u8], index| {
                at_weight(FontData { index, ..FontData::from_owned(data.to_vec()) }, PLAIN_WEIGHT)
            };
            let Some(data) = installed.with_face_data(face, load) else { return };
            self.borrowed.push(face);
            let last = families().map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            context.add_font(FontInsert::new(&face.to_string(), data, last.into()));
        }
    }
}

pub fn borrow_system_fonts(
    text: Res<Text>,
    mut fonts: ResMut<SystemFonts>,
    egui: Single<(&mut EguiContext, &mut EguiFullOutput)>,
    mut banners: MessageWriter<Banner>,
    mut wake: Wake,
) {
    let (mut context, mut output) = egui.into_inner();
    let borrowed = fonts.borrowed.len();
    let written = output.0.iter().flat_map(|output| &output.shapes).map(|clipped| words(&clipped.shape));
    let new: Vec<char> = written
        .flat_map(str::chars)
        .filter(|letter| !letter.is_ascii() && !fonts.has_font.contains_key(letter))
        .collect();
    if !new.is_empty() {
        fonts.provide(new.into_iter(), context.get_mut());
    }
    if fonts.borrowed.len() > borrowed {
        // This frame was laid out without the new font, so what needs it is left for the next.
        let is_ready =
            |shape: &Shape| lacking(INTER_VARIABLE, 0, &Vec::from_iter(words(shape).chars())).is_empty();
        output.0.iter_mut().for_each(|output| output.shapes.retain(|clipped| is_ready(&clipped.shape)));
        wake.again();
    }
    if std::mem::take(&mut fonts.lacks_chinese) {
        banners.write(Banner(text.with("no-chinese-font", [("system", std::env::consts::OS.into())])));
        wake.again();
    }
}

fn words(shape: &Shape) -> &str {
    if let Shape::Text(text) = shape { text.galley.text() } else { "" }
}

/// How well a font matches the embedded ones. Simplified Chinese forms are preferred, since the catalogue uses them.
fn likeness(face: &fontdb::FaceInfo) -> [bool; 4] {
    let is = |marks: &[&str]| marks.iter().any(|mark| face.post_script_name.contains(mark));
    [
        face.weight == fontdb::Weight::NORMAL,
        !is(&["Serif", "Song", "Sun", "Ming"]),
        !is(&["Mono"]),
        is(&["sc-", "SC", "CN", "GB", "YaHei"]),
    ]
}

/// The letters that a font has no outlines for. egui cannot draw a bitmap font.
fn lacking(font: &[u8], index: u32, letters: &[char]) -> Vec<char> {
    let face = ttf_parser::Face::parse(font, index).ok();
    let face =
        face.filter(|face| face.tables().glyf.is_some() || face.tables().cff.is_some() || face.is_variable());
    let has = |letter: char| {
        letter.is_control() || face.as_ref().is_some_and(|face| face.glyph_index(letter).is_some())
    };
    letters.iter().copied().filter(|&letter| !has(letter)).collect()
}
