//! Stones that live after one move and die after the other, or that are left weak.
//!
//! The solver has the last word where it reaches. Elsewhere the ownership after both moves decides.

use super::evidence::{NEAR, distance};
use super::{Evidence, Proof};
use crate::games::go::reading::connection::gap;
use crate::games::go::reading::{Limits, Solver};
use crate::games::go::review::Reason;
use crate::games::go::{Colour, Game, Move, Point};

/// How surely stones must be alive after one move, and dead after the other, for that to be said.
const SURE: f32 = 0.3;
/// Stones whose ownership changes by this much are left weak, or are read out in case they die.
pub const SHAKEN: f32 = 0.3;
/// Stones that stay as safe as this are not weak.
const SAFE: f32 = 0.8;
/// A large group is weak if its ownership changes by this little, so long as its stones make this share of the loss.
const STIRRED: f32 = 0.08;
const WEAK_SHARE: f32 = 0.1;
/// So many stones are a group, which lives or dies. Fewer are caught, or get away.
const GROUP: usize = 4;
/// In a race, neither side has more liberties.
const RACE_LIBERTIES: usize = 6;
/// Nor has one side more than so many over the other.
const RACE_LEAD: usize = 2;
const LIMITS: Limits = Limits { empty_points: 10, positions: 8_000 };

