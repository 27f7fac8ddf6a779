//! What the planner shows of a ramp: the edge at each step, what it wins and risks, and that in plain words.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, vec2};
use egui_plot::{Bar, BarChart, HLine, Line};

use super::super::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{self, BLUE, CREAM, FAINT, GOLD, GREEN, MUTED, NIGHT, RADIUS, RED, SMALL};
use crate::app::shell::ui::{Pane, columns};
use crate::games::blackjack::Chips;
use crate::games::blackjack::counting::{PlayersRamp, Prospects, System};
use crate::games::blackjack::simulate::{MOST_RISK, Outlook, SAFE_RISK, Winnings};

const ROUNDS_AN_HOUR: f64 = 100.0;
const LABEL_WIDTH: f32 = 130.0;

/// The money that a ramp is played with, in chips.
#[derive(Clone, Copy)]
pub struct Stakes {
    pub bankroll: i64,
    pub unit: f64,
}

impl Stakes {
    pub fn bankroll_in_units(self) -> f64 {
        self.bankroll as f64 / self.unit
    }
}

/// A plot of the edge and the frequency, over a table of those and the ramp, with the bets of the `marked` steps in green.
pub fn draw_steps(
    pane: &mut Pane,
    winnings: Option<&Winnings>,
    system: System,
    ramp: &PlayersRamp,
    marked: impl Fn(usize) -> bool,
) {
    let (text, frame) = (pane.text, pane.strip(170.0));
    pane.ui.painter().rect_filled(frame, RADIUS, NIGHT);
    let inside = frame.shrink2(vec2(12.0, 8.0));
    let (labels, cells) = inside.split_left_right_at_x(inside.left() + LABEL_WIDTH);
    let line = |rect: Rect, row: u8| {
        let top = rect.bottom() - f32::from(4 - row) * 22.0 * pane.stretch;
        rect.with_min_y(top).with_max_y(top + 22.0 * pane.stretch)
    };
    let pooled: [_; PlayersRamp::STEPS] = std::array::from_fn(|step| winnings?.pooled(ramp.counts(step)));
    let count = words::count_of(system);
    let names = [(count, CREAM), ("planner-edge", GOLD), ("planner-share", BLUE), ("planner-units", MUTED)];
    for (row, (name, colour)) in (0..).zip(names) {
        pane.write_fitted(
            line(labels, row),
            Align2::LEFT_CENTER,
            &text.get(name),
            theme::plain(SMALL),
            colour,
        );
    }
    for (step, column) in columns(cells, PlayersRamp::STEPS).enumerate() {
        let figures: [(String, Color32); 4] = [
            (words::ramp_step(ramp, step, text), CREAM),
            (pooled[step].map_or("".into(), |pooled| text.signed(100.0 * pooled.ev, 1)), GOLD),
            (
                pooled[step]
                    .map_or("".into(), |pooled| text.number(format_args!("{:.1}", 100.0 * pooled.share))),
                BLUE,
            ),
            (ramp.steps()[step].units.to_string(), if marked(step) { GREEN } else { MUTED }),
        ];
        for (row, (figure, colour)) in (0..).zip(figures) {
            pane.write_centred(line(column, row), &figure, theme::strong(SMALL), colour);
        }
    }

    let known: Vec<_> =
        (0..PlayersRamp::STEPS).filter_map(|step| Some((step as f64, pooled[step]?))).collect();
    let most_share = known.iter().map(|(_, pooled)| pooled.share).fold(0.01, f64::max);
    let reach = known.iter().map(|(_, pooled)| pooled.ev.abs()).fold(0.01, f64::max);
    let bar =
        |share: f64, count| Bar::new(count, 2.0 * reach * share / most_share).base_offset(-reach).width(0.6);
    let bars = known.iter().map(|&(count, pooled)| {
        bar(pooled.share, count).fill(BLUE.gamma_multiply(0.35)).stroke(Stroke::NONE)
    });
    let edges: Vec<_> = known.iter().map(|&(count, pooled)| [count, pooled.ev]).collect();
    let counts = -0.44..=PlayersRamp::STEPS as f64 - 0.56;
    let area = cells.with_max_y(line(cells, 0).top() - 4.0);
    pane.plot("by-count", area, [counts, -reach..=reach], |plot| {
        plot.bar_chart(BarChart::new("", bars.collect()).color(BLUE));
        plot.hline(HLine::new("", 0.0).color(FAINT));
        plot.line(Line::new("", edges).stroke(Stroke::new(2.5, GOLD)));
    });
}

pub fn write_prospects(pane: &mut Pane, prospects: Option<Prospects>, stakes: Stakes) {
    let (text, bankroll) = (pane.text, stakes.bankroll_in_units());
    let figures = prospects.map(|prospects| {
        let hourly = |units: f64| units * stakes.unit * ROUNDS_AN_HOUR;
        let margin = text.number(format_args!("{:.1}", hourly(prospects.margin())));
        let win = [("win", text.signed(hourly(prospects.ev), 1).into()), ("margin", margin.into())];
        let [least, most] = prospects.risk_range(bankroll).map(|risk| risk_in_percent(risk, text));
        let risk = risk_in_percent(prospects.risk_of_ruin(bankroll), text);
        let deviation = prospects.deviation * stakes.unit * ROUNDS_AN_HOUR.sqrt();
        [
            text.with("give-or-take", win),
            words::chips(Chips::whole(deviation.round() as i64), text),
            if least == most {
                risk
            } else {
                text.with(
                    "risk-between",
                    [("risk", risk.into()), ("least", least.into()), ("most", most.into())],
                )
            },
        ]
    });
    for (row, name) in ["win-an-hour", "deviation-of-an-hour", "risk-of-ruin"].into_iter().enumerate() {
        pane.figure(&text.get(name), figures.as_ref().map_or("…", |figures| &figures[row]));
    }
}

fn risk_in_percent(risk: f64, text: &Text) -> String {
    text.percent(risk, usize::from(risk < 0.1))
}

/// Only a ramp that wins at a small risk is green.
pub fn verdict(winnings: &Winnings, ramp: &PlayersRamp, stakes: Stakes, text: &Text) -> (String, Color32) {
    let risk = match winnings.outlook(ramp, stakes.bankroll_in_units()) {
        Outlook::CannotBeBeaten => return (text.get("cannot-be-beaten"), RED),
        Outlook::Loses => return (text.get("ramp-loses"), RED),
        Outlook::NoClearEdge => return (text.get("ramp-has-no-clear-edge"), GOLD),
        Outlook::Wins(risk) => risk,
    };
    let (name, colour) = match risk {
        ..=SAFE_RISK => ("ramp-wins", GREEN),
        ..=MOST_RISK => ("ramp-is-risky", GOLD),
        _ => ("ramp-is-ruinous", RED),
    };
    let enough = (winnings.prospects(ramp).bankroll_for(SAFE_RISK) * stakes.unit / 100.0).ceil() as i64 * 100;
    let parts = [
        ("ruined", ((100.0 * risk).round() as i64).clamp(1, 99).into()),
        ("safe", text.percent(SAFE_RISK, 0).into()),
        ("enough", words::chips(Chips::whole(enough), text).into()),
    ];
    (text.with(name, parts), colour)
}
