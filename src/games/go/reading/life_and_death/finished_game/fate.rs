//! The questions whose answers tell a dead group from a living one, and both from a seki.

use super::super::fight::{Aim, Fight, Goal, KO_THREATS};
use super::super::search::Search;
use super::enclosure::Enclosure;
use super::group::Group;
use crate::games::go::{Board, Game, Scoring};

// The positions that are searched, which bounds the time that a contrived board takes.
const POSITIONS_PER_QUESTION: u32 = 20_000;
const POSITIONS_PER_BOARD: u32 = 200_000;

pub struct Reader<'a> {
    board: &'a Board,
    /// Under Japanese and Korean rules no ko threat counts once play has stopped, which kills bent four.
    counts_ko_threats: bool,
    budget: u32,
    is_cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Game, is_cancelled: &'a dyn Fn() -> bool) -> Reader<'a> {
        let counts_ko_threats = game.rules().scoring() == Scoring::Area;
        Reader { board: game.board(), counts_ko_threats, budget: POSITIONS_PER_BOARD, is_cancelled }
    }

    /// Whether it makes two eyes without capturing anything that is now on the board.
    pub fn lives_alone(&mut self, group: &Group) -> bool {
        let enclosure = Enclosure::of(std::slice::from_ref(group), self.board);
        enclosure.and_then(|enclosure| self.can(Aim::Live, 0, group, &enclosure)) == Some(true)
    }

    /// Whether it is lost even if it plays first. `None` if reading does not settle that.
    pub fn is_dead(&mut self, group: &Group, enclosure: &Enclosure) -> Option<bool> {
        if self.can(Aim::Survive, 0, group, enclosure)? {
            return Some(false);
        }
        let board = self.board;
        let is_in_eye_space = !group.border(board).any(|point| enclosure.border.contains(&point));
        if self.counts_ko_threats && self.can(Aim::Survive, KO_THREATS, group, enclosure)? {
            // A group that can fight a ko for its life stands. A stone that was only thrown in may not.
            return (!is_in_eye_space).then_some(false);
        }
        if !is_in_eye_space {
            return Some(true);
        }
        // Stones inside an eye space can often be captured, but are not dead unless their captor then lives.
        for captor in enclosure.groups.iter().filter(|other| group.touches(other, board)) {
            if self.can(Aim::Live, 0, captor, enclosure)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Whether `group` reaches its aim if it plays first and has so many ko threats. `None` past the limits.
    fn can(&mut self, aim: Aim, ko_threats: u8, group: &Group, enclosure: &Enclosure) -> Option<bool> {
        if (self.is_cancelled)() {
            return None;
        }
        let defender = group.colour;
        // A fight that never ends is a seki.
        let ko_master = if aim == Aim::Survive { defender } else { !defender };
        let goal = Goal { target: group.target, defender, aim, ko_master, ko_threats };
        let fight = Fight::new(self.board, enclosure.surroundings.clone(), goal);
        let start = fight.state(self.board, defender, None);
        let mut budget = self.budget.min(POSITIONS_PER_QUESTION);
        self.budget -= budget;
        let winner = Search::new(fight).winner(start, &mut budget);
        self.budget += budget;
        Some(winner? == defender)
    }
}
