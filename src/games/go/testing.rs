//! Lets a test show its position as a diagram and its moves by name, and ask an engine about it.

use super::engine::neural::{Evaluator, Network, Neural};
use super::engine::{Effort, EngineInfo, EngineName, Reports};
use super::{Colour, DeadStones, Game, Illegal, Point, Rules, Size};

/// Black has 28 points of area and White 21, with one dead stone each.
pub const FINISHED: &str = "
    . . . X O . .
    . X . X O . .
    X X X X O O O
    . O . X O . .
    . . . X O X .
    X X X X O O O
    . . . X O . .";

/// The size of a diagram, and the symbol on each of its points.
pub fn symbols(diagram: &str) -> (Size, Vec<(Point, char)>) {
    let rows: Vec<String> = diagram.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "the diagram is ragged");
    let size = Size::new(rows[0].len() as u8, rows.len() as u8).unwrap();
    (size, size.points().zip(rows.concat().chars()).collect())
}

/// A game with Black to play and the usual komi, set up from rows of `X`, `O` and `.`, in either case.
pub fn diagram(rules: Rules, diagram: &str) -> Game {
    let (size, symbols) = symbols(diagram);
    let stone = |symbol| match symbol {
        'X' | 'x' => Some(Colour::Black),
        'O' | 'o' => Some(Colour::White),
        _ => None,
    };
    let stones: Vec<_> = symbols.into_iter().map(|(point, symbol)| (point, stone(symbol))).collect();
    let mut game = Game::new(size, rules, rules.usual_komi(0));
    game.set_up(&stones).unwrap();
    game
}

/// The stones in lower case.
pub fn marked(position: &str) -> DeadStones {
    symbols(position)
        .1
        .into_iter()
        .filter(|(_, symbol)| symbol.is_lowercase())
        .map(|(point, _)| point)
        .collect()
}

/// A square diagram in every corner, both ways round and in both colours.
pub fn variants(position: &str) -> impl Iterator<Item = String> {
    let rows: Vec<Vec<char>> =
        position.trim().lines().map(|row| row.chars().filter(|symbol| *symbol != ' ').collect()).collect();
    (0..16).map(move |variant| {
        let flip = |line: usize, bit| if variant & bit == 0 { line } else { rows.len() - 1 - line };
        let symbol = |x, y| {
            let (x, y) = (flip(x, 1), flip(y, 2));
            let symbol = if variant & 4 == 0 { rows[y][x] } else { rows[x][y] };
            let swapped =
                "XOxo".chars().zip("OXox".chars()).find(|&(from, _)| from == symbol && variant & 8 != 0);
            swapped.map_or(symbol, |(_, to)| to)
        };
        (0..rows.len()).flat_map(|y| (0..rows.len()).map(move |x| symbol(x, y)).chain(['\n'])).collect()
    })
}

pub fn at(game: &Game, name: &str) -> Point {
    game.size().parse_point(name).unwrap()
}

/// Plays moves such as `"C3 pass D4"` in turn. All but the last must be legal.
pub fn play(game: &mut Game, moves: &str) -> Result<(), Illegal> {
    let mut verdict = Ok(());
    for name in moves.split_whitespace() {
        assert_eq!(verdict, Ok(()), "the move before {name}");
        verdict = game.play(game.size().parse_move(name).unwrap());
    }
    verdict
}

/// Parlour's engine on the embedded network. It has one thread and a fixed seed, so it always answers the same.
pub fn embedded_engine() -> Neural {
    let network = Network::read(&include_bytes!("../../../network/parlour.bin.gz")[..]).unwrap();
    let info = EngineInfo { name: EngineName::Given("Embedded".into()), reports: Reports::Everything };
    Neural::new(info, vec![Box::new(Evaluator::new(std::sync::Arc::new(network)))], Effort::Visits(100), 1)
}
