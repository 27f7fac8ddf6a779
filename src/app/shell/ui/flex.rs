//! Places a tree of elements by the rules of flexbox, before any of it is drawn.
//!
//! What does not fit is set in smaller type within the same frame: first a row that is too wide, and then
//! the whole of a panel that is too tall.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};
use taffy::prelude::{
    AlignItems, AvailableSpace, FlexDirection, JustifyContent, NodeId, Size, Style, TaffyTree, auto, length,
};

use super::pane::Pane;
use super::typeset::{Flow, Run};

/// The least share of its usual size that a panel or dialog is shrunk to.
const LEAST_SCALE: f32 = 0.8;

/// The room that an element asks for, and then the room that it got.
pub(super) struct Node {
    pub is_row: bool,
    pub is_centred: bool,
    pub gap: f32,
    pub padding: Vec2,
    pub weight: f32,
    pub grow: f32,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub max_height: Option<f32>,
    /// It scrolls, and so can make do with this height.
    pub least_height: Option<f32>,
    pub run: Option<Run>,
    pub children: Vec<Node>,
    pub fit: RowFit,

    pub rect: Rect,
    pub scale: Scale,
}

/// What has been done so far to make a row's contents fit its width.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowFit {
    Untouched,
    /// By this factor.
    SmallerType(f32),
    /// Its lines also share the width, and are cut short if they must be.
    Squeezed(f32),
}

/// What sizes are multiplied by.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub type_size: f32,
    pub length: f32,
}

/// The room that there is.
#[derive(Clone, Copy)]
pub(super) enum Room {
    /// All of this is filled. Only its type follows the interface scale, so that its controls stay in place.
    Panel(Rect),
    /// It is aligned in `within`, as tall as its contents, and grows with the interface scale.
    Dialog { within: Rect, width: f32, align: Align2 },
}

impl Default for Node {
    fn default() -> Node {
        Node {
            is_row: false,
            is_centred: false,
            gap: 0.0,
            padding: Vec2::ZERO,
            weight: 1.0,
            grow: 0.0,
            width: None,
            height: None,
            max_height: None,
            least_height: None,
            run: None,
            children: Vec::new(),
            fit: RowFit::Untouched,
            rect: Rect::NOTHING,
            scale: Scale { type_size: 1.0, length: 1.0 },
        }
    }
}

impl Node {
    /// Gives every node its rectangle, at the largest scale up to `wanted` at which all of them fit.
    pub fn place(&mut self, pane: &Pane, room: Room, wanted: f32) {
        let (Room::Panel(area) | Room::Dialog { within: area, .. }) = room;
        let mut scale = wanted;
        loop {
            self.solve(pane, room, scale);
            if self.tighten_rows() {
                continue;
            }
            let used = self.lowest_edge() + self.padding.y * self.scale.length - self.rect.top();
            if used <= area.height() + 1.0 || scale <= LEAST_SCALE {
                return;
            }
            // The height of wrapped text goes with the square of its size.
            scale = (scale * (area.height() / used).sqrt()).min(scale - 0.04).max(LEAST_SCALE);
            self.loosen_rows();
        }
    }

    fn solve(&mut self, pane: &Pane, room: Room, scale: f32) {
        let mut tree = TaffyTree::new();
        let (area, length_scale, size) = match room {
            Room::Panel(area) => (area, scale.min(1.0), Size::from_lengths(area.width(), area.height())),
            Room::Dialog { within, width, .. } => {
                let width = (width * scale.max(1.0)).min(within.width());
                (within, scale, Size { width: length(width), height: auto() })
            }
        };
        self.set_scale(Scale { type_size: scale, length: length_scale }, pane);
        let max_size = Size { width: auto(), height: length(area.height()) };
        let root = self.add_to(&mut tree, Style { size, max_size, ..self.own_style() });
        tree.compute_layout_with_measure(root, Size::max_content(), |input, _, node, style| {
            let measure = |known: Size<Option<f32>>, available: Size<AvailableSpace>| {
                let width = known.width.or(available.width.into_option());
                let size = node.map_or(Vec2::ZERO, |node: &mut &Node| node.measure(pane, width));
                Size { width: size.x, height: size.y }
            };
            taffy::compute_leaf_layout(input, style, |_, _| 0.0, measure)
        })
        .expect("the root is in the tree");
        let mut places = Vec::new();
        read_places(&tree, root, &mut places);
        let align = if let Room::Dialog { align, .. } = room { align } else { Align2::CENTER_CENTER };
        let corner = align.align_size_within_rect(places[0].size(), area).min.round();
        self.take_places(&mut places.into_iter(), corner.to_vec2());
    }

    fn set_scale(&mut self, outer: Scale, pane: &Pane) {
        let factor = match self.fit {
            RowFit::Untouched => 1.0,
            RowFit::SmallerType(factor) | RowFit::Squeezed(factor) => factor,
        };
        self.scale = Scale { type_size: outer.type_size * factor, ..outer };
        self.run.iter_mut().for_each(|run| run.prepare(pane, self.scale.type_size));
        self.children.iter_mut().for_each(|child| child.set_scale(self.scale, pane));
    }

