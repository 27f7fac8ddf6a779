//! A problem's right lines and refutations: the solver says what works, and the teacher what is natural.

use parlour::internals::go::problems::Solver;
use parlour::internals::go::{Colour, Game, Move, Point};

use crate::candidate::Rejection;
use crate::teacher::{Opinion, Teacher};

const REPLIES_TRIED: usize = 6;
const LONGEST: usize = 21;
/// The teacher's share on the right answers that makes a last exchange not worth asking.
const OBVIOUS: f32 = 0.95;

/// A right move of Black's, and how the problem goes on, if it does.
pub struct Right {
    pub point: Point,
    pub reply: Option<Reply>,
}

pub struct Reply {
    pub point: Point,
    /// The most natural first.
    pub answers: Vec<Right>,
    /// The teacher's share on them.
    pub share: f32,
}

impl Right {
    /// The moves of both sides in its shortest line.
    pub fn length(&self) -> usize {
        let answers = self.reply.iter().flat_map(|reply| &reply.answers);
        answers.map(Right::length).min().map_or(1, |shortest| shortest + 2)
    }

    /// Each of Black's moves in the main line.
    pub fn main_line(&self) -> impl Iterator<Item = &Right> {
        std::iter::successors(Some(self), |right| right.reply.as_ref()?.answers.first())
    }
}

pub fn after(game: &Game, play: Move) -> Game {
    let mut after = game.clone();
    after.force(game.to_play(), play).ok();
    after
}

/// Whether a line joins any point of `one` to any of `other`.
pub fn touch(one: &[Point], other: &[Point]) -> bool {
    one.iter().any(|point| other.iter().any(|&next| point.distance(next) == 1))
}

pub struct Reader<'a> {
    pub teacher: &'a mut Teacher,
    pub solver: Solver,
    /// How many more of Black's right moves the tree has room for.
    pub room: usize,
}

impl Reader<'_> {
    pub fn right(&mut self, game: &Game, point: Point) -> Result<Right, Rejection> {
        self.room =
            self.room.checked_sub(1).filter(|_| game.move_count() < LONGEST).ok_or(Rejection::TooLong)?;
        let game = after(game, Move::Place(point));
        let is_captured = game.board().get(self.solver.target()).is_none();
        Ok(Right { point, reply: if is_captured { None } else { self.reply(&game)? } })
    }

    /// White's most natural move that wins, by `opinion`.
    pub fn refutation(&mut self, game: &Game, opinion: &Opinion) -> Result<Move, Rejection> {
        let moves = opinion.ranked(self.solver.region(game)).into_iter().map(Move::Place);
        for play in moves.chain((self.solver.defender() == Colour::White).then_some(Move::Pass)) {
            if self.solver.wins_by(game, play).ok_or(Rejection::TooHard)? {
                return Ok(play);
            }
        }
        Err(Rejection::Ko)
    }

    /// White's most natural move that would win if Black did not answer it.
    fn reply(&mut self, game: &Game) -> Result<Option<Reply>, Rejection> {
        let mut tries = self.teacher.opinion(game).ranked(self.solver.region(game));
        if let ([escape], Colour::White) =
            (&game.board().liberties_of(self.solver.target())[..], self.solver.defender())
        {
            tries.sort_by_key(|point| point != escape);
        }
        for point in tries.into_iter().take(REPLIES_TRIED) {
            let replied = after(game, Move::Place(point));
            if self.solver.wins_by(&replied, Move::Pass).ok_or(Rejection::TooHard)? {
                continue;
            }
            let winning = self.solver.winning_moves(&replied).ok_or(Rejection::TooHard)?;
            let is_chase = self.is_chase(&replied, point);
            if winning.is_empty() {
                return Err(Rejection::Ko);
            } else if winning.len() > Solver::MOST_ANSWERS
                || (!is_chase && is_ko_threat(&replied, point, &winning))
            {
                continue;
            }
            let opinion = self.teacher.opinion(&replied);
            let share = opinion.share(&winning, &self.solver.region(&replied));
            let answers = opinion.ranked(winning).into_iter().map(|answer| self.right(&replied, answer));
            let answers: Vec<_> = answers.collect::<Result<_, _>>()?;
            let is_last = answers.iter().all(|answer| answer.reply.is_none());
            let is_padding = is_last && !is_chase && share >= OBVIOUS && game.move_count() > 1;
            return Ok((!is_padding).then_some(Reply { point, answers, share }));
        }
        Ok(None)
    }

    /// Whether the target is short of liberties, and White's `reply` runs with it, captures, or takes a
    /// liberty from a chain beside it.
    fn is_chase(&self, game: &Game, reply: Point) -> bool {
        let (board, target) = (game.board(), self.solver.target());
        let chain = board.group(target);
        let is_race = board.groups().any(|(other, colour)| {
            colour == Colour::Black && other.len() >= 3 && touch(&other, &chain) && touch(&other, &[reply])
        });
        let is_short = self.solver.defender() == Colour::White && board.liberties(&chain).len() <= 2;
        is_short && (chain.contains(&reply) || game.captures().white > 0 || is_race)
    }
}

/// Whether Black need only take the stone that was played, or join the stones that it puts in atari.
fn is_ko_threat(game: &Game, reply: Point, answers: &[Point]) -> bool {
    let beside = game.size().neighbours(reply).filter(|&next| game.board().get(next) == Some(Colour::Black));
    beside
        .chain([reply])
        .any(|stone| matches!(game.board().liberties_of(stone)[..], [last] if answers.contains(&last)))
}
