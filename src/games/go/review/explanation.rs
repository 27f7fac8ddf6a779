//! Why one move is worse than another, with the stones and the lines that show it.

use super::{Loss, Reason};
use crate::games::go::{Colour, Move, Point, Size};

/// Stands for an empty field.
const ABSENT: &str = "-";

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub colour: Colour,
    pub played: Move,
    pub better: Move,
    pub loss: Loss,
    pub reason: Reason,
    /// What the reason is about: stones from before the move, or empty points. The first gives them their name.
    pub stones: Vec<Point>,
    /// The same for the other part of a cut, or the other side of a race.
    pub others: Vec<Point>,
    /// How many points more than a pass the move played is worth, where the reason is its size.
    pub worth: Option<f32>,
    /// What follows the move played, and the better one. Both keep to the place, and may be empty.
    pub punishment: Vec<Move>,
    pub follow_up: Vec<Move>,
    pub aim: Option<Aim>,
}

/// What the better move does, where the reason leaves that unsaid.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    pub deed: Deed,
    /// The first gives them their name.
    pub stones: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Deed {
    Captures,
    Ataris,
    Attacks,
    /// It keeps own stones out of atari.
    Guards,
    Strengthens,
}

impl Explanation {
    /// The move played and its punishment.
    pub fn played_line(&self) -> Vec<Move> {
        [&[self.played], &self.punishment[..]].concat()
    }

    pub fn better_line(&self) -> Vec<Move> {
        [&[self.better], &self.follow_up[..]].concat()
    }

    /// The opponent's answer to the move played.
    pub fn reply(&self) -> Option<Point> {
        self.punishment.first()?.point()
    }

    /// Every point that the words are about.
    pub fn marked(&self) -> impl Iterator<Item = Point> {
        let aimed_at =
            self.aim.iter().flat_map(|aim| &aim.stones).filter(|stone| !self.stones.contains(stone));
        self.stones.iter().chain(&self.others).chain(aimed_at).copied()
    }

    /// As a record holds it: fields between spaces, and lists between commas.
    pub fn to_text(&self, size: Size) -> String {
        let list = |names: Vec<String>| if names.is_empty() { ABSENT.into() } else { names.join(",") };
        let moves = |moves: &[Move]| list(moves.iter().map(|&play| size.move_name(play)).collect());
        let points = |points: &[Point]| list(points.iter().map(|&point| size.point_name(point)).collect());
        let figure = |value: Option<f32>| value.map_or(ABSENT.into(), |value| format!("{value:.1}"));
        let fields = [
            self.reason.name().into(),
            self.colour.name().into(),
            moves(&self.played_line()),
            moves(&self.better_line()),
            format!("{:.3}", self.loss.win_rate),
            figure(self.loss.points),
            figure(self.worth),
            points(&self.stones),
            points(&self.others),
        ];
        let aim = self.aim.iter().flat_map(|aim| [<&str>::from(aim.deed).into(), points(&aim.stones)]);
        Vec::from_iter(fields.into_iter().chain(aim)).join(" ")
    }

    /// `None` unless the text is sound. Further fields are ignored.
    pub fn from_text(text: &str, size: Size) -> Option<Explanation> {
        const LONGEST_LINE: usize = 200;
        let [reason, colour, played, better, win_rate, points, worth, stones, others, ref rest @ ..] =
            text.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let moves = |list: &str, most| -> Option<Vec<Move>> {
            let names = list.split(',').filter(|&name| name != ABSENT).take(most);
            names.map(|name| size.parse_move(name)).collect()
        };
        let points_in = |list| moves(list, size.area())?.into_iter().map(Move::point).collect::<Option<_>>();
        let figure = |text: &str| text.parse().ok().filter(|value: &f32| value.abs() < 1e7);
        let (played, better) = (moves(played, LONGEST_LINE)?, moves(better, LONGEST_LINE)?);
        let ((&played, punishment), (&better, follow_up)) = played.split_first().zip(better.split_first())?;
        let aim = rest
            .first_chunk()
            .and_then(|&[deed, stones]| Some(Aim { deed: deed.parse().ok()?, stones: points_in(stones)? }));
        Some(Explanation {
            colour: Colour::BOTH.into_iter().find(|side| side.name() == colour)?,
            played,
            better,
            loss: Loss { win_rate: figure(win_rate)?, points: figure(points) },
            reason: reason.parse().ok()?,
            stones: points_in(stones)?,
            others: points_in(others)?,
            worth: figure(worth),
            punishment: punishment.into(),
            follow_up: follow_up.into(),
            aim,
        })
    }
}
