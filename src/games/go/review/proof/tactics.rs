//! Ataris, captures and ladders. The rules and exact reading show them, and the analyst only that they matter.

use super::fates::SHAKEN;
use super::{Evidence, Proof};
use crate::games::go::reading::connection::are_parted;
use crate::games::go::reading::ladder::{Chase, escape_line};
use crate::games::go::review::Reason;
use crate::games::go::{Game, Move, Point};

/// A chase is called a ladder if it has so many moves: two runs, and the ataris around them.
const LADDER_MOVES: usize = 5;
/// Stones that only have to be driven to the edge take fewer moves than this, and need no lesson in ladders.
const LONG_LADDER_MOVES: usize = 7;
/// Stones that could be chased down are the reason if their ownership changes by this much.
const CHANGES_HANDS: f32 = 0.6;

impl Evidence<'_> {
    /// A move that runs in a ladder, harms the stones that it joins, or starts a ladder that fails.
    pub fn own_fault(&self) -> Option<Proof> {
        let (point, reply) = (self.played.play.point()?, self.played.reply()?);
        let is_answered = self.played.board().liberties_of(point).contains(&reply);
        // While a ko is fought, a run may be meant as a threat.
        let is_vain = |run: &Proof| run.reason == Reason::LadderRun && self.game.ko().is_none();
        // Stones that have killed themselves need not be taken.
        let is_costly = |proof: &Proof| match proof.stones.split_last() {
            Some((_, earlier @ [_, ..])) => is_answered || self.fall(earlier) >= CHANGES_HANDS,
            _ => false,
        };
        (self.self_atari(point).filter(is_costly))
            .or_else(|| self.ladder_run(point).filter(|run| is_answered || is_vain(run)))
            .or_else(|| self.ladder_chase(point, reply))
    }

    /// A run that the opponent has no need to answer, or a lone stone that it takes at once.
    pub fn thrown_away(&self) -> Option<Proof> {
        let point = self.played.play.point()?;
        let is_taken =
            self.played.reply().is_some_and(|reply| self.played.board().liberties_of(point) == [reply]);
        self.ladder_run(point).or_else(|| self.self_atari(point).filter(|_| is_taken))
    }

    fn self_atari(&self, point: Point) -> Option<Proof> {
        let (after, earlier) = (&self.played.after, self.stones_joined_by(point));
        let is_capture = after.captures() != self.game.captures();
        if is_capture || earlier.iter().any(|&stone| liberties(self.game, stone) == 1) {
            return None;
        }
        let line = Chase::Ladder.capture_line(after, point)?;
        let stones = [&earlier[..], &[point]].concat();
        let were_free =
            earlier.iter().any(|&stone| !Chase::Ladder.catches_moving_first(&self.better.after, stone));
        let reason = match liberties(after, point) {
            _ if self.played.hold_on(&stones) > 0.0 || is_snapback(after, &line) => return None,
            // A lone stone may be a throw-in, while the loss is elsewhere.
            1 if were_free || earlier.is_empty() && self.is_at_stake(&stones) => Reason::SelfAtari,
            2 if were_free && self.fall(&earlier) >= CHANGES_HANDS => Reason::LibertyFilled,
            _ => return None,
        };
        Some(Proof { punishment: Some(line), ..Proof::of(reason, stones) })
    }

    fn ladder_run(&self, point: Point) -> Option<Proof> {
        let (running, friends): (Vec<_>, Vec<_>) =
            self.stones_joined_by(point).into_iter().partition(|&stone| liberties(self.game, stone) == 1);
        let line = Chase::Ladder.capture_line(&self.played.after, *running.first()?)?;
        let reason = match line.len() {
            _ if self.played.hold_on(&running) > 0.0 => return None,
            LADDER_MOVES.. if friends.is_empty() => Reason::LadderRun,
            _ if is_free(&self.better.after, running[0]) || self.better.hold_on(&running) > 0.0 => {
                return None;
            }
            _ => Reason::LostCause,
        };
        Some(Proof { punishment: Some(line), ..Proof::of(reason, running) })
    }

    fn ladder_chase(&self, point: Point, reply: Point) -> Option<Proof> {
        self.chased(point, reply).find_map(|chain| {
            let line = escape_line(&self.played.after, chain[0])?;
            // If the other atari works, it is the better move that has to be shown.
            let fails =
                line.len() >= LADDER_MOVES && !Chase::Ladder.catches_moving_first(self.game, chain[0]);
            (fails && self.played.hold_on(&chain) < 0.0)
                .then(|| Proof { punishment: Some(line), ..Proof::of(Reason::LadderChase, chain) })
        })
    }

    /// Both moves are atari on one chain, which runs from the move played.
    pub fn wrong_atari(&self) -> Option<Proof> {
        let (point, reply) = (self.played.play.point()?, self.played.reply()?);
        let run =
            self.played.answered(self.better.play).filter(|_| self.better.play == Move::Place(reply))?;
        let gets_out = |chain: &Vec<Point>| is_out_of_ladder(&run, chain[0]) && self.fall(chain) > 0.0;
        let chain = self.chased(point, reply).find(gets_out)?;
        Some(Proof::of(Reason::WrongAtari, self.named(chain)))
    }

    /// Stones in atari that the better move saves or captures. If it does both, the more numerous are spoken of.
    pub fn atari_overlooked(&self) -> Option<Proof> {
        let saved = self.saved_from_atari(|chain, capture| {
            self.played.reply().map(Move::Place) == Some(capture) || self.fall(chain) >= CHANGES_HANDS
        });
        self.capture_missed().into_iter().chain(saved).max_by_key(|proof| proof.stones.len())
    }

    /// Own stones in atari, where the opponent is in no hurry, but the loss is there.
    pub fn atari_left(&self) -> Option<Proof> {
        self.saved_from_atari(|chain, _| self.is_at_stake(chain))
    }

    /// Own stones that the opponent can put in atari at the better point, if the loss is there or they outnumber the
    /// `weak` ones. Otherwise those are the reason.
    pub fn atari_allowed(&self, weak: Option<Proof>) -> Option<Proof> {
        let Some((point, chain)) = self.better.play.point().zip(self.open_to_atari()) else { return weak };
        let is_reply = self.played.reply() == Some(point);
        let matters = is_reply && self.better.hold_on(&chain) > 0.0 || self.fall(&chain) >= SHAKEN;
        let outnumber = |weak: &Proof| weak.reason == Reason::WeakGroup && weak.stones.len() < chain.len();
        if !(matters && self.is_left_open() && self.is_at_stake(&[point])
            || weak.as_ref().is_some_and(outnumber))
        {
            return weak;
        }
        let punishment = (!is_reply).then(|| vec![self.better.play]);
        Some(Proof { punishment, ..Proof::of(Reason::AtariAllowed, self.named(chain)) })
    }

    /// Own stones with two liberties, of which the better move gains more from one, unless the opponent takes it.
    pub fn open_to_atari(&self) -> Option<Vec<Point>> {
        let pressed = self.played.answered(self.better.play)?;
        self.chains(self.mover()).into_iter().find(|chain| {
            liberties(self.game, chain[0]) == 2
                && liberties(&self.played.after, chain[0]) == 2
                && liberties(&pressed, chain[0]) == 1
                && liberties(&self.better.after, chain[0]) > 2
        })
    }

    fn saved_from_atari(&self, matters: impl Fn(&[Point], Move) -> bool) -> Option<Proof> {
        let after = &self.played.after;
        self.chains(self.mover()).into_iter().find_map(|chain| {
            let is_left = liberties(self.game, chain[0]) == 1 && liberties(after, chain[0]) == 1;
            let is_saved = is_left
                && (is_free(&self.better.after, chain[0])
                    || self.better.hold_on(&chain) > 0.0 && is_out_of_ladder(&self.better.after, chain[0]));
            let line = is_saved.then(|| Chase::Ladder.capture_line(after, chain[0])).flatten()?;
            if is_snapback(after, &line) || !matters(&chain, line[0]) {
                return None;
            }
            let reason = if self.cuts(&chain) { Reason::CuttingStonesIgnored } else { Reason::AtariIgnored };
            Some(Proof { punishment: Some(line), ..Proof::of(reason, self.named(chain)) })
        })
    }

    fn capture_missed(&self) -> Option<Proof> {
        let is_untaken = |chain: &Vec<Point>| {
            self.better.board().get(chain[0]).is_none()
                && self.played.board().get(chain[0]).is_some()
                && (self.is_answered_there() || self.fall(chain) >= CHANGES_HANDS)
        };
        let chain = self.chains(!self.mover()).into_iter().find(is_untaken)?;
        Some(Proof { follow_up: Some(Vec::new()), ..Proof::of(Reason::CaptureMissed, self.named(chain)) })
    }

    /// Stones of either side that a ladder catches after one move, and not after the other.
    pub fn chase(&self) -> Option<Proof> {
        let is_decided = |chain: &Vec<Point>| {
            self.board().liberties(chain).len() == 2
                && self.better_is_within(2, chain)
                && self.fall(chain) >= CHANGES_HANDS
        };
        let lost = |chain: Vec<Point>| {
            let line = Chase::Ladder.capture_line(&self.played.after, chain[0])?;
            let reason =
                if line.len() >= LONG_LADDER_MOVES { Reason::LadderAllowed } else { Reason::StonesLost };
            (is_free(&self.better.after, chain[0]) && self.played.hold_on(&chain) < 0.0)
                .then(|| Proof { punishment: Some(line), ..Proof::of(reason, self.named(chain)) })
        };
        let missed = |chain: Vec<Point>| {
            let line = Chase::Ladder.capture_line_from(self.game, chain[0], self.better.play.point()?)?;
            let reason =
                if line.len() >= LONG_LADDER_MOVES { Reason::LadderMissed } else { Reason::CatchMissed };
            let gets_away = !Chase::Ladder.catches_moving_second(&self.played.after, chain[0]);
            (gets_away && self.better.hold_on(&chain) > 0.0)
                .then(|| Proof { follow_up: Some(line[1..].into()), ..Proof::of(reason, self.named(chain)) })
        };
        let of = |colour| self.chains(colour).into_iter().filter(is_decided);
        of(self.mover()).find_map(lost).or_else(|| of(!self.mover()).find_map(missed))
    }

    /// The opponent's chains whose only liberties are the point of an `atari`, and that of the `run` from it.
    fn chased(&self, atari: Point, run: Point) -> impl Iterator<Item = Vec<Point>> {
        self.chains(!self.mover()).into_iter().filter(move |chain| {
            let both = self.board().liberties(chain);
            both.len() == 2 && both.contains(&atari) && both.contains(&run)
        })
    }

    /// The stones that were on the board, and are in one chain with the stone played.
    fn stones_joined_by(&self, point: Point) -> Vec<Point> {
        let mut stones = self.played.board().group(point);
        stones.retain(|&stone| stone != point);
        stones
    }

    /// Whether these stones touch two chains of the opponent's, which the better move leaves parted.
    pub fn cuts(&self, stones: &[Point]) -> bool {
        let board = self.better.board();
        let around = stones.iter().flat_map(|&stone| board.size().neighbours(stone));
        let is_opposing =
            |&point: &Point| board.get(point) == Some(!self.mover()) && board.group(point).len() > 1;
        let around = Vec::from_iter(around.filter(is_opposing));
        around.iter().any(|&one| around.iter().any(|&other| are_parted(board, one, other)))
    }
}

fn liberties(game: &Game, stone: Point) -> usize {
    game.board().liberties_of(stone).len()
}

/// Whether the chain is out of atari, and can be neither laddered nor netted with the opponent to play.
fn is_free(game: &Game, stone: Point) -> bool {
    liberties(game, stone) >= 2 && !Chase::Net.catches_moving_first(game, stone)
}

fn is_out_of_ladder(game: &Game, stone: Point) -> bool {
    liberties(game, stone) >= 2 && !Chase::Ladder.catches_moving_first(game, stone)
}

/// Whether the capture that `line` ends in can be answered by one that is no smaller: a snapback, or a ko.
fn is_snapback(game: &Game, line: &[Move]) -> bool {
    let (mut after, capturer) = (game.clone(), game.to_play());
    line.iter().for_each(|&play| _ = after.play(play));
    let taken = (after.captures()[capturer] - game.captures()[capturer]) as usize;
    let last = line.last().and_then(|last| last.point());
    last.is_some_and(|last| liberties(&after, last) == 1 && after.board().group(last).len() >= taken)
}
