//! What an analyst expects after each of two moves.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::games::go::engine::{
    Analyst, Effort, EngineError, MoveList, Report, Restrictions, SearchOptions, Stop,
};
use crate::games::go::review::Loss;
use crate::games::go::{Board, Colour, Game, Grid, Move, Point};

/// A line is not followed further than this.
const LONGEST_LINE: usize = 5;
/// A move of a line is trusted if it has had so many visits.
const TRUSTED_VISITS: u32 = 5;
/// A move belongs to a place if it is within so many lines of it, across and down.
pub const NEAR: u8 = 2;
/// A place is what a loss is about if it has this share of it.
const SHARE_AT_STAKE: f32 = 0.3;

pub struct Thinker<'a> {
    pub analyst: &'a mut dyn Analyst,
    pub effort: Effort,
    pub stop: &'a Stop,
}

/// A move, and what is expected after it.
pub struct Future {
    pub play: Move,
    pub after: Game,
    /// From the opponent's reply on.
    line: Vec<Move>,
    /// 1 where the point ends up the mover's, and -1 for the opponent's. All 0 if the analyst does not say.
    pub ownership: Grid<f32>,
    /// Black's win rate and lead.
    prospects: (f32, Option<f32>),
}

/// The position before the move, and both futures.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub game: &'a Game,
    pub played: &'a Future,
    pub better: &'a Future,
}

impl Thinker<'_> {
    pub fn future(&mut self, game: &Game, play: Move) -> Result<Future, EngineError> {
        let mut after = game.clone();
        let illegal = |cause| EngineError::IllegalAnswer { answer: game.size().move_name(play), cause };
        after.force(game.to_play(), play).map_err(illegal)?;
        let report = self.analyst.report(&after, self.effort, self.stop)?;
        Ok(Future::of(play, after, report))
    }

    /// The same future, if the opponent has to answer at `place`.
    pub fn kept_near(&mut self, future: &Future, place: &[Point]) -> Result<Future, EngineError> {
        let report = self.report_near(&future.after, place, false, self.effort)?;
        Ok(Future::of(future.play, future.after.clone(), report))
    }

    /// A search whose first move is at `place` or beside it. An outside engine may play elsewhere even so.
    pub fn report_near(
        &mut self,
        game: &Game,
        place: &[Point],
        may_pass: bool,
        effort: Effort,
    ) -> Result<Report, EngineError> {
        let points = game.size().points().filter(|&point| distance(point, place) <= 1);
        let mut moves = HashSet::from_iter(points.map(Move::Place).filter(|&play| game.check(play).is_ok()));
        moves.extend((may_pass || moves.is_empty()).then_some(Move::Pass));
        let allowed = vec![MoveList { colour: game.to_play(), moves, plies: 1 }];
        let restrictions = Restrictions { allowed, avoided: Vec::new() };
        self.analyst.set_options(&SearchOptions { restrictions, ..SearchOptions::default() });
        let report = self.analyst.report(game, effort, self.stop);
        self.analyst.set_options(&SearchOptions::default());
        report
    }
}

impl Future {
    fn of(play: Move, after: Game, report: Report) -> Future {
        let owner = |point| report.ownership.as_ref().and_then(|blacks| blacks.get(point).copied());
        let ownership =
            Grid::from_fn(after.size(), |point| (!after.to_play()).lead(owner(point).unwrap_or(0.0)));
        let line = report.candidates.into_iter().take(1).flat_map(|best| {
            let is_searched = |&&visits: &&u32| visits >= TRUSTED_VISITS;
            let searched =
                best.details.map(|details| details.line_visits.iter().take_while(is_searched).count());
            best.line.into_iter().take(searched.map_or(usize::MAX, |moves| moves.max(1)))
        });
        Future { play, line: line.collect(), ownership, prospects: (report.win_rate, report.lead), after }
    }

    pub fn board(&self) -> &Board {
        self.after.board()
    }

    pub fn reply(&self) -> Option<Point> {
        self.line.first()?.point()
    }

    /// Whether the opponent is expected to play on any of these points.
    pub fn is_entered(&self, points: &[Point]) -> bool {
        self.line.iter().step_by(2).filter_map(|play| play.point()).any(|point| points.contains(&point))
    }

    /// The game after the opponent's `reply`, if that is legal.
    pub fn answered(&self, reply: Move) -> Option<Game> {
        let mut game = self.after.clone();
        game.play(reply).ok().map(|()| game)
    }

    /// The line in which the opponent plays this at once, if it may.
    pub fn taking(&self, play: Move) -> Vec<Move> {
        Vec::from_iter(self.after.check(play).is_ok().then_some(play))
    }

    pub fn loss_against(&self, other: &Future) -> Loss {
        Loss::between(!self.after.to_play(), other.prospects, self.prospects)
    }

