//! A number that is typed, or stepped to with the arrows, the wheel or a pad.

use bevy_egui::egui::Rect;

use super::pane::Pane;
use crate::app::shell::input::{Direction, Hint, Intent};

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

impl Pane<'_> {
    /// It takes the focus, and digits from wherever the focus is. Says whether it was pressed.
    pub fn number_at(&mut self, rect: Rect, name: &str, number: &mut Number, step: f64) -> bool {
        let shown = match &number.typed[..] {
            _ if !number.is_entered => "?".into(),
            "" => number.value.to_string(),
            typed => typed.into(),
        };
        let shown = self.text.number(shown).replace('-', "−");
        let (is_focused, stepped) = self.arrows_at(rect, name, &shown, true, [true; 2]);
        self.controls.set_home(self.control_id(name));
        let turned = [(Direction::Up, Direction::Right), (Direction::Down, Direction::Left)]
            .into_iter()
            .find_map(|(wheel, way)| self.controls.take(&[Intent::Wheel(wheel)]).then_some(way));
        if let Some(way) = stepped.or(turned) {
            let value = number.value + step * f64::from(way.step().x);
            *number = Number { value, typed: String::new(), is_entered: true };
        }
        if let Some(key) = "0123456789+-.,".chars().find(|&key| self.controls.take(&[Intent::Key(key)])) {
            number.type_key(key);
        }
        if self.controls.take(&[Intent::Erase]) {
            number.typed.pop();
            number.read_typed();
        }
        if is_focused {
            self.controls.hint(Hint { intents: &[Intent::Confirm], verb: self.text.get("check") });
        }
        is_focused && self.controls.take(&[Intent::Confirm])
    }
}
