//! Finds something that a side did well, however the game went.

use super::Match;
use crate::games::go::reading::regions::regions;
use crate::games::go::record::Cursor;
use crate::games::go::session::{Phase, Session, Way};
use crate::games::go::{Board, Colour, Ending, Margin, Move, Outcome, Point};

/// Something done well, the best kind first. A `number` is a move's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// The side's largest capture.
    Captured { number: usize, stones: usize },
    /// Stones were led out of atari, and were neither taken later nor counted as dead.
    Escaped { number: usize, stones: usize },
    /// The side's largest territory in the count.
    Territory { points: usize },
    /// Two groups were joined, into one that was not in atari.
    Connected { number: usize },
    /// A stone gave atari, and was not in atari itself.
    Atari { number: usize },
}

impl Praise {
    /// The greater is the better.
    fn merit(self) -> (u8, usize) {
        match self {
            Praise::Captured { stones, .. } => (5, stones),
            Praise::Escaped { stones, .. } => (4, stones),
            Praise::Territory { points } => (3, points),
            Praise::Connected { .. } => (2, 0),
            Praise::Atari { .. } => (1, 0),
        }
    }
}

impl Match {
    /// The best that `side` did in the main line. `None` before the result, or if there is nothing to say.
    pub fn praise(&self, side: Colour) -> Option<Praise> {
        if !self.record().has_result() {
            return None;
        }
        let mut end = self.session.clone();
        end.go(Way::Game);
        let all = praise_moves(&end, side).into_iter().chain(largest_territory(&end, side));
        // Backwards, so that the earliest of equals is chosen.
        all.rev().max_by_key(|praise| praise.merit())
    }
}

/// All that can be said for the moves of `side`, in the game that `end` shows the end of.
fn praise_moves(end: &Session, side: Colour) -> Vec<Praise> {
    let (record, mut found) = (end.record(), Vec::new());
    let mut cursor = Cursor::new(record);
    for node in record.tree().main_line().skip(1) {
        let own_move =
            record.tree().properties(node).played(record.size()).filter(|&(mover, _)| mover == side);
        let (before, captures) = (cursor.game().board().clone(), cursor.game().captures()[side]);
        cursor.seek(record, node);
        let (game, number) = (cursor.game(), cursor.move_number());
        let Some((_, Move::Place(point))) = own_move else { continue };
        if before.get(point).is_some() {
            continue;
        }
        let stones = (game.captures()[side] - captures) as usize;
        found.extend((stones > 0).then_some(Praise::Captured { number, stones }));
        if game.board().liberties_of(point).len() < 2 {
            continue;
        }
        let joined = groups_beside(&before, point, side);
        let stones = stones_in_atari(&before, &joined);
        let has_lasted = end.game().move_number(point) == game.move_number(point)
            && !end.dead_stones().contains(point)
            && end.game().board().liberties_of(point).len() > 1;
        let gives_atari = stones_in_atari(game.board(), &groups_beside(game.board(), point, !side)) > 0;
        found.extend((stones > 0 && has_lasted).then_some(Praise::Escaped { number, stones }));
        found.extend((joined.len() > 1).then_some(Praise::Connected { number }));
        found.extend(gives_atari.then_some(Praise::Atari { number }));
    }
    found
}

fn largest_territory(end: &Session, side: Colour) -> Option<Praise> {
    let is_on_points =
        matches!(end.phase(), Phase::Finished(Outcome::Draw | Outcome::Win(_, Margin::Points(_))));
    let was_counted = is_on_points && (end.has_count() || end.game().ending() == Some(Ending::Passes));
    let count = was_counted.then(|| end.count())?;
    let territories = regions(end.size(), |point| count.territory(point) == Some(side));
    territories.iter().map(Vec::len).max().map(|points| Praise::Territory { points })
}

/// The groups of `colour` that touch `point`, each once.
fn groups_beside(board: &Board, point: Point, colour: Colour) -> Vec<Vec<Point>> {
    let mut groups: Vec<Vec<Point>> = Vec::new();
    for next in board.size().neighbours(point) {
        if board.get(next) == Some(colour) && !groups.iter().any(|group| group.contains(&next)) {
            groups.push(board.group(next));
        }
    }
    groups
}

fn stones_in_atari(board: &Board, groups: &[Vec<Point>]) -> usize {
    groups.iter().filter(|group| board.liberties(group).len() == 1).map(Vec::len).sum()
}
