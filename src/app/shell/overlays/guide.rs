//! How to play: a few pages for each game.

use bevy_egui::egui::vec2;

use crate::app::shell::core::Picture;
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::registry::Games;
use crate::app::shell::ui::theme::GOLD;
use crate::app::shell::ui::{
    Button, Guide, Navigate, Overlay, Screen, art, buttons, caption, column, heading, paragraph, row,
};

pub fn show(screen: &mut Screen, games: Games, guide: Guide, page: usize) -> Option<Navigate> {
    let text = screen.text();
    let name = |page: usize| format!("how-{}-{}", guide.name, page + 1);
    let pages = guide.pictures.len();
    let picture = guide.pictures.get(page).map(|file| Picture::file(format!("guide/{file}")));
    let turn = |name, guide, page| Button::new(name, Navigate::Open(Overlay::Guide(guide, page)));
    let has_more = page + 1 < pages;
    let contents = column![
        buttons(games.guides().map(|other| turn(other.game, other, 0).on(other == guide))),
        row![
            heading(text.get(&format!("{}-heading", name(page))), 22.0).colour(GOLD),
            caption(text.part_of(page as u64 + 1, pages as u64)).compact(),
        ]
        .height(40.0),
        row![
            column![picture.map(|picture| art(picture, vec2(300.0, 200.0)))].width(300.0),
            paragraph(text.get(&name(page))).type_size(18.0).lines(16),
        ]
        .gap(22.0),
        buttons([
            turn("previous-page", guide, page.saturating_sub(1))
                .enabled(page > 0)
                .shortcuts(&[Intent::PageUp, Intent::Pad(PadButton::LeftBumper)]),
            turn("next-page", guide, page + 1)
                .enabled(has_more)
                .home(has_more)
                .shortcuts(&[Intent::PageDown, Intent::Pad(PadButton::RightBumper)]),
            Button::new("close", Navigate::CloseOverlay)
                .home(!has_more)
                .shortcuts(&[Intent::Back, Intent::Menu]),
        ]),
    ];
    screen.dialog("how-to-play", 920.0, contents)
}
