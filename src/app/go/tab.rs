//! The tab that is open, and the mode that follows from it. Only this file changes either.

use bevy::prelude::*;

use super::state::{GameReplaced, Go, GoStep, Mode, SCENE};
use crate::app::shell::core::Step;
use crate::app::shell::input::Controls;
use crate::games::go::session::Phase;

/// What the player has chosen to see beside the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Play,
    Review,
    Edit,
    Lessons,
    Problems,
}

/// The tab that is open. Other plugins change it with [`SelectTab`].
#[derive(Resource, Default, Deref)]
pub struct OpenTab(Tab);

#[derive(Message, Clone)]
pub struct SelectTab(pub Tab);

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenTab>()
        .add_message::<SelectTab>()
        .add_systems(OnExit(SCENE), return_to_game)
        .add_systems(Update, (select_tab, follow_result).chain().in_set(GoStep::Tab))
        .add_systems(Update, choose_mode.after(GoStep::Analysis).in_set(Step::Act));
}

/// A new game opens on Play, unless a tab is asked for along with it.
fn select_tab(
    mut replaced: MessageReader<GameReplaced>,
    mut selected: MessageReader<SelectTab>,
    mut tab: ResMut<OpenTab>,
) {
    if replaced.read().count() > 0 {
        tab.0 = Tab::Play;
    }
    selected.read().for_each(|selected| tab.0 = selected.0);
}

/// A game that ends shows its result, and one that is taken up again closes its review.
fn follow_result(go: Res<Go>, mut tab: ResMut<OpenTab>, mut was_over: Local<bool>) {
    if std::mem::replace(&mut *was_over, go.is_over()) != go.is_over() && tab.0 == Tab::Review {
        tab.0 = Tab::Play;
    }
}

/// Lessons and problems only borrow the board.
fn return_to_game(mut tab: ResMut<OpenTab>) {
    if matches!(tab.0, Tab::Lessons | Tab::Problems) {
        tab.0 = Tab::Play;
    }
}

/// Runs in every scene, so that the Go scene is entered in the right mode.
fn choose_mode(
    go: Res<Go>,
    tab: Res<OpenTab>,
    mode: Option<Res<State<Mode>>>,
    mut next: ResMut<NextState<Mode>>,
    mut controls: ResMut<Controls>,
) {
    let wanted = match tab.0 {
        Tab::Lessons => Mode::Lesson,
        Tab::Problems => Mode::Problem,
        _ if go.guess_score().is_some() => Mode::Guess,
        Tab::Edit => Mode::Edit,
        _ if go.phase() == Phase::Counting => Mode::Count,
        Tab::Review => Mode::Review,
        Tab::Play => Mode::Play,
    };
    match mode {
        Some(mode) if **mode == wanted => return,
        Some(_) => controls.redraw(),
        None => {}
    }
    next.set(wanted);
}
