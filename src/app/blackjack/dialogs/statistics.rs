//! The statistics: the result over time and where it came from, the latest hands, and the errors.

use bevy_egui::egui::Color32;

use super::super::plot::result_plot;
use super::super::{art, words};
use super::chart;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{GREEN, MUTED, RAISED, RED, TEXT};
use crate::app::shell::ui::{
    Button, Element, Screen, buttons, caption, close, column, column_of, figure, note, row,
};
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
    pub fn show(&mut self, screen: &mut Screen, session: &Session, chart: &Chart) -> Option<bool> {
        let (text, variant, ledger) = (screen.text(), session.rules().variant, session.ledger());
        let pages = [
            ("this-sitting", Page::Sitting),
            ("all-time", Page::AllTime),
            ("latest-hands", Page::Latest),
            ("my-errors", Page::Errors),
        ];
        let tabs = pages.map(|(name, page)| Button::new(name, page).tab(page == self.page));
        let page = match self.page {
            Page::Sitting => result(&session.sitting[variant], text),
            Page::AllTime => result(ledger, text),
            Page::Latest => latest(ledger, variant, text),
            Page::Errors => errors(ledger, chart, variant, text),
        };
        let answers = match self.is_resetting {
            true => [
                Button::new("keep-statistics", None).home(true),
                Button::new("really-reset", Some(true)).irreversible(),
            ],
            false => [
                Button::new("reset-statistics", None).enabled(ledger.rounds > 0),
                close().map(|()| Some(false)),
            ],
        };
        let contents = column![
            buttons(tabs).store(&mut self.page),
            page.grow(1.0).height(PAGE_HEIGHT),
            buttons(answers)
        ];
        let answer = screen.dialog("statistics", chart::width(session.rules()).max(770.0), contents)?;
        self.is_resetting ^= true;
        answer
    }
}

fn result<'a, A: 'a>(ledger: &'a Ledger, text: &Text) -> Element<'a, A> {
    let history = match ledger.results.is_empty() {
        true => caption("no-rounds-yet").centred().grow(1.0),
        false => result_plot(ledger, usize::MAX, Some(text)),
    };
    let accuracy = text.percent(ledger.right as f64 / ledger.decisions.max(1) as f64, 0);
    let accuracy =
        [("part", ledger.right.into()), ("whole", ledger.decisions.into()), ("share", accuracy.into())];
    let figures = [
        ("rounds-played", ledger.rounds.to_string()),
        ("best-plays", text.with("part-and-share", accuracy)),
        ("won-or-lost", text.signed(ledger.net.to_f64(), 1)),
        ("from-the-odds", text.signed(ledger.expected, 1)),
        ("from-mistakes", text.signed(-ledger.cost_of_mistakes, 1)),
        ("from-luck", text.signed(ledger.luck, 1)),
    ];
    column![
        column![history].well().grow(1.0),
        (!ledger.refills.is_empty()).then(|| note("refills-marked")),
        column_of(figures.map(|(name, value)| figure(name, value))).gap(12.0).padding(0.0, 6.0),
    ]
}

fn latest<'a, A: 'a>(ledger: &Ledger, variant: Variant, text: &Text) -> Element<'a, A> {
    let is_russian = words::has_russian_cards(variant, text);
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
            TEXT
        };
        [
            (Vec::from_iter(hands.iter().map(cards)).join("  ·  "), TEXT),
            (cards(dealer), TEXT),
            (mistake.unwrap_or_default() + &text.signed(net.to_f64(), 1), colour),
        ]
    });
    let rows = [headings].into_iter().chain(rounds).map(|cells| {
        let [own, dealers, net] = cells.map(|(words, colour)| caption(words).strong().colour(colour));
        row![row![own], row![dealers.centred()], row![net.right()]]
    });
    column_of(rows).gap(14.0)
}

fn errors<'a, A: 'a>(ledger: &'a Ledger, chart: &'a Chart, variant: Variant, text: &Text) -> Element<'a, A> {
    let most = ledger.errors.values().copied().max().unwrap_or(0);
    let cells = chart::cells(chart, variant, None, move |cell, _| match ledger.errors.get(&cell) {
        Some(&errors) => {
            RAISED.dark.lerp_to_gamma(WORST_CELL, 0.45 + 0.55 * errors as f32 / most.max(1) as f32)
        }
        None => RAISED.dark,
    });
    column![cells, note(text.with("errors-key", [("most", most.into())]))]
}
