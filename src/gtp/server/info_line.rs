//! A report as one line of `lz-analyze` or `kata-analyze`. Every figure is for the side to play.

use crate::games::go::engine::{Candidate, Report, SearchDetails};
use crate::games::go::{Colour, Game, Grid};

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
    pub moves_ownership: bool,
    pub pv_visits: bool,
    pub pv_edge_visits: bool,
}

impl LineFormat {
    pub fn new(dialect: Dialect) -> LineFormat {
        LineFormat {
            dialect,
            most_moves: usize::MAX,
            root_info: false,
            ownership: false,
            moves_ownership: false,
            pv_visits: false,
            pv_edge_visits: false,
        }
    }

    /// `None` without a candidate, since an empty line would end the response.
    pub fn line(self, report: &Report, game: &Game) -> Option<String> {
        let (first, size, side) = (report.candidates.first()?, game.size(), game.to_play());
        let own = |candidate: &Candidate| side.chance(candidate.win_rate);
        // Sabaki takes the highest win rate for the position's, even that of a move with one lucky visit.
        let is_fluke =
            |other: &Candidate| own(other) > own(first) && other.visits < first.visits / MAX_VISIT_RATIO;
        let listed = report.candidates.iter().filter(|one| !is_fluke(one)).take(self.most_moves.max(1));
        let mut words = Vec::new();
        for (order, candidate) in listed.enumerate() {
            let details = candidate.details.as_ref();
            words.push(format!("info move {}", size.move_name(candidate.play)));
            words.push(self.figures(side, candidate.visits, candidate.win_rate, candidate.lead));
            words.extend(details.map(|details| self.details(side, own(candidate), details)));
            words.push(format!("order {order} pv"));
            words.extend(candidate.line.iter().map(|&play| size.move_name(play)));
            words.extend(details.into_iter().flat_map(|details| self.lists(side, details)));
        }
        if self.root_info {
            words.push(format!(
                "rootInfo {}",
                self.figures(side, report.visits, report.win_rate, report.lead)
            ));
            words.extend(first.details.as_ref().map(|details| score_and_utility(side, details)));
        }
        let ownership = report.ownership.as_ref().filter(|_| self.ownership);
        words.extend(ownership.map(|ownership| format!("ownership {}", owners(side, ownership))));
        Some(words.join(" "))
    }

    /// From Black's win rate and lead.
    fn figures(self, side: Colour, visits: u32, win_rate: f32, lead: Option<f32>) -> String {
        let figures = format!("visits {visits} winrate {}", self.chance(side.chance(win_rate)));
        match lead.filter(|_| self.dialect == Dialect::Kata).map(|lead| side.lead(lead)) {
            Some(lead) => format!("{figures} scoreMean {lead:.3} scoreLead {lead:.3}"),
            None => figures,
        }
    }

    fn details(self, side: Colour, own_win_rate: f32, details: &SearchDetails) -> String {
        // From a loss to a win, the utility rises by 2 and the win rate by 1.
        let bound = (own_win_rate - details.utility_margin / 2.0).max(0.0);
        let shared = format!("prior {} lcb {}", self.chance(details.prior), self.chance(bound));
        if self.dialect == Dialect::Leela {
            return shared;
        }
        let utility_bound = side.lead(details.utility) - details.utility_margin;
        format!("{} {shared} utilityLcb {utility_bound:.6}", score_and_utility(side, details))
    }

    /// What follows a candidate's line. In a tree, a move has as many visits as the position after it.
    fn lists(self, side: Colour, details: &SearchDetails) -> Vec<String> {
        let mut words = Vec::new();
        for (key, is_wanted) in [("pvVisits", self.pv_visits), ("pvEdgeVisits", self.pv_edge_visits)] {
            if is_wanted {
                words.push(key.to_owned());
                words.extend(details.line_visits.iter().map(u32::to_string));
            }
        }
        words.extend(
            details.ownership.as_ref().map(|ownership| format!("movesOwnership {}", owners(side, ownership))),
        );
        words
    }

    fn chance(self, chance: f32) -> String {
        match self.dialect {
            Dialect::Leela => format!("{:.0}", chance * 10_000.0),
            Dialect::Kata => format!("{chance:.6}"),
        }
    }
}

fn score_and_utility(side: Colour, details: &SearchDetails) -> String {
    let (score, utility) = (side.lead(details.score_mean), side.lead(details.utility));
    format!("scoreStdev {:.3} scoreSelfplay {score:.3} utility {utility:.6}", details.score_deviation)
}

fn owners(side: Colour, ownership: &Grid<f32>) -> String {
    let points = ownership.size().points();
    points.map(|point| format!("{:.4}", side.lead(ownership[point]))).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::{Komi, Rules, Size};

    fn white_to_play(size: Size) -> Game {
        let mut game = Game::new(size, Rules::Chinese, Komi::ZERO);
        game.set_to_play(Colour::White);
        game
    }

    fn candidates(size: Size, moves: &[(&str, u32, f32)]) -> Vec<Candidate> {
        let candidate = |&(name, visits, win_rate): &(&str, u32, f32)| {
            let play = size.parse_move(name).unwrap();
            Candidate { play, visits, win_rate, lead: Some(2.0), line: vec![play], details: None }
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
        let line = LineFormat::new(Dialect::Leela).line(&report, &white_to_play(Size::FULL));
        assert_eq!(line.unwrap(), expected);
    }

    #[test]
    fn katagos_line_gives_the_lead_and_the_ownership_of_the_side_to_play() {
        let size = Size::square(2).unwrap();
        let mut candidates = candidates(size, &[("B2", 5, 0.75), ("pass", 3, 0.875), ("A1", 1, 1.0)]);
        let ownership = Some(Grid::from_fn(size, |point| if point.y == 0 { 1.0 } else { -0.5 }));
        candidates[0].details = Some(SearchDetails {
            prior: 0.4,
            score_mean: 3.0,
            score_deviation: 7.0,
            utility: 0.5,
            utility_margin: 0.25,
            line_visits: vec![5],
            ownership: Some(Grid::filled(size, 0.25)),
        });
        let report = Report { candidates, win_rate: 0.5, lead: Some(-1.0), ownership, visits: 10 };
        let format = LineFormat {
            most_moves: 2,
            root_info: true,
            ownership: true,
            pv_visits: true,
            ..LineFormat::new(Dialect::Kata)
        };
        let expected = "\
            info move B2 visits 5 winrate 0.250000 scoreMean -2.000 scoreLead -2.000 scoreStdev 7.000 \
            scoreSelfplay -3.000 utility -0.500000 prior 0.400000 lcb 0.125000 utilityLcb -0.750000 order 0 \
            pv B2 pvVisits 5 movesOwnership -0.2500 -0.2500 -0.2500 -0.2500 \
            info move pass visits 3 winrate 0.125000 scoreMean -2.000 scoreLead -2.000 order 1 pv pass \
            rootInfo visits 10 winrate 0.500000 scoreMean 1.000 scoreLead 1.000 scoreStdev 7.000 \
            scoreSelfplay -3.000 utility -0.500000 ownership -1.0000 -1.0000 0.5000 0.5000";
        assert_eq!(format.line(&report, &white_to_play(size)).unwrap(), expected);
    }
}
