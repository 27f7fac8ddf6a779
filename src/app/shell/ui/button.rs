//! A button: one action, with its label, its shortcuts and whether the rules allow it now.

use bevy_egui::egui::{Color32, Painter, Pos2};

use super::typeset::Words;
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::input::Intent;

/// Declared once a frame. Its drawing, its focus, its shortcuts and its hint all follow from that.
#[derive(Clone)]
pub struct Button<A> {
    pub action: A,
    pub(super) attributes: Attributes,
}

/// Draws a picture of about 26 points around a centre, in a colour.
pub type Icon = fn(&Painter, Pos2, Color32);

/// All of a button but its action.
#[derive(Clone, Default)]
pub(super) struct Attributes {
    /// Tells it from the other controls, and names its message.
    pub(super) name: &'static str,
    pub(super) index: usize,
    pub(super) label: Option<String>,
    pub(super) weight: Option<f32>,
    pub(super) is_disabled: bool,
    pub(super) on: Option<bool>,
    pub(super) is_home: bool,
    pub(super) is_main: bool,
    pub(super) is_tab: bool,
    pub(super) is_quiet: bool,
    pub(super) opens: bool,
    pub(super) is_irreversible: bool,
    pub(super) icon: Option<Icon>,
    pub(super) shortcuts: &'static [Intent],
    pub(super) is_unhinted: bool,
    pub(super) repeats: bool,
}

/// A button that sends a message. Those of several plugins can stand in one row.
pub fn button(name: &'static str, message: impl Into<BoxedMessage>) -> Button<BoxedMessage> {
    Button::new(name, message.into())
}

impl<A> Button<A> {
    pub(super) fn words(&self) -> Words {
        self.attributes.label.clone().map_or(Words::Message(self.attributes.name), Words::Written)
    }

    pub fn new(name: &'static str, action: A) -> Button<A> {
        Button { action, attributes: Attributes { name, ..Attributes::default() } }
    }

    /// The same button with another action.
    pub fn map<B>(self, change: impl FnOnce(A) -> B) -> Button<B> {
        Button { action: change(self.action), attributes: self.attributes }
    }

    /// A label in place of the message that it is named after.
    pub fn label(self, label: String) -> Self {
        Button { attributes: Attributes { label: Some(label), ..self.attributes }, ..self }
    }

    /// Tells apart buttons of one name.
    pub fn index(self, index: usize) -> Self {
        Button { attributes: Attributes { index, ..self.attributes }, ..self }
    }

    /// It is only as wide as its label.
    pub fn compact(self) -> Self {
        self.weight(0.0)
    }

    /// Its share of a row's width, where others have 1.
    pub fn weight(self, weight: f32) -> Self {
        Button { attributes: Attributes { weight: Some(weight), ..self.attributes }, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Button { attributes: Attributes { is_disabled: !enabled, ..self.attributes }, ..self }
    }

    /// Makes it a switch.
    pub fn on(self, on: bool) -> Self {
        Button { attributes: Attributes { on: Some(on), ..self.attributes }, ..self }
    }

    /// The focus jumps here when this becomes true. That also makes it the main action.
    pub fn home(self, is_home: bool) -> Self {
        Button { attributes: Attributes { is_home, is_main: is_home, ..self.attributes }, ..self }
    }

    /// The one action that a screen leads to, which is drawn in gold.
    pub fn main(self, is_main: bool) -> Self {
        Button { attributes: Attributes { is_main, ..self.attributes }, ..self }
    }

    /// Makes it one of a row of tabs.
    pub fn tab(self, is_chosen: bool) -> Self {
        Button { attributes: Attributes { is_tab: true, on: Some(is_chosen), ..self.attributes }, ..self }
    }

    /// It has no background until it is pointed at.
    pub fn quiet(self) -> Self {
        Button { attributes: Attributes { is_quiet: true, ..self.attributes }, ..self }
    }

    /// Right presses it too, while it has the focus.
    pub(super) fn opening(self) -> Self {
        Button { attributes: Attributes { opens: true, ..self.attributes }, ..self }
    }

    /// A picture in place of its label.
    pub fn icon(self, icon: Icon) -> Self {
        Button { attributes: Attributes { icon: Some(icon), ..self.attributes }, ..self }
    }

    /// It settles or discards something. If it comes up under a pointer that has just clicked, the pointer must move first.
    pub fn irreversible(self) -> Self {
        Button { attributes: Attributes { is_irreversible: true, ..self.attributes }, ..self }
    }

    pub fn shortcuts(self, shortcuts: &'static [Intent]) -> Self {
        Button { attributes: Attributes { shortcuts, ..self.attributes }, ..self }
    }

    /// Lets a shortcut act again and again while it is held.
    pub fn repeating(self) -> Self {
        Button { attributes: Attributes { repeats: true, ..self.attributes }, ..self }
    }

    /// Keeps its shortcuts out of the hint bar.
    pub fn unhinted(self) -> Self {
        Button { attributes: Attributes { is_unhinted: true, ..self.attributes }, ..self }
    }
}
