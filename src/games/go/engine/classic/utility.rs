//! What a finished playout is worth under the game's rules, komi and handicap.

use crate::games::go::{Colour, Game, Scoring};

/// The part of a reward that depends on the margin, so that a decided game is still played sensibly.
const MARGIN_SHARE: f32 = 0.1;
/// What one handicap stone is worth to playouts, in points.
const HANDICAP_STONE: f32 = 9.0;
/// The share of the board's points that have been played when the handicap is no longer allowed for.
const HANDICAP_SPAN: f32 = 0.55;

/// The function that the search maximises, from a playout's lead in area to a reward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Utility {
    /// Turns Black's lead in area into the lead by the rules.
    offset: f32,
    /// The lead that Black must keep for a playout to be rewarded as a win.
    dynamic_komi: f32,
    /// The margin that earns half of what a margin can.
    scale: f32,
}

impl Utility {
    /// The game as it stands.
    pub fn of(game: &Game) -> Utility {
        let komi = game.komi().to_f64() as f32 + f32::from(game.rules().compensation(game.handicap()));
        let offset = match game.rules().scoring() {
            Scoring::Area => -komi,
            Scoring::Territory => -komi - extra_black_stones(game),
        };
        Utility { offset, dynamic_komi: 0.0, scale: 1.5 * (game.size().area() as f32).sqrt() }
    }

    /// Expects Black's head start to melt away. Otherwise all moves look alike: won for one side, lost for the other.
    pub fn allowing_for_handicap(game: &Game) -> Utility {
        let progress = game.move_count() as f32 / (HANDICAP_SPAN * game.size().area() as f32);
        let stones = if game.handicap() < 2 { 0.0 } else { f32::from(game.handicap()) };
        Utility { dynamic_komi: HANDICAP_STONE * stones * (1.0 - progress).max(0.0), ..Utility::of(game) }
    }

    /// Whether a handicap is still being allowed for, so that a reward is not the real result.
    pub fn has_dynamic_komi(&self) -> bool {
        self.dynamic_komi > 0.0
    }

    /// Black's lead by the rules.
    pub fn lead(&self, area_lead: f32) -> f32 {
        area_lead + self.offset
    }

    /// Black's result by the rules, in halves: 2 for a win, 1 for a draw.
    pub fn half_wins(&self, area_lead: i32) -> u32 {
        half_wins(self.lead(area_lead as f32))
    }

    /// Black's reward, from 0 to 1.
    pub fn reward(&self, area_lead: i32) -> f32 {
        let lead = self.lead(area_lead as f32) - self.dynamic_komi;
        let margin = 1.0 + lead / (lead.abs() + self.scale);
        ((1.0 - MARGIN_SHARE) * half_wins(lead) as f32 + MARGIN_SHARE * margin) / 2.0
    }
}

fn half_wins(lead: f32) -> u32 {
    u32::from(lead >= 0.0) + u32::from(lead > 0.0)
}

/// How many more stones Black will have played than White, which is what area counts and territory does not.
/// Either side is as likely to play the last.
fn extra_black_stones(game: &Game) -> f32 {
    let played = |colour: Colour| {
        let standing = game.board().stones().filter(|&(_, owner)| owner == colour).count();
        standing as f32 + game.prisoners()[!colour] as f32 + if game.to_play() == colour { 0.5 } else { 0.0 }
    };
    played(Colour::Black) - played(Colour::White)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::{Komi, Move, Point, Rules, Size};

    #[test]
    fn a_handicap_is_allowed_for_at_first_but_never_in_the_lead() {
        let stones = [Point { x: 2, y: 2 }, Point { x: 6, y: 6 }];
        let mut game =
            Game::with_handicap(Size::square(9).unwrap(), Rules::Chinese, Komi::from_halves(1), &stones)
                .unwrap();
        let early = Utility::allowing_for_handicap(&game);
        assert_eq!((early.lead(9.0), early.half_wins(9)), (6.5, 2));
        assert!(early.reward(9) < 0.5 && early.reward(25) > 0.5);
        (0..45).for_each(|_| game.play(Move::Pass).unwrap());
        assert_eq!(Utility::allowing_for_handicap(&game), Utility::of(&game));
    }

    #[test]
    fn a_draw_is_half_a_win_and_a_wider_win_is_worth_a_little_more() {
        let utility = Utility::of(&Game::new(Size::FULL, Rules::NewZealand, Komi::from(7)));
        assert_eq!(utility.reward(7), 0.5);
        assert!(
            0.9 < utility.reward(8) && utility.reward(8) < utility.reward(50) && utility.reward(361) < 1.0
        );
    }
}
