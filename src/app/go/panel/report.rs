//! The review's report: what each player lost, when, and by which moves.

use super::players::stone;
use crate::app::go::play::Action;
use crate::app::go::state::{ProblemSource, StartProblems};
use crate::app::go::{reasons, words};
use crate::app::shell::core::Text;
use crate::app::shell::ui::{
    Answer, Button, Dialog, Element, Screen, buttons, caption, close, column, figure, line, note, row, row_of,
};
use crate::games::go::problems::Question;
use crate::games::go::record::Record;
use crate::games::go::review::{Mistake, PlayerReport, Review, Totals};
use crate::games::go::session::Way;
use crate::games::go::{Colour, Size};

/// The main line's review, as far as it had come when this was opened.
pub struct ReportDialog {
    record: Record,
    review: Review,
    players: [(Colour, PlayerReport); 2],
}

impl ReportDialog {
    pub fn of(record: &Record) -> ReportDialog {
        let review = Review::of(record);
        let players = Colour::BOTH.map(|colour| (colour, review.player_report(colour)));
        ReportDialog { record: record.clone(), review, players }
    }

    fn player<'a>(&self, colour: Colour, report: &PlayerReport, text: &Text) -> Element<'a, Answer> {
        let lost = |name, totals| figure(name, points_lost(totals, text).unwrap_or("–".into()));
        let phases =
            ["lost-in-opening", "lost-in-middle-game", "lost-in-endgame"].into_iter().zip(report.phases);
        let best =
            report.whole_game.share_of_best().map_or("–".into(), |share| text.percent(share.into(), 0));
        let costliest = report.costliest.iter().map(|mistake| {
            let go_there =
                Button::new("costly-move", Answer::CloseWith(Action::Go(Way::To(mistake.after)).into()));
            let label = describe(mistake, self.record.size(), text);
            buttons([go_there.index(mistake.move_number).label(label)]).height(34.0)
        });
        column![
            row![stone(colour), line(words::player(&self.record, colour, None, text)).strong()].height(32.0),
            Vec::from_iter(phases.map(|(name, (_, totals))| lost(name, totals))),
            lost("lost-in-all", report.whole_game),
            figure("best-moves", best),
            caption(if report.costliest.is_empty() { "no-costly-moves" } else { "costliest-moves" })
                .height(34.0),
            Vec::from_iter(costliest),
        ]
        .gap(7.0)
    }

    fn practise(&self, side: usize) -> Answer {
        let questions =
            self.players[side].1.costliest.iter().map(|one| Question::of_mistake(&self.record, one));
        Answer::CloseWith(StartProblems(ProblemSource::Review, questions.collect()).into())
    }
}

/// A mistake's loss in points, and in the chance to win, which is what they are ranked by.
fn describe(mistake: &Mistake, size: Size, text: &Text) -> String {
    let loss = reasons::loss(mistake.move_number, mistake.played, mistake.loss, size, text);
    let has_both = mistake.loss.points.is_some() && mistake.loss.win_rate >= 0.005;
    if has_both { format!("{loss} · {}", text.percent((-mistake.loss.win_rate).into(), 0)) } else { loss }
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
        let progress = [("done", review.searched().into()), ("all", review.positions.len().into())];
        let progress = (!review.is_complete()).then(|| text.with("report-unfinished", progress));
        let practise = |name, side: usize| {
            Button::new(name, Some(side)).enabled(!self.players[side].1.costliest.is_empty())
        };
        let answers = [
            practise("practise-black", 0),
            practise("practise-white", 1),
            close().map(|()| None).weight(0.6),
        ];
        let contents = column![
            row_of(self.players.iter().map(|(colour, report)| self.player(*colour, report, text))).gap(24.0),
            note(Vec::from_iter(judge.into_iter().chain(progress)).join(" ")),
            buttons(answers).map(|side| side.map_or(Answer::Close, |side| self.practise(side))),
        ];
        screen.dialog("report", 880.0, contents)
    }
}
