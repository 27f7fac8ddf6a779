//! A card for each player: name, prisoners and clock.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, vec2};

use crate::app::go::view::draw_stone;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{self, BODY, CREAM, GOLD, MUTED, PANEL, RED, SMALL};
use crate::app::shell::ui::{Pane, columns};
use crate::games::go::go_match::Match;
use crate::games::go::session::Phase;
use crate::games::go::{Clock, Colour, TimeControl};

/// The heights of a card with the name alone, with the captures too, and with a large clock.
pub const NAME_ONLY: f32 = 46.0;
pub const WITH_CAPTURES: f32 = 78.0;
pub const WITH_CLOCK: f32 = 156.0;

/// A card that has no room for a large clock has a small one beside the name.
pub fn draw(pane: &mut Pane, area: Rect, go: &Match) {
    let (text, game) = (pane.text, go.game());
    for (colour, card) in Colour::BOTH.into_iter().zip(columns(area, 2)) {
        let has_turn =
            matches!(go.phase(), Phase::Playing | Phase::PlacingHandicap { .. }) && game.to_play() == colour;
        let outline = if has_turn { Stroke::new(2.0, GOLD) } else { Stroke::NONE };
        pane.ui.painter().rect(card, 12.0, PANEL, outline, StrokeKind::Inside);
        let inside = card.shrink2(vec2(12.0, 8.0));
        let line = |top: f32, height: f32| {
            Rect::from_min_size(inside.min + vec2(0.0, top), vec2(inside.width(), height))
        };

        draw_stone(pane.ui.painter(), inside.min + vec2(13.0, 15.0), 13.0, colour);
        let mut name = line(0.0, 30.0).with_min_x(inside.left() + 35.0);
        if let Some((clock, left)) =
            go.clocks().and_then(|clocks| Some((clocks[colour], clocks[colour].time_left()?)))
        {
            let ink = match go.running_clock() == Some(colour) {
                true if words::seconds(left) <= words::COUNTDOWN => RED,
                true => CREAM,
                false => MUTED,
            };
            if card.height() < WITH_CLOCK - 1.0 {
                name.max.x = pane
                    .write_fitted(
                        name,
                        Align2::RIGHT_CENTER,
                        &words::clock_face(left),
                        theme::strong(BODY),
                        ink,
                    )
                    .left()
                    - 6.0;
            } else {
                pane.write_fitted(
                    line(30.0, 64.0),
                    Align2::LEFT_CENTER,
                    &words::clock_face(left),
                    theme::strong(58.0),
                    ink,
                );
                pane.write_fitted(
                    line(94.0, 22.0),
                    Align2::LEFT_CENTER,
                    &overtime(clock, text),
                    theme::plain(SMALL),
                    MUTED,
                );
            }
        }
        pane.write_fitted(
            name,
            Align2::LEFT_CENTER,
            &words::player(go.record(), colour, text),
            theme::strong(BODY),
            CREAM,
        );

        if card.height() > NAME_ONLY + 1.0 {
            let figures =
                [("stones", game.prisoners()[colour].into()), ("komi", text.number(game.komi()).into())];
            let captured =
                text.with(if colour == Colour::Black { "captured" } else { "captured-and-komi" }, figures);
            pane.write_fitted(
                line(inside.height() - 24.0, 24.0),
                Align2::LEFT_CENTER,
                &captured,
                theme::plain(SMALL),
                MUTED,
            );
        }
    }
}

/// A stone and a name on a small card, with any remark under the name.
pub fn draw_name(pane: &Pane, card: Rect, colour: Colour, name: &str, remark: Option<String>) {
    draw_stone(pane.ui.painter(), card.left_center() + vec2(25.0, 0.0), 13.0, colour);
    let mut words = card.shrink2(vec2(8.0, 4.0)).with_min_x(card.left() + 47.0);
    if let Some(remark) = remark {
        let below;
        (words, below) = words.split_top_bottom_at_fraction(0.52);
        pane.write_fitted(below, Align2::LEFT_CENTER, &remark, theme::plain(SMALL), CREAM);
    }
    pane.write_fitted(words, Align2::LEFT_CENTER, name, theme::strong(BODY), CREAM);
}

/// The periods or stones left or, in the main time, what follows it.
fn overtime(clock: Clock, text: &Text) -> String {
    let (name, count, period) = match (clock.control(), clock.overtime_left()) {
        (TimeControl::None | TimeControl::Absolute { .. }, _) => return String::new(),
        (TimeControl::Fischer { increment, .. }, _) => ("then-increment", 0, increment),
        (TimeControl::ByoYomi { periods, period, .. }, None) => ("then-periods", periods, period),
        (TimeControl::ByoYomi { period, .. }, Some(left)) => ("periods-left", left, period),
        (TimeControl::Canadian { stones, period, .. }, None) => ("then-stones", stones, period),
        (TimeControl::Canadian { period, .. }, Some(left)) => ("stones-left", left, period),
    };
    text.with(name, [("count", count.into()), ("time", words::clock_face(period).into())])
}
