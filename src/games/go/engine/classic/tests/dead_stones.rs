//! Groups whose status playouts alone get wrong.

use super::*;

fn dead_stones(game: &Game) -> DeadStones {
    engine(Level::FirstDay, 1).dead_stones(game, &Stop::default()).unwrap()
}

/// The stones in lower case.
fn marked(position: &str) -> DeadStones {
    symbols(position)
        .1
        .into_iter()
        .filter(|(_, symbol)| symbol.is_lowercase())
        .map(|(point, _)| point)
        .collect()
}

/// A square diagram in every corner, both ways round and in both colours.
fn variants(position: &str) -> impl Iterator<Item = String> {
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

const BENT_FOURS: [&str; 2] = [
    "X X . o X . .
     X o o o X . .
     . o X X X . .
     o o X . . . .
     X X X X X X X
     O O O O O O O
     . O . O . O .",
    // With outside liberties.
    "X X . o . X .
     X o o o . X .
     . o X X X X .
     o o X . . . .
     X X X X X X X
     O O O O O O O
     . O . O . O .",
];

#[test]
fn bent_four_in_the_corner_is_dead_under_japanese_and_korean_rules() {
    for position in BENT_FOURS.into_iter().flat_map(variants) {
        for rules in [Rules::Japanese, Rules::Korean] {
            assert_eq!(dead_stones_in_haste(&diagram(rules, &position)), marked(&position), "{position}");
        }
    }
}

#[test]
fn bent_four_has_to_be_played_out_under_area_rules() {
    for (position, rules) in variants(BENT_FOURS[0]).zip(Rules::ALL[2..].iter().cycle()) {
        assert_eq!(dead_stones(&diagram(*rules, &position)), DeadStones::default(), "{position}");
    }
}

#[test]
fn a_killing_shape_is_dead_in_the_midst_of_a_territory_under_any_rules() {
    let position = "
        . . . . . . . . .
        X X X X X X X . .
        . . . . . . . . .
        o o o o o . X . .
        o . X . o . X . .
        o o X X o . X . .";
    for rules in Rules::ALL {
        assert_eq!(dead_stones(&diagram(rules, position)), marked(position), "{rules:?}");
    }
}

#[test]
fn two_groups_with_a_killing_shape_each_and_a_shared_liberty_live_in_seki() {
    let narrow = "
        O O . X . O . X X
        X X X X X O O O O
        O O O O O X X X X
        . O . O O X . X .";
    let roomy = "
        . O . X . O . X .
        X X X X X O O O O
        O O O O O X X X X
        . O . O O X . X .";
    for position in [narrow, roomy] {
        let game = diagram(Rules::Japanese, position);
        let dead = dead_stones(&game);
        assert!(!dead.contains(at(&game, "D4")) && !dead.contains(at(&game, "F4")), "{position} {dead:?}");
    }
}

#[test]
fn a_lone_stone_in_a_wide_territory_is_dead_and_an_opening_has_no_dead_stones() {
    let walls = "
        . . . . X O . . .
        . o . . X O . . .
        . . . . X O . . .
        . . . . X O . . .
        . . . . X O . x .
        . . . . X O . . .
        . . o . X O . . .
        . . . . X O . . .
        . . . . X O . . .";
    let opening = "
        . . . . . . .
        . X X X . O .
        . X . . . . .
        . X . . . O .
        . . . . . . .
        . X . . . . .
        . . . . . . .";
    for position in [walls, opening].into_iter().flat_map(|position| variants(position).step_by(5)) {
        assert_eq!(dead_stones(&diagram(Rules::Japanese, &position)), marked(&position), "{position}");
    }
}
