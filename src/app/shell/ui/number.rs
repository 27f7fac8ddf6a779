//! A number that is typed, or stepped to with the arrows, the wheel or a pad.

use super::element::Element;
use super::flex::Node;
use crate::app::shell::input::{Direction, Hint, Intent, Role, Widget};

/// With its sign and its decimal mark.
const MOST_TYPED: usize = 5;

/// A number as it is being entered.
#[derive(Default)]
pub struct Number {
    pub value: f64,
    /// The keys since it was last stepped.
    typed: String,
    is_entered: bool,
}

impl Number {
    /// Says whether there was one to confirm. A blank only becomes 0, so that one press too many is no answer.
    pub fn confirm(&mut self) -> bool {
        std::mem::replace(&mut self.is_entered, true)
    }

    fn type_key(&mut self, key: char) {
        if matches!(key, '+' | '-') || self.typed.len() >= MOST_TYPED {
            self.typed.clear();
        }
        self.typed.extend((key != '+').then_some(if key == ',' { '.' } else { key }));
        self.read_typed();
    }

    fn read_typed(&mut self) {
        (self.value, self.is_entered) = (self.typed.parse().unwrap_or(0.0), true);
    }
}

/// It takes the focus, and digits from wherever the focus is. It is chosen when it is pressed.
pub fn number_field<'a>(name: &'static str, number: &'a mut Number, step: f64) -> Element<'a, ()> {
    Element::new(Node::default(), move |pane, node| {
        let shown = match &number.typed[..] {
            _ if !number.is_entered => "?".into(),
            "" => number.value.to_string(),
            typed => typed.into(),
        };
        let value = Some(pane.text.number(shown).replace('-', "−"));
        let widget = Widget { value, ..pane.control(name, Role::Stepper, node.rect) };
        pane.controls.set_home(widget.id);
        let (is_focused, stepped) = pane.arrows(widget, [true; 2]);
        let turned = [(Direction::Up, Direction::Right), (Direction::Down, Direction::Left)]
            .into_iter()
            .find_map(|(wheel, way)| pane.controls.take(&[Intent::Wheel(wheel)]).then_some(way));
        if let Some(way) = stepped.or(turned) {
            let value = number.value + step * f64::from(way.step().x);
            *number = Number { value, typed: String::new(), is_entered: true };
        }
        if let Some(key) = "0123456789+-.,".chars().find(|&key| pane.controls.take(&[Intent::Key(key)])) {
            number.type_key(key);
        }
        if pane.controls.take(&[Intent::Erase]) {
            number.typed.pop();
            number.read_typed();
        }
        if is_focused {
            pane.controls.hint(Hint { intents: &[Intent::Confirm], verb: pane.text.get("check") });
        }
        (is_focused && pane.controls.take(&[Intent::Confirm])).then_some(())
    })
}
