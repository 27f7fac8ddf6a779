//! The review's report: what each player lost, when, and by which moves.

use bevy_egui::egui::{Align2, Rect, vec2};

use crate::app::go::play::Action;
use crate::app::go::state::{ProblemSource, StartProblems};
use crate::app::go::view::draw_stone;
use crate::app::go::{reasons, words};
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::theme::{self, BODY, CREAM, MUTED, SMALL};
use crate::app::shell::ui::{Answer, Button, Dialog, Pane, close, columns};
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

    /// A strip, with a half for each player.
    fn halves(
        &self,
        pane: &mut Pane,
        height: f32,
    ) -> impl Iterator<Item = (Rect, &(Colour, PlayerReport))> + use<'_> {
        columns(pane.strip(height).expand2(vec2(8.0, 0.0)), 2)
            .map(|half| half.shrink2(vec2(8.0, 0.0)))
            .zip(&self.players)
    }

    fn write_figures(&self, pane: &mut Pane) {
        let text = pane.text;
        for (half, (colour, _)) in self.halves(pane, 32.0) {
            draw_stone(pane.ui.painter(), half.left_center() + vec2(13.0, 0.0), 13.0, *colour);
            let (name, place) =
                (words::player(&self.record, *colour, text), half.with_min_x(half.left() + 35.0));
            pane.write_fitted(place, Align2::LEFT_CENTER, &name, theme::strong(BODY), CREAM);
        }
        let mut row = |name: &str, figure: &dyn Fn(&PlayerReport) -> Option<String>| {
            for (half, (_, report)) in self.halves(pane, 22.0) {
                pane.figure_at(half, &text.get(name), &figure(report).unwrap_or("–".into()));
            }
        };
        for (index, name) in
            ["lost-in-opening", "lost-in-middle-game", "lost-in-endgame"].into_iter().enumerate()
        {
            row(name, &|report| points_lost(report.phases[index].1, text));
        }
        row("lost-in-all", &|report| points_lost(report.whole_game, text));
        row("best-moves", &|report| Some(text.percent(report.whole_game.share_of_best()?.into(), 0)));
    }

    fn offer_costliest(&self, pane: &mut Pane) -> Option<BoxedMessage> {
        let (text, mut chosen) = (pane.text, None);
        for (half, (_, report)) in self.halves(pane, 30.0) {
            let name = if report.costliest.is_empty() { "no-costly-moves" } else { "costliest-moves" };
            pane.write_fitted(half, Align2::LEFT_BOTTOM, &text.get(name), theme::plain(SMALL), MUTED);
        }
        let rows = self.players.iter().map(|(_, report)| report.costliest.len()).max().unwrap_or(0);
        for row in 0..rows {
            for (half, (_, report)) in self.halves(pane, 34.0) {
                let Some(mistake) = report.costliest.get(row) else { continue };
                let label = describe(mistake, self.record.size(), text);
                let button = Button::new("costly-move", Action::Go(Way::To(mistake.after)).into());
                chosen = pane.button_at(half, button.index(mistake.move_number).label(label)).or(chosen);
            }
        }
        chosen
    }

    fn offer_practice(&self, pane: &mut Pane) -> Option<Answer> {
        let practise = |(colour, report): &(Colour, PlayerReport)| {
            let label =
                pane.text.get(if *colour == Colour::Black { "practise-black" } else { "practise-white" });
            let button = Button::new("practise", Some(*colour as usize)).index(*colour as usize);
            button.label(label).enabled(!report.costliest.is_empty())
        };
        let [black, white] = self.players.each_ref().map(practise);
        let Some(index) = pane.row([black, white, close().map(|()| None).weight(0.6)])? else {
            return Some(Answer::Close);
        };
        let questions =
            self.players[index].1.costliest.iter().map(|one| Question::of_mistake(&self.record, one));
        Some(Answer::CloseWith(StartProblems(ProblemSource::Review, questions.collect()).into()))
    }
}

/// With the fall in the chance to win, since that ranks them first.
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
    fn frame(&self) -> (&'static str, f32) {
        ("report", 800.0)
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        pane.ui.spacing_mut().item_spacing.y = 6.0;
        self.write_figures(pane);
        let chosen = self.offer_costliest(pane);
        let (review, text) = (&self.review, pane.text);
        let judge = review.judge.as_ref().map(|judge| words::judged_by(judge, text));
        let progress = [("done", review.searched().into()), ("all", review.positions.len().into())];
        let progress = (!review.is_complete()).then(|| text.with("report-unfinished", progress));
        pane.ui.add_space(6.0);
        pane.paragraph_at_size(judge.into_iter().chain(progress).collect::<Vec<_>>().join(" "), SMALL, MUTED);
        self.offer_practice(pane).or(chosen.map(Answer::CloseWith))
    }
}
