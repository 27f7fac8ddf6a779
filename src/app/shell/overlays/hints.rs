//! The hint bar: what the buttons of the device last used would do now.

use bevy::prelude::{Gamepad, Query, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, FontId, Id, LayerId, Order, Painter, Rect, pos2, vec2};

use crate::app::shell::core::Text;
use crate::app::shell::input::{Controls, Device, Direction, Hint, Intent, Role, Widget};
use crate::app::shell::ui::theme::{self, GOLD, HINT_BAR, MUTED, RAISED, SMALL, WELL};
use crate::app::shell::ui::{Legend, Screen, type_size};

const MARGIN: f32 = 28.0;
const KEY_HEIGHT: f32 = 26.0;
const SPACE: f32 = 20.0;

/// The hints on the bar, each with its key or button.
#[derive(Resource, Default)]
pub struct Hinted(pub Vec<(Legend, String)>);

pub fn choose_hints(
    controls: Res<Controls>,
    text: Res<Text>,
    pads: Query<&Gamepad>,
    mut hinted: ResMut<Hinted>,
) {
    let legend = |&intent: &Intent| Legend::of(intent, controls.device, &pads, &text);
    // Of two controls with one key, the first takes it.
    let mut taken = Vec::new();
    let shown = |hint: Hint| {
        let legend = hint.intents.iter().filter(|intent| !taken.contains(intent)).find_map(legend);
        taken.extend(hint.intents);
        Some((legend?, hint.verb))
    };
    let mut hints: Vec<_> = all_hints(&controls, &text).into_iter().filter_map(shown).collect();
    // A button that has the focus and a shortcut needs only the shortcut's hint.
    if let Some(first) =
        (0..hints.len()).find(|&at| hints[at + 1..].iter().any(|later| later.1 == hints[at].1))
    {
        hints.remove(first);
    }
    hinted.0 = hints;
}

pub fn draw_hint_bar(mut screen: Screen, mut hinted: ResMut<Hinted>) {
    let stage = *screen.layout.stage;
    let bar = Rect::from_min_max(stage.rect.left_bottom() - vec2(0.0, HINT_BAR), stage.rect.max);
    let painter = screen.context().layer_painter(LayerId::new(Order::Tooltip, Id::new("hints")));
    painter.rect_filled(stage.bleed(bar), 0.0, WELL.on(&painter));
    // A notice on the bar takes the hints' place for its few seconds.
    if screen.controls.all_widgets().any(|one| one.role == Role::Alert && one.rect.intersects(bar)) {
        return;
    }

    let (size, height) = (type_size(SMALL, stage.zoom), KEY_HEIGHT * stage.zoom);
    let cap_width = |legend: &Legend| match legend {
        Legend::Words(words) if words.chars().count() > 1 => {
            text_width(&painter, words, theme::strong(size)) + 20.0
        }
        _ => height,
    };
    let width = |(legend, verb): &(Legend, String)| {
        cap_width(legend) + 8.0 + text_width(&painter, verb, theme::plain(size)) + SPACE
    };
    // If they do not all fit, the last two stay: they lead to the menu and out of the scene.
    let hints = &mut hinted.0;
    while hints.len() > 2 && hints.iter().map(width).sum::<f32>() > bar.width() - MARGIN {
        hints.remove(hints.len() - 3);
    }

    let mut left = pos2(bar.left() + MARGIN, bar.center().y);
    for hint @ (legend, verb) in &*hints {
        let cap = Rect::from_min_size(left - vec2(0.0, height / 2.0), vec2(cap_width(legend), height));
        painter.rect_filled(cap, height / 2.0, RAISED.on(&painter));
        match legend {
            Legend::Words(words) => {
                _ = painter.text(
                    cap.center(),
                    Align2::CENTER_CENTER,
                    words,
                    theme::strong(size),
                    GOLD.on(&painter),
                )
            }
            Legend::Sign(sign) => sign.draw(&painter, cap.center(), stage.zoom, GOLD.on(&painter)),
        }
        painter.text(
            cap.right_center() + vec2(8.0, 0.0),
            Align2::LEFT_CENTER,
            verb,
            theme::plain(size),
            MUTED.on(&painter),
        );
        let value = if let Legend::Words(words) = legend { Some(words.clone()) } else { None };
        let rect = cap.with_max_x(left.x + width(hint) - SPACE);
        screen.controls.add_on_top(Widget { value, ..Widget::new(Role::Hint, verb.clone(), rect) });
        left.x += width(hint);
    }
}

/// The hints of the focus, then those of the controls' shortcuts.
fn all_hints(controls: &Controls, text: &Text) -> Vec<Hint> {
    let hint = |intents, name| Hint { intents, verb: text.get(name) };
    let has_board = controls.reachable().any(|control| control.role == Role::Board && control.enabled);
    let focused = controls.focused().filter(|control| control.enabled);
    let mut hints = controls.hints().to_vec();
    if focused.is_some_and(|control| control.role != Role::Stepper) {
        hints.push(hint(&[Intent::Move(Direction::Up)], "hint-move"));
    }
    match focused {
        _ if hints.iter().any(|hint| hint.intents == [Intent::Confirm]) => {}
        Some(control)
            if control.role.is_button()
                && controls.device != Device::Mouse
                && control.label.chars().count() <= 8 =>
        {
            hints.push(Hint { intents: &[Intent::Confirm], verb: control.label.clone() });
        }
        Some(control) if control.role.is_button() || matches!(control.role, Role::List | Role::Document) => {
            hints.push(hint(&[Intent::Confirm], "hint-choose"))
        }
        _ => {}
    }
    if has_board {
        let on_board = focused.is_some_and(|control| control.role == Role::Board);
        hints.push(hint(&[Intent::Switch], if on_board { "hint-panel" } else { "board" }));
    }
    hints.sort_by_key(|hint| match hint.intents.first() {
        Some(Intent::Move(_)) => 0,
        Some(Intent::Confirm) => 1,
        Some(Intent::Switch) => 2,
        Some(Intent::Menu) => 4,
        Some(Intent::Back) => 5,
        _ => 3,
    });
    hints
}

fn text_width(painter: &Painter, text: &str, font: FontId) -> f32 {
    painter.layout_no_wrap(text.into(), font, MUTED.on(painter)).size().x
}
