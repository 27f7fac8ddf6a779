//! The rack of chips that a bet is stacked from.

use bevy_egui::egui::{Rect, vec2};

use super::chip_art::chip_icon;
use super::pace::Seen;
use super::state::Action;
use super::words;
use crate::app::shell::input::{Direction, Intent, PadButton};
use crate::app::shell::ui::theme::GAP;
use crate::app::shell::ui::{Button, Icon, Pane};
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
pub fn offer_rack(pane: &mut Pane, seen: &Seen) -> Option<Action> {
    let (table, row, bet) = (&seen.table, pane.ui.max_rect(), seen.table.bet());
    let allows = |action| seen.is_still() && table.check(action).is_ok();
    let button =
        |action| Button::new(words::name_of(action), Action::AtTable(action)).enabled(allows(action));
    let set = |name, to| {
        let has_chips = !allows(Refill);
        Button::new(name, Action::AtTable(Bet(to))).enabled(has_chips && to != bet && allows(Bet(to)))
    };
    let deal = row.with_min_x(row.right() - DEAL_WIDTH);
    let chips = Rect::from_min_size(
        row.right_top() - vec2(DEAL_WIDTH + 4.0 * CHIP_WIDTH + 2.0 * GAP + 3.0 * GAP, 0.0),
        vec2(4.0 * CHIP_WIDTH + 3.0 * GAP, row.height()),
    );
    let changes = [
        set("clear-bet", Chips::ZERO).shortcuts(&[Intent::Key('0'), Intent::Erase]),
        set("repeat-bet", table.last_bet().max(table.rules().limits.least())).shortcuts(&[Intent::Key('r')]),
        set("double-bet", bet + bet).shortcuts(&[Intent::Key('x')]),
    ];
    let changed = pane.row_at(row.with_max_x(chips.left() - 2.0 * GAP), changes.map(Button::unhinted));
    let added = pane.row_at(
        chips,
        RACK.map(|(value, icon, keys)| {
            let chip = set("chip", bet + Chips::whole(value)).index(value as usize);
            chip.label(format!("+{value}")).icon(icon).shortcuts(keys)
        }),
    );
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
    let stepped = steps.into_iter().fold(None, |stepped, step| pane.shortcut(step.repeating()).or(stepped));
    let go_on = match table.phase() {
        Phase::Staking => Stake,
        _ if allows(Refill) => Refill,
        _ => Deal,
    };
    pane.button_at(deal, button(go_on).home(true)).or(changed).or(added).or(stepped)
}