    fn add_to<'n>(&'n self, tree: &mut TaffyTree<&'n Node>, style: Style) -> NodeId {
        let children =
            Vec::from_iter(self.children.iter().map(|child| child.add_to(tree, child.style_in(self))));
        match self.run {
            Some(_) => tree.new_leaf_with_context(style, self),
            None => tree.new_with_children(style, &children),
        }
        .expect("its children are in the tree")
    }

    /// How it arranges its children.
    fn own_style(&self) -> Style {
        let (x, y) = (length(self.padding.x), length(self.padding.y * self.scale.length));
        Style {
            flex_direction: if self.is_row { FlexDirection::Row } else { FlexDirection::Column },
            justify_content: if self.is_centred {
                JustifyContent::SAFE_CENTER
            } else {
                JustifyContent::START
            },
            gap: Size { width: length(self.gap), height: length(self.gap * self.scale.length) },
            padding: taffy::Rect { left: x, right: x, top: y, bottom: y },
            ..Style::default()
        }
    }

    fn style_in(&self, parent: &Node) -> Style {
        let (scale, mut style) = (self.scale.length, self.own_style());
        let share = if parent.is_row { self.weight } else { self.grow };
        (style.flex_grow, style.flex_shrink) = (share, 0.0);
        style.flex_basis = if share > 0.0 { length(0.0) } else { auto() };
        style.size.width = self.width.map_or(auto(), |width| length(width * scale.max(1.0)));
        style.max_size.height = self.max_height.map_or(auto(), |height| length(height * scale));
        match self.height {
            // As a basis it leaves the least height to the contents, so they never spill out.
            Some(height) if self.grow > 0.0 && !parent.is_row => style.flex_basis = length(height * scale),
            Some(height) => style.size.height = length(height * scale),
            None => {}
        }
        if !parent.is_row {
            if let Some(least) = self.least_height.filter(|_| self.grow == 0.0) {
                (style.flex_shrink, style.min_size.height) = (1.0, length(least * scale));
            }
            style.align_self = self.width.map(|_| AlignItems::CENTER);
            return style;
        }
        style.align_self = self.height.filter(|_| self.grow == 0.0).map(|_| AlignItems::CENTER);
        if share > 0.0 && self.run.is_none() {
            // It keeps to its share, and any row inside it makes its own contents fit.
            style.min_size.width = length(0.0);
        } else if share > 0.0 && matches!(parent.fit, RowFit::Squeezed(_)) {
            (style.flex_basis, style.flex_shrink, style.min_size.width) = (auto(), 1.0, length(0.0));
        }
        style
    }

    fn measure(&self, pane: &Pane, width: Option<f32>) -> Vec2 {
        match &self.run {
            Some(Run { flow: Flow::Line, size, .. }) => *size,
            // It takes what is left, whatever its length.
            Some(run @ Run { flow: Flow::Scrolls, .. }) if self.grow > 0.0 => vec2(0.0, run.least_height()),
            Some(run) => {
                let wrapped = width.map_or(0.0, |width| run.wrap(pane.painter(), width).size().y);
                vec2(0.0, wrapped.max(run.least_height()))
            }
            None => Vec2::ZERO,
        }
    }

    fn take_places(&mut self, places: &mut impl Iterator<Item = Rect>, parents_corner: Vec2) {
        self.rect = places.next().unwrap_or(Rect::NOTHING).translate(parents_corner);
        self.children.iter_mut().for_each(|child| child.take_places(places, self.rect.min.to_vec2()));
    }

    /// Takes the next step with each row that is too wide, and says whether there was one to take.
    fn tighten_rows(&mut self) -> bool {
        let end = self.children.last().filter(|_| self.is_row).map(|last| last.rect.right() + self.padding.x);
        let before = self.fit;
        if let Some(end) = end.filter(|&end| end > self.rect.right() + 1.0) {
            self.fit = match before {
                RowFit::Untouched => {
                    RowFit::SmallerType((0.94 * self.rect.width() / (end - self.rect.left())).max(0.6))
                }
                RowFit::SmallerType(factor) | RowFit::Squeezed(factor) => RowFit::Squeezed(factor),
            };
        }
        self.children.iter_mut().fold(self.fit != before, |any, child| child.tighten_rows() | any)
    }

    fn loosen_rows(&mut self) {
        self.fit = RowFit::Untouched;
        self.children.iter_mut().for_each(Node::loosen_rows);
    }

    fn lowest_edge(&self) -> f32 {
        let edge = |child: &Node| child.rect.bottom().max(child.lowest_edge());
        self.children.iter().map(edge).fold(self.rect.top(), f32::max)
    }
}

/// Each node's rectangle within its parent, with a parent before its children.
fn read_places<C>(tree: &TaffyTree<C>, node: NodeId, places: &mut Vec<Rect>) {
    let taffy::Layout { location, size, .. } = tree.layout(node).expect("the node is in the tree");
    places.push(Rect::from_min_size((location.x, location.y).into(), vec2(size.width, size.height)));
    taffy::TraversePartialTree::child_ids(tree, node).for_each(|child| read_places(tree, child, places));
}
