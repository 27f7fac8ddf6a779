//! Tells from the stones alone that nothing is left to play for. In doubt, it says that something is.

use super::regions::{empty_regions, encloser, regions, touches};
use super::{DeadStones, eyes};
use crate::games::go::{Board, Colour, Game, Grid, Point};

/// A dead stone that is one of the last so many moves may still be fighting.
const FRESH_MOVES: usize = 2;
/// With more stones than this in one area, it takes reading to call them dead.
const MOST_DEAD: usize = 12;

/// Whether a stone has been played for one point in five, which ends the opening.
pub fn is_well_under_way(game: &Game) -> bool {
    let captured = game.captures().black + game.captures().white;
    5 * (game.board().stones().count() + captured as usize) >= game.size().area()
}

/// Whether every border is closed, no territory has room for an invasion, and no fight is going on.
pub fn is_settled(game: &Game) -> bool {
    if !is_well_under_way(game) {
        return false;
    }
    let (board, dead) = (game.board(), plainly_dead(game.board()));
    let living = dead.removed_from(board);
    let is_fresh =
        |stone| game.move_number(stone).is_some_and(|number| number + FRESH_MOVES > game.move_count());
    let is_closed = |region: &Vec<Point>| encloser(&living, region).is_some() || is_neutral(&living, region);
    empty_regions(&living).iter().all(is_closed)
        && !has_room_to_invade(&living)
        && !dead.points().any(is_fresh)
        && living.groups().all(|(group, _)| board.liberties(&group).len() > 1)
}

/// The small groups that are shut in without two eyes.
fn plainly_dead(board: &Board) -> DeadStones {
    let (size, eyes) = (board.size(), eye_values(board));
    let areas_of = |owner| {
        regions(size, |point| board.get(point) != Some(owner)).into_iter().map(move |area| (owner, area))
    };
    let mut areas: Vec<_> = Colour::BOTH.into_iter().flat_map(areas_of).collect();
    // The smallest first, since a group's eyes may hold dead stones themselves.
    areas.sort_by_key(|(_, area)| area.len());
    let mut dead = Grid::filled(size, false);
    for (owner, area) in areas.into_iter().filter(|(_, area)| 2 * area.len() < size.area()) {
        let is_few = area.iter().filter(|&&point| board.get(point).is_some()).count() <= MOST_DEAD;
        let has_two_eyes = area.iter().map(|&point| eyes[point]).sum::<u32>() >= 2;
        let mut around = area.iter().flat_map(|&point| size.neighbours(point));
        if is_few && !has_two_eyes && !around.any(|next| dead[next] && board.get(next) == Some(owner)) {
            area.into_iter().for_each(|point| dead[point] = board.get(point).is_some());
        }
    }
    size.points().filter(|&point| dead[point]).collect()
}

/// The eyes that each enclosed space is worth, on one of its points.
fn eye_values(board: &Board) -> Grid<u32> {
    let mut values = Grid::filled(board.size(), 0);
    for space in empty_regions(board) {
        if let (Some(owner), Some(&first)) = (encloser(board, &space), space.first())
            && (space.len() > 1 || !is_false_eye(board, first, owner))
        {
            values[first] = eyes::worth(&space, |_| false);
        }
    }
    values
}

/// The opponent holds two of a false eye's diagonals, or one at the edge.
fn is_false_eye(board: &Board, eye: Point, owner: Colour) -> bool {
    let diagonal = |(dx, dy)| Point { x: eye.x.wrapping_add_signed(dx), y: eye.y.wrapping_add_signed(dy) };
    let diagonals = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(diagonal);
    let held = diagonals.into_iter().filter(|&point| board.get(point) == Some(!owner)).count();
    held + usize::from(board.size().neighbours(eye).count() < 4) >= 2
}

/// Whether neither side can make a point in `region`: both touch all of it, but for one that takes two moves to close.
fn is_neutral(living: &Board, region: &[Point]) -> bool {
    let is_shared = |point| Colour::BOTH.into_iter().all(|colour| touches(living, point, colour));
    let openings = |point| living.size().neighbours(point).filter(|&next| living.get(next).is_none()).count();
    let mut unshared = region.iter().copied().filter(|&point| !is_shared(point));
    unshared.next().is_none_or(|point| openings(point) >= 2 && unshared.next().is_none())
}

