//! The statistics: the result over time and where it came from, the latest hands, and the errors.

use bevy_egui::egui::{Align2, Color32, vec2};

use super::super::plot::plot_result;
use super::super::{art, words};
use super::chart;
use crate::app::shell::ui::theme::{self, CREAM, GREEN, MUTED, NIGHT, RADIUS, RAISED, RED, SMALL};
use crate::app::shell::ui::{Button, Pane, close, columns};
use crate::games::blackjack::coach::{Ledger, PlayedRound};
use crate::games::blackjack::odds::Chart;
use crate::games::blackjack::{Chips, Rank, Session, Variant};

/// Every page takes this much, so that the tabs stay where they are.
const PAGE_HEIGHT: f32 = 484.0;
const WORST_CELL: Color32 = Color32::from_rgb(0xb8, 0x2a, 0x2a);

/// The page that is on show.
#[derive(Default)]
pub struct Statistics {
    page: Page,
    /// Reset has been pressed once.
    is_resetting: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Sitting,
    AllTime,
    Latest,
    Errors,
}

impl Statistics {
    /// Gives whether to reset them, once the player is done.
    pub fn offer(&mut self, pane: &mut Pane, session: &Session, chart: &Chart) -> Option<bool> {
        let (variant, ledger) = (session.rules().variant, session.ledger());
        let pages = [
            ("this-sitting", Page::Sitting),
            ("all-time", Page::AllTime),
            ("latest-hands", Page::Latest),
            ("my-errors", Page::Errors),
        ];
        self.page = pane
            .row(pages.map(|(name, page)| Button::new(name, page).tab(page == self.page)))
            .unwrap_or(self.page);
        let end = pane.ui.cursor().top() + PAGE_HEIGHT * pane.stretch;
        match self.page {
            Page::Sitting => draw_result(pane, &session.sitting[variant]),
            Page::AllTime => draw_result(pane, ledger),
            Page::Latest => draw_latest(pane, ledger, variant),
            Page::Errors => draw_errors(pane, ledger, chart, session),
        }
        pane.ui.add_space((end - pane.ui.cursor().top()).max(0.0));
        let buttons = match self.is_resetting {
            true => [
                Button::new("keep-statistics", None).home(true),
                Button::new("really-reset", Some(true)).irreversible(),
            ],
            false => [
                Button::new("reset-statistics", None).enabled(ledger.rounds > 0),
                close().map(|()| Some(false)),
            ],
        };
        let answer = pane.row(buttons)?;
        self.is_resetting ^= true;
        answer
    }
}

fn draw_result(pane: &mut Pane, ledger: &Ledger) {
    let (text, frame) = (pane.text, pane.strip(236.0));
    pane.ui.painter().rect_filled(frame, RADIUS, NIGHT);
    let inside = frame.shrink2(vec2(14.0, 12.0));
    if ledger.results.is_empty() {
        pane.write_centred(inside, &text.get("no-rounds-yet"), theme::plain(SMALL), MUTED);
    } else {
        let [low, high] = plot_result(pane, inside.with_min_x(inside.left() + 64.0), ledger, usize::MAX);
        for (align, net) in [(Align2::LEFT_TOP, high), (Align2::LEFT_BOTTOM, low)] {
            pane.write_fitted(inside, align, &text.signed(net, 0), theme::plain(SMALL), MUTED);
        }
    }
    if !ledger.refills.is_empty() {
        pane.paragraph_at_size(text.get("refills-marked"), SMALL, MUTED);
    }

    let accuracy = text.percent(ledger.right as f64 / ledger.decisions.max(1) as f64, 0);
    let accuracy =
        [("part", ledger.right.into()), ("whole", ledger.decisions.into()), ("share", accuracy.into())];
    for (name, figure) in [
        ("rounds-played", ledger.rounds.to_string()),
        ("best-plays", text.with("part-and-share", accuracy)),
        ("won-or-lost", text.signed(ledger.net.to_f64(), 1)),
        ("from-the-odds", text.signed(ledger.expected, 1)),
        ("from-mistakes", text.signed(-ledger.cost_of_mistakes, 1)),
        ("from-luck", text.signed(ledger.luck, 1)),
    ] {
        pane.figure(&text.get(name), &figure);
    }
}

fn draw_latest(pane: &mut Pane, ledger: &Ledger, variant: Variant) {
    let (text, is_russian) = (pane.text, words::has_russian_cards(variant, pane.text));
    let cards =
        |ranks: &Vec<Rank>| Vec::from_iter(ranks.iter().map(|&rank| art::index(rank, is_russian))).join(" ");
    let headings = ["your-cards", "dealers-cards", "won-or-lost"]
        .map(|name| (words::in_game(name, variant, text), MUTED));
    let rounds = ledger.latest.iter().map(|PlayedRound { hands, dealer, net, has_mistake }| {
        let mistake = has_mistake.then(|| text.get("with-a-mistake") + "  ");
        let colour = if *has_mistake {
            RED
        } else if *net > Chips::ZERO {
            GREEN
        } else {
            CREAM
        };
        [
            (Vec::from_iter(hands.iter().map(cards)).join("  ·  "), CREAM),
            (cards(dealer), CREAM),
            (mistake.unwrap_or_default() + &text.signed(net.to_f64(), 1), colour),
        ]
    });
    for line in [headings].into_iter().chain(rounds) {
        let places = columns(pane.strip(26.0), 3).zip([
            Align2::LEFT_CENTER,
            Align2::CENTER_CENTER,
            Align2::RIGHT_CENTER,
        ]);
        for ((rect, align), (words, colour)) in places.zip(line) {
            pane.write_fitted(rect, align, &words, theme::strong(SMALL), colour);
        }
    }
}

fn draw_errors(pane: &mut Pane, ledger: &Ledger, chart: &Chart, session: &Session) {
    let most = ledger.errors.values().copied().max().unwrap_or(0);
    chart::draw_cells(pane, chart, session.rules(), None, |cell, _| match ledger.errors.get(&cell) {
        Some(&errors) => RAISED.lerp_to_gamma(WORST_CELL, 0.45 + 0.55 * errors as f32 / most.max(1) as f32),
        None => RAISED,
    });
    pane.paragraph_at_size(pane.text.with("errors-key", [("most", most.into())]), SMALL, MUTED);
}
