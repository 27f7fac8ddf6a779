//! Bringing an engine's board up to date, with only the new moves where that is enough.

use super::instance::Instance;
use super::sent_game::{SentGame, Setup, round_to_half};
use crate::games::go::engine::{EngineError, Stop};
use crate::games::go::{Board, Game, Komi, Rules, Scoring, Size};
use crate::gtp::wire::colour_name;

/// The largest komi, for either side, that KataGo 1.16 takes.
const KATAGO_MAX_KOMI: Komi = Komi::from_halves(300);

impl Instance {
    /// Puts `game` on the engine's board.
    pub fn sync(&mut self, game: &Game, stop: &Stop) -> Result<(), EngineError> {
        let position = SentGame::of(game);
        let known = match self.position.take() {
            Some(old) if old.setup == position.setup && position.moves.starts_with(&old.moves) => {
                old.moves.len()
            }
            _ => self.new_game(&position.setup, stop).map(|()| 0)?,
        };
        for &(colour, play) in &position.moves[known..] {
            let command = format!("play {} {}", colour_name(colour), game.size().move_name(play));
            self.connection.request(&command, stop)?;
        }
        self.position = Some(position);
        Ok(())
    }

    fn new_game(&mut self, setup: &Setup, stop: &Stop) -> Result<(), EngineError> {
        self.send_size(setup.board.size(), stop)?;
        self.connection.request("clear_board", stop)?;
        if self.supports("kata-set-rules") {
            self.connection.request(&format!("kata-set-rules {}", katago_name(setup.rules)), stop)?;
        } else if self.supports("kgs-rules") {
            self.connection.try_request(&format!("kgs-rules {}", kgs_name(setup.rules)), stop)?;
        }
        // KataGo would compensate White for any black set-up, and for an opening run of black moves.
        let never_compensates = self.supports("kata-set-rule")
            && self.connection.try_request("kata-set-rule whiteHandicapBonus 0", stop)?;
        let has_handicap = setup.is_handicap() && self.send_handicap(&setup.board, stop)?;
        if !has_handicap && !setup.board.is_empty() && !self.send_stones(&setup.board, stop)? {
            return Err(EngineError::RefusedSetUp);
        }
        let compensation = if has_handicap && !never_compensates { self.compensation(setup) } else { 0 };
        self.send_komi(setup.komi - u32::from(compensation).into(), stop)
    }

    /// KataGo loads its network again for each new size.
    fn send_size(&mut self, size: Size, stop: &Stop) -> Result<(), EngineError> {
        let command = match (size.width(), size.height()) {
            _ if self.size == Some(size) => return Ok(()),
            (width, height) if width == height => format!("boardsize {width}"),
            _ if !self.supports("rectangular_boardsize") => return Err(EngineError::RefusedSetUp),
            (width, height) => format!("rectangular_boardsize {width} {height}"),
        };
        self.size = None;
        self.connection.request(&command, stop)?;
        self.size = Some(size);
        Ok(())
    }

    /// Whether the engine took the stones as a handicap.
    fn send_handicap(&mut self, board: &Board, stop: &Stop) -> Result<bool, EngineError> {
        let points: Vec<_> = board.stones().map(|(point, _)| board.size().point_name(point)).collect();
        self.connection.try_request(&format!("set_free_handicap {}", points.join(" ")), stop)
    }

    /// Whether the engine took the stones, all at once or as moves.
    fn send_stones(&mut self, board: &Board, stop: &Stop) -> Result<bool, EngineError> {
        // Played one by one, such a group would be captured in silence.
        if board.groups().any(|(group, _)| board.liberties(&group).is_empty()) {
            return Ok(false);
        }
        let name = |(point, colour)| format!("{} {}", colour_name(colour), board.size().point_name(point));
        let stones: Vec<_> = board.stones().map(name).collect();
        if self.supports("set_position") {
            return self.connection.try_request(&format!("set_position {}", stones.join(" ")), stop);
        }
        for stone in stones {
            if !self.connection.try_request(&format!("play {stone}"), stop)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The points that the engine itself gives White for a handicap.
    fn compensation(&self, Setup { rules, handicap, .. }: &Setup) -> u16 {
        // GNU Go counts every kind of area scoring as Chinese.
        let is_chinese = self.name.starts_with("GNU Go") && rules.scoring() == Scoring::Area;
        if is_chinese { Rules::Chinese } else { *rules }.compensation(*handicap)
    }

    fn send_komi(&mut self, exact: Komi, stop: &Stop) -> Result<(), EngineError> {
        let mut komi = round_to_half(exact);
        let nearest = komi.clamp(-KATAGO_MAX_KOMI, KATAGO_MAX_KOMI);
        if komi == nearest || !self.connection.try_request(&format!("komi {komi}"), stop)? {
            komi = nearest;
            self.connection.request(&format!("komi {komi}"), stop)?;
        }
        self.lead_correction = komi - exact;
        Ok(())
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
