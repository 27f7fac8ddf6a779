//! The planner: what a ramp wins and risks at this table, from a simulation that runs while it is open.

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, vec2};
use egui_plot::{Bar, BarChart, HLine, Line};

use super::super::charts::Charts;
use super::super::menu::offer_system;
use super::super::words;
use crate::app::shell::core::{Task, Waker};
use crate::app::shell::ui::theme::{self, BLUE, CREAM, FAINT, GOLD, GREEN, MUTED, NIGHT, RADIUS, RED, SMALL};
use crate::app::shell::ui::{Button, Pane, close, columns};
use crate::games::blackjack::Chips;
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::counting::{Indices, System};
use crate::games::blackjack::simulate::{Counter, Simulation, Winnings};

const ROUNDS_A_STEP: NonZeroU64 = NonZeroU64::new(1_000_000).expect("it is not 0");
const STEPS: u64 = 40;
const ROUNDS_AN_HOUR: f64 = 100.0;
/// The counts that are plotted. Each end takes in those beyond it.
const COUNTS: RangeInclusive<i32> = -3..=Preferences::RAMP_STEPS as i32 - 1;
const LABEL_WIDTH: f32 = 130.0;

/// The dialog's own state. The system and the ramp are the player's preferences.
pub struct Planner {
    bankroll: i64,
    /// The step of the ramp that is being changed.
    step: usize,
    run: Option<Run>,
}

/// A simulation, which ends when this is dropped.
struct Run {
    system: System,
    task: Task<Winnings>,
    winnings: Option<Winnings>,
    _is_wanted: Arc<()>,
}

impl Run {
    fn begin(preferences: &Preferences, indices: Arc<Indices>, waker: &Waker) -> Run {
        let (Preferences { rules, system, .. }, is_wanted) = (*preferences, Arc::new(()));
        let wanted = Arc::downgrade(&is_wanted);
        let task = Task::spawn(waker, move |answer| {
            let simulation =
                Simulation::new(rules, Some(Counter { system, indices: Some((*indices).clone()) }));
            let mut sum = Winnings::default();
            for seed in (0..STEPS).take_while(|_| wanted.strong_count() > 0) {
                sum = sum + simulation.run(ROUNDS_A_STEP, seed, NonZeroUsize::MIN, |_| {});
                answer(sum.clone());
            }
        });
        Run { system, task, winnings: None, _is_wanted: is_wanted }
    }
}

impl Planner {
    pub fn new(preferences: &Preferences) -> Planner {
        Planner { bankroll: preferences.bankroll.halves() / 2, step: 0, run: None }
    }

    /// Gives `Some` once the player is done with it.
    pub fn offer(
        &mut self,
        pane: &mut Pane,
        preferences: &mut Preferences,
        charts: &mut Charts,
        waker: &Waker,
    ) -> Option<()> {
        self.follow(preferences, charts, waker);
        let (text, winnings) = (pane.text, self.run.as_ref().and_then(|run| run.winnings.as_ref()));
        let (unit, limits) = (preferences.rules.limits.least().to_f64(), preferences.rules.limits);
        pane.ui.spacing_mut().item_spacing.y = 5.0;
        let table =
            [("rules", words::rules_in_short(&preferences.rules, text).into()), ("unit", unit.into())];
        pane.paragraph_at_size(text.with("planner-table", table), SMALL, MUTED);
        draw_by_count(pane, winnings, preferences, self.step);

        offer_system(pane, preferences);
        pane.stepper("bankroll", &mut self.bankroll, &Preferences::BANKROLLS, |chips| {
            words::chips(Chips::whole(chips), text)
        });
        pane.stepper("ramp-step", &mut self.step, &Vec::from_iter(0..Preferences::RAMP_STEPS), |step| {
            words::ramp_step(step, text)
        });
        let units = Vec::from_iter(0..=Preferences::MOST_UNITS);
        pane.stepper("ramp-bet", &mut preferences.ramp[self.step], &units, |units| {
            let chips = words::chips(limits.least().at_odds(units.into(), 1), text);
            text.with("ramp-units", [("units", units.into()), ("chips", chips.into())])
        });

        let bankroll = self.bankroll as f64 / unit;
        write_prospects(pane, winnings, preferences, bankroll);
        let kelly = Button::new("kelly-ramp", true).enabled(winnings.is_some());
        if !pane.row([kelly, close().map(|()| false)])? {
            return Some(());
        }
        // A ramp that sits out goes on doing so.
        preferences.ramp =
            winnings?.kelly_ramp(bankroll, preferences.ramp[0].min(1)..=Preferences::MOST_UNITS);
        None
    }

    fn follow(&mut self, preferences: &Preferences, charts: &mut Charts, waker: &Waker) {
        self.run.take_if(|run| run.system != preferences.system);
        match &mut self.run {
            Some(run) => run.winnings = std::iter::from_fn(|| run.task.poll()).last().or(run.winnings.take()),
            None => {
                self.run =
                    charts.peek_indices(preferences).map(|indices| Run::begin(preferences, indices, waker))
            }
        }
    }
}

