//! Reads ladders and nets, in which the attacker only ever takes one of the chain's last two liberties.

use crate::games::go::{Colour, Game, Move, Point};

/// The moves that are tried before a chain is taken to escape. A crowded board has many ways to give atari.
const MOST_MOVES: u32 = 2000;

/// How the attacker keeps hold of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chase {
    /// Every move is an atari.
    Ladder,
    /// A move may also leave the chain two liberties.
    Net,
}

impl Chase {
    /// Whether the chain on `stone` is captured although its owner plays first.
    pub fn catches_moving_second(self, game: &Game, stone: Point) -> bool {
        Reader::new(self, game, stone).defend().is_some()
    }

    /// Whether the chain on `stone` is captured if the attacker plays first.
    pub fn catches_moving_first(self, game: &Game, stone: Point) -> bool {
        Reader::new(self, game, stone).attack().is_some()
    }

    /// The moves by which the attacker, playing first, captures the chain on `stone` as it runs.
    pub fn capture_line(self, game: &Game, stone: Point) -> Option<Vec<Move>> {
        let lines = game.board().liberties_of(stone).into_iter();
        lines.filter_map(|first| self.capture_line_from(game, stone, first)).min_by_key(Vec::len)
    }

    /// The same with the attacker's `first` move given.
    pub fn capture_line_from(self, game: &Game, stone: Point, first: Point) -> Option<Vec<Move>> {
        let (mut game, mut line) = (game.clone(), Vec::new());
        let defender = game.board().get(stone)?;
        while game.board().get(stone).is_some() {
            let liberties = game.board().liberties_of(stone);
            let catches = |(point, after): &(Point, Game)| {
                (!line.is_empty() || *point == first)
                    && (liberties == [*point] || self.catches_moving_second(after, stone))
            };
            let (attack, after) = tries(&game, !defender, &liberties).find(catches)?;
            let room = |(_, after): &(Point, Game)| after.board().liberties_of(stone).len();
            let run =
                tries(&after, defender, &escapes(&after, stone)).filter(|run| room(run) > 0).max_by_key(room);
            line.push(Move::Place(attack));
            if after.board().get(stone).is_some() {
                line.push(run.as_ref().map_or(Move::Pass, |run| Move::Place(run.0)));
            }
            game = run.map_or(after, |run| run.1);
            // Captures and recaptures could go on for ever.
            if line.len() > game.size().area() {
                return None;
            }
        }
        Some(line)
    }
}

/// The points of the ladder that would catch the chain on `stone` if it did nothing but run. They may be far from
/// it. A chain in atari moves first.
pub fn ladder_path(game: &Game, stone: Point) -> Option<Vec<Point>> {
    let mut reader = Reader { only_runs: true, ..Reader::new(Chase::Ladder, game, stone) };
    let is_in_atari = game.board().liberties_of(stone).len() == 1;
    let mut path = if is_in_atari { reader.defend() } else { reader.attack() }?;
    path.sort_unstable();
    path.dedup();
    Some(path)
}

/// The longest ladder that the chain on `stone`, which is in atari and moves first, runs out of by extending.
/// `None` if that does not get it out.
pub fn escape_line(game: &Game, stone: Point) -> Option<Vec<Move>> {
    let (mut game, mut line) = (game.clone(), Vec::new());
    let defender = game.board().get(stone)?;
    let extend = |game: &Game| match game.board().liberties_of(stone)[..] {
        [liberty] => tries(game, defender, &[liberty]).next(),
        _ => None,
    };
    loop {
        let (run, after) = extend(&game)?;
        line.push(Move::Place(run));
        if after.board().get(stone).is_none() || Chase::Ladder.catches_moving_first(&after, stone) {
            return None;
        }
        let liberties = after.board().liberties_of(stone);
        let keeps_hold = |(_, next): &(Point, Game)| {
            let is_short = |(_, run): (Point, Game)| {
                run.board().liberties_of(stone).len() == 2 && !Chase::Ladder.catches_moving_first(&run, stone)
            };
            escapes(next, stone).len() == 1 && extend(next).is_some_and(is_short)
        };
        let Some((atari, next)) = tries(&after, !defender, &liberties).find(keeps_hold) else {
            return Some(line);
        };
        line.push(Move::Place(atari));
        game = next;
    }
}

