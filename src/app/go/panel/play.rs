//! The Play tab: the two players, whose turn it is, and three buttons. A record that has more to show gets its tree.

use bevy::prelude::*;

use super::buttons::{GameButtons, GoButton, HelpButtons, new_game, play_again};
use super::card::{count_table, outlook, position_card};
use super::frame::Frame;
use super::news::News;
use super::players::{self, Detail};
use super::result;
use crate::app::go::play::{Action, CountAction, RatingNews, TeacherAction};
use crate::app::go::seats::Seating;
use crate::app::go::state::Mode;
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::{Element, button, buttons, caption, column, heading, paragraph, row, row_of};
use crate::games::go::Goal;
use crate::games::go::go_match::Match;
use crate::games::go::session::{Phase, Way};
use crate::practice::Roster;

pub fn show_tab(mut frame: Frame, help: HelpButtons, news: News, seating: Seating, rating: Res<RatingNews>) {
    let (go, text, ratings) = (&news.go, frame.screen.text(), &news.progress.ratings);
    if let Phase::Finished(outcome) = go.phase()
        && go.is_over()
        && go.is_at_end()
        && **news.mode == Mode::Play
        && !help.aids.count
    {
        let card = result::card(&seating, outcome, rating.0, ratings, &news.view, text);
        return frame.show_alone(card.element(frame.screen.layout.rect("panel").width()));
    }
    let actions = actions(&frame.buttons, &help, &news, &seating.players);
    let has_comment = !news.view.position.comment.is_empty();
    if go.is_only_played() && **news.mode != Mode::Guess && !has_comment {
        let (count, outlook) = (count_table(&news, text), outlook(&news, text));
        let headline = news.urgent(text).or_else(|| news.ordinary(text));
        let is_calm = headline.is_none() && count.is_none();
        let score = seating.running_score(text).filter(|_| is_calm);
        let is_unsaved = frame.files.file.is_some() && go.is_dirty();
        let middle = column![
            headline.map(|(words, colour)| paragraph(words).type_size(19.0).colour(colour).centred()),
            outlook,
            count,
            (is_calm && go.phase() == Phase::Playing).then(|| move_number(go, text).centred()),
            score.map(|score| caption(score).centred()),
            (is_calm && go.is_rated() && ratings.games() > 0).then(|| caption("rated").centred()),
            is_unsaved.then(|| caption("not-saved").centred()),
        ];
        let contents = column![
            players::seats(&seating, news.teacher.objection().is_some(), text).grow(1.5).max_height(310.0),
            middle.centred_vertically().padding(14.0, 4.0).grow(1.0),
            pause(&news).map(|pause| buttons([pause.quiet()]).height(36.0)),
            row_of(actions).height(48.0),
        ];
        return frame.show_alone(contents);
    }
    let aside = match pause(&news) {
        Some(pause) => Some(pause.element().width(132.0)),
        None => (go.phase() == Phase::Playing).then(|| move_number(go, text).compact()),
    };
    let body = column![
        players::cards(&seating, Detail::Captures, text),
        row![heading(seating.standing(text), 24.0), aside].height(36.0),
        position_card(&news, text),
    ];
    frame.show(body, actions);
}

/// Pass keeps its place even while it is disabled, so that a click too many on it does nothing.
fn actions(game: &GameButtons, help: &HelpButtons, news: &News, roster: &Roster) -> Vec<GoButton> {
    let (go, resume) = (&game.go, button("resume", CountAction::Resume));
    let pass = (go.goal() == Goal::Territory).then(|| game.pass());
    let first = match go.phase() {
        _ if **game.mode == Mode::Guess => vec![button("stop-guessing", Action::SwitchGuessing).main(true)],
        _ if news.teacher.objection().is_some() => {
            let why = button("show-why", TeacherAction::SwitchPunishment).on(news.teacher.shows_punishment);
            let why = why.enabled(news.teacher.objection().is_some_and(|found| !found.punishment.is_empty()));
            let take_back = button("take-it-back", Action::TakeBack).home(true);
            return vec![why, button("keep-move", TeacherAction::KeepMove), take_back];
        }
        _ if news.opponent.is_halted => vec![game.undo(), button("retry", Action::Retry).main(true)],
        _ if go.is_trying_again() => {
            vec![button("back-to-review", SelectTab(Tab::Review)).main(true), help.hint()]
        }
        Phase::Counting => vec![game.accept().main(true), resume],
        _ if go.is_away() => vec![game.step("to-game", Way::Game).main(true), help.hint()],
        Phase::Finished(_) if go.is_over() => {
            vec![game.undo(), play_again(go, &news.progress.ratings, roster).main(true)]
        }
        Phase::Finished(_) => vec![game.guess(), new_game().main(true)],
        Phase::Playing if go.record().has_result() => vec![game.guess().main(true), help.hint(), game.undo()],
        Phase::Playing | Phase::PlacingHandicap { .. } => vec![game.undo(), help.hint()],
    };
    first.into_iter().chain(pass).collect()
}

fn move_number<'a>(go: &Match, text: &Text) -> Element<'a, BoxedMessage> {
    caption(text.with("numbered-move", [("move", (go.move_number() + 1).into())]))
}

/// While a clock runs, or is paused.
fn pause(news: &News) -> Option<GoButton> {
    let go = &news.go;
    let name = if go.is_paused() { "continue-clocks" } else { "pause" };
    let pause = button(name, Action::SetPaused(!go.is_paused())).enabled(!news.opponent.is_halted);
    (go.running_clock().is_some() || go.is_paused()).then_some(pause)
}
