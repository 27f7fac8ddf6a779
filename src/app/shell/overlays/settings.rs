//! The settings dialog. Each change takes effect at once.

use std::collections::BTreeSet;

use super::language::ForThisRun;
use crate::app::shell::core::SCALES;
use crate::app::shell::input::Intent;
use crate::app::shell::registry::Games;
use crate::app::shell::ui::{Button, Pane};
use crate::store::{Language, Settings};

const VOLUMES: [u8; 11] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const OFF_OR_ON: [(bool, &str); 2] = [(false, "off"), (true, "on")];
const LANGUAGES: [Option<Language>; 4] =
    [None, Some(Language::English), Some(Language::Chinese), Some(Language::Russian)];

pub fn offer(
    pane: &mut Pane,
    games: Games,
    settings: &mut Settings,
    for_this_run: &mut ForThisRun,
) -> Option<()> {
    let text = pane.text;
    pane.label_share = 0.46;
    let mut language = for_this_run.0.or(settings.language);
    let is_chosen = pane.stepper("language", &mut language, &LANGUAGES, |language| match language {
        None => text.get("system-language"),
        Some(language) => text.get(&format!("language-{}", language.code())),
    });
    if is_chosen {
        (settings.language, for_this_run.0) = (language, None);
    }
    let percent = |number: u8| text.percent(f64::from(number) / 100.0, 0);
    for (name, value, usual) in [
        ("volume", &mut settings.volume, &VOLUMES[..]),
        ("interface-scale", &mut settings.interface_scale, &SCALES),
    ] {
        // The file may hold a value between the usual ones.
        let values = Vec::from_iter(BTreeSet::from_iter(usual.iter().copied().chain([*value])));
        pane.stepper(name, value, &values, percent);
    }
    for (name, switch) in
        [("full-screen", &mut settings.full_screen), ("reduced-motion", &mut settings.reduced_motion)]
    {
        pane.choice(name, switch, &OFF_OR_ON);
    }
    for switch in games.iter().flat_map(|game| game.switches) {
        pane.choice(switch.name, (switch.value)(settings), &OFF_OR_ON);
    }
    pane.ui.add_space(6.0);
    pane.row([Button::new("close", ()).shortcuts(&[Intent::Back, Intent::Menu])])
}
