//! The row of buttons under the cards, which changes with what the player is asked.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::pace::Seen;
use super::state::{Action, Blackjack};
use super::words;
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::{Button, Screen};
use crate::games::blackjack::{self as rules, Doubling, Phase, Play, Rules};

pub fn offer_plays(
    mut screen: Screen,
    seen: Seen,
    session: Res<Blackjack>,
    mut actions: MessageWriter<Action>,
) {
    let (table, text) = (&seen.table, &screen.text);
    let allows = |action| seen.is_still() && table.check(action).is_ok();
    let button =
        |action| Button::new(words::name_of(action), Action::AtTable(action)).enabled(allows(action));
    let must_stay = table.allows(Play::Stay) && !table.allows(Play::Hit);
    let home = if must_stay { Play::Stay } else { Play::Hit };
    let buttons = match table.phase() {
        Phase::Insurance if seen.is_still() => {
            let price = words::amount("insure-for", table.insurance_price(), text);
            vec![
                button(rules::Action::Insure(true)).label(price).shortcuts(&[Intent::Key('y')]),
                button(rules::Action::Insure(false)).shortcuts(&[Intent::Key('n')]).home(true).main(false),
            ]
        }
        Phase::Betting | Phase::Settled if seen.is_still() && session.is_drilling() => {
            let has_more = session.drills.count(table.rules().variant) > 0;
            let next = Button::new("next-drill", Action::AtTable(rules::Action::Deal))
                .enabled(has_more)
                .home(has_more);
            vec![next, Button::new("end-drills", Action::SwitchDrills).home(!has_more)]
        }
        phase @ (Phase::Opening | Phase::Betting | Phase::Staking | Phase::Settled)
            if seen.is_still() || phase == Phase::Staking =>
        {
            let go_on = match phase {
                Phase::Staking => rules::Action::Stake,
                _ if allows(rules::Action::Refill) => rules::Action::Refill,
                _ => rules::Action::Deal,
            };
            vec![
                button(rules::Action::LowerBet)
                    .shortcuts(&[Intent::Key('-'), Intent::Pad(PadButton::LeftBumper)])
                    .repeating(),
                button(rules::Action::RaiseBet)
                    .shortcuts(&[Intent::Key('+'), Intent::Pad(PadButton::RightBumper)])
                    .repeating(),
                button(go_on).home(true),
            ]
        }
        // The focus goes home with each new card. No choice is drawn as the main one, which would be advice.
        _ => plays(table.rules())
            .map(|play| {
                button(rules::Action::Play(play))
                    .index(table.cards().len())
                    .shortcuts(shortcuts(play))
                    .home(play == home)
                    .main(false)
            })
            .collect(),
    };
    let area = screen.layout.rect("buttons");
    let unused = (area.width() - 190.0 * buttons.len() as f32).max(0.0);
    let row = area.shrink2(vec2(unused / 2.0, 0.0));
    actions.write_batch(screen.pane("buttons", |pane| pane.row_at(row, buttons)));
}

/// Those that the table has at all.
fn plays(rules: &Rules) -> impl Iterator<Item = Play> {
    Play::ALL.into_iter().filter(|play| match play {
        Play::Hit | Play::Stay => true,
        Play::Double => rules.doubling != Doubling::Never,
        Play::Split => rules.split_hands > 1,
        Play::Surrender => rules.surrender,
    })
}

fn shortcuts(play: Play) -> &'static [Intent] {
    match play {
        Play::Hit => &[Intent::Key('h')],
        Play::Stay => &[Intent::Key('s'), Intent::Pad(PadButton::West)],
        Play::Double => &[Intent::Key('d'), Intent::Pad(PadButton::RightBumper)],
        Play::Split => &[Intent::Key('p'), Intent::Pad(PadButton::LeftBumper)],
        Play::Surrender => &[Intent::Key('r'), Intent::Pad(PadButton::Select)],
    }
}
