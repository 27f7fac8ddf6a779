//! The statistics: the result over time, and where it came from.

use bevy_egui::egui::{Align2, vec2};

use super::super::plot::plot_result;
use crate::app::shell::ui::Pane;
use crate::app::shell::ui::theme::{self, MUTED, NIGHT, RADIUS, SMALL};
use crate::games::blackjack::coach::Ledger;

pub fn draw(pane: &mut Pane, ledger: &Ledger) {
    let (text, frame) = (pane.text, pane.strip(220.0));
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
