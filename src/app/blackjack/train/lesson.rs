//! Each lesson's words and picture.

use super::super::answers::PILL;
use super::super::art::Deck;
use super::super::chip_art::stack_piece;
use super::super::words;
use super::exhibit::{Exhibit, FANNED, card_of, legend};
use super::material::Material;
use super::state::Lesson;
use crate::app::shell::ui::theme::SMALL;
use crate::app::shell::ui::{Element, column, column_of, line, ornament, paragraph, row, row_of};
use crate::games::blackjack::Action;
use crate::games::blackjack::counting::{PlayersRamp, Step};
use crate::games::blackjack::odds::{Chart, Row};
use crate::games::blackjack::train::{FlashCard, SHOE_CARDS};

impl Exhibit<'_> {
    pub fn lesson(&self, lesson: Lesson, material: &Material) -> Element<'_, ()> {
        let (text, system) = (self.text, self.preferences.system);
        let name = match lesson {
            Lesson::TrueCount if !system.is_balanced() => "train-no-true-count".into(),
            _ => format!("{}-text", lesson.name()),
        };
        let start = text.signed(system.initial(&self.preferences.rules).into(), 0);
        let words =
            text.with(&name, [("system", words::system(system, text).into()), ("start", start.into())]);
        let caveat = (lesson == Lesson::Indices && !system.is_balanced())
            .then(|| text.get("train-indices-by-running-count"));
        let words = paragraph(Vec::from_iter([words].into_iter().chain(caveat)).join(" ")).type_size(22.0);
        let tray = |discarded, words| column![self.tray(discarded), legend(words)];
        let picture = match lesson {
            Lesson::Strategy => {
                row_of(material.chart.iter().flat_map(|chart| [6, 7].map(|up| self.thirteen(up, chart))))
            }
            Lesson::RunningCount => row_of((2..=10).chain([1]).map(|points| self.tag(points))),
            Lesson::Decks => {
                row_of([52, 130, 208].map(|discarded| tray(discarded, self.decks_left(discarded))))
            }
            Lesson::TrueCount => {
                row_of([0, 156, 234].into_iter().filter(|_| system.is_balanced()).map(|discarded| {
                    let decks = (SHOE_CARDS - discarded) as f64 / 52.0;
                    tray(discarded, format!("+6 ÷ {} = {}", text.number(decks), text.signed(6.0 / decks, 0)))
                }))
            }
            Lesson::Indices => self.indices(material.indices.as_deref()).padding(22.0, 10.0).fill(PILL),
            Lesson::Betting => row_of((0..PlayersRamp::STEPS).map(|step| self.bet(step))),
        };
        column![
            column![words].padding(22.0, 16.0).fill(PILL),
            picture.grow(1.0).height(200.0).max_height(280.0)
        ]
        .gap(16.0)
    }

    /// Hard 13 against the dealer's card, and what to do with it.
    fn thirteen(&self, dealer: u8, chart: &Chart) -> Element<'_, ()> {
        let play = self.text.get(words::name_of(Action::Play(chart.cell(Row::Hard(13), dealer)[0])));
        let parts = [("total", 13.into()), ("card", dealer.into()), ("verdict", play.into())];
        let hands = row![
            self.cards(vec![card_of(10, 0), card_of(3, 1)], FANNED, self.deck).weight(1.5),
            self.cards(vec![card_of(dealer, 2)], FANNED, self.deck),
        ];
        column![hands.size((270.0, 130.0).into()), legend(self.text.with("verdict-on", parts))]
            .gap(20.0)
            .centred_vertically()
    }

    /// A card over what it adds to the count.
    fn tag(&self, points: u8) -> Element<'_, ()> {
        let card =
            self.cards(vec![card_of(points, points.into())], 0.0, Deck { is_jumbo: true, ..self.deck });
        let tag = self.text.signed(self.preferences.system.tag(points).into(), 0);
        column![card.height(96.0), legend(tag)].centred_vertically()
    }

    fn indices(&self, cards: Option<&[FlashCard]>) -> Element<'_, ()> {
        let Some(cards) = cards.filter(|cards| !cards.is_empty()) else {
            return row![legend(self.text.get(if cards.is_some() {
                "no-indices"
            } else {
                "planner-working"
            }))];
        };
        let entry = |card| line(self.index_in_short(card)).type_size(SMALL);
        row_of(cards.chunks(cards.len().div_ceil(2)).map(|half| column_of(half.iter().map(entry)).gap(6.0)))
    }

    /// The chips that one step of the ramp bets.
    fn bet(&self, step: usize) -> Element<'_, ()> {
        let (text, ramp) = (self.text, self.preferences.ramp());
        let Step { from, units } = ramp.steps()[step];
        let chips = ornament(move |_, rect| {
            self.pieces.borrow_mut().push(stack_piece(self.preferences.bet_at(from), rect.center(), 66.0))
        });
        let count = text.with("at-count", [("count", words::ramp_step(&ramp, step, text).into())]);
        column![chips.height(80.0), legend(format!("×{units}")), line(count).centred()].centred_vertically()
    }
}
