//! Elements: what a panel or dialog says that it holds. [`super::flex`] works out where each one goes.

use bevy_egui::egui::{Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::flex::Node;
use super::pane::Pane;
use super::theme::{self, GAP, GOLD, PANEL, RAISED, Tone, WELL};
use crate::app::shell::input::{Device, Direction, Hint, Intent, Role};

const CARD_RADIUS: f32 = 12.0;

/// A text, a control, a picture, or a row or column of others. `A` is what the player can choose in it.
pub struct Element<'a, A> {
    pub(super) node: Node,
    show: Show<'a, A>,
}

/// Draws an element where its node has been placed, and gives what the player chose in it.
type Show<'a, A> = Box<dyn FnOnce(&mut Pane, &Node) -> Option<A> + 'a>;

/// What a row or column can be given: an element, a button, or any number of either.
pub trait Children<'a, A> {
    fn add_to(self, elements: &mut Vec<Element<'a, A>>);
}

/// Elements side by side. They share the width equally, unless one needs more or has another weight.
macro_rules! row {
    ($($child:expr),* $(,)?) => {{
        let mut elements = Vec::new();
        $($crate::app::shell::ui::Children::add_to($child, &mut elements);)*
        $crate::app::shell::ui::row_of(elements)
    }};
}

/// Elements one under another, each as tall as its contents.
macro_rules! stack {
    ($($child:expr),* $(,)?) => {{
        let mut elements = Vec::new();
        $($crate::app::shell::ui::Children::add_to($child, &mut elements);)*
        $crate::app::shell::ui::column_of(elements)
    }};
}

pub(crate) use {row, stack as column};