impl Evidence<'_> {
    pub fn life_and_death(&self) -> Option<Proof> {
        let [own, theirs] = [self.mover(), !self.mover()].map(|side| self.decided(side));
        let race = |own, theirs| Proof { others: theirs, ..Proof::of(Reason::Race, own) };
        (own.clone().and_then(|own| Some(race(own.clone(), self.rival_of(&own)?))))
            .or_else(|| theirs.clone().and_then(|theirs| Some(race(self.rival_of(&theirs)?, theirs))))
            .or_else(|| larger([(Reason::GroupDies, own), (Reason::KillMissed, theirs)], GROUP))
    }

    pub fn few_stones(&self) -> Option<Proof> {
        let (own, theirs) = (self.decided(self.mover()), self.decided(!self.mover()));
        let lost = if own.as_ref().is_some_and(|own| self.cuts(own)) {
            Reason::CuttingStonesLost
        } else {
            Reason::StonesLost
        };
        let theirs = theirs.filter(|stones| !self.can_link_up(stones));
        larger([(lost, own), (Reason::CatchMissed, theirs)], 1)
    }

    /// Whether the opponent can answer the better move by joining these stones to others, with liberties to spare.
    fn can_link_up(&self, stones: &[Point]) -> bool {
        self.better.board().liberties_of(stones[0]).into_iter().any(|point| {
            let Some(game) = self.better.answered(Move::Place(point)) else { return false };
            game.board().liberties_of(point).len() > 2
                && game.board().group(point).iter().any(|stone| *stone != point && !stones.contains(stone))
        })
    }

    /// A group that is not safe, and that comes under attack after one move but not after the other.
    pub fn weak_group(&self) -> Option<Proof> {
        // Stones that the move played touches were not left alone.
        let is_left =
            |stones: &Vec<Point>| self.played.play.point().is_none_or(|point| distance(point, stones) > 1);
        let is_let_off = |stones: &Vec<Point>| is_left(stones) || self.better_is_within(1, stones);
        let own = self.shaken(self.mover()).filter(is_left);
        let theirs = self.shaken(!self.mover()).filter(is_let_off);
        let weight = |stones: &Option<Vec<Point>>| stones.as_ref().map_or(0.0, |all| self.weight(all));
        let is_in_danger = |stones: &Vec<Point>| stones.len() >= GROUP && self.played.hold_on(stones) < SURE;
        let (reason, stones) = match weight(&own) >= weight(&theirs) {
            true if own.as_ref().is_some_and(is_in_danger) => (Reason::GroupInDanger, own),
            true => (Reason::WeakGroup, own),
            false => (Reason::AttackMissed, theirs),
        };
        Some(Proof::of(reason, stones.filter(|_| self.is_left_open())?))
    }

    /// The stones of `colour` that are safer after one of the moves than after the other.
    pub fn shaken(&self, colour: Colour) -> Option<Vec<Point>> {
        let (sign, attacked) = if colour == self.mover() { (1.0, self.played) } else { (-1.0, self.better) };
        let is_unsafe =
            |chain: &[Point]| sign * attacked.hold_on(chain) < SAFE && self.fall(chain) >= STIRRED;
        let is_worth_keeping = |stones: &Vec<Point>| {
            let (fall, spared) = (self.fall(stones), sign * attacked.hold_on(stones) + self.fall(stones));
            spared > 0.0 && (fall >= SHAKEN || self.weight(stones) >= WEAK_SHARE * self.loss())
        };
        let mut stones = self.group(colour, is_unsafe).filter(is_worth_keeping)?;
        // A loose group may stretch far, so it is named where the fight is.
        stones.sort_by_key(|stone| self.better.play.point().map(|point| point.distance(*stone)));
        Some(stones)
    }

    /// The stones of `colour` whose life the move decides.
    fn decided(&self, colour: Colour) -> Option<Vec<Point>> {
        let (kept, lost) = match colour == self.mover() {
            true => (&self.better.after, &self.played.after),
            false => (&self.played.after, &self.better.after),
        };
        let changes_hands = |chain: &[Point]| {
            let (best, worse) = (self.better.hold_on(chain), self.played.hold_on(chain));
            best >= SURE && worse <= -SURE
                || best - worse >= SHAKEN
                    && best > 0.0
                    && worse < 0.0
                    && self.better_is_within(NEAR, chain)
                    && dies(lost, chain[0])
        };
        self.group(colour, changes_hands).filter(|stones| !dies(kept, stones[0]))
    }

    /// Of the chains that pass `test`, those that stand together near either move, and lose the most.
    fn group(&self, colour: Colour, test: impl Fn(&[Point]) -> bool) -> Option<Vec<Point>> {
        let mut chains = self.chains(colour);
        chains.retain(|chain| test(chain));
        let mut groups = Vec::new();
        while let Some(mut group) = chains.pop() {
            while let Some(next) = chains.iter().position(|chain| self.stand_together(chain, &group)) {
                group.extend(chains.remove(next));
            }
            groups.push(group);
        }
        groups.retain(|group| self.better_is_within(NEAR, group) && self.is_at_stake(group));
        groups
            .into_iter()
            .max_by(|one, other| self.weight(one).total_cmp(&self.weight(other)))
            .map(|group| self.named(group))
    }

    fn stand_together(&self, chain: &[Point], group: &[Point]) -> bool {
        let is_close = |&&stone: &&Point| distance(stone, chain) <= NEAR;
        group
            .iter()
            .filter(is_close)
            .any(|&stone| gap(self.board(), chain[0], stone).is_some_and(|gap| gap <= 2))
    }

    /// The chain that is in a capturing race with these stones: it touches them, both are short of liberties, and it
    /// lives or dies the other way round.
    fn rival_of(&self, stones: &[Point]) -> Option<Vec<Point>> {
        let board = self.board();
        let is_short = |chain: &[Point]| chain.len() >= 2 && board.liberties(chain).len() <= RACE_LIBERTIES;
        let is_rival = |chain: &Vec<Point>| {
            let touches = |&&stone: &&Point| chain.iter().any(|other| other.distance(stone) == 1);
            let is_close = |other: &[Point]| {
                is_short(other)
                    && board.liberties(other).len().abs_diff(board.liberties(chain).len()) <= RACE_LEAD
            };
            is_short(chain)
                && board.liberties(chain).len() > 1
                && stones.iter().filter(touches).any(|&stone| is_close(&board.group(stone)))
                && self.better.hold_on(chain) > 0.0
                && self.played.hold_on(chain) < 0.0
                && self.fall(chain) >= 2.0 * SURE
        };
        self.chains(!board.get(stones[0])?).into_iter().find(is_rival).map(|chain| self.named(chain))
    }
}

/// Whether the solver proves that the chain on `stone` is captured.
fn dies(game: &Game, stone: Point) -> bool {
    let Some(mut solver) = Solver::new(game, stone, LIMITS) else { return game.board().get(stone).is_none() };
    solver.winner(game) == Some(!solver.defender())
}

/// The reason with more stones, if it has so many. The mover's own come first, and win a tie.
fn larger(both: [(Reason, Option<Vec<Point>>); 2], fewest: usize) -> Option<Proof> {
    let proofs = both.into_iter().rev().filter_map(|(reason, stones)| Some(Proof::of(reason, stones?)));
    proofs.max_by_key(|proof| proof.stones.len()).filter(|proof| proof.stones.len() >= fewest)
}
