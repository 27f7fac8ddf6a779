//! A report as one line of `lz-analyze` or `kata-analyze`. Every figure is for the side to play.

use crate::games::go::engine::{Candidate, Report};
use crate::games::go::{Game, Move};

/// The first choice has at most this many times the visits of a move that is listed with a better win rate.
const MAX_VISIT_RATIO: u32 = 2;

/// Whose command was used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Chances are in hundredths of a per cent.
    Leela,
    /// Chances are fractions, and there is a lead.
    Kata,
}

/// What a line is to hold.
#[derive(Clone, Copy, Debug)]
pub struct LineFormat {
    pub dialect: Dialect,
    pub most_moves: usize,
    pub root_info: bool,
    pub ownership: bool,
}

impl LineFormat {
    pub fn new(dialect: Dialect) -> LineFormat {
        LineFormat { dialect, most_moves: usize::MAX, root_info: false, ownership: false }
    }

    /// `policy` is a network's, or empty. `None` without a candidate, since an empty line would end the response.
    pub fn line(self, report: &Report, game: &Game, policy: &[f32]) -> Option<String> {
        let (first, size, side) = (report.candidates.first()?, game.size(), game.to_play());
        let own = |candidate: &Candidate| side.chance(candidate.win_rate);
        // Sabaki takes the highest win rate for the position's, even that of a move with one lucky playout.
        let is_fluke =
            |other: &Candidate| own(other) > own(first) && other.visits < first.visits / MAX_VISIT_RATIO;
        let listed = report.candidates.iter().filter(|one| !is_fluke(one)).take(self.most_moves.max(1));
        let mut words = Vec::new();
        for (order, candidate) in listed.enumerate() {
            words.push(format!("info move {}", size.move_name(candidate.play)));
            words.push(self.figures(game, candidate.visits, candidate.win_rate, candidate.lead));
            let index = size.points().position(|point| Move::Place(point) == candidate.play);
            let prior = policy.get(index.unwrap_or(size.area()));
            words.extend(prior.map(|&prior| format!("prior {}", self.chance(prior))));
            words.push(format!("order {order} pv"));
            words.extend(candidate.line.iter().map(|&play| size.move_name(play)));
        }
        if self.root_info {
            words.push(format!(
                "rootInfo {}",
                self.figures(game, report.visits, report.win_rate, report.lead)
            ));
        }
        if let Some(ownership) = report.ownership.as_ref().filter(|_| self.ownership) {
            words.push("ownership".to_owned());
            words.extend(size.points().map(|point| format!("{:.4}", side.lead(ownership[point]))));
        }
        Some(words.join(" "))
    }

    /// From Black's win rate and lead.
    fn figures(self, game: &Game, visits: u32, win_rate: f32, lead: Option<f32>) -> String {
        let figures = format!("visits {visits} winrate {}", self.chance(game.to_play().chance(win_rate)));
        match lead.filter(|_| self.dialect == Dialect::Kata).map(|lead| game.to_play().lead(lead)) {
            Some(lead) => format!("{figures} scoreMean {lead:.3} scoreLead {lead:.3}"),
            None => figures,
        }
    }

    fn chance(self, chance: f32) -> String {
        match self.dialect {
            Dialect::Leela => format!("{:.0}", chance * 10_000.0),
            Dialect::Kata => format!("{chance:.6}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::{Colour, Grid, Komi, Rules, Size};

    fn white_to_play(size: Size) -> Game {
        let mut game = Game::new(size, Rules::Chinese, Komi::ZERO);
        game.set_to_play(Colour::White);
        game
    }

    fn candidates(size: Size, moves: &[(&str, u32, f32)]) -> Vec<Candidate> {
        let candidate = |&(name, visits, win_rate): &(&str, u32, f32)| {
            let play = size.parse_move(name).unwrap();
            Candidate { play, visits, win_rate, lead: Some(2.0), line: vec![play] }
        };
        moves.iter().map(candidate).collect()
    }

    #[test]
    fn a_move_that_looks_best_on_a_few_visits_is_left_out() {
        let candidates =
            candidates(Size::FULL, &[("D4", 900, 0.5), ("C3", 800, 0.49), ("A1", 2, 0.0), ("B2", 1, 1.0)]);
        let report = Report { candidates, win_rate: 0.5, lead: None, ownership: None, visits: 1703 };
        let expected = "info move D4 visits 900 winrate 5000 order 0 pv D4 \
                        info move C3 visits 800 winrate 5100 order 1 pv C3 \
                        info move B2 visits 1 winrate 0 order 2 pv B2";
        let line = LineFormat::new(Dialect::Leela).line(&report, &white_to_play(Size::FULL), &[]);
        assert_eq!(line.unwrap(), expected);
    }

    #[test]
    fn katagos_line_gives_the_lead_and_the_ownership_of_the_side_to_play() {
        let size = Size::square(2).unwrap();
        let candidates = candidates(size, &[("B2", 5, 0.75), ("pass", 3, 0.875), ("A1", 1, 1.0)]);
        let ownership = Some(Grid::from_fn(size, |point| if point.y == 0 { 1.0 } else { -0.5 }));
        let report = Report { candidates, win_rate: 0.5, lead: Some(-1.0), ownership, visits: 10 };
        let format = LineFormat { dialect: Dialect::Kata, most_moves: 2, root_info: true, ownership: true };
        let expected = "\
            info move B2 visits 5 winrate 0.250000 scoreMean -2.000 scoreLead -2.000 prior 0.400000 order 0 pv B2 \
            info move pass visits 3 winrate 0.125000 scoreMean -2.000 scoreLead -2.000 prior 0.300000 order 1 pv pass \
            rootInfo visits 10 winrate 0.500000 scoreMean 1.000 scoreLead 1.000 \
            ownership -1.0000 -1.0000 0.5000 0.5000";
        assert_eq!(format.line(&report, &white_to_play(size), &[0.1, 0.4, 0.1, 0.1, 0.3]).unwrap(), expected);
    }
}
