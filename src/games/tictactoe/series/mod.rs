//! One game after another between the same two players, with undo, a running score and matches.

#[cfg(test)]
mod tests;

use super::level::Level;
use super::outcome::{Illegal, Mark, Score};
use super::position::{Position, Variant};
use super::praise::Praise;
use super::question::Question;
use super::spot::Spot;

/// The side that the computer takes, and how well it plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub mark: Mark,
    pub level: Level,
}

impl Default for Computer {
    fn default() -> Computer {
        Computer { mark: Mark::O, level: Level::default() }
    }
}

/// The game on the board, with the score of those before it. The default is between two people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    computer: Option<Computer>,
    variant: Variant,
    /// Each move of the game on the board, with the position after it.
    played: Vec<(Spot, Position)>,
    earlier_games: Score,
    /// The earlier games of the match, if one is on.
    earlier_in_match: Option<Score>,
}

impl Series {
    /// To win a match. Draws count for neither side.
    pub const WINS_NEEDED: u32 = 3;

    pub fn against(computer: Computer) -> Series {
        Series { computer: Some(computer), ..Series::default() }
    }

    /// Takes up a series in which these moves, by either side, have been made on the board.
    pub fn resume(
        computer: Option<Computer>,
        variant: Variant,
        earlier_games: Score,
        earlier_in_match: Option<Score>,
        moves: &[Spot],
    ) -> Result<Series, Illegal> {
        let mut series = Series { computer, variant, played: Vec::new(), earlier_games, earlier_in_match };
        if series.match_winner().is_some() {
            return Err(Illegal::GameOver);
        }
        for &spot in moves {
            series.played.push((spot, series.position().play(spot)?));
        }
        Ok(series)
    }

    pub fn computer(&self) -> Option<Computer> {
        self.computer
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn position(&self) -> Position {
        self.played.last().map_or_else(|| self.empty_board(), |&(_, after)| after)
    }

    /// The moves of the game on the board.
    pub fn moves(&self) -> impl Iterator<Item = Spot> {
        self.played.iter().map(|&(spot, _)| spot)
    }

    pub fn last_move(&self) -> Option<Spot> {
        self.played.last().map(|&(spot, _)| spot)
    }

    /// The score without the game on the board.
    pub fn earlier_games(&self) -> Score {
        self.earlier_games
    }

    /// The match's score without the game on the board.
    pub fn earlier_in_match(&self) -> Option<Score> {
        self.earlier_in_match
    }

    /// The score, with the game on the board counted for as long as it is finished.
    pub fn score(&self) -> Score {
        self.earlier_games.with(self.position().outcome())
    }

    /// Like [`Series::score`], for the match if one is on.
    pub fn match_score(&self) -> Option<Score> {
        Some(self.earlier_in_match?.with(self.position().outcome()))
    }

    pub fn match_winner(&self) -> Option<Mark> {
        let score = self.match_score()?;
        Mark::ALL.into_iter().find(|&mark| score.wins(mark) >= Series::WINS_NEEDED)
    }

    /// X, except in every second game of a match.
    pub fn starter(&self) -> Mark {
        if self.earlier_in_match.is_none_or(|score| score.games().is_multiple_of(2)) {
            Mark::X
        } else {
            Mark::O
        }
    }

    /// One thing that this side did well, once the game is finished.
    pub fn praise(&self, mark: Mark) -> Option<Praise> {
        let before = [self.empty_board()].into_iter().chain(self.played.iter().map(|&(_, after)| after));
        Praise::find(mark, before.zip(self.moves()), self.position())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.position().outcome().is_none() && self.is_computer(self.position().to_move())
    }

    /// The position that a person's move would lead to.
    pub fn check(&self, spot: Spot) -> Result<Position, Illegal> {
        if self.is_computers_turn() { Err(Illegal::ComputersTurn) } else { self.position().play(spot) }
    }

    /// Makes a person's move. The computer answers only in [`Series::play_computer`].
    pub fn play(&mut self, spot: Spot) -> Result<(), Illegal> {
        self.played.push((spot, self.check(spot)?));
        Ok(())
    }

    /// What the computer has to decide, if it is its turn.
    pub fn computers_question(&self) -> Option<Question> {
        let computer = self.computer.filter(|_| self.is_computers_turn())?;
        Some(Question { position: self.position(), level: computer.level })
    }

    /// Asks for a good move, if it is a person's turn.
    pub fn hint_question(&self) -> Option<Question> {
        let (position, level) = (self.position(), Level::Perfect);
        (position.outcome().is_none() && !self.is_computers_turn()).then_some(Question { position, level })
    }

    /// Makes the computer's move, if it is its turn and the move is legal.
    pub fn play_computer(&mut self, spot: Spot) {
        if self.is_computers_turn()
            && let Ok(after) = self.position().play(spot)
        {
            self.played.push((spot, after));
        }
    }

    pub fn can_undo(&self) -> bool {
        self.last_human_move().is_some()
    }

    /// Takes back the last move that a person made, and the computer's answer to it.
    pub fn undo(&mut self) {
        if let Some(index) = self.last_human_move() {
            self.played.truncate(index);
        }
    }

    /// Clears the board. A finished game stays in the score, and a finished match gives way to a new one.
    pub fn reset(&mut self) {
        let in_match =
            if self.match_winner().is_some() { Some(Score::default()) } else { self.match_score() };
        (self.earlier_games, self.earlier_in_match) = (self.score(), in_match);
        self.played.clear();
    }

    /// Also clears the board, and begins any match again.
    pub fn clear_score(&mut self) {
        self.set_match(self.earlier_in_match.is_some());
        self.earlier_games = Score::default();
    }

    /// Clears the board, and begins a new match or ends the present one.
    pub fn set_match(&mut self, is_on: bool) {
        self.reset();
        self.earlier_in_match = is_on.then(Score::default);
    }

    /// A change clears the board. The score and any match go on.
    pub fn set_variant(&mut self, variant: Variant) {
        if variant != self.variant {
            self.reset();
            self.variant = variant;
        }
    }

    pub fn set_earlier_games(&mut self, score: Score) {
        self.earlier_games = score;
    }

    pub fn set_level(&mut self, level: Level) {
        if let Some(computer) = &mut self.computer {
            computer.level = level;
        }
    }

    /// Starts a game with the computer on the other side. Each player's wins go with them.
    /// Marks are kept throughout a match, so any match begins again.
    pub fn swap_sides(&mut self) {
        if let Some(computer) = self.computer {
            self.set_match(self.earlier_in_match.is_some());
            self.computer = Some(Computer { mark: !computer.mark, ..computer });
            std::mem::swap(&mut self.earlier_games.x, &mut self.earlier_games.o);
        }
    }

    fn empty_board(&self) -> Position {
        Position::new(self.variant, self.starter())
    }

    fn is_computer(&self, mark: Mark) -> bool {
        self.computer.is_some_and(|computer| computer.mark == mark)
    }

    fn last_human_move(&self) -> Option<usize> {
        self.played.iter().rposition(|(_, after)| !self.is_computer(!after.to_move()))
    }
}
