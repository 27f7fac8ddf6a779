//! Sorts a problem by how its fight goes.

use clap::ValueEnum;
use parlour::internals::go::{Colour, Game, Move, Point};
use serde::{Deserialize, Serialize};

use crate::lines::{Right, after, touch};
use crate::teacher::{Opinion, Teacher};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize, ValueEnum)]
pub enum Kind {
    Capturing,
    Ladder,
    Net,
    Connecting,
    Cutting,
    Living,
    Killing,
    Race,
}

/// The two ways that a problem can go.
pub struct Outcomes {
    /// The position after each of Black's moves in the main line.
    line: Vec<Game>,
    /// The teacher's opinion at the end of it.
    pub success: Opinion,
    /// White's move if Black passes, and the teacher's opinion after that.
    whites_move: Move,
    pub failure: Opinion,
}

impl Outcomes {
    pub fn of(teacher: &mut Teacher, game: &Game, right: &Right, whites_move: Move) -> Outcomes {
        let (mut line, mut end) = (Vec::new(), game.clone());
        for right in right.main_line() {
            end = after(&end, Move::Place(right.point));
            line.push(end.clone());
            if let Some(reply) = &right.reply {
                end = after(&end, Move::Place(reply.point));
            }
        }
        let failure = teacher.opinion(&after(&after(game, Move::Pass), whites_move));
        Outcomes { line, success: teacher.opinion(&end), whites_move, failure }
    }

    fn won_by(&self, winner: Colour) -> &Opinion {
        if winner == Colour::Black { &self.success } else { &self.failure }
    }

    /// Whether the point goes to whoever wins.
    fn is_at_stake(&self, point: Point) -> bool {
        Colour::BOTH.into_iter().all(|winner| self.won_by(winner).ownership(winner, point) > 0.4)
    }

    /// Whether the point is `colour`'s whoever wins.
    fn is_safe(&self, colour: Colour, point: Point) -> bool {
        Colour::BOTH.into_iter().all(|winner| self.won_by(winner).ownership(colour, point) > 0.5)
    }
}

impl Kind {
    /// The value of `GE`, which also names the file.
    pub fn genre(self) -> &'static str {
        match self {
            Kind::Capturing => "capturing",
            Kind::Ladder | Kind::Net => "ladders and nets",
            Kind::Connecting | Kind::Cutting => "connecting and cutting",
            Kind::Living | Kind::Killing => "life and death",
            Kind::Race => "capturing races",
        }
    }

    /// `None` for a fight that is none of these, such as running away.
    pub fn of(
        game: &Game,
        target: Point,
        region: &[Point],
        right: &Right,
        outcomes: &Outcomes,
    ) -> Option<Kind> {
        let (board, defender) = (game.board(), game.board().get(target)?);
        let (chain, is_attack) = (board.group(target), defender == Colour::White);
        let own_liberties = board.liberties(&chain);
        let is_rival = |(other, colour): &(Vec<Point>, Colour)| {
            *colour != defender
                && region.contains(&other[0])
                && outcomes.is_at_stake(other[0])
                && touch(other, &chain)
        };
        let rival = board.groups().filter(is_rival).map(|(other, _)| other).max_by_key(Vec::len);
        let group =
            game.size().flood(target, |point| outcomes.won_by(defender).ownership(defender, point) > -0.2);
        let stones = || group.iter().copied().filter(|&point| board.get(point) == Some(defender));
        let friends: Vec<_> = stones().filter(|&stone| outcomes.is_safe(defender, stone)).collect();

        if let Some(rival) = rival.as_ref().filter(|rival| rival.len() >= 3 && chain.len() >= 3) {
            let counts = [board.liberties(rival).len(), own_liberties.len()];
            if counts[0].min(counts[1]) >= 2 && counts[0].abs_diff(counts[1]) <= 2 && !friends.is_empty() {
                return Some(Kind::Race);
            }
        }
        if friends.is_empty() && stones().count() >= 4 && own_liberties.len() >= 2 {
            return Some(if is_attack { Kind::Killing } else { Kind::Living });
        }
        let saving_move = if is_attack { outcomes.whites_move } else { Move::Place(right.point) };
        let joins =
            rival.is_none() && matches!(saving_move, Move::Place(point) if distance(point, &friends) <= 2);
        if !is_attack {
            let captures = rival.is_some() || outcomes.line.last()?.captures().black > 0;
            let connects = joins && own_liberties.len() >= 2;
            return if captures { Some(Kind::Capturing) } else { connects.then_some(Kind::Connecting) };
        }
        let ataris =
            outcomes.line.iter().take_while(|game| game.board().liberties_of(target).len() == 1).count();
        Some(match own_liberties.len() {
            _ if ataris >= 3 => Kind::Ladder,
            3.. if joins => Kind::Cutting,
            2 if joins && ataris == 0 && distance(right.point, &friends) == 1 => Kind::Cutting,
            2 | 3 if !own_liberties.contains(&right.point) && distance(right.point, &chain) <= 3 => Kind::Net,
            _ => Kind::Capturing,
        })
    }
}

/// The steps along the lines to the nearest of `others`.
pub fn distance(point: Point, others: &[Point]) -> u8 {
    others.iter().map(|other| other.distance(point)).min().unwrap_or(u8::MAX)
}
