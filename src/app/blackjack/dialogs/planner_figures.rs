//! What the planner shows of a ramp: the edge at each step, what it wins and risks, and that in plain words.

use bevy_egui::egui::Stroke;
use egui_plot::{Bar, BarChart, HLine, Line};

use super::super::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{BLUE, FAINT, GOLD, GREEN, MUTED, RED, TEXT, Tone};
use crate::app::shell::ui::{Element, caption, column, column_of, figure, plot, row, spacer};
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
pub fn steps_table<'a, A: 'a>(
    winnings: Option<&Winnings>,
    system: System,
    ramp: &PlayersRamp,
    marked: impl Fn(usize) -> bool,
    text: &Text,
) -> Element<'a, A> {
    let pooled: [_; PlayersRamp::STEPS] = std::array::from_fn(|step| winnings?.pooled(ramp.counts(step)));
    let table_row = |name, colour, cell: &dyn Fn(usize) -> (Option<String>, Tone)| {
        let cells = (0..PlayersRamp::STEPS).map(cell);
        let cells = cells
            .map(|(figure, ink)| row![caption(figure.unwrap_or_default()).strong().colour(ink).centred()]);
        row![row![caption(name).colour(colour)].width(LABEL_WIDTH), Vec::from_iter(cells)].gap(0.0)
    };
    let share = |share: f64| text.number(format_args!("{:.1}", 100.0 * share));
    let rows = vec![
        table_row(words::count_of(system), TEXT, &|step| (Some(words::ramp_step(ramp, step, text)), TEXT)),
        table_row("planner-edge", GOLD, &|step| {
            (pooled[step].map(|all| text.signed(100.0 * all.ev, 1)), GOLD)
        }),
        table_row("planner-share", BLUE, &|step| (pooled[step].map(|all| share(all.share)), BLUE)),
        table_row("planner-units", MUTED, &|step| {
            (Some(ramp.steps()[step].units.to_string()), if marked(step) { GREEN } else { MUTED })
        }),
    ];

    let known: Vec<_> =
        (0..PlayersRamp::STEPS).filter_map(|step| Some((step as f64, pooled[step]?))).collect();
    let most_share = known.iter().map(|(_, pooled)| pooled.share).fold(0.01, f64::max);
    let reach = known.iter().map(|(_, pooled)| pooled.ev.abs()).fold(0.01, f64::max);
    let bar =
        |share: f64, count| Bar::new(count, 2.0 * reach * share / most_share).base_offset(-reach).width(0.6);
    let bars = Vec::from_iter(known.iter().map(|&(count, pooled)| {
        bar(pooled.share, count).fill(BLUE.dark.gamma_multiply(0.35)).stroke(Stroke::NONE)
    }));
    let edges: Vec<_> = known.iter().map(|&(count, pooled)| [count, pooled.ev]).collect();
    let counts = -0.44..=PlayersRamp::STEPS as f64 - 0.56;
    let curves = plot("edge-plot", counts.into(), (-reach..=reach).into(), |plot, painter| {
        plot.bar_chart(BarChart::new("", bars).color(BLUE.on(painter)));
        plot.hline(HLine::new("", 0.0).color(FAINT.on(painter)));
        plot.line(Line::new("", edges).stroke(Stroke::new(2.5, GOLD.on(painter))));
    });
    column![row![spacer().width(LABEL_WIDTH), curves.ignored()].gap(0.0).height(64.0), rows].gap(2.0).well()
}

pub fn prospects<'a, A: 'a>(prospects: Option<Prospects>, stakes: Stakes, text: &Text) -> Element<'a, A> {
    let bankroll = stakes.bankroll_in_units();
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
    let figures = figures.unwrap_or_else(|| ["…"; 3].map(String::from));
    let names = ["win-an-hour", "deviation-of-an-hour", "risk-of-ruin"];
    column_of(names.into_iter().zip(figures).map(|(name, value)| figure(name, value))).padding(0.0, 4.0)
}

fn risk_in_percent(risk: f64, text: &Text) -> String {
    text.percent(risk, usize::from(risk < 0.1))
}

/// Only a ramp that wins at a small risk is green.
pub fn verdict(winnings: &Winnings, ramp: &PlayersRamp, stakes: Stakes, text: &Text) -> (String, Tone) {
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
