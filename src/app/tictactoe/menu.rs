//! The scene's menu.

use super::state::{Action, Current, GUIDE};
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::ui::{Button, Item, Screen, button, item, submenu};
use crate::games::tictactoe::{Level, Variant};

pub fn show_menu(mut screen: Screen, series: Current) {
    let (computer, variant) = (series.computer(), series.variant());
    let level = |level| {
        let is_chosen = computer.is_some_and(|computer| computer.level == level);
        item(button(level_name(level, variant), Action::SetLevel(level)).on(is_chosen))
    };
    let items = [
        item(switch_variant(variant)),
        item(switch_match(&series)),
        Some(Item::Rule),
        computer.and(submenu("menu-level", Level::ALL.map(level))),
        computer.and(item(button("swap-sides", Action::SwapSides))),
        item(button("clear-score", Action::ClearScore)),
    ];
    screen.scene_menu(GUIDE, items);
}

pub fn switch_variant(variant: Variant) -> Button<BoxedMessage> {
    let other = if variant == Variant::Classic { Variant::Ultimate } else { Variant::Classic };
    button("ultimate", Action::SetVariant(other)).on(variant == Variant::Ultimate)
}

pub fn switch_match(series: &Current) -> Button<BoxedMessage> {
    let is_on = series.match_score().is_some();
    button("match-to-three", Action::SetMatch(!is_on)).on(is_on)
}

/// Nobody plays Ultimate perfectly.
pub fn level_name(level: Level, variant: Variant) -> &'static str {
    match level {
        Level::Easy => "level-easy",
        Level::Classic => "level-classic",
        Level::Perfect if variant == Variant::Ultimate => "level-strong",
        Level::Perfect => "level-perfect",
    }
}
