//! The settings dialog. Each change takes effect at once.

use std::collections::BTreeSet;

use bevy_egui::egui::Vec2;

use super::language::ForThisRun;
use crate::app::shell::core::{Picture, SCALES};
use crate::app::shell::input::Intent;
use crate::app::shell::registry::{Games, Setting};
use crate::app::shell::ui::{Button, Navigate, Screen, art, buttons, choice, column, row, setting, stepper};
use crate::store::{Language, Settings, Theme};

const VOLUMES: [u8; 11] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const OFF_OR_ON: [(bool, &str); 2] = [(false, "off"), (true, "on")];
const LANGUAGES: [Option<Language>; 4] =
    [None, Some(Language::English), Some(Language::Chinese), Some(Language::Russian)];

enum Change {
    Language(Option<Language>),
    Setting(&'static Setting, usize),
    Close,
}

pub fn show(
    screen: &mut Screen,
    games: Games,
    settings: &mut Settings,
    for_this_run: &mut ForThisRun,
) -> Option<Navigate> {
    let text = screen.text();
    let language =
        stepper("language", for_this_run.0.or(settings.language), LANGUAGES, |language| match language {
            None => text.get("system-language"),
            Some(language) => text.get(&format!("language-{}", language.code())),
        });
    let of_games = Vec::from_iter(games.0.iter().flat_map(|game| game.settings).map(|setting| {
        stepper(setting.name, (setting.get)(settings), 0..setting.values.len(), |value| setting.values[value])
            .map(move |value| Change::Setting(setting, value))
    }));
    // The file may hold a value between the usual ones.
    let values = |usual: &[u8], value| BTreeSet::from_iter(usual.iter().copied().chain([value]));
    let (volumes, scales) = (values(&VOLUMES, settings.volume), values(&SCALES, settings.interface_scale));
    let percent = |number: u8| text.percent(f64::from(number) / 100.0, 0);
    // The dialog hides the game, so it shows what the looks are.
    let preview = |file, height| art(Picture::file(file), Vec2::new(150.0, height));
    let previews = column![preview("welcome/go", 150.0), preview("welcome/cards", 134.0)]
        .centred_vertically()
        .width(150.0);
    let rows = column![
        language.map(Change::Language),
        choice("theme", &mut settings.theme, &[(Theme::Dark, "theme-dark"), (Theme::Light, "theme-light")]),
        setting("volume", &mut settings.volume, volumes, percent),
        setting("interface-scale", &mut settings.interface_scale, scales, percent),
        choice("full-screen", &mut settings.full_screen, &OFF_OR_ON),
        choice("reduced-motion", &mut settings.reduced_motion, &OFF_OR_ON),
        of_games,
    ];
    let contents = column![
        row![rows.gap(6.0), previews].gap(20.0),
        buttons([Button::new("close", Change::Close).shortcuts(&[Intent::Back, Intent::Menu])]),
    ];
    match screen.dialog("settings", 860.0, contents)? {
        Change::Language(language) => (settings.language, for_this_run.0) = (language, None),
        Change::Setting(setting, value) => (setting.set)(settings, value),
        Change::Close => return Some(Navigate::CloseOverlay),
    }
    None
}
