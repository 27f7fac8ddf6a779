//! The lines of `kata-analyze` and `lz-analyze`, whose figures are for the side to play.

use crate::games::go::engine::{Candidate, Effort, Report};
use crate::games::go::{Colour, Game, Grid};
use crate::gtp::wire::colour_name;

/// Which of the two analysis commands an engine speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisFormat {
    Kata,
    Leela,
}

impl AnalysisFormat {
    /// The one that says more comes first.
    pub const ALL: [AnalysisFormat; 2] = [AnalysisFormat::Kata, AnalysisFormat::Leela];

    pub fn command(self) -> &'static str {
        match self {
            AnalysisFormat::Kata => "kata-analyze",
            AnalysisFormat::Leela => "lz-analyze",
        }
    }

    /// The command that starts an analysis for `colour`.
    pub fn request(self, colour: Colour, effort: Effort) -> String {
        // A budget is overrun by up to one interval.
        let centiseconds = if effort == Effort::UntilStopped { 20 } else { 5 };
        let extras = if self == AnalysisFormat::Kata { " ownership true" } else { "" };
        format!("{} {} {centiseconds}{extras}", self.command(), colour_name(colour))
    }

    /// `None` for a line with no legal candidate.
    pub fn read(self, line: &str, game: &Game) -> Option<Report> {
        let words: Vec<_> = line.split_whitespace().collect();
        let infos = words.split(|&word| word == "info").skip(1);
        let mut found: Vec<_> = infos.filter_map(|info| Some((info, self.candidate(info, game)?))).collect();
        found.sort_by_key(|(info, _)| field(info, "order").and_then(|order| order.parse::<u32>().ok()));
        // KataGo lists a mirror image of a move with the same visits again.
        let searched = found.iter().filter(|(info, _)| !info.contains(&"isSymmetryOf"));
        let visits = searched.fold(0, |sum: u32, (_, candidate)| sum.saturating_add(candidate.visits));
        let candidates: Vec<_> = found.into_iter().map(|(_, candidate)| candidate).collect();
        let &Candidate { win_rate, lead, .. } = candidates.first()?;
        Some(Report { candidates, win_rate, lead, ownership: ownership(&words, game), visits })
    }

    fn candidate(self, info: &[&str], game: &Game) -> Option<Candidate> {
        let size = game.size();
        let play = size.parse_move(field(info, "move")?).filter(|&play| game.check(play).is_ok())?;
        let certainty = if self == AnalysisFormat::Leela { 10_000.0 } else { 1.0 };
        let own = (number(field(info, "winrate")?)? / certainty).clamp(0.0, 1.0);
        let line: Vec<_> = after(info, "pv").iter().map_while(|name| size.parse_move(name)).collect();
        Some(Candidate {
            play,
            visits: field(info, "visits")?.parse().ok()?,
            win_rate: game.to_play().chance(own),
            lead: field(info, "scoreLead").and_then(number).map(|lead| game.to_play().lead(lead)),
            line: if line.first() == Some(&play) { line } else { vec![play] },
            details: None,
        })
    }
}

fn ownership(words: &[&str], game: &Game) -> Option<Grid<f32>> {
    let size = game.size();
    let mut values = after(words, "ownership").iter().map_while(|word| number(word));
    (values.clone().count() == size.area())
        .then(|| Grid::from_fn(size, |_| game.to_play().lead(values.next().unwrap_or(0.0).clamp(-1.0, 1.0))))
}

fn after<'a>(words: &'a [&'a str], key: &str) -> &'a [&'a str] {
    words.iter().position(|&word| word == key).map_or(&[], |place| &words[place + 1..])
}

fn field<'a>(words: &'a [&'a str], key: &str) -> Option<&'a str> {
    after(words, key).first().copied()
}

fn number(word: &str) -> Option<f32> {
    word.parse().ok().filter(|number: &f32| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::{Komi, Move, Point, Rules, Size};

    /// On 2×2, with a black stone on A1.
    fn white_to_play() -> Game {
        let mut game = Game::new(Size::square(2).unwrap(), Rules::Chinese, Komi::ZERO);
        game.play(Move::Place(Point { x: 0, y: 1 })).unwrap();
        game
    }

    #[test]
    fn katagos_figures_are_turned_to_blacks_side() {
        let line = "info move A2 visits 3 winrate 0.5 scoreLead 1 order 1 pv A2 \
                    info move B2 visits 9 winrate 0.75 scoreLead 2.5 order 0 pv B2 pass pvVisits 9 4 \
                    info move B1 visits 3 winrate 0.5 scoreLead 1 isSymmetryOf A2 order 2 pv B1 \
                    ownership 0.5 1 -1 0";
        let report = AnalysisFormat::Kata.read(line, &white_to_play()).unwrap();
        assert_eq!((report.win_rate, report.lead, report.visits), (0.25, Some(-2.5), 12));
        assert_eq!(report.candidates[0].line, [Move::Place(Point { x: 1, y: 0 }), Move::Pass]);
        let ownership = report.ownership.unwrap();
        assert!(ownership.size().points().map(|point| ownership[point]).eq([-0.5, -1.0, 1.0, 0.0]));
    }

    #[test]
    fn leela_zero_gives_no_lead_and_no_ownership() {
        let line = "info move B2 visits 7 winrate 2500 prior 900 lcb 2000 order 0 pv B2 A2";
        let report = AnalysisFormat::Leela.read(line, &white_to_play()).unwrap();
        assert_eq!((report.win_rate, report.lead, report.ownership), (0.75, None, None));
    }

    #[test]
    fn nonsense_and_illegal_moves_are_no_candidates() {
        for line in
            ["", "info", "info move", "info move B2 visits 1 winrate NaN", "info move A1 visits 1 winrate 1"]
        {
            assert_eq!(AnalysisFormat::Kata.read(line, &white_to_play()), None, "{line}");
        }
    }
}