/// Whether there is an empty square in which a new group might live. A large board has larger territories.
fn has_room_to_invade(living: &Board) -> bool {
    let size = living.size();
    let side = if size.area() > 13 * 13 { 6 } else { 4 };
    let is_empty = |point| size.contains(point) && living.get(point).is_none();
    size.points().any(|Point { x, y }| (y..y + side).all(|y| (x..x + side).all(|x| is_empty(Point { x, y }))))
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::games::go::record::{Collection, Cursor};
    use crate::games::go::testing::{diagram, play};
    use crate::games::go::{Move, Rules};

    /// Each side has a dead stone, and E5 is neutral.
    const FINISHED: &str = "
        . . . X X O . . .
        . O . . X O . . .
        . . . . X O O . .
        . X . X X O . . .
        . . . X . O . . .
        . . . X O O . X .
        . . X X + O . . .
        . . . X O . O . .
        . . . X O . . . .";

    fn finished() -> Game {
        diagram(Rules::Japanese, &FINISHED.replace('+', "O"))
    }

    #[test]
    fn dead_stones_and_neutral_points_leave_nothing_to_play_for() {
        assert!(is_settled(&finished()));
    }

    #[test]
    fn a_gap_in_a_wall_is_still_to_be_played() {
        assert!(!is_settled(&diagram(Rules::Japanese, &FINISHED.replace("X X + O", "X X . ."))));
    }

    #[test]
    fn an_invasion_is_a_fight_until_it_is_left_alone() {
        let mut game = finished();
        play(&mut game, "H8 H7").unwrap();
        assert!(!is_settled(&game));
        play(&mut game, "E5").unwrap();
        assert!(is_settled(&game));
    }

    #[test]
    fn a_stone_in_atari_is_still_to_be_saved() {
        let ko = ". . X O . .\n. . X O . .\n. X . X O .\n. . X O . .\n. . X O . .";
        assert!(!is_settled(&diagram(Rules::Japanese, ko)));
    }

    #[test]
    fn a_large_group_without_eyes_is_not_plainly_dead() {
        let position = ". X O O X O . O\n".to_owned() + &". X O O X O O .\n".repeat(6) + ". X . . X O . O";
        assert_eq!(
            plainly_dead(diagram(Rules::Japanese, &position).board()).points().find(|stone| stone.x == 2),
            None
        );
    }

    #[test]
    fn neither_the_opening_nor_a_wide_open_territory_is_settled() {
        assert!(!is_settled(&diagram(Rules::Japanese, ". . .\n. X .\n. . .")));
        assert!(!is_settled(&diagram(Rules::Japanese, &". . . X O . . . .\n".repeat(9))));
    }

    #[test]
    #[ignore = "a measurement, which needs PARLOUR_CORPUS"]
    fn how_often_counted_games_are_settled() {
        let path = std::path::Path::new(&std::env::var_os("PARLOUR_CORPUS").unwrap()).join("go/counted.sgf");
        let games = Collection::from_bytes(&std::fs::read(path).unwrap()).unwrap();
        let (mut at_end, mut early, mut positions, start) = (0, Vec::new(), 0, Instant::now());
        for record in games.games() {
            let (mut game, mut settled) = (Cursor::new(record), Vec::new());
            for node in record.tree().main_line() {
                game.seek(record, node);
                if let Some((_, Move::Place(_))) = game.game().last_move() {
                    settled.push(is_settled(game.game()));
                }
            }
            positions += settled.len() as u32;
            at_end += usize::from(is_settled(game.game()));
            early.extend(settled.iter().rev().rposition(|&is_settled| is_settled).filter(|&left| left > 20));
        }
        let each = start.elapsed() / positions;
        println!("{at_end} settled at the end, and some with {early:?} stones to come; {each:?} a position");
    }
}
