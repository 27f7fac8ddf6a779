//! The Play tab: the players and their clocks, how the game stands, and four buttons.

use bevy::prelude::*;

use super::buttons::{GameButtons, GoButton, HelpButtons, new_game, rematch};
use super::card::position_card;
use super::frame::Frame;
use super::news::News;
use super::players::{self, Detail};
use crate::app::go::play::{Action, CountAction, TeacherAction};
use crate::app::go::state::{GoProgress, Mode};
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::{Element, button, caption, column, heading, row};
use crate::games::go::go_match::Ratings;
use crate::games::go::session::{Phase, Way};

pub fn show_tab(mut frame: Frame, help: HelpButtons, news: News, progress: Res<GoProgress>) {
    let (go, text) = (&news.go, frame.screen.text());
    // The count needs the room, and no clock runs during it.
    let shows_clocks = go.clocks().is_some() && !go.can_resume() && !help.aids.count;
    let body = column![
        players::cards(go, if shows_clocks { Detail::LargeClock } else { Detail::Captures }, text),
        standing(&news, text),
        position_card(&news, &progress.ratings, text),
    ];
    let actions = actions(&frame.buttons, &help, &news, &progress.ratings);
    frame.show(body, actions);
}

/// Pass keeps its place even while it is disabled, so that a click too many on it does nothing.
fn actions(game: &GameButtons, help: &HelpButtons, news: &News, ratings: &Ratings) -> Vec<GoButton> {
    let (go, resume) = (&game.go, button("resume", CountAction::Resume));
    let next_game = || rematch(go, ratings).unwrap_or_else(new_game).main(true);
    let (first, second) = match go.phase() {
        _ if **game.mode == Mode::Guess => {
            return vec![button("stop-guessing", Action::SwitchGuessing).main(true), game.pass()];
        }
        _ if news.teacher.objection().is_some() => {
            let why = button("show-why", TeacherAction::SwitchPunishment).on(news.teacher.shows_punishment);
            let take_back = button("take-it-back", Action::TakeBack).home(true);
            return vec![why, button("keep-move", TeacherAction::KeepMove), take_back];
        }
        _ if news.opponent.is_halted => (game.resign(), button("retry", Action::Retry).main(true)),
        _ if go.is_trying_again() => {
            return vec![
                help.hint(),
                game.pass(),
                button("back-to-review", SelectTab(Tab::Review)).main(true),
            ];
        }
        _ if go.can_play_on() => (button("play-on", Action::PlayOn), next_game()),
        Phase::Counting => (game.accept().main(true), resume),
        _ if go.is_away() => (game.step("to-game", Way::Game).main(true), help.hint()),
        Phase::Finished(_) => {
            (if go.can_resume() { resume.irreversible() } else { game.guess() }, next_game())
        }
        Phase::Playing if go.record().has_result() => (game.guess().main(true), help.hint()),
        Phase::Playing | Phase::PlacingHandicap { .. } => {
            return vec![game.resign(), help.hint(), game.undo(), game.pass().main(true)];
        }
    };
    vec![first, second, game.undo(), game.pass()]
}

/// Whose turn it is, with the move's number or, while a clock runs, the way to pause it.
fn standing<'a>(news: &News, text: &Text) -> Element<'a, BoxedMessage> {
    let go = &news.go;
    let aside = if go.running_clock().is_some() || go.is_paused() {
        let name = if go.is_paused() { "continue-clocks" } else { "pause" };
        Some(
            button(name, Action::SetPaused(!go.is_paused()))
                .enabled(!news.opponent.is_halted)
                .element()
                .width(132.0),
        )
    } else {
        let number =
            || caption(text.with("numbered-move", [("move", (go.move_number() + 1).into())])).compact();
        (go.phase() == Phase::Playing).then(number)
    };
    row![heading(words::standing(go, text), 24.0), aside].height(36.0)
}
