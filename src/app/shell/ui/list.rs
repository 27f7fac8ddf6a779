//! Controls that scroll: a list or a table to choose from, and a text to read.

use std::ops::Range;

use bevy_egui::egui::{Align, Align2, Color32, Id, Rect, Sense, pos2, vec2};

use super::button::Icon;
use super::element::{Element, row, spacer};
use super::flex::Node;
use super::pane::Pane;
use super::theme::{self, BODY, FAINT, HOVERED, RADIUS, RAISED, TEXT, Tone, WELL};
use super::typeset::{Flow, Run, SCROLL_BAR, Words, type_size};
use crate::app::shell::input::{Direction, Intent, PadButton, Role, Widget};

const ROW: f32 = 34.0;
const MARGIN: f32 = 4.0;
const CELL_MARGIN: f32 = 8.0;
const ICON: f32 = 18.0;
/// More than any window shows.
const MOST_ROWS: usize = 30;

/// Where a list stands.
#[derive(Clone, Copy, Default)]
pub struct ListPlace {
    pub selected: usize,
    top: usize,
}

impl ListPlace {
    pub fn at(row: usize) -> ListPlace {
        ListPlace { selected: row, top: row }
    }
}

/// One of a table's columns.
#[derive(Clone, Copy)]
pub struct Column {
    /// Its share of the width.
    pub weight: f32,
    pub align: Align,
}

/// What a table has in one column of one row.
pub struct Cell {
    words: String,
    tone: Tone,
    icon: Option<Icon>,
}

impl Column {
    pub const fn left(weight: f32) -> Column {
        Column { weight, align: Align::Min }
    }

    pub const fn right(weight: f32) -> Column {
        Column { weight, align: Align::Max }
    }
}

pub fn cell(words: impl Into<String>) -> Cell {
    Cell { words: words.into(), tone: TEXT, icon: None }
}

impl Cell {
    pub fn colour(self, tone: Tone) -> Cell {
        Cell { tone, ..self }
    }

    /// A picture before its words.
    pub fn icon(self, icon: Icon) -> Cell {
        Cell { icon: Some(icon), ..self }
    }
}

/// How a list's rows are laid out and chosen.
pub struct Table {
    pub name: &'static str,
    pub columns: Vec<Column>,
    /// A click only selects a row, and it takes a second to choose it.
    pub selects_first: bool,
}

/// Shows as many of `count` rows as there is room for, and gives the one that was chosen. It is the focus's home.
pub fn list<'a>(
    name: &'static str,
    place: &'a mut ListPlace,
    count: usize,
    mut describe: impl FnMut(usize) -> String + 'a,
) -> Element<'a, usize> {
    let table = Table { name, columns: vec![Column::left(1.0)], selects_first: false };
    table.rows(place, count, move |row| vec![cell(describe(row))]).over(move |pane, _| {
        pane.controls.set_home(pane.id_of((name, 0_usize)));
        None
    })
}

impl Table {
    /// A row that stands over the table, with one of `titles` for each column.
    pub fn head<'a, A: 'a>(&self, titles: impl IntoIterator<Item = Element<'a, A>>) -> Element<'a, A> {
        let titles =
            titles.into_iter().zip(&self.columns).map(|(title, column)| row![title].weight(column.weight));
        row![Vec::from_iter(titles), spacer().width(SCROLL_BAR)].gap(0.0).padding(MARGIN, 0.0).height(28.0)
    }

    /// A title's words, in line with the cells of its column.
    pub fn title<'a, A: 'a>(&self, column: usize, words: Element<'a, A>) -> Element<'a, A> {
        row![if self.columns[column].align == Align::Max { words.right() } else { words }]
            .padding(CELL_MARGIN, 0.0)
    }

    /// Only the rows that are in view are asked for.
    pub fn rows<'a>(
        self,
        place: &'a mut ListPlace,
        count: usize,
        cells: impl FnMut(usize) -> Vec<Cell> + 'a,
    ) -> Element<'a, usize> {
        let height_of = |rows: usize| ROW * rows.max(1) as f32 + 2.0 * MARGIN;
        let node = Node { least_height: Some(height_of(count.min(5))), ..Node::default() };
        let list = Element::new(node, move |pane, node| pane.list(&self, node, place, count, cells));
        list.height(height_of(count.min(MOST_ROWS)))
    }
}

