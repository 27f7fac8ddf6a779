//! A number that is typed, or stepped to with the arrows, the wheel or a pad.

use bevy_egui::egui::Rect;

use super::pane::Pane;
use crate::app::shell::input::{Direction, Hint, Intent};

/// With its sign or its decimal mark.
const MOST_TYPED: usize = 3;

/// A number as it is being entered.
#[derive(Default)]
pub struct Number {
    pub value: f64,
    /// The keys since it was last stepped.
    typed: String,
}

impl Number {
    fn type_key(&mut self, key: char) {
        if matches!(key, '+' | '-') || self.typed.len() >= MOST_TYPED {
            self.typed.clear();
        }
        self.typed.extend((key != '+').then_some(if key == ',' { '.' } else { key }));
        self.read_typed();
    }

    fn read_typed(&mut self) {
        self.value = self.typed.parse().unwrap_or(0.0);
    }
}

impl Pane<'_> {
    /// It takes the focus, and digits from wherever the focus is. Says whether it was confirmed.
    pub fn number_at(&mut self, rect: Rect, name: &str, number: &mut Number, step: f64) -> bool {
        let shown = if number.typed.is_empty() { number.value.to_string() } else { number.typed.clone() };
        let shown = self.text.number(shown).replace('-', "−");
        let (is_focused, stepped) = self.arrows_at(rect, name, &shown, true, [true; 2]);
        self.controls.set_home(self.control_id(name));
        let turned = [(Direction::Up, Direction::Right), (Direction::Down, Direction::Left)]
            .into_iter()
            .find_map(|(wheel, way)| self.controls.take(&[Intent::Wheel(wheel)]).then_some(way));
        if let Some(way) = stepped.or(turned) {
            *number = Number { value: number.value + step * f64::from(way.step().x), ..Number::default() };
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
