//! Each lesson's words and picture.

use bevy_egui::egui::{Align2, Rect, vec2};

use super::super::answers::PILL;
use super::super::art::{CARD_SHAPE, Deck, card_piece};
use super::super::charts::Charts;
use super::super::chip_art::stack_piece;
use super::super::words;
use super::exhibit::{Exhibit, card_of};
use super::state::Lesson;
use crate::app::shell::ui::theme::{self, BODY, CREAM, SMALL};
use crate::app::shell::ui::{columns, cut_bottom};
use crate::games::blackjack::Action;
use crate::games::blackjack::counting::{PlayersRamp, Step};
use crate::games::blackjack::odds::Row;
use crate::games::blackjack::train::{Course, SHOE_CARDS};

impl Exhibit<'_, '_> {
    pub fn explain(&mut self, lesson: Lesson, rect: Rect) {
        let system = self.preferences.system;
        let name = match lesson {
            Lesson::TrueCount if !system.is_balanced() => "train-no-true-count".into(),
            _ => format!("{}-text", lesson.name()),
        };
        let start = self.text.signed(system.initial(&self.preferences.rules).into(), 0);
        let words = self
            .text
            .with(&name, [("system", words::system(system, self.text).into()), ("start", start.into())]);
        let caveat = (lesson == Lesson::Indices && !system.is_balanced())
            .then(|| self.text.get("train-indices-by-running-count"));
        let words = Vec::from_iter([words].into_iter().chain(caveat)).join(" ");
        self.pane.ui.painter().rect_filled(rect, 14.0, PILL);
        self.pane.write_wrapped(rect.shrink2(vec2(22.0, 16.0)), words, 22.0, CREAM);
    }

    pub fn illustrate(&mut self, lesson: Lesson, mut area: Rect, charts: &mut Charts) {
        let (text, preferences) = (self.text, self.preferences);
        let captions = cut_bottom(&mut area.clone(), 30.0);
        let pictures = area.with_max_y(captions.top() - 8.0);
        let places = |count| columns(pictures, count).zip(columns(captions, count));
        match lesson {
            Lesson::Strategy => {
                let chart = charts.wait_for(&preferences.rules);
                for ((picture, caption), dealer) in places(2).zip([6, 7]) {
                    let [own, up] = [-52.0, 86.0].map(|aside| picture.center() + vec2(aside, 0.0));
                    self.fan(
                        &[card_of(10, 0), card_of(3, 1)],
                        Rect::from_center_size(own, vec2(150.0, 130.0)),
                    );
                    self.fan(&[card_of(dealer, 2)], Rect::from_center_size(up, vec2(150.0, 130.0)));
                    let play = chart.cell(Row::Hard(13), dealer)[0];
                    let parts = [
                        ("total", 13.into()),
                        ("card", dealer.into()),
                        ("verdict", text.get(words::name_of(Action::Play(play))).into()),
                    ];
                    self.caption(caption, &text.with("verdict-on", parts));
                }
            }
            Lesson::RunningCount => {
                for ((picture, caption), points) in places(10).zip((2..=10).chain([1])) {
                    let size = vec2(1.0, 1.0 / CARD_SHAPE) * picture.width();
                    let rect = Align2::CENTER_BOTTOM
                        .align_size_within_rect(size, picture)
                        .translate(vec2(0.0, -50.0));
                    self.pieces.push(card_piece(
                        Some(card_of(points, points.into())),
                        rect,
                        0.0,
                        Deck { is_jumbo: true, ..self.deck },
                    ));
                    self.caption(
                        caption.translate(vec2(0.0, -50.0)),
                        &text.signed(preferences.system.tag(points).into(), 0),
                    );
                }
            }
            Lesson::Decks => {
                for ((picture, caption), discarded) in places(3).zip([52, 130, 208]) {
                    self.tray(picture, discarded);
                    self.caption(caption, &self.decks_left(discarded));
                }
            }
            Lesson::TrueCount => {
                for ((picture, caption), discarded) in
                    places(3).zip([0, 156, 234]).filter(|_| preferences.system.is_balanced())
                {
                    self.tray(picture, discarded);
                    let decks = (SHOE_CARDS - discarded) as f64 / 52.0;
                    self.caption(
                        caption,
                        &format!("+6 ÷ {} = {}", text.number(decks), text.signed(6.0 / decks, 0)),
                    );
                }
            }
            Lesson::Indices => {
                let indices = charts.peek_indices(preferences);
                let course = Course {
                    preferences,
                    chart: charts.wait_for(&preferences.rules),
                    indices: indices.as_deref(),
                };
                self.pane.ui.painter().rect_filled(area, 14.0, PILL);
                area = area.shrink2(vec2(22.0, 10.0));
                let (cards, pitch) = (course.indices(), area.height() / 9.0);
                if cards.is_empty() {
                    self.caption(
                        area,
                        &text.get(if indices.is_some() { "no-indices" } else { "planner-working" }),
                    );
                }
                let lines = columns(area, 2).flat_map(|column| {
                    (0..9).map(move |row| {
                        column.with_max_y(column.top() + pitch).translate(vec2(0.0, pitch * row as f32))
                    })
                });
                for (line, card) in lines.zip(&cards) {
                    self.pane.write_fitted(
                        line,
                        Align2::LEFT_CENTER,
                        &self.index_in_short(card),
                        theme::plain(SMALL),
                        CREAM,
                    );
                }
            }
            Lesson::Betting => {
                let ramp = preferences.ramp();
                for (step, (picture, caption)) in places(PlayersRamp::STEPS).enumerate() {
                    let (lift, Step { from, units }) = (vec2(0.0, -50.0), ramp.steps()[step]);
                    self.pieces.push(stack_piece(
                        preferences.bet_at(from),
                        picture.center_bottom() + vec2(0.0, -40.0) + lift,
                        66.0,
                    ));
                    self.caption(caption.translate(lift), &format!("×{units}"));
                    let count =
                        text.with("at-count", [("count", words::ramp_step(&ramp, step, text).into())]);
                    self.pane.write_centred(
                        caption.translate(lift + vec2(0.0, 32.0)),
                        &count,
                        theme::plain(BODY),
                        CREAM,
                    );
                }
            }
        }
    }
}