/// Text that wraps. If there is more than fits, it takes the focus and scrolls.
pub fn reader<'a, A: 'a>(name: &'static str, words: impl Into<Words>) -> Element<'a, A> {
    let run = Some(Run::new(words.into(), Flow::Scrolls));
    Element::new(Node { run, least_height: Some(BODY * 1.3), ..Node::default() }, move |pane, node| {
        pane.reader(name, node.rect, node.run.as_ref()?);
        None
    })
}

impl Pane<'_> {
    fn list(
        &mut self,
        table: &Table,
        node: &Node,
        place: &mut ListPlace,
        count: usize,
        mut cells: impl FnMut(usize) -> Vec<Cell>,
    ) -> Option<usize> {
        let (name, rect, inside) = (table.name, node.rect, node.rect.shrink(MARGIN));
        let shown = (inside.height() / (ROW * node.scale.length)).round().max(1.0) as usize;
        let widget = Widget { enabled: count > 0, ..self.control(name, Role::List, rect) };
        let id = widget.id;
        place.selected = place.selected.min(count.saturating_sub(1));
        let is_focused = self.add(widget);
        self.painter().rect_filled(rect, RADIUS, WELL.on(self.painter()));
        if is_focused {
            theme::focus_ring(self.painter(), rect.shrink(2.0), RADIUS - 2.0);
            let selected = self.step_by_keys(place.selected, count.saturating_sub(1), shown);
            if selected != place.selected {
                let top = place.top.clamp((selected + 1).saturating_sub(shown), selected);
                *place = ListPlace { selected, top };
            }
        }
        place.top = self.scroll_by_mouse(id, rect, place.top..place.top + shown, count);

        let (size, mut chosen) = (vec2(inside.width() - SCROLL_BAR, inside.height() / shown as f32), None);
        for row in (place.top..count).take(shown) {
            let line = Rect::from_min_size(inside.min + vec2(0.0, size.y * (row - place.top) as f32), size);
            let response = self.ui.interact(line, id.with(row), Sense::CLICK);
            let fill = match row == place.selected {
                true if is_focused => HOVERED,
                _ if response.hovered() => HOVERED,
                true => RAISED,
                false => Color32::TRANSPARENT.into(),
            };
            self.painter().rect_filled(line, RADIUS - 3.0, fill.on(self.painter()));
            let label = self.draw_cells(line, &table.columns, cells(row), fill == HOVERED);
            let on = Some(row == place.selected);
            self.add(Widget { name, index: row, on, ..Widget::new(Role::ListItem, label, line) });
            if self.clicked(&response, id) && !response.double_clicked() {
                chosen = Some(row).filter(|_| !table.selects_first || row == place.selected);
                place.selected = row;
            } else if table.selects_first && response.double_clicked() {
                chosen = Some(row).filter(|_| row == place.selected);
            }
        }
        chosen
            .or((is_focused && count > 0 && self.controls.take(&[Intent::Confirm])).then_some(place.selected))
    }

    /// Gives all their words. A row that is lit is too pale for quiet colours.
    fn draw_cells(&self, line: Rect, columns: &[Column], cells: Vec<Cell>, is_lit: bool) -> String {
        let unit = line.width() / columns.iter().map(|column| column.weight).sum::<f32>();
        let (mut left, font) = (line.left(), theme::plain(type_size(BODY, self.zoom)));
        for (column, cell) in columns.iter().zip(&cells) {
            let (right, ink) =
                (left + unit * column.weight, if is_lit { TEXT } else { cell.tone }.on(self.painter()));
            let mut room = Rect::from_x_y_ranges(left + CELL_MARGIN..=right - CELL_MARGIN, line.y_range());
            if let Some(icon) = cell.icon {
                icon(self.painter(), room.left_center() + vec2(ICON / 2.0, 0.0), ink);
                room.min.x += ICON + 6.0;
            }
            self.draw_line(room, Align2([column.align, Align::Center]), &cell.words, font.clone(), ink);
            left = right;
        }
        Vec::from_iter(cells.into_iter().map(|cell| cell.words).filter(|words| !words.is_empty())).join(", ")
    }

    fn reader(&mut self, name: &'static str, rect: Rect, run: &Run) {
        let galley = run.wrap(self.painter(), rect.width());
        let (count, line) = (galley.rows.len(), galley.size().y / galley.rows.len().max(1) as f32);
        let (shown, mut top) = (((rect.height() + 1.0) / line) as usize, 0);
        if count > shown {
            let widget =
                Widget { value: Some(run.string.clone()), ..self.control(name, Role::Document, rect) };
            let (id, key) = (widget.id, Id::new(&run.string));
            let kept = self.ui.data(|data| data.get_temp::<(Id, usize)>(id));
            top = kept.filter(|&(of, _)| of == key).map_or(0, |(_, top)| top);
            if self.add(widget) {
                theme::focus_ring(self.painter(), rect.expand(3.0), RADIUS - 4.0);
                top = self.step_by_keys(top, count - shown, shown);
            }
            top = self.scroll_by_mouse(id, rect, top..top + shown, count);
            self.ui.data_mut(|data| data.insert_temp(id, (key, top)));
        } else if !run.string.is_empty() {
            self.add(run.widget(Role::Text, rect));
        }
        let clip = Rect::from_min_size(rect.min, vec2(rect.width(), line * shown as f32));
        self.painter().with_clip_rect(clip).galley(
            rect.min - vec2(0.0, line * top as f32),
            galley,
            run.tone.on(self.painter()),
        );
    }

    /// An arrow at either end is left for the focus, which then moves on.
    fn step_by_keys(&mut self, at: usize, last: usize, page: usize) -> usize {
        let page = page as isize;
        let step = match self.controls.intent() {
            Some(Intent::Move(Direction::Up)) if at > 0 => -1,
            Some(Intent::Move(Direction::Down)) if at < last => 1,
            Some(Intent::PageUp | Intent::Pad(PadButton::LeftBumper)) => -page,
            Some(Intent::PageDown | Intent::Pad(PadButton::RightBumper)) => page,
            Some(Intent::Home | Intent::Pad(PadButton::LeftTrigger)) => isize::MIN,
            Some(Intent::End | Intent::Pad(PadButton::RightTrigger)) => isize::MAX,
            _ => return at,
        };
        self.controls.take(self.controls.intent().as_slice());
        at.saturating_add_signed(step).min(last)
    }

    /// Draws the scroll bar, and gives the top row after the wheel or a drag.
    fn scroll_by_mouse(&mut self, id: Id, rect: Rect, rows: Range<usize>, count: usize) -> usize {
        let Some(last) = count.checked_sub(rows.len()).filter(|&last| last > 0) else { return 0 };
        let mut top = rows.start;
        for direction in [Direction::Up, Direction::Down] {
            if self.ui.rect_contains_pointer(rect) && self.controls.take(&[Intent::Wheel(direction)]) {
                top = top.saturating_add_signed(3 * direction.step().y as isize);
            }
        }
        let track =
            Rect::from_min_max(pos2(rect.right() - SCROLL_BAR, rect.top()), rect.max).shrink2(vec2(0.0, 6.0));
        let length = (track.height() * rows.len() as f32 / count as f32).max(24.0);
        let travel = track.height() - length;
        if let Some(pointer) =
            self.ui.interact(track, id.with("bar"), Sense::CLICK | Sense::DRAG).interact_pointer_pos()
        {
            top = ((pointer.y - track.top() - length / 2.0) / travel * last as f32).round() as usize;
        }
        let top = top.min(last);
        let thumb =
            Rect::from_min_size(track.min + vec2(4.0, travel * top as f32 / last as f32), vec2(6.0, length));
        self.painter().rect_filled(thumb, 3.0, FAINT.on(self.painter()));
        top
    }
}
