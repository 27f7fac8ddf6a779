//! How to play: a few pages for each game.

use bevy_egui::egui::Align2;

use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::registry::Games;
use crate::app::shell::ui::theme::{self, CREAM, GOLD, MUTED, SMALL};
use crate::app::shell::ui::{Button, Guide, Pane};

enum Choice {
    Turn(Guide, usize),
    Close,
}

pub fn offer(pane: &mut Pane, games: Games, guide: &mut Guide, page: &mut usize) -> Option<()> {
    let text = pane.text;
    let name = |page: usize| format!("how-{}-{}", guide.name, page + 1);
    let pages = (0..).take_while(|&page| text.has(&name(page))).count();
    let tab = |other: Guide| Button::new(other.game, Choice::Turn(other, 0)).on(other == *guide);
    let other_game = pane.row(games.guides().map(tab));

    let (heading, body) = (pane.strip(40.0), pane.strip(270.0));
    let place = text.part_of(*page as u64 + 1, pages as u64);
    let title = text.get(&format!("{}-heading", name(*page)));
    pane.write_fitted(heading, Align2::LEFT_BOTTOM, &title, theme::serif(22.0), GOLD);
    pane.write_fitted(heading, Align2::RIGHT_BOTTOM, &place, theme::plain(SMALL), MUTED);
    pane.write_wrapped(body, text.get(&name(*page)), 18.0, CREAM);

    let has_more = *page + 1 < pages;
    let buttons = [
        Button::new("previous-page", Choice::Turn(*guide, page.saturating_sub(1)))
            .enabled(*page > 0)
            .shortcuts(&[Intent::PageUp, Intent::Pad(PadButton::LeftBumper)]),
        Button::new("next-page", Choice::Turn(*guide, *page + 1))
            .enabled(has_more)
            .home(has_more)
            .shortcuts(&[Intent::PageDown, Intent::Pad(PadButton::RightBumper)]),
        Button::new("close", Choice::Close).home(!has_more).shortcuts(&[Intent::Back, Intent::Menu]),
    ];
    let Choice::Turn(to_guide, to_page) = pane.row(buttons).or(other_game)? else { return Some(()) };
    (*guide, *page) = (to_guide, to_page);
    None
}
