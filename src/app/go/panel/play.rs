//! The Play tab: the players and their clocks, how the game stands, and four buttons.

use bevy_egui::egui::{Rect, vec2};

use super::buttons::{GoButton, button, new_game};
use super::shown::Shown;
use super::{card, players};
use crate::app::go::play::{Action, CountAction, TeacherAction};
use crate::app::go::state::{Mode, SelectTab, Tab};
use crate::app::go::words;
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::ui::theme::{self, CREAM, MUTED, SMALL};
use crate::app::shell::ui::{Pane, Screen, cut_top};
use crate::games::go::session::{Phase, Way};

pub fn offer_tab(mut screen: Screen, shown: Shown) {
    let action = screen.buttons("actions", actions(&shown));
    let pause = screen.pane("body", |pane| {
        let (go, mut body) = (&shown.go, pane.ui.max_rect());
        // The count needs the room, and no clock runs during it.
        let shows_clocks = go.clocks().is_some() && !go.can_resume() && !shown.aids.count;
        players::draw(
            pane,
            cut_top(&mut body, if shows_clocks { players::WITH_CLOCK } else { players::WITH_CAPTURES }),
            go,
        );
        let pause = offer_standing(pane, cut_top(&mut body, 34.0), &shown);
        card::draw(pane, body, &shown);
        pause
    });
    screen.send(action.or(pause));
}

/// Pass keeps its place even while it is disabled, so that a click too many on it does nothing.
fn actions(shown: &Shown) -> Vec<GoButton> {
    let (go, resume) = (&shown.go, button("resume", CountAction::Resume));
    let next_game = shown.rematch().unwrap_or_else(new_game);
    let (first, second) = match go.phase() {
        _ if **shown.mode == Mode::Guess => {
            return vec![button("stop-guessing", Action::SwitchGuessing).main(true), shown.pass()];
        }
        _ if shown.teacher.objection().is_some() => {
            let why = button("show-why", TeacherAction::SwitchPunishment).on(shown.teacher.shows_punishment);
            let take_back = button("take-it-back", Action::TakeBack).home(true);
            return vec![why, button("keep-move", TeacherAction::KeepMove), take_back];
        }
        _ if shown.opponent.is_halted => (shown.resign(), button("retry", Action::Retry).main(true)),
        _ if go.is_trying_again() => {
            let back = button("back-to-review", SelectTab(Tab::Review)).main(true).weight(1.6);
            return vec![shown.hint(), shown.pass(), back];
        }
        _ if go.can_play_on() => (button("play-on", Action::PlayOn), next_game.main(true)),
        Phase::Counting => (shown.accept().main(true), resume),
        _ if go.is_away() => (shown.step("to-game", Way::Game).main(true), shown.hint()),
        Phase::Finished(_) => {
            (if go.can_resume() { resume.irreversible() } else { shown.guess() }, next_game.main(true))
        }
        Phase::Playing if go.record().has_result() => (shown.guess().main(true), shown.hint()),
        Phase::Playing | Phase::PlacingHandicap { .. } => {
            return vec![shown.resign(), shown.hint(), shown.undo(), shown.pass().main(true)];
        }
    };
    vec![first, second, shown.undo(), shown.pass()]
}

/// Whose turn it is, with the move's number or, while a clock runs, the way to pause it.
fn offer_standing(pane: &mut Pane, line: Rect, shown: &Shown) -> Option<BoxedMessage> {
    let (go, text) = (&shown.go, pane.text);
    let has_clock = go.running_clock().is_some() || go.is_paused();
    let aside = if go.phase() == Phase::Playing && !has_clock {
        text.with("numbered-move", [("move", (go.move_number() + 1).into())])
    } else {
        String::new()
    };
    let (words, corner) = line.split_left_right_at_x(line.right() - if has_clock { 132.0 } else { 0.0 });
    pane.write_both(
        words,
        (&words::standing(go, text), theme::serif(24.0), CREAM),
        (&aside, theme::plain(SMALL), MUTED),
    );
    let pause =
        button(if go.is_paused() { "continue-clocks" } else { "pause" }, Action::SetPaused(!go.is_paused()))
            .enabled(!shown.opponent.is_halted);
    has_clock.then(|| pane.button_at(corner.expand2(vec2(0.0, 2.0)), pause))?
}
