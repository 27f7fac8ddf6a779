//! The review's report: what each player lost, and when.

use super::players::stone;
use crate::app::go::state::{ProblemSource, StartProblems};
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::{
    Answer, Button, Dialog, Element, Screen, buttons, close, column, figure, line, note, row, row_of,
};
use crate::games::go::Colour;
use crate::games::go::problems::Question;
use crate::games::go::record::Record;
use crate::games::go::review::Moments;
use crate::games::go::review::{PlayerReport, Review, Totals};

/// The main line's review, as far as it had come when this was opened.
pub struct ReportDialog {
    record: Record,
    review: Review,
    moments: Moments,
    players: [(Colour, PlayerReport); 2],
}

impl ReportDialog {
    pub fn of(record: &Record) -> ReportDialog {
        let review = Review::of(record);
        let players = Colour::BOTH.map(|colour| (colour, review.player_report(colour)));
        ReportDialog {
            record: record.clone(),
            review,
            moments: Moments::of(record).unwrap_or_default(),
            players,
        }
    }

    fn player<'a>(&self, colour: Colour, report: &PlayerReport, text: &Text) -> Element<'a, Answer> {
        let lost = |name, totals| figure(name, points_lost(totals, text).unwrap_or("–".into()));
        let phases =
            ["lost-in-opening", "lost-in-middle-game", "lost-in-endgame"].into_iter().zip(report.phases);
        let best =
            report.whole_game.share_of_best().map_or("–".into(), |share| text.percent(share.into(), 0));
        column![
            row![stone(colour), line(words::player(&self.record, colour, None, text)).strong()].height(32.0),
            Vec::from_iter(phases.map(|(name, (_, totals))| lost(name, totals))),
            lost("lost-in-all", report.whole_game),
            figure("best-moves", best),
        ]
        .gap(7.0)
    }

    fn practise(&self, side: usize) -> Answer {
        let questions =
            self.moments.costly(Colour::BOTH[side]).map(|one| Question::of_moment(&self.record, one));
        Answer::CloseWith(StartProblems(ProblemSource::Review, questions.collect()).into())
    }
}

fn points_lost(totals: Totals, text: &Text) -> Option<String> {
    let (all, each) =
        (totals.points_lost?.round().into(), text.number(format!("{:.1}", totals.points_a_move()?)));
    Some(text.with("points-and-each", [("points", all), ("each", each.into())]))
}

impl Dialog for ReportDialog {
    fn heading(&self) -> &'static str {
        "report"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (review, text) = (&self.review, screen.text());
        let judge = review.judge.as_ref().map(|judge| words::judged_by(judge, text));
        let practise = |name, side: usize| {
            Button::new(name, Some(side)).enabled(self.moments.costly(Colour::BOTH[side]).next().is_some())
        };
        let answers = [
            practise("practise-black", 0),
            practise("practise-white", 1),
            close().map(|()| None).weight(0.6),
        ];
        let contents = column![
            row_of(self.players.iter().map(|(colour, report)| self.player(*colour, report, text))).gap(24.0),
            judge.map(note),
            buttons(answers).map(|side| side.map_or(Answer::Close, |side| self.practise(side))),
        ];
        screen.dialog("report", 880.0, contents)
    }
}
