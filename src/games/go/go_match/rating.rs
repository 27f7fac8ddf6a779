//! The player's ratings, the games that count for them, and the terms that make a game fair.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{GameEnded, Match, Terms};
use crate::games::go::engine::EngineId;
use crate::games::go::engine::neural::Ranked;
use crate::games::go::record::NodeId;
use crate::games::go::session::{NewGame, Placement};
use crate::games::go::{Colour, Move, Outcome, Rank, Size};
use crate::practice::Rating;

/// What a whole move at the start is worth, in points. It is twice a fair komi.
const STONE: f32 = 14.0;

/// A board that has ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RatedBoard {
    Nine,
    Thirteen,
    Nineteen,
}

/// The player's rating on each board that a rated game has been played on, in ranks above 1 kyu.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ratings(pub BTreeMap<RatedBoard, Rating>);

/// The result of a rated game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedGame {
    pub board: RatedBoard,
    /// The computer's rating, with the handicap and komi allowed for.
    pub opposition: f32,
    pub result: Ordering,
}

impl RatedBoard {
    pub fn of(size: Size) -> Option<RatedBoard> {
        match (size.width(), size.height()) {
            (9, 9) => Some(RatedBoard::Nine),
            (13, 13) => Some(RatedBoard::Thirteen),
            (19, 19) => Some(RatedBoard::Nineteen),
            _ => None,
        }
    }

    /// The ranks that one handicap stone makes up for.
    fn ranks_a_stone(self) -> f32 {
        match self {
            RatedBoard::Nine => 6.0,
            RatedBoard::Thirteen => 3.0,
            RatedBoard::Nineteen => 1.0,
        }
    }
}

impl Ratings {
    /// Before the first game on a board it is that of the board played most, or else the weakest opponent's.
    pub fn on(&self, board: RatedBoard) -> f32 {
        let played_most = || self.0.values().max_by_key(|rating| rating.history.len());
        self.0.get(&board).or_else(played_most).map_or(Ranked::WEAKEST.rating(), Rating::value)
    }

    pub fn note(&mut self, RatedGame { board, opposition, result }: RatedGame, day: u32) {
        let start = Rating::new(self.on(board));
        self.0.entry(board).or_insert(start).note(opposition, result, day, Rank::RATINGS);
    }
}

impl Terms {
    /// The same board, rules and clocks, against the nearest rank. Stones make up what the ladder cannot.
    pub fn made_fair(self, ratings: &Ratings) -> Option<Terms> {
        let board = RatedBoard::of(self.game.size)?;
        let rank = Rank::nearest(ratings.on(board)).clamp(Ranked::WEAKEST, Ranked::STRONGEST);
        let stones = ((rank.rating() - ratings.on(board)) / board.ranks_a_stone()).trunc();
        let mut game = NewGame { placement: Placement::Fixed, ..self.game };
        game.handicap = (stones.abs() as u16).min(game.max_handicap());
        game.komi = game.usual_komi();
        let side = match stones {
            1.0.. => Some(Colour::Black),
            ..=-1.0 => Some(Colour::White),
            _ => self.side,
        };
        Some(Terms { game, opponent: Some(EngineId::Embedded), rank: Some(rank), side, ..self })
    }
}

impl Match {
    /// Whether the game so far is just the moves that were played, in one go and with no help.
    pub fn is_rated(&self) -> bool {
        let Some(played) = self.computer.and_then(|computer| computer.rated_moves) else { return false };
        let tree = self.record().tree();
        let nodes = || tree.main_line().skip(1).map(|node| tree.properties(node));
        let moves: Vec<_> = nodes().filter_map(|node| node.played(self.size())).collect();
        // Play that is resumed after two passes may start with either side.
        let takes_turns = moves.array_windows().all(|[one, next]| one.0 != next.0 || one.1 == Move::Pass);
        moves.len() == played && takes_turns && !nodes().any(|node| node.sets_stones())
    }

    /// The player has had a hint, an estimate or any other look at what an engine thinks.
    pub fn stop_rating(&mut self) {
        self.computer.iter_mut().for_each(|computer| computer.rated_moves = None);
    }

    /// Gives the result of a rated game once. It stands, whatever is then taken back.
    pub fn take_rated_game(&mut self) -> Option<RatedGame> {
        let outcome = self.record().outcome().filter(|_| self.is_over() && self.is_rated())?;
        let (computer, board) = (self.computer?, RatedBoard::of(self.size())?);
        if outcome == Outcome::NoResult {
            return None;
        }
        let result = GameEnded { outcome, player: self.player() }.for_player();
        let advantage = computer.colour.lead(self.blacks_head_start()) * board.ranks_a_stone();
        self.stop_rating();
        Some(RatedGame { board, opposition: computer.rank?.rating() + advantage, result })
    }

    /// Counts a move that has just been played after `before` others. A variation or a take-back breaks the count.
    pub(super) fn count_rated_move(&mut self, before: usize) {
        let (is_in_game, now) = (self.is_at_end(), self.move_number());
        if let Some(computer) = &mut self.computer {
            computer.rated_moves = (is_in_game && computer.rated_moves == Some(before)).then_some(now);
        }
    }

    /// In whole moves. Having the first move is half of one.
    fn blacks_head_start(&self) -> f32 {
        let start = self.record().game_at(NodeId::ROOT);
        let stones: f32 = start.board().stones().map(|(_, colour)| colour.lead(1.0)).sum();
        stones + start.to_play().lead(0.5) - start.komi().to_f64() as f32 / STONE
    }
}
