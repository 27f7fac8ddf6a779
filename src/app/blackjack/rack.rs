//! The rack of chips that a bet is stacked from.

use super::chip_art::chip_icon;
use super::pace::Seen;
use super::state::Action;
use super::words;
use crate::app::shell::input::{Direction, Intent, PadButton};
use crate::app::shell::ui::{Button, Icon, Screen, row};
use crate::games::blackjack::Action::{Bet, Deal, LowerBet, RaiseBet, Refill, Stake};
use crate::games::blackjack::{Chips, Phase};

const CHIP_WIDTH: f32 = 54.0;
const DEAL_WIDTH: f32 = 150.0;
const RACK: [(i64, Icon, &[Intent]); 4] = [
    (5, chip_icon::<5>, &[Intent::Key('1')]),
    (25, chip_icon::<25>, &[Intent::Key('2')]),
    (100, chip_icon::<100>, &[Intent::Key('3')]),
    (500, chip_icon::<500>, &[Intent::Key('4')]),
];

/// Clear, Repeat and Double, the chips, and the button that goes on.
pub fn show_rack(screen: &mut Screen, seen: &Seen) -> Option<Action> {
    let (table, bet) = (&seen.table, seen.table.bet());
    let allows = |action| seen.is_still() && table.check(action).is_ok();
    let button =
        |action| Button::new(words::name_of(action), Action::AtTable(action)).enabled(allows(action));
    let set = |name, to| {
        let has_chips = !allows(Refill);
        Button::new(name, Action::AtTable(Bet(to))).enabled(has_chips && to != bet && allows(Bet(to)))
    };
    let changes = [
        set("clear-bet", Chips::ZERO).shortcuts(&[Intent::Key('0'), Intent::Erase]),
        set("repeat-bet", table.last_bet().max(table.rules().limits.least())).shortcuts(&[Intent::Key('r')]),
        set("double-bet", bet + bet).shortcuts(&[Intent::Key('x')]),
    ];
    let chips = RACK.map(|(value, icon, keys)| {
        let chip = set("chip", bet + Chips::whole(value)).index(value as usize);
        chip.label(format!("+{value}")).icon(icon).shortcuts(keys).element().width(CHIP_WIDTH)
    });
    let steps = [
        button(LowerBet).shortcuts(&[
            Intent::Key('-'),
            Intent::Pad(PadButton::LeftBumper),
            Intent::Wheel(Direction::Down),
        ]),
        button(RaiseBet).shortcuts(&[
            Intent::Key('+'),
            Intent::Pad(PadButton::RightBumper),
            Intent::Wheel(Direction::Up),
        ]),
    ];
    let go_on = match table.phase() {
        Phase::Staking => Stake,
        _ if allows(Refill) => Refill,
        _ => Deal,
    };
    let go_on = button(go_on).home(true).element().width(DEAL_WIDTH);
    let rack = row![Vec::from(changes.map(Button::unhinted)), Vec::from(chips), go_on];
    screen.panel("buttons", rack).or(screen.shortcuts(steps.map(Button::repeating)))
}
