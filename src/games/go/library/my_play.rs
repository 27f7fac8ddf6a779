//! One player's games together: what they lose a move, whether that is changing, and where the points go.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::{Cost, Entry, Library, Losses, SideLosses};
use crate::games::go::review::Kind;
use crate::games::go::{Colour, Goal, Rank};

/// A game with fewer moves is not worth a review.
const FEWEST_MOVES: usize = 10;
/// "Now" is so many games, and so is "before".
const LATELY: usize = 10;
/// Older games say little of today's weaknesses.
const COUNTED: usize = 50;

/// The names that one person plays under. Case does not matter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names(pub Vec<String>);

/// A game of the player's.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnGame {
    /// Its place in the library.
    pub game: usize,
    pub colour: Colour,
    /// `None` until it is reviewed.
    pub losses: Option<SideLosses>,
    pub is_reviewable: bool,
}

/// The player's games, the newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MyPlay {
    pub games: Vec<OwnGame>,
}

/// The points lost a move, lately and before that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    /// In each of the two stretches.
    pub games: usize,
    pub now: f32,
    /// `None` while there are too few games for two stretches.
    pub before: Option<f32>,
    /// The two differ by more than twice the standard error, so it is hardly luck.
    pub is_clear: bool,
}

/// One kind of moment, over the latest games.
#[derive(Clone, Debug, PartialEq)]
pub struct Weakness {
    pub kind: Kind,
    pub points_a_game: f32,
    /// The costliest first.
    pub examples: Vec<Example>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub game: usize,
    pub colour: Colour,
    pub move_number: usize,
    pub points: f32,
}

impl Names {
    pub fn has(&self, name: &str) -> bool {
        !name.is_empty() && self.0.iter().any(|own| is_same(own, name))
    }

    /// Adds a name, or takes it out if it is there.
    pub fn toggle(&mut self, name: &str) {
        if self.has(name) { self.0.retain(|own| !is_same(own, name)) } else { self.0.push(name.into()) }
    }

    /// The side that they played.
    pub fn colour_in(&self, game: &Entry) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.has(&game.players[colour]))
    }
}

fn is_same(one: &str, other: &str) -> bool {
    match one.is_ascii() {
        true => one.eq_ignore_ascii_case(other),
        false => one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase)),
    }
}

impl Library {
    /// Every player's name with the number of their games, the commonest first.
    pub fn commonest_names(&self) -> Vec<(String, usize)> {
        let mut counts = HashMap::<String, (&str, usize)>::new();
        let names = self.games().iter().flat_map(|game| [&game.players.black, &game.players.white]);
        for name in names.filter(|name| !name.is_empty()) {
            counts.entry(name.to_lowercase()).or_insert((name, 0)).1 += 1;
        }
        let mut names = Vec::from_iter(counts.into_values());
        names.sort_unstable_by_key(|&(name, games)| (Reverse(games), name));
        names.into_iter().map(|(name, games)| (name.into(), games)).collect()
    }
}

impl MyPlay {
    /// With fewer reviews than this, one bad day would decide the figures.
    pub const ENOUGH: usize = 5;

    pub fn of(library: &Library, losses: &Losses, names: &Names) -> MyPlay {
        let own = |(game, entry): (usize, &Entry)| {
            let colour = names.colour_in(entry)?;
            let is_reviewable = entry.goal == Goal::Territory && entry.trace.move_count() >= FEWEST_MOVES;
            let losses = losses.get(&entry.id).filter(|_| is_reviewable).map(|both| both.0[colour].clone());
            Some(OwnGame { game, colour, losses, is_reviewable })
        };
        MyPlay { games: library.games().iter().enumerate().filter_map(own).collect() }
    }

    /// The player's side of the game at this place in the library, if it is theirs.
    pub fn own(&self, game: usize) -> Option<&OwnGame> {
        self.games.get(self.games.binary_search_by_key(&game, |own| own.game).ok()?)
    }

    /// The newest first.
    pub fn reviewed(&self) -> impl Iterator<Item = (&OwnGame, &SideLosses)> + Clone {
        self.games.iter().filter_map(|own| Some((own, own.losses.as_ref()?)))
    }

    /// The places of the games that are still to be reviewed, the newest first.
    pub fn waiting(&self) -> impl Iterator<Item = usize> {
        self.games.iter().filter(|own| own.is_reviewable && own.losses.is_none()).map(|own| own.game)
    }

    /// As their newest game with a rank has it.
    pub fn rank(&self, library: &Library) -> Option<Rank> {
        self.games.iter().find_map(|own| Rank::from_record(&library.games()[own.game].ranks[own.colour]))
    }

    pub fn has_enough(&self) -> bool {
        self.reviewed().count() >= MyPlay::ENOUGH
    }

    /// Each reviewed game's place with its points lost a move, the oldest first.
    pub fn over_time(&self) -> Vec<(usize, f32)> {
        let each = self
            .reviewed()
            .filter_map(|(own, losses)| Some((own.game, losses.whole_game().points_a_move()?)));
        Vec::from_iter(each).into_iter().rev().collect()
    }

    /// Each game counts the same, however long it was.
    pub fn trend(&self) -> Option<Trend> {
        let all = Vec::from_iter(self.over_time().into_iter().rev().map(|(_, points)| points));
        let stretch = if all.len() < 2 * MyPlay::ENOUGH { all.len() } else { LATELY.min(all.len() / 2) };
        let mut stretches = all.chunks_exact(stretch.max(1)).map(mean_and_its_variance);
        let ((now, doubt), before) = (stretches.next()?, stretches.next());
        let is_clear =
            before.is_some_and(|(before, more)| (now - before).abs() > 2.0 * (doubt + more).sqrt());
        Some(Trend { games: stretch, now, before: before.map(|(mean, _)| mean), is_clear })
    }

    /// The games that the phases and the weaknesses are taken from.
    pub fn counted(&self) -> impl Iterator<Item = (&OwnGame, &SideLosses)> + Clone {
        self.reviewed().take(COUNTED)
    }

    pub fn phases(&self) -> [Cost; 3] {
        std::array::from_fn(|phase| self.counted().map(|(_, losses)| losses.phases[phase]).sum())
    }

    /// The costliest first, but for the moments of no known kind, which come last.
    pub fn weaknesses(&self) -> Vec<Weakness> {
        let mut by_kind = BTreeMap::<Kind, Vec<Example>>::new();
        for (&OwnGame { game, colour, .. }, losses) in self.counted() {
            for moment in &losses.moments {
                let example =
                    Example { game, colour, move_number: moment.move_number, points: moment.points };
                by_kind.entry(moment.kind).or_default().push(example);
            }
        }
        let games = self.counted().count() as f32;
        let mut all = Vec::from_iter(by_kind.into_iter().map(|(kind, mut examples)| {
            examples.sort_by(|one, other| other.points.total_cmp(&one.points));
            Weakness {
                kind,
                points_a_game: examples.iter().map(|one| one.points).sum::<f32>() / games,
                examples,
            }
        }));
        all.sort_by(|one, other| other.points_a_game.total_cmp(&one.points_a_game));
        all.sort_by_key(|weakness| weakness.kind == Kind::Other);
        all
    }
}

fn mean_and_its_variance(values: &[f32]) -> (f32, f32) {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    (mean, values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / (count - 1.0).max(1.0) / count)
}
