//! The foot of the felt, which the table and the course share: a message, and the means to answer it.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, vec2};

use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{self, CREAM};
use crate::app::shell::ui::{Button, Number, Screen};
use crate::games::blackjack::{Action, Play};

pub const PILL: Color32 = Color32::from_rgb(0x0a, 0x24, 0x19);
const WIDEST_BUTTON: f32 = 190.0;

/// A row in the middle of the part named `buttons`.
pub fn offer_buttons<A>(screen: &mut Screen, buttons: Vec<Button<A>>) -> Option<A> {
    let area = screen.layout.rect("buttons");
    let unused = (area.width() - WIDEST_BUTTON * buttons.len() as f32).max(0.0);
    screen.pane("buttons", |pane| pane.row_at(area.shrink2(vec2(unused / 2.0, 0.0)), buttons))
}

/// Asks for a number in place of the message. Check gives `true`, and any other button its own answer.
pub fn offer_number(
    screen: &mut Screen,
    name: &str,
    number: &mut Number,
    step: f64,
    other: Option<Button<bool>>,
) -> Option<bool> {
    let is_confirmed = screen.pane("message", |pane| {
        let rect = Rect::from_center_size(pane.ui.max_rect().center(), vec2(480.0, 48.0));
        pane.ui.painter().rect_filled(rect, 14.0, PILL);
        let (label, control) = rect.shrink(5.0).split_left_right_at_x(rect.right() - 200.0);
        pane.write_fitted(
            label.shrink2(vec2(12.0, 0.0)),
            Align2::LEFT_CENTER,
            &pane.text.get(name),
            theme::strong(22.0),
            CREAM,
        );
        pane.number_at(control, name, number, step)
    });
    let buttons = [Button::new("check", true).main(true)].into_iter().chain(other);
    offer_buttons(screen, buttons.collect())
        .or(is_confirmed.then_some(true))
        .filter(|&checks| !checks || number.confirm())
}

/// The keys and pad buttons of a choice.
pub fn shortcuts(action: Action) -> &'static [Intent] {
    match action {
        Action::Play(Play::Hit) => &[Intent::Key('h')],
        Action::Play(Play::Stay) => &[Intent::Key('s'), Intent::Pad(PadButton::West)],
        Action::Play(Play::Double) => &[Intent::Key('d'), Intent::Pad(PadButton::RightBumper)],
        Action::Play(Play::Split) => &[Intent::Key('p'), Intent::Pad(PadButton::LeftBumper)],
        Action::Play(Play::Surrender) => &[Intent::Key('r'), Intent::Pad(PadButton::Select)],
        Action::Insure(true) => &[Intent::Key('y')],
        Action::Insure(false) => &[Intent::Key('n')],
        _ => &[],
    }
}

/// A pill in the middle of the part named `message`.
pub fn write_message(screen: &mut Screen, text: String, colour: Color32) {
    let centre = screen.layout.rect("message").center();
    pill(&screen.painter(), |_| centre, text, colour);
}

/// Text on a dark lozenge, whose centre may depend on its width.
pub fn pill(painter: &Painter, centre: impl Fn(f32) -> Pos2, text: String, colour: Color32) {
    let galley = painter.layout_no_wrap(text, theme::strong(22.0), colour);
    let size = vec2(galley.size().x + 36.0, 42.0);
    let rect = Rect::from_center_size(centre(size.x), size);
    painter.rect_filled(rect, 21.0, PILL);
    painter.galley(rect.center() - galley.size() / 2.0, galley, colour);
}
