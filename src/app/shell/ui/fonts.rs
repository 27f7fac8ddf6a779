//! Fonts: two embedded families, and the system's for any character that they lack.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily, VariationCoords};
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, FontTweak, Shape};
use bevy_egui::{EguiContext, EguiFullOutput};
use damascene_fonts_inter::INTER_VARIABLE;

use super::theme::{SERIF, STRONG};
use crate::app::shell::wake::Wake;

/// A record in a script that no font has must not load every font on the machine.
const MOST_BORROWED: usize = 6;

/// Every piece of text that the last frame drew.
#[derive(Resource, Default)]
pub struct Written(pub Vec<String>);

fn families() -> [FontFamily; 4] {
    [
        FontFamily::Proportional,
        FontFamily::Monospace,
        FontFamily::Name(STRONG.into()),
        FontFamily::Name(SERIF.into()),
    ]
}

pub fn embedded() -> FontDefinitions {
    let inter = |weight| {
        let coords = VariationCoords::new([(b"wght", weight)]);
        FontData::from_static(INTER_VARIABLE).tweak(FontTweak { coords, ..default() })
    };
    let mut fonts = FontDefinitions::empty();
    let serif = FontData::from_static(dejavu::serif_condensed::bold());
    for (name, data) in [("plain", inter(450.0)), (STRONG, inter(600.0)), (SERIF, serif)] {
        fonts.font_data.insert(name.into(), data.into());
    }
    for (family, first) in families().into_iter().zip(["plain", "plain", STRONG, SERIF]) {
        fonts.families.insert(family, vec![first.into()]);
    }
    fonts.families.entry(FontFamily::Name(SERIF.into())).or_default().push(STRONG.into());
    fonts
}

pub fn note_written_text(output: Single<&EguiFullOutput>, mut written: ResMut<Written>) {
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    written.0.clear();
    written.0.extend(shapes.filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) => Some(text.galley.rows.iter().map(|row| row.text()).collect()),
        _ => None,
    }));
}

#[derive(Default)]
pub struct Borrowed {
    /// Listed on first need, which most players never have.
    system: Option<fontdb::Database>,
    faces: Vec<fontdb::ID>,
    seen: HashSet<char>,
}

pub fn borrow_system_fonts(
    written: Res<Written>,
    mut borrowed: Local<Borrowed>,
    mut context: Single<&mut EguiContext>,
    mut wake: Wake,
) {
    let Borrowed { system, faces, seen } = &mut *borrowed;
    let letters = written.0.iter().filter(|text| !text.is_ascii()).flat_map(|text| text.chars());
    let mut missing: Vec<char> =
        letters.filter(|&letter| !letter.is_control() && seen.insert(letter)).collect();
    missing.retain(|&letter| count_glyphs(INTER_VARIABLE, 0, &[letter]) == 0);
    if missing.is_empty() {
        return;
    }
    let system = system.get_or_insert_with(|| {
        let mut system = fontdb::Database::new();
        system.load_system_fonts();
        system
    });
    let count = |face, letters: &[char]| {
        system.with_face_data(face, |data, index| count_glyphs(data, index, letters)).unwrap_or(0)
    };
    while faces.len() < MOST_BORROWED {
        missing.retain(|&letter| faces.iter().all(|&face| count(face, &[letter]) == 0));
        if missing.is_empty() {
            return;
        }
        let upright = system.faces().filter(|face| face.style == fontdb::Style::Normal);
        let ranked = upright.map(|face| ((count(face.id, &missing), likeness(face)), face.id));
        let Some(((1.., _), face)) = ranked.max_by_key(|&(rank, _)| rank) else { return };
        faces.push(face);
        let load = |data: &[u8], index| FontData { index, ..FontData::from_owned(data.to_vec()) };
        let Some(data) = system.with_face_data(face, load) else { return };
        let last = families().map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        context.get_mut().add_font(FontInsert::new(&face.to_string(), data, last.into()));
        wake.again();
    }
}

/// How well a face sits beside the embedded ones.
fn likeness(face: &fontdb::FaceInfo) -> (bool, bool, bool) {
    (
        face.weight == fontdb::Weight::NORMAL,
        !face.post_script_name.contains("Serif"),
        !face.post_script_name.contains("Mono"),
    )
}

/// Counts only outlines, since egui cannot draw a bitmap font.
fn count_glyphs(font: &[u8], index: u32, letters: &[char]) -> usize {
    let Ok(face) = ttf_parser::Face::parse(font, index) else { return 0 };
    let has_outlines = face.tables().glyf.is_some() || face.tables().cff.is_some() || face.is_variable();
    letters.iter().filter(|&&letter| has_outlines && face.glyph_index(letter).is_some()).count()
}
