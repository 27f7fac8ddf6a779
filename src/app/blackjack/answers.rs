//! The foot of the felt, which the table and the course share: a message, and the means to answer it.

use bevy_egui::egui::{Color32, Pos2, Rect, vec2};

use crate::app::shell::input::{Intent, PadButton, Role, Widget};
use crate::app::shell::ui::theme;
use crate::app::shell::ui::theme::TEXT;
use crate::app::shell::ui::{Button, Number, Pane, Screen, column, line, number_field, row, row_of};
use crate::games::blackjack::{Action, Play};

pub const PILL: Color32 = Color32::from_rgb(0x12, 0x16, 0x16);
/// For small print on the felt.
pub const PALE: Color32 = Color32::from_rgb(0xda, 0xe2, 0xda);
const WIDEST_BUTTON: f32 = 190.0;

/// A row in the middle of the part named `buttons`.
pub fn show_buttons<A>(screen: &mut Screen, buttons: Vec<Button<A>>) -> Option<A> {
    let width = (WIDEST_BUTTON * buttons.len() as f32).min(screen.layout.rect("buttons").width());
    screen.panel("buttons", column![row_of(buttons).width(width).grow(1.0)])
}

/// Asks for a number in place of the message. Check gives `true`, and any other button its own answer.
pub fn ask_for_number(
    screen: &mut Screen,
    name: &'static str,
    number: &mut Number,
    step: f64,
    other: Option<Button<bool>>,
) -> Option<bool> {
    let question = row![
        line(name).strong().type_size(22.0).colour(TEXT.dark).centred(),
        number_field(name, number, step).width(195.0)
    ];
    let confirmed =
        screen.panel("message", column![question.padding(5.0, 5.0).fill(PILL).width(480.0).grow(1.0)]);
    let buttons = [Button::new("check", true).main(true)].into_iter().chain(other);
    show_buttons(screen, buttons.collect())
        .or(confirmed.map(|()| true))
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
    screen.draw(|pane| pill(pane, |_| centre, text, colour));
}

/// Text on a dark lozenge, whose centre may depend on its width.
pub fn pill(pane: &mut Pane, centre: impl Fn(f32) -> Pos2, text: String, colour: Color32) {
    let galley = pane.painter().layout_no_wrap(text.clone(), theme::strong(22.0), colour);
    let size = vec2(galley.size().x + 36.0, 42.0);
    let rect = Rect::from_center_size(centre(size.x), size);
    pane.painter().rect_filled(rect, 21.0, PILL);
    pane.painter().galley(rect.center() - galley.size() / 2.0, galley, colour);
    pane.add(Widget::new(Role::Text, text, rect));
}
