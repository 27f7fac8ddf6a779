//! The planner: what a ramp wins and risks at this table, from a simulation that runs while it is open.

use super::super::menu::system_setting;
use super::super::words;
use super::planner_figures::{Stakes, prospects, steps_table, verdict};
use super::planner_run::Run;
use crate::app::shell::core::{Text, Waker};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::{MUTED, RED};
use crate::app::shell::ui::{Button, Element, Screen, buttons, close, column, note, setting, stepper};
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::counting::{PlayersRamp, Step};
use crate::games::blackjack::simulate::Winnings;
use crate::games::blackjack::{Chips, Session};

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
    /// Makes this the player's ramp, or keeps theirs.
    Take(Option<PlayersRamp>),
    Close,
}

impl Planner {
    pub fn new(preferences: &Preferences) -> Planner {
        Planner { bankroll: preferences.bankroll.halves() / 2, step: 0, is_proposing: false, run: None }
    }

    /// Gives `Some` once the player is done with it.
    pub fn show(
        &mut self,
        screen: &mut Screen,
        session: &Session,
        preferences: &mut Preferences,
    ) -> Option<()> {
        self.follow(session, &screen.waker);
        let (text, winnings) = (screen.text(), self.run.as_ref().and_then(|run| run.winnings.as_ref()));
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

        let table =
            [("rules", words::rules_in_short(&preferences.rules, text).into()), ("unit", stakes.unit.into())];
        let marked = |step| if self.is_proposing { proposal.is_some() } else { step == self.step };
        let steps = steps_table(winnings, preferences.system, &shown, marked, text);
        let (editor, answers) = if self.is_proposing {
            let name = if proposal.is_some() { "proposal-explained" } else { "no-proposal-explained" };
            let take = Button::new("take-proposal", Choice::Take(proposal)).enabled(proposal.is_some());
            (
                column![note(text.with(name, [("most", PlayersRamp::MOST_UNITS.into())]))]
                    .centred_vertically(),
                [take, Button::new("keep-my-ramp", Choice::Take(None)).shortcuts(&[Intent::Back]).home(true)],
            )
        } else {
            let propose = Button::new("kelly-ramp", Choice::Propose).enabled(winnings.is_some());
            (step_editor(preferences, &mut self.step, text), [propose, close().map(|()| Choice::Close)])
        };
        let contents = column![
            note(text.with("planner-table", table)),
            steps,
            system_setting(&mut preferences.system, text),
            setting("bankroll", &mut self.bankroll, Preferences::BANKROLLS, |chips| words::chips(
                Chips::whole(chips),
                text
            )),
            editor.height(118.0),
            prospects(winnings.map(|winnings| winnings.prospects(&shown)), stakes, text),
            note(verdict).colour(colour).lines(2),
            column![buttons(answers)].padding(0.0, 4.0),
        ];
        match screen.dialog("planner", 930.0, contents.gap(5.0))? {
            Choice::Close => return Some(()),
            Choice::Propose => self.is_proposing = true,
            Choice::Take(ramp) => {
                ramp.into_iter().for_each(|ramp| preferences.set_ramp(ramp));
                self.is_proposing = false;
            }
        }
        None
    }

    fn follow(&mut self, session: &Session, waker: &Waker) {
        self.run.take_if(|run| run.system != session.preferences.system);
        match &mut self.run {
            Some(run) => run.catch_up(),
            None => {
                self.run = session.indices().map(|indices| Run::begin(&session.preferences, &indices, waker))
            }
        }
    }
}

/// Chooses a step of the player's ramp, and changes where it starts and what it bets.
fn step_editor<'a>(preferences: &Preferences, step: &'a mut usize, text: &Text) -> Element<'a, Choice> {
    let (ramp, unit, at) = (preferences.ramp(), preferences.rules.limits.least(), *step);
    let Step { from, units } = ramp.steps()[at];
    let bet = |units: u32| {
        let chips = words::chips(unit.at_odds(units.into(), 1), text);
        text.with("ramp-units", [("units", units.into()), ("chips", chips.into())])
    };
    let start = |from: i32| if at > 0 { text.signed(from.into(), 0) } else { text.get("lowest-count") };
    column![
        setting("ramp-step", step, 0..PlayersRamp::STEPS, |step| words::ramp_step(&ramp, step, text)),
        stepper("ramp-bet", units, 0..=PlayersRamp::MOST_UNITS, bet)
            .map(move |units| ramp.with_units(at, units)),
        stepper("step-starts-at", from, PlayersRamp::starts(at).filter(|_| at > 0), start)
            .map(move |from| ramp.with_start(at, from)),
    ]
    .gap(5.0)
    .map(|ramp| Choice::Take(Some(ramp)))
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