    /// How surely these points end up the mover's, from -1 to 1.
    pub fn hold_on(&self, points: &[Point]) -> f32 {
        points.iter().map(|&point| self.ownership[point]).sum::<f32>() / points.len().max(1) as f32
    }

    /// The expected moves for as long as they keep to `place`, without exchanges elsewhere. They stop once the first of
    /// `stones` is captured.
    pub fn moves_near(&self, place: &[Point], stones: &[Point]) -> Vec<Move> {
        let (mut game, mut place, mut kept) = (self.after.clone(), place.to_vec(), Vec::new());
        let target = stones.first().copied().filter(|&stone| game.board().get(stone).is_some());
        let mut rest = &self.line[..];
        while kept.len() < LONGEST_LINE && target.is_none_or(|stone| game.board().get(stone).is_some()) {
            let is_near = |play: &Move| play.point().is_some_and(|point| distance(point, &place) <= NEAR);
            rest = match rest {
                [play, rest @ ..] if is_near(play) && game.play(*play).is_ok() => {
                    kept.push(*play);
                    place.extend(play.point());
                    rest
                }
                [one, other, rest @ ..] if !is_near(one) && !is_near(other) => rest,
                _ => break,
            };
        }
        kept
    }

    /// The same, ending on a move of the opponent's.
    pub fn line_near(&self, place: &[Point], stones: &[Point]) -> Vec<Move> {
        let mut line = self.moves_near(place, stones);
        line.truncate(line.len().saturating_sub(1 - line.len() % 2));
        line
    }

    /// The same, ending on one of the mover's.
    pub fn follow_up_near(&self, place: &[Point], stones: &[Point]) -> Vec<Move> {
        let mut line = self.moves_near(place, stones);
        line.truncate(line.len() / 2 * 2);
        line
    }
}

impl Evidence<'_> {
    pub fn mover(&self) -> Colour {
        self.game.to_play()
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    pub fn loss(&self) -> f32 {
        self.played.loss_against(self.better).in_points()
    }

    /// One side's chains before the move, the longest first.
    pub fn chains(&self, colour: Colour) -> Vec<Vec<Point>> {
        let own = self.board().groups().filter(|&(_, owner)| owner == colour);
        let mut chains = Vec::from_iter(own.map(|(chain, _)| chain));
        chains.sort_by_key(|chain| Reverse(chain.len()));
        chains
    }

    /// How much less surely the mover gets these points after the move played, from -2 to 2.
    pub fn fall(&self, points: &[Point]) -> f32 {
        self.better.hold_on(points) - self.played.hold_on(points)
    }

    /// How many points of the loss lie on these.
    pub fn weight(&self, points: &[Point]) -> f32 {
        self.fall(points) * points.len() as f32
    }

    /// Whether enough of the loss lies around these points for them to be its reason.
    pub fn is_at_stake(&self, place: &[Point]) -> bool {
        let around = self.game.size().points().filter(|&point| distance(point, place) <= NEAR);
        around.map(|point| self.fall(&[point])).sum::<f32>() >= SHARE_AT_STAKE * self.loss()
    }

    pub fn better_is_within(&self, lines: u8, place: &[Point]) -> bool {
        self.better.play.point().is_some_and(|point| distance(point, place) <= lines)
    }

    /// Whether the opponent is the first to play at the place of the better move, so that the chance there is gone.
    pub fn is_answered_there(&self) -> bool {
        let is_there = |play: &Move| play.point().is_some_and(|point| self.better_is_within(NEAR, &[point]));
        self.played.line.iter().position(is_there).is_some_and(|moves_before| moves_before % 2 == 0)
    }

    /// Whether the move played gives the opponent the chance to play there. One that has to be answered does not.
    pub fn is_left_open(&self) -> bool {
        self.is_answered_there() || !self.is_forcing()
    }

    /// Whether the opponent answers the move played on the spot.
    pub fn is_forcing(&self) -> bool {
        self.played
            .play
            .point()
            .zip(self.played.reply())
            .is_some_and(|(point, reply)| point.lines_to(reply) <= NEAR)
    }

    /// `stones` with the one that is to name them first: in their longest chain, and nearest to the better move.
    pub fn named(&self, mut stones: Vec<Point>) -> Vec<Point> {
        let near = self.better.play.point().or(self.played.play.point());
        stones.sort_by_cached_key(|&stone| {
            (Reverse(self.board().group(stone).len()), near.map(|near| near.distance(stone)))
        });
        stones
    }
}

/// The lines from `point` to the nearest of `place`, where a diagonal step counts as one.
pub fn distance(point: Point, place: &[Point]) -> u8 {
    place.iter().map(|&other| point.lines_to(other)).min().unwrap_or(u8::MAX)
}