/// Each of these `points` on which `colour` may play, with the game after that.
pub fn tries(game: &Game, colour: Colour, points: &[Point]) -> impl Iterator<Item = (Point, Game)> {
    points.iter().filter_map(move |&point| {
        let mut after = game.clone();
        after.play_as(colour, Move::Place(point)).ok().map(|()| (point, after))
    })
}

/// Where the chain on `stone` may gain a liberty: by extending, or by capturing a neighbour.
pub fn escapes(game: &Game, stone: Point) -> Vec<Point> {
    let (board, chain) = (game.board(), game.board().group(stone));
    let around = chain.iter().flat_map(|&point| game.size().neighbours(point));
    let attackers = around.filter(|&point| board.get(point) != board.get(stone));
    let captures = attackers.map(|point| board.liberties_of(point)).filter(|liberties| liberties.len() == 1);
    let mut escapes = board.liberties(&chain);
    for point in captures.flatten() {
        if !escapes.contains(&point) {
            escapes.push(point);
        }
    }
    escapes
}

/// Each of its searches gives the points on which the chain is caught, or `None` if it gets away.
struct Reader {
    chase: Chase,
    /// Whether only lines count in which the chain extends at every turn.
    only_runs: bool,
    game: Game,
    stone: Point,
    moves_left: u32,
}

impl Reader {
    fn new(chase: Chase, game: &Game, stone: Point) -> Reader {
        Reader { chase, only_runs: false, game: game.clone(), stone, moves_left: MOST_MOVES }
    }

    fn defend(&mut self) -> Option<Vec<Point>> {
        let Some(defender) = self.game.board().get(self.stone) else { return Some(Vec::new()) };
        let most_liberties = if self.chase == Chase::Ladder { 1 } else { 2 };
        let liberties = self.game.board().liberties_of(self.stone);
        if liberties.len() > most_liberties {
            return None;
        }
        let mut path = if self.only_runs { liberties } else { escapes(&self.game, self.stone) };
        for point in path.clone() {
            self.moves_left = self.moves_left.checked_sub(1)?;
            if self.game.play_as(defender, Move::Place(point)).is_ok() {
                let rest = self.attack();
                self.game.undo();
                path.extend(rest?);
            } else if self.only_runs {
                return None;
            }
        }
        Some(path)
    }

    fn attack(&mut self) -> Option<Vec<Point>> {
        let liberties = self.game.board().liberties_of(self.stone);
        // Where the rules allow suicide, the chain may have run into it.
        let Some(defender) = self.game.board().get(self.stone) else { return Some(liberties) };
        if liberties.len() > 2 {
            return None;
        }
        let rest = liberties.iter().find_map(|&point| {
            self.moves_left = self.moves_left.checked_sub(1)?;
            self.game.play_as(!defender, Move::Place(point)).ok()?;
            let rest = if liberties.len() == 1 { Some(Vec::new()) } else { self.defend() };
            self.game.undo();
            rest
        });
        Some([rest?, liberties].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::Rules;
    use crate::games::go::testing::{at, diagram, play};

    const LADDER: &str = "
        . . . . . . .
        . . . . . + .
        . . . . . . .
        . . . . . . .
        . X O . . . .
        . . X X . . .
        . . . . . . .";

    #[test]
    fn a_ladder_runs_to_the_far_corner_unless_a_stone_breaks_it() {
        let game = diagram(Rules::Japanese, LADDER);
        assert!(ladder_path(&game, at(&game, "C3")).unwrap().contains(&at(&game, "F6")));
        let broken = diagram(Rules::Japanese, &LADDER.replace('+', "O"));
        assert_eq!(ladder_path(&broken, at(&game, "C3")), None);
    }

    #[test]
    fn a_chain_escapes_by_capturing_one_of_its_attackers() {
        let mut game = diagram(Rules::Japanese, LADDER);
        play(&mut game, "C4 B4 pass A3 pass").unwrap();
        let stone = at(&game, "C3");
        assert_eq!(escapes(&game, stone), ["D3", "B2"].map(|name| at(&game, name)));
        assert!(!Chase::Ladder.catches_moving_second(&game, stone));
    }
}
