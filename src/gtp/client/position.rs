//! Bringing an engine's board up to date, with only the new moves where that is enough.

use super::running::Running;
use crate::games::go::engine::{EngineError, Stop};
use crate::games::go::{Board, Colour, Game, History, Komi, Move, Rules};
use crate::gtp::wire::colour_name;

pub struct Position {
    terms: Terms,
    pub moves: Vec<(Colour, Move)>,
}

#[derive(PartialEq)]
struct Terms {
    rules: Rules,
    komi: Komi,
    handicap: u16,
    start: Board,
}

impl Running {
    pub fn show(&mut self, game: &Game, stop: &Stop) -> Result<(), EngineError> {
        let History { start, moves } = game.history();
        let terms = Terms { rules: game.rules(), komi: game.komi(), handicap: game.handicap(), start };
        let known = match self.position.take() {
            Some(shown) if shown.terms == terms && moves.starts_with(&shown.moves) => shown.moves.len(),
            _ => self.begin(&terms, stop).map(|()| 0)?,
        };
        for &(colour, play) in &moves[known..] {
            let command = format!("play {} {}", colour_name(colour), game.size().move_name(play));
            self.connection.ask(&command, stop)?;
        }
        self.position = Some(Position { terms, moves });
        Ok(())
    }

    fn begin(&mut self, terms: &Terms, stop: &Stop) -> Result<(), EngineError> {
        let (width, height) = (terms.start.size().width(), terms.start.size().height());
        if width == height {
            self.connection.ask(&format!("boardsize {width}"), stop)?;
        } else if self.knows("rectangular_boardsize") {
            self.connection.ask(&format!("rectangular_boardsize {width} {height}"), stop)?;
        } else {
            return Err(EngineError::RefusedSetUp);
        }
        self.connection.ask("clear_board", stop)?;
        if self.knows("kata-set-rules") {
            self.connection.ask(&format!("kata-set-rules {}", katago_name(terms.rules)), stop)?;
        } else if self.knows("kgs-rules") {
            self.connection.offer(&format!("kgs-rules {}", kgs_name(terms.rules)), stop)?;
        }
        self.connection.ask(&format!("komi {}", terms.komi), stop)?;
        if terms.start.is_empty() || self.set_up(terms, stop)? {
            Ok(())
        } else {
            Err(EngineError::RefusedSetUp)
        }
    }

    /// Whether the engine took the stones, in any of three ways.
    fn set_up(&mut self, Terms { start, handicap, .. }: &Terms, stop: &Stop) -> Result<bool, EngineError> {
        // Played one by one, such a group would be captured in silence.
        if start.stones().any(|(point, _)| start.liberties(&start.group(point)).is_empty()) {
            return Ok(false);
        }
        let points: Vec<_> = start.stones().map(|(point, _)| start.size().point_name(point)).collect();
        let is_handicap = *handicap >= 2
            && points.len() == usize::from(*handicap)
            && start.stones().all(|(_, colour)| colour == Colour::Black);
        if is_handicap && self.connection.offer(&format!("set_free_handicap {}", points.join(" ")), stop)? {
            return Ok(true);
        }
        let stones = start.stones().zip(&points);
        let stones: Vec<_> =
            stones.map(|((_, colour), name)| format!("{} {name}", colour_name(colour))).collect();
        if self.knows("set_position") {
            return self.connection.offer(&format!("set_position {}", stones.join(" ")), stop);
        }
        for stone in stones {
            if !self.connection.offer(&format!("play {stone}"), stop)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn katago_name(rules: Rules) -> &'static str {
    // KataGo's plain `chinese` has no superko.
    if rules == Rules::Chinese { "chinese-ogs" } else { rules.name() }
}

/// The nearest of the four that KGS has.
fn kgs_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Japanese | Rules::Korean => "japanese",
        Rules::Chinese | Rules::TrompTaylor => "chinese",
        Rules::Aga => "aga",
        Rules::NewZealand => "new_zealand",
    }
}
