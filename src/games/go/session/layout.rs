//! Where each node goes in a drawing of the tree: a column for each depth, and a row for each branch.

use std::ops::Range;

use crate::games::go::Colour;
use crate::games::go::record::{NodeId, Tree};

/// One node's place in the drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub node: NodeId,
    pub column: usize,
    /// The main line is row 0.
    pub row: usize,
    /// The parent is in the column before. A line down that column and one step across meets no other node.
    pub parent_row: Option<usize>,
    /// The side that moves here, if there is a move.
    pub colour: Option<Colour>,
    /// The number of this node's move, or of the last one before it.
    pub move_number: usize,
    pub has_comment: bool,
    pub sets_stones: bool,
}

/// Every node of a tree, in columns and rows.
#[derive(Clone, Debug)]
pub struct Layout {
    /// Each from the top down.
    columns: Vec<Vec<Cell>>,
    /// Each node's column, and its place in that column.
    places: Vec<Option<(usize, usize)>>,
    rows: usize,
}

impl Layout {
    pub(super) fn of(tree: &Tree) -> Layout {
        let mut layout = Layout { columns: Vec::new(), places: vec![None; tree.capacity()], rows: 0 };
        // In this order a later fork is placed before an earlier one, so that branches nest and never cross.
        for node in tree.nodes() {
            let (column, properties) = (tree.depth(node), tree.properties(node));
            let parent = tree.parent(node).and_then(|parent| layout.cell(parent)).copied();
            let row = match parent {
                None => 0,
                Some(parent) if tree.previous_sibling(node).is_none() => parent.row,
                Some(_) => layout.first_free_row(tree, node),
            };
            let colour = properties.mover();
            layout.push(Cell {
                node,
                column,
                row,
                parent_row: parent.map(|parent| parent.row),
                colour,
                move_number: parent.map_or(0, |parent| parent.move_number) + usize::from(colour.is_some()),
                has_comment: properties.has("C"),
                sets_stones: properties.sets_stones(),
            });
        }
        layout
    }

    pub fn column_count(&self) -> usize {
        self.columns.len()
    }

    pub fn row_count(&self) -> usize {
        self.rows
    }

    pub fn cell(&self, node: NodeId) -> Option<&Cell> {
        let (column, place) = (*self.places.get(node.index())?)?;
        Some(&self.columns[column][place])
    }

    /// The cells in a window, and in each column the next one below it, whose line may cross the window.
    pub fn window(&self, columns: Range<usize>, rows: Range<usize>) -> impl Iterator<Item = &Cell> {
        self.columns.iter().take(columns.end).skip(columns.start).flat_map(move |cells| {
            let place = |row| cells.partition_point(|cell| cell.row < row);
            cells.iter().take(place(rows.end) + 1).skip(place(rows.start))
        })
    }

    /// The highest row for the branch that starts at `node`.
    fn first_free_row(&self, tree: &Tree, node: NodeId) -> usize {
        let below = |column: usize| {
            self.columns.get(column).and_then(|cells| cells.last()).map_or(0, |cell| cell.row + 1)
        };
        let branch = tree.line_from(node).map(|node| tree.depth(node));
        // The column after the branch's end may hold a line that comes down to a cell there.
        let clear_of_lines = |column| below(column).max(below(column + 1).saturating_sub(1));
        branch.map(clear_of_lines).max().unwrap_or(0)
    }

    fn push(&mut self, cell: Cell) {
        if cell.column == self.columns.len() {
            self.columns.push(Vec::with_capacity(1));
        }
        self.places[cell.node.index()] = Some((cell.column, self.columns[cell.column].len()));
        self.columns[cell.column].push(cell);
        self.rows = self.rows.max(cell.row + 1);
    }
}
