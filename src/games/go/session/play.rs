//! Moves, and the ways that a game ends without a count.

use super::{Phase, Session};
use crate::games::go::record::{Field, NodeId, Properties, value};
use crate::games::go::{Colour, Ending, Goal, Illegal, Margin, Move, Outcome, Point};

/// Why a move or a guess is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("the handicap stones must be placed first")]
    PlacingHandicap,
    #[error("there is no passing in Capture Go")]
    NoPassing,
    #[error("the game is being counted")]
    Counting,
    #[error("the game is over")]
    Finished,
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("guess mode is on")]
    Guessing,
    #[error("there is no move to guess")]
    NothingToGuess,
}

impl Session {
    /// Whether [`Session::play`] would take this.
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        match (self.phase, mv) {
            _ if self.guesses.is_some() => Err(Refusal::Guessing),
            (Phase::PlacingHandicap { .. }, Move::Pass) => Err(Refusal::PlacingHandicap),
            (Phase::Counting, _) => Err(Refusal::Counting),
            (Phase::Finished(_), _) if self.ended_here && self.is_at_end() => Err(Refusal::Finished),
            // A record's own move can be followed, legal or not.
            _ if self.child_playing(mv).is_some() => Ok(()),
            _ if self.capture_go_outcome().is_some() => Err(Refusal::Finished),
            (_, Move::Pass) if self.goal() == Goal::FirstCapture => Err(Refusal::NoPassing),
            _ => Ok(self.game().check(mv)?),
        }
    }

    /// Plays for the side to move, or places a handicap stone. A move that the record has is followed.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.check(mv)?;
        match (self.phase, mv, self.child_playing(mv)) {
            (Phase::PlacingHandicap { .. }, Move::Place(point), _) => self.place_handicap_stone(point),
            (_, _, Some(child)) if !self.is_live() => self.go_to(child),
            (_, _, child) => self.edit(|session| session.make_move(mv, child)),
        }
        Ok(())
    }

    /// Plays as a variation, even where the game itself would go on.
    pub(in crate::games::go) fn play_aside(&mut self, mv: Move) -> Result<(), Refusal> {
        self.check(mv)?;
        self.add_line(&[mv]);
        self.child_playing(mv).into_iter().for_each(|child| self.go_to(child));
        Ok(())
    }

    pub fn can_resign(&self) -> bool {
        let under_way = matches!(self.phase, Phase::Playing | Phase::Counting);
        under_way && self.guesses.is_none() && self.is_at_tip() && !self.record().has_result()
    }

    /// Ends the game as lost by `loser`. In a variation, that line becomes the game.
    pub fn resign(&mut self, loser: Colour) {
        if self.can_resign() {
            self.edit(|session| session.conclude(Outcome::Win(!loser, Margin::Resignation)));
        }
    }

    /// Ends the game here, unless it already has a result.
    pub(super) fn conclude(&mut self, outcome: Outcome) {
        if !self.record().has_result() {
            self.end_game_at(self.node());
            self.write_detail(Field::Result, &outcome.to_string());
            (self.ended_here, self.has_just_ended) = (true, true);
        }
    }

    fn make_move(&mut self, mv: Move, existing: Option<NodeId>) {
        let (colour, is_live) = (self.game().to_play(), self.is_live());
        let node = existing.unwrap_or_else(|| self.add_child(Properties::of_move(colour, mv)));
        if is_live {
            self.press_clock(colour, node);
            self.end_game_at(node);
        }
        self.step_to(node);
        if let Some(outcome) = self.capture_go_outcome().filter(|_| is_live) {
            self.conclude(outcome);
        } else if self.game().ending() == Some(Ending::LongCycle) {
            self.conclude(Outcome::NoResult);
        }
    }

    fn place_handicap_stone(&mut self, point: Point) {
        // The stones stay in the order of placing, which is the order to take them back in.
        let placed = self.properties().values("AB").map(str::to_owned);
        let stones: Vec<_> = placed.chain([value::write_point(point)]).collect();
        self.free_handicap = true;
        self.edit(|session| session.change_node(NodeId::ROOT, |root| root.set_raw("AB", stones)));
    }

    pub(super) fn child_playing(&self, mv: Move) -> Option<NodeId> {
        let wanted = Some((self.game().to_play(), mv));
        self.tree()
            .children(self.node())
            .find(|&child| self.tree().properties(child).played(self.size()) == wanted)
    }
}
