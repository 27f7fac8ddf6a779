//! How much of its clock an engine should spend on one move.

use std::time::Duration;

use crate::games::go::{Clock, Game, TimeControl};

/// Held back for stopping the search and sending the move. At most a fifth of the time is held back.
const MARGIN: Duration = Duration::from_millis(250);
/// The time that a move takes apart from thinking. At most half of a move's share is allowed for it.
const LAG: Duration = Duration::from_millis(10);
/// An evaluation may take this many times as long as those before it.
const SLOWDOWN: f32 = 1.5;

/// How long the side to play may think, when its clock reads `clock`. `None` with no time control.
pub fn thinking_time(clock: &Clock, game: &Game) -> Option<Duration> {
    let left = clock.time_left()?;
    let share = left / moves_to_come(game);
    let share = share - LAG.min(share / 2);
    let (wanted, limit) = match (clock.control(), clock.overtime_left()) {
        (TimeControl::Fischer { increment, .. }, _) => (share.saturating_add(increment), left / 2),
        (TimeControl::ByoYomi { .. }, Some(_)) => (left, left),
        (TimeControl::Canadian { .. }, Some(stones)) => (left, left / stones.max(1)),
        (TimeControl::ByoYomi { periods: 1.., period, .. }, None) => {
            (share.saturating_add(period), left.saturating_add(period))
        }
        (TimeControl::Canadian { stones: stones @ 1.., period, .. }, None) => {
            (share.saturating_add(period / stones), left.saturating_add(period / stones))
        }
        _ => (share, share),
    };
    Some(wanted.min(limit - MARGIN.min(limit / 5)))
}

/// How much of `thinking_time` a search may spend starting evaluations, which cannot be stopped and take about
/// `evaluation` each. `None` if not even one fits.
pub fn time_to_start_evaluations(thinking_time: Duration, evaluation: Duration) -> Option<Duration> {
    thinking_time.checked_sub(evaluation.mul_f32(SLOWDOWN))
}

/// A cautious guess at the moves that one side has still to make.
fn moves_to_come(game: &Game) -> u32 {
    let vacant = game.size().area() - game.board().stones().count();
    (vacant as u32 / 3).max(15)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::{Colour, Komi, Rules, Size};

    #[test]
    fn no_clock_runs_out_in_a_long_game() {
        let game = Game::new(Size::square(9).unwrap(), Rules::Chinese, Komi::ZERO);
        let (main, period) = (Duration::from_secs(60), Duration::from_secs(5));
        for control in [
            TimeControl::Absolute { main },
            TimeControl::Fischer { main, increment: period },
            TimeControl::ByoYomi { main, periods: 1, period },
            TimeControl::Canadian { main, stones: 10, period },
        ] {
            let mut clock = Clock::new(control);
            for _ in 0..100 {
                let time = thinking_time(&clock, &game).unwrap();
                assert!(time > Duration::from_millis(5), "{control:?}");
                clock.tick(time + Duration::from_millis(20));
                clock.press();
            }
            assert!(!clock.is_expired(), "{control:?}");
        }
        assert_eq!(thinking_time(&Clock::new(TimeControl::None), &game), None);
    }

    #[test]
    fn no_clock_runs_out_however_slow_the_network_is() {
        let (main, period) = (Duration::from_secs(10), Duration::from_secs(1));
        let quick_evaluation = Duration::from_millis(5);
        for control in [
            TimeControl::Absolute { main },
            TimeControl::Fischer { main, increment: period / 10 },
            TimeControl::ByoYomi { main, periods: 1, period },
            TimeControl::Canadian { main, stones: 10, period: main },
        ] {
            for evaluation in [20, 60, 400, 3000].map(Duration::from_millis) {
                let (mut game, mut clock) =
                    (Game::new(Size::FULL, Rules::Chinese, Komi::ZERO), Clock::new(control));
                for point in Size::FULL.points().take(320) {
                    game.set_up(&[(point, Some(Colour::Black))]).unwrap();
                    if Size::FULL.index_of(point).is_multiple_of(2) {
                        let time = thinking_time(&clock, &game).unwrap();
                        // The last evaluation starts as late as it may.
                        let with_network =
                            time_to_start_evaluations(time, evaluation).map(|time| time + evaluation);
                        clock.tick(with_network.unwrap_or(time + quick_evaluation) + LAG / 2);
                        clock.press();
                    }
                }
                assert!(!clock.is_expired(), "{control:?} {evaluation:?}");
            }
        }
    }
}