/// A plot of the edge and the frequency, over a table of those and the ramp.
fn draw_by_count(pane: &mut Pane, winnings: Option<&Winnings>, preferences: &Preferences, step: usize) {
    let (text, frame) = (pane.text, pane.strip(214.0));
    pane.ui.painter().rect_filled(frame, RADIUS, NIGHT);
    let inside = frame.shrink2(vec2(12.0, 8.0));
    let (labels, cells) = inside.split_left_right_at_x(inside.left() + LABEL_WIDTH);
    let line = |rect: Rect, row: u8| {
        let top = rect.bottom() - f32::from(4 - row) * 22.0 * pane.stretch;
        rect.with_min_y(top).with_max_y(top + 22.0 * pane.stretch)
    };
    let pooled = |count| winnings?.at_count(count, COUNTS);
    let names =
        [("planner-count", CREAM), ("planner-edge", GOLD), ("planner-share", BLUE), ("planner-units", MUTED)];
    for (row, (name, colour)) in (0..).zip(names) {
        pane.write_fitted(
            line(labels, row),
            Align2::LEFT_CENTER,
            &text.get(name),
            theme::plain(SMALL),
            colour,
        );
    }
    for (count, column) in COUNTS.zip(columns(cells, COUNTS.count())) {
        let beyond = [(*COUNTS.start(), "≤"), (*COUNTS.end(), "≥")].into_iter().find(|end| end.0 == count);
        let is_changed = count.max(0) as usize == step;
        let figures: [(String, Color32); 4] = [
            (beyond.map_or("", |end| end.1).to_owned() + &text.signed(count.into(), 0), CREAM),
            (pooled(count).map_or("".into(), |pooled| text.signed(100.0 * pooled.ev, 1)), GOLD),
            (
                pooled(count)
                    .map_or("".into(), |pooled| text.number(format_args!("{:.1}", 100.0 * pooled.share))),
                BLUE,
            ),
            (preferences.units_at(count).to_string(), if is_changed { GREEN } else { MUTED }),
        ];
        for (row, (figure, colour)) in (0..).zip(figures) {
            pane.write_centred(line(column, row), &figure, theme::strong(SMALL), colour);
        }
    }

    let known: Vec<_> = COUNTS.filter_map(|count| Some((f64::from(count), pooled(count)?))).collect();
    let most_share = known.iter().map(|(_, pooled)| pooled.share).fold(0.01, f64::max);
    let reach = known.iter().map(|(_, pooled)| pooled.ev.abs()).fold(0.01, f64::max);
    let bar =
        |share: f64, count| Bar::new(count, 2.0 * reach * share / most_share).base_offset(-reach).width(0.6);
    let bars = known.iter().map(|&(count, pooled)| {
        bar(pooled.share, count).fill(BLUE.gamma_multiply(0.35)).stroke(Stroke::NONE)
    });
    let edges: Vec<_> = known.iter().map(|&(count, pooled)| [count, pooled.ev]).collect();
    let counts = f64::from(*COUNTS.start()) - 0.38..=f64::from(*COUNTS.end()) + 0.38;
    let area = cells.with_max_y(line(cells, 0).top() - 4.0);
    pane.plot("by-count", area, [counts, -reach..=reach], |plot| {
        plot.bar_chart(BarChart::new("", bars.collect()).color(BLUE));
        plot.hline(HLine::new("", 0.0).color(FAINT));
        plot.line(Line::new("", edges).stroke(Stroke::new(2.5, GOLD)));
    });
}

fn write_prospects(pane: &mut Pane, winnings: Option<&Winnings>, preferences: &Preferences, bankroll: f64) {
    let (text, unit) = (pane.text, preferences.rules.limits.least().to_f64());
    let prospects = winnings.map(|winnings| winnings.prospects(&preferences.ramp()));
    let over = |rounds: f64, decimals| {
        prospects.map(|prospects| {
            let spread = format!("{:.0}", prospects.deviation * unit * rounds.sqrt());
            format!("{}  ± {spread}", text.signed(prospects.ev * unit * rounds, decimals))
        })
    };
    let risk = prospects.map(|prospects| text.percent(prospects.risk_of_ruin(bankroll), 1));
    for (name, figure) in
        [("win-a-round", over(1.0, 2)), ("win-an-hour", over(ROUNDS_AN_HOUR, 1)), ("risk-of-ruin", risk)]
    {
        pane.figure(&text.get(name), &figure.unwrap_or_else(|| "…".into()));
    }
    let (verdict, colour) = match winnings.zip(prospects) {
        None => (text.get("planner-working"), MUTED),
        Some((winnings, prospects)) => {
            let (name, colour) = match prospects.ev > 0.0 {
                _ if !winnings.can_be_beaten(Preferences::RAMP_STEPS) => ("cannot-be-beaten", RED),
                true => ("ramp-wins", GREEN),
                false => ("ramp-loses", RED),
            };
            let millions = [("millions", (winnings.rounds() / 1_000_000).into())];
            (text.with(name, millions), colour)
        }
    };
    let line = pane.strip(26.0);
    pane.write_fitted(line, Align2::LEFT_CENTER, &verdict, theme::strong(SMALL), colour);
}
