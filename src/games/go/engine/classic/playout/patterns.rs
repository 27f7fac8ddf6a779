//! The 3×3 shapes that call for a local answer, after Gelly, Wang, Munos and Teytaud's MoGo.

use std::sync::LazyLock;

use crate::games::go::engine::classic::board::{Cell, Vertex};

/// The move is in the middle. `x` and `o` are anything but that colour, `#` is off the board, and `?` is
/// anything. Each shape holds for either side, turned or mirrored.
const SHAPES: [[&str; 3]; 13] = [
    // Hane.
    ["XOX", "...", "???"],
    ["XO.", "...", "?.?"],
    ["XO?", "X..", "x.?"],
    // Attachment.
    [".O.", "X..", "..."],
    // Cuts.
    ["XO?", "O.o", "?o?"],
    ["XO?", "O.X", "???"],
    ["?X?", "O.O", "ooo"],
    ["OX?", "o.O", "???"],
    // On the edge.
    ["X.?", "O.?", "###"],
    ["OX?", "X.O", "###"],
    ["?X?", "x.O", "###"],
    ["?XO", "x.x", "###"],
    ["?OX", "X.O", "###"],
];

/// One bit for each value of a vertex's surroundings.
pub struct Patterns([u64; 1 << 10]);

pub static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let mut patterns = Patterns([0; _]);
    for shape in SHAPES {
        for symmetry in 0..8 {
            let symbols = Vertex::AROUND.map(|step| symbol(shape, step, symmetry));
            patterns.insert(&symbols, 0, [Cell::Black, Cell::White]);
            patterns.insert(&symbols, 0, [Cell::White, Cell::Black]);
        }
    }
    patterns
});

impl Patterns {
    /// Whether a point with these surroundings is the middle of one of the shapes.
    pub fn matches(&self, surroundings: u16) -> bool {
        self.0[usize::from(surroundings / 64)] >> (surroundings % 64) & 1 == 1
    }

    /// Adds every way to fill in `symbols` below the cells already `chosen`.
    fn insert(&mut self, symbols: &[u8], chosen: u16, [x, o]: [Cell; 2]) {
        let Some((&symbol, rest)) = symbols.split_last() else {
            self.0[usize::from(chosen / 64)] |= 1 << (chosen % 64);
            return;
        };
        for cell in [Cell::Empty, Cell::Black, Cell::White, Cell::Edge] {
            let fits = match symbol {
                b'X' => cell == x,
                b'O' => cell == o,
                b'x' => cell != x,
                b'o' => cell != o,
                b'.' => cell == Cell::Empty,
                b'#' => cell == Cell::Edge,
                _ => true,
            };
            if fits {
                self.insert(rest, chosen << 2 | cell as u16, [x, o]);
            }
        }
    }
}

fn symbol(shape: [&str; 3], (dx, dy): (i8, i8), symmetry: u8) -> u8 {
    let flip = |delta: i8, bit: u8| if symmetry & bit == 0 { 1 + delta } else { 1 - delta } as usize;
    let (x, y) = (flip(dx, 1), flip(dy, 2));
    let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
    shape[y].as_bytes()[x]
}
