//! The planner: what a ramp wins and risks at this table, from a simulation that runs while it is open.

use super::super::charts::Charts;
use super::super::menu::offer_system;
use super::super::words;
use super::planner_figures::{Stakes, draw_steps, verdict, write_prospects};
use super::planner_run::Run;
use crate::app::shell::core::{Text, Waker};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::{MUTED, RED, SMALL};
use crate::app::shell::ui::{Button, Pane, close};
use crate::games::blackjack::Chips;
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::counting::{PlayersRamp, Step};
use crate::games::blackjack::simulate::Winnings;

/// The dialog's own state. The system and the ramp are the player's preferences.
pub struct Planner {
    bankroll: i64,
    /// The step of the ramp that is being changed.
    step: usize,
    /// Kelly's ramp is on show in place of the player's, which stays as it is until they take that.
    is_proposing: bool,
    run: Option<Run>,
}

enum Choice {
    Propose,
    Take(Option<PlayersRamp>),
    Close,
}

impl Planner {
    pub fn new(preferences: &Preferences) -> Planner {
        Planner { bankroll: preferences.bankroll.halves() / 2, step: 0, is_proposing: false, run: None }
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
        let stakes = Stakes { bankroll: self.bankroll, unit: preferences.rules.limits.least().to_f64() };
        let proposal = winnings
            .filter(|_| self.is_proposing)
            .and_then(|winnings| propose(winnings, preferences, stakes));
        let shown = proposal.unwrap_or(preferences.ramp());
        let (verdict, colour) = match winnings {
            None => (text.get("planner-working"), MUTED),
            Some(winnings) if self.is_proposing && proposal.is_none() => {
                (why_no_proposal(winnings, preferences, stakes, text), RED)
            }
            Some(winnings) => verdict(winnings, &shown, stakes, text),
        };

        pane.ui.spacing_mut().item_spacing.y = 5.0;
        let table =
            [("rules", words::rules_in_short(&preferences.rules, text).into()), ("unit", stakes.unit.into())];
        pane.paragraph_at_size(text.with("planner-table", table), SMALL, MUTED);
        draw_steps(pane, winnings, preferences.system, &shown, |step| {
            if self.is_proposing { proposal.is_some() } else { step == self.step }
        });
        offer_system(pane, preferences);
        pane.stepper("bankroll", &mut self.bankroll, &Preferences::BANKROLLS, |chips| {
            words::chips(Chips::whole(chips), text)
        });
        if self.is_proposing {
            let explanation = pane.strip(3.0 * 36.0 + 10.0).shrink2((0.0, 10.0).into());
            let name = if proposal.is_some() { "proposal-explained" } else { "no-proposal-explained" };
            pane.write_wrapped(
                explanation,
                text.with(name, [("most", PlayersRamp::MOST_UNITS.into())]),
                SMALL,
                MUTED,
            );
        } else {
            offer_step(pane, preferences, &mut self.step);
        }
        write_prospects(pane, winnings.map(|winnings| winnings.prospects(&shown)), stakes);
        let room = pane.strip(48.0);
        pane.write_wrapped(room, verdict, SMALL, colour);

        let buttons = if self.is_proposing {
            let take = Button::new("take-proposal", Choice::Take(proposal)).enabled(proposal.is_some());
            [take, Button::new("keep-my-ramp", Choice::Take(None)).shortcuts(&[Intent::Back]).home(true)]
        } else {
            [
                Button::new("kelly-ramp", Choice::Propose).enabled(winnings.is_some()),
                close().map(|()| Choice::Close),
            ]
        };
        match pane.row(buttons)? {
            Choice::Close => return Some(()),
            Choice::Propose => self.is_proposing = true,
            Choice::Take(ramp) => {
                ramp.into_iter().for_each(|ramp| preferences.set_ramp(ramp));
                self.is_proposing = false;
            }
        }
        None
    }

    fn follow(&mut self, preferences: &Preferences, charts: &mut Charts, waker: &Waker) {
        self.run.take_if(|run| run.system != preferences.system);
        match &mut self.run {
            Some(run) => run.catch_up(),
            None => {
                self.run =
                    charts.peek_indices(preferences).map(|indices| Run::begin(preferences, &indices, waker))
            }
        }
    }
}

/// Chooses a step of the player's ramp, and changes where it starts and what it bets.
fn offer_step(pane: &mut Pane, preferences: &mut Preferences, step: &mut usize) {
    let (text, ramp, unit) = (pane.text, preferences.ramp(), preferences.rules.limits.least());
    pane.stepper("ramp-step", step, &Vec::from_iter(0..PlayersRamp::STEPS), |step| {
        words::ramp_step(&ramp, step, text)
    });
    let Step { mut from, mut units } = ramp.steps()[*step];
    let bet = |units: u32| {
        let chips = words::chips(unit.at_odds(units.into(), 1), text);
        text.with("ramp-units", [("units", units.into()), ("chips", chips.into())])
    };
    if pane.stepper("ramp-bet", &mut units, &Vec::from_iter(0..=PlayersRamp::MOST_UNITS), bet) {
        preferences.set_ramp(ramp.with_units(*step, units));
    }
    let starts = Vec::from_iter(PlayersRamp::starts(*step).filter(|_| *step > 0));
    let start = |from: i32| if *step > 0 { text.signed(from.into(), 0) } else { text.get("lowest-count") };
    if pane.stepper("step-starts-at", &mut from, &starts, start) {
        preferences.set_ramp(ramp.with_start(*step, from));
    }
}

/// It has the system's usual steps, and sits out only if the player's ramp does.
fn propose(winnings: &Winnings, preferences: &Preferences, stakes: Stakes) -> Option<PlayersRamp> {
    let least_units = preferences.units_at(i32::MIN).min(1);
    winnings.kelly_ramp(preferences.usual_ramp(), stakes.bankroll_in_units(), least_units)
}

fn why_no_proposal(winnings: &Winnings, preferences: &Preferences, stakes: Stakes, text: &Text) -> String {
    if !winnings.can_be_beaten() {
        return text.get("cannot-be-beaten");
    }
    let is_enough = |&bankroll: &i64| {
        bankroll > stakes.bankroll && propose(winnings, preferences, Stakes { bankroll, ..stakes }).is_some()
    };
    match Preferences::BANKROLLS.into_iter().find(is_enough) {
        Some(enough) => words::amount("bankroll-too-small", Chips::whole(enough), text),
        None => text.get("no-bankroll-is-enough"),
    }
}
