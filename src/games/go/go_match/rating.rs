//! The player's ratings, the games that count for them, and the terms that make a game fair.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{GameEnded, Match, RatingChange, Terms};
use crate::games::go::engine::EngineChoice;
use crate::games::go::engine::neural::Ranked;
use crate::games::go::record::{Field, NodeId};
use crate::games::go::session::{NewGame, Placement};
use crate::games::go::{Colour, Goal, Move, Outcome, Rank, Size};
use crate::practice::Rating;

/// What a whole move at the start is worth, in points. It is twice a fair komi.
const STONE: f32 = 14.0;
/// Up to this rank a player needs the practice of counting, so the computer does not resign.
pub(super) const STRONGEST_BEGINNER: Rank = Rank::kyu(20);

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
    /// A board with no games yet borrows the rating of the board played most. `None` before any game.
    pub fn on(&self, board: RatedBoard) -> Option<f32> {
        self.0.get(&board).or_else(|| self.played_most()).map(Rating::value)
    }

    /// The rank on the board that has been played most.
    pub fn best_known(&self) -> Option<Rank> {
        self.played_most().map(|rating| Rank::nearest(rating.value()))
    }

    fn played_most(&self) -> Option<&Rating> {
        self.0.values().max_by_key(|rating| rating.history.len())
    }

    /// The rated games on all boards.
    pub fn games(&self) -> usize {
        self.0.values().map(|rating| rating.history.len()).sum()
    }

    pub fn rank_on(&self, size: Size) -> Option<Rank> {
        self.on(RatedBoard::of(size)?).map(Rank::nearest)
    }

    /// The very first game starts the rating at the strength that the player chose to meet.
    pub fn note(&mut self, RatedGame { board, opposition, result }: RatedGame, day: u32) -> RatingChange {
        let start = Rating::new(self.on(board).unwrap_or(Rank::nearest(opposition).rating()));
        let rating = self.0.entry(board).or_insert(start);
        let before = rating.value();
        rating.note(opposition, result, day, Rank::RATINGS);
        RatingChange { before, after: rating.value() }
    }
}

impl Terms {
    /// Against a ranked opponent: the rank nearest to the player's, with handicap stones if no rank is near enough.
    pub fn made_fair(self, ratings: &Ratings) -> Terms {
        let rated = self.rated_board().and_then(|board| Some((board, ratings.on(board)?)));
        let (Some(EngineChoice::Ranked(_)), Some((board, rating))) = (self.opponent, rated) else {
            return self;
        };
        let rank = Rank::nearest(rating).clamp(Ranked::WEAKEST, Ranked::STRONGEST);
        let stones = ((rank.rating() - rating) / board.ranks_a_stone()).trunc();
        let mut game = NewGame { placement: Placement::Fixed, ..self.game };
        game.handicap = (stones.abs() as u16).min(game.max_handicap());
        game.komi = game.usual_komi();
        let side = match stones {
            1.0.. => Some(Colour::Black),
            ..=-1.0 => Some(Colour::White),
            _ => self.side,
        };
        Terms { game, opponent: Some(EngineChoice::Ranked(rank)), side, ..self }
    }

    /// Whether a game on these terms starts as a rated one.
    pub fn are_rated(&self) -> bool {
        let is_ranked = self.opponent.and_then(EngineChoice::rank).is_some();
        is_ranked && self.rated_board().is_some() && self.teaching_margin.is_none()
    }

    /// Capture Go has no ratings, on any board.
    fn rated_board(&self) -> Option<RatedBoard> {
        RatedBoard::of(self.game.size).filter(|_| self.game.goal == Goal::Territory)
    }
}

impl Match {
    /// Writes the date into a game that has just been started, and the ranks that are known.
    pub fn with_date_and_ranks(mut self, date: &str, ratings: &Ratings) -> Match {
        self.session.set_own_detail(Field::Date, date);
        if let Some(computer) = self.computer.filter(|_| self.goal() == Goal::Territory) {
            let ranks = [
                (computer.colour, computer.engine.nominal_rank()),
                (!computer.colour, ratings.rank_on(self.size())),
            ];
            for (colour, rank) in ranks.into_iter().filter_map(|(colour, rank)| Some((colour, rank?))) {
                self.session.set_own_detail(Field::rank_of(colour), &rank.to_string());
            }
        }
        self
    }

    /// A ranked opponent plays on in a trial, and if either side is a beginner.
    pub fn computer_may_resign(&self, ratings: &Ratings) -> bool {
        self.opponent().and_then(|computer| computer.engine.nominal_rank()).is_none_or(|rank| {
            let weaker = rank.min(ratings.rank_on(self.size()).unwrap_or(rank));
            weaker > STRONGEST_BEGINNER && !self.is_trying_again()
        })
    }

    /// Whether the game so far is just the moves that were played, in one go and with no help.
    pub fn is_rated(&self) -> bool {
        self.computer
            .and_then(|computer| computer.rated_moves)
            .is_some_and(|played| self.plain_moves == Some(played))
    }

    /// The moves of a game that may be rated. `None` if a turn was skipped, or a stone set up after the start.
    pub(super) fn count_plain_moves(&self) -> Option<usize> {
        self.computer?.rated_moves?;
        let tree = self.record().tree();
        let nodes = || tree.main_line().skip(1).map(|node| tree.properties(node));
        let moves: Vec<_> = nodes().filter_map(|node| node.played(self.size())).collect();
        // Play that is resumed after two passes may start with either side.
        let takes_turns = moves.array_windows().all(|[one, next]| one.0 != next.0 || one.1 == Move::Pass);
        (takes_turns && !nodes().any(|node| node.sets_stones())).then_some(moves.len())
    }

    /// The player has had a hint, an estimate or any other look at what an engine thinks.
    pub fn stop_rating(&mut self) {
        self.computer.iter_mut().for_each(|computer| computer.rated_moves = None);
    }

    /// Gives the result of a rated game once. It stands, whatever is then taken back.
    pub fn take_rated_game(&mut self) -> Option<RatedGame> {
        let outcome = (self.is_rated() && self.is_over()).then(|| self.record().outcome())??;
        let (computer, board) = (self.computer?, RatedBoard::of(self.size())?);
        if outcome == Outcome::NoResult {
            return None;
        }
        let result = GameEnded { outcome, player: self.player() }.for_player();
        let advantage = computer.colour.lead(self.blacks_advantage()) * board.ranks_a_stone();
        self.stop_rating();
        Some(RatedGame { board, opposition: computer.engine.rank()?.rating() + advantage, result })
    }

    /// Counts a move that has just been played after `before` others. A variation or a take-back breaks the count.
    pub(super) fn count_rated_move(&mut self, before: usize) {
        let (is_in_game, now) = (self.is_at_end(), self.move_number());
        if let Some(computer) = &mut self.computer {
            computer.rated_moves = (is_in_game && computer.rated_moves == Some(before)).then_some(now);
        }
    }

    /// What the stones, the first move and the komi are worth to Black, in whole moves. Moving first is half of one.
    fn blacks_advantage(&self) -> f32 {
        let start = self.record().game_at(NodeId::ROOT);
        let stones: f32 = start.board().stones().map(|(_, colour)| colour.lead(1.0)).sum();
        stones + start.to_play().lead(0.5) - start.komi().to_f64() as f32 / STONE
    }
}