pub fn row_of<'a, A: 'a>(children: impl IntoIterator<Item = impl Children<'a, A>>) -> Element<'a, A> {
    let mut row = column_of(children);
    row.node.is_row = true;
    row
}

pub fn column_of<'a, A: 'a>(children: impl IntoIterator<Item = impl Children<'a, A>>) -> Element<'a, A> {
    let mut elements = Vec::new();
    children.into_iter().for_each(|child| child.add_to(&mut elements));
    let (children, shows): (Vec<_>, Vec<_>) = elements.into_iter().map(|one| (one.node, one.show)).unzip();
    Element::new(Node { children, gap: GAP, ..Node::default() }, |pane, node| {
        shows.into_iter().zip(&node.children).fold(None, |chosen, (show, child)| show(pane, child).or(chosen))
    })
}

/// Empty room. In a column it pushes what follows to the bottom.
pub fn spacer<'a, A: 'a>() -> Element<'a, A> {
    ornament(|_, _| ()).grow(1.0)
}

/// A drawing that says nothing more than the words beside it.
pub fn ornament<'a, A: 'a>(paint: impl FnOnce(&Painter, Rect) + 'a) -> Element<'a, A> {
    canvas(|pane, rect| paint(pane.painter(), rect))
}

/// A track that is filled to a share of its length, from 0 to 1.
pub fn bar<'a, A: 'a>(share: f32, tone: Tone) -> Element<'a, A> {
    ornament(move |painter, track| {
        painter.rect_filled(track, 5.0, RAISED.on(painter));
        painter.rect_filled(track.split_left_right_at_fraction(share).0, 5.0, tone.on(painter));
    })
    .height(10.0)
}

/// Room to write in at places that follow from values, as on an axis.
pub fn canvas<'a, A: 'a>(draw: impl FnOnce(&mut Pane, Rect) + 'a) -> Element<'a, A> {
    Element::new(Node::default(), |pane, node| {
        draw(pane, node.rect);
        None
    })
}

/// A drawing with a meaning of its own, which the message `name` describes.
pub fn picture<'a, A: 'a>(
    name: &'static str,
    draw: impl FnOnce(&mut Pane, Rect) -> Option<A> + 'a,
) -> Element<'a, A> {
    Element::new(Node::default(), move |pane, node| {
        pane.add(pane.named(name, Role::Image, node.rect));
        draw(pane, node.rect)
    })
}

impl<'a, A: 'a> Element<'a, A> {
    pub(super) fn new(node: Node, show: impl FnOnce(&mut Pane, &Node) -> Option<A> + 'a) -> Self {
        Element { node, show: Box::new(show) }
    }

    pub(super) fn show(self, pane: &mut Pane) -> Option<A> {
        (self.show)(pane, &self.node)
    }

    /// Runs `first` before the element is drawn, so what it draws lies underneath.
    pub(super) fn over(self, first: impl FnOnce(&mut Pane, &Node) -> Option<A> + 'a) -> Self {
        Element::new(self.node, |pane, node| first(pane, node).or((self.show)(pane, node)))
    }

    /// Draws something over it.
    pub(super) fn under(self, draw: impl FnOnce(&mut Pane, Rect) + 'a) -> Self {
        Element::new(self.node, |pane, node| {
            let chosen = (self.show)(pane, node);
            draw(pane, node.rect);
            chosen
        })
    }

    pub fn map<B: 'a>(self, change: impl FnOnce(A) -> B + 'a) -> Element<'a, B> {
        Element::new(self.node, |pane, node| (self.show)(pane, node).map(change))
    }

    /// A click anywhere on it chooses `action`, which a button must also give for the keys and pads.
    pub fn on_click(self, name: &'static str, action: A) -> Self {
        self.over(move |pane, node| pane.click_in(node.rect, name).map(|_| action))
    }

    /// The same, and it lights up under the pointer.
    pub fn pressable(self, name: &'static str, action: A) -> Self {
        self.on_click(name, action).over(|pane, node| {
            if pane.controls.device == Device::Mouse && pane.ui.rect_contains_pointer(node.rect) {
                let (painter, rect) = (pane.painter(), node.rect.expand(5.0));
                painter.rect_stroke(
                    rect,
                    CARD_RADIUS,
                    Stroke::new(2.0, GOLD.on(painter)),
                    StrokeKind::Inside,
                );
            }
            None
        })
    }

    /// A click anywhere else chooses `action`.
    pub(super) fn popup(self, action: A) -> Self {
        self.over(move |pane, node| {
            let click = pane.click_in(pane.ui.max_rect(), "outside");
            click.filter(|&place| !node.rect.contains(place)).map(|_| action)
        })
    }

    /// Makes it the focus's home, where Left and Right choose these.
    pub fn scrubber(self, name: &'static str, [left, right]: [Option<A>; 2]) -> Self {
        self.over(move |pane, node| {
            let widget = pane.control(name, Role::Stepper, node.rect);
            pane.controls.set_home(widget.id);
            pane.add(widget).then_some(())?;
            theme::focus_ring(pane.painter(), node.rect.shrink(2.0), CARD_RADIUS - 2.0);
            pane.controls.hint(Hint { intents: &[Intent::Move(Direction::Left)], verb: pane.text.get(name) });
            let mut takes = |direction| pane.controls.take(&[Intent::Move(direction)]);
            if takes(Direction::Left) { left } else { takes(Direction::Right).then_some(right)? }
        })
    }

    /// Lists it as a group, which the message `name` describes.
    pub fn group(self, name: &'static str) -> Self {
        self.over(move |pane, node| {
            pane.add(pane.named(name, Role::Group, node.rect));
            None
        })
    }

    /// Makes it one of a screen's columns, which up and down keep to. Its controls may share names with another's.
    pub fn named_column(self, name: &'static str) -> Self {
        Element::new(self.node, move |pane, node| {
            let outer = std::mem::replace(&mut pane.column, name);
            let chosen = (self.show)(pane, node);
            pane.column = outer;
            chosen
        })
    }

    /// Whatever is chosen in it comes to nothing.
    pub fn ignored<B: 'a>(self) -> Element<'a, B> {
        Element::new(self.node, |pane, node| (self.show)(pane, node).and(None))
    }

    /// Writes what is chosen in it to `place`, and passes nothing on.
    pub fn store<B: 'a>(self, place: &'a mut A) -> Element<'a, B> {
        Element::new(self.node, |pane, node| {
            *place = (self.show)(pane, node)?;
            None
        })
    }

    /// Its share of a row's width, where others have 1.
    pub fn weight(mut self, weight: f32) -> Self {
        self.node.weight = weight;
        self
    }

    /// In a row, it is only as wide as its contents.
    pub fn compact(self) -> Self {
        self.weight(0.0)
    }

    /// Its share of the height that a column has to spare.
    pub fn grow(mut self, share: f32) -> Self {
        self.node.grow = share;
        self
    }

    pub fn width(mut self, width: f32) -> Self {
        self.node.width = Some(width);
        self.compact()
    }

    /// For an element that grows, this is the least.
    pub fn height(mut self, height: f32) -> Self {
        self.node.height = Some(height);
        self
    }

    /// A column that is too tall leaves it to the lists and readers inside it to give up room.
    pub(super) fn shrinking(mut self) -> Self {
        self.node.least_height = Some(0.0);
        self
    }

    pub fn max_height(mut self, height: f32) -> Self {
        self.node.max_height = Some(height);
        self
    }

    /// A column's children stand in the middle of its height.
    pub fn centred_vertically(mut self) -> Self {
        self.node.is_centred = true;
        self
    }

    /// Between its children.
    pub fn gap(mut self, gap: f32) -> Self {
        self.node.gap = gap;
        self
    }

    pub fn padding(mut self, x: f32, y: f32) -> Self {
        self.node.padding = vec2(x, y);
        self
    }

    /// On a rounded background.
    pub fn fill(self, tone: impl Into<Tone>) -> Self {
        let tone = tone.into();
        self.over(move |pane, node| {
            pane.painter().rect_filled(node.rect, CARD_RADIUS, tone.on(pane.painter()));
            None
        })
    }

    /// A card in a panel.
    pub fn card(self) -> Self {
        self.padding(16.0, 10.0).fill(PANEL)
    }

    /// A sunken area in a dialog.
    pub fn well(self) -> Self {
        self.padding(12.0, 8.0).fill(WELL)
    }

    /// With a gold line round it. Call this before giving it a background, which would cover the line.
    pub fn highlighted(self, is_lit: bool) -> Self {
        self.over(move |pane, node| {
            let stroke = if is_lit { Stroke::new(2.0, GOLD.on(pane.painter())) } else { Stroke::NONE };
            pane.painter().rect_stroke(node.rect, CARD_RADIUS, stroke, StrokeKind::Inside);
            None
        })
    }

    pub fn size(self, size: Vec2) -> Self {
        self.width(size.x).height(size.y)
    }
}

impl<'a, A> Children<'a, A> for Element<'a, A> {
    fn add_to(self, elements: &mut Vec<Element<'a, A>>) {
        elements.push(self);
    }
}

impl<'a, A, C: Children<'a, A>> Children<'a, A> for Option<C> {
    fn add_to(self, elements: &mut Vec<Element<'a, A>>) {
        self.into_iter().for_each(|child| child.add_to(elements));
    }
}

impl<'a, A, C: Children<'a, A>> Children<'a, A> for Vec<C> {
    fn add_to(self, elements: &mut Vec<Element<'a, A>>) {
        self.into_iter().for_each(|child| child.add_to(elements));
    }
}
