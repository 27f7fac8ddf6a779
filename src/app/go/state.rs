//! What all of the Go scene's plugins share: the match, the modes, the events and the order of a frame.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::shell::core::{Scene, Step};
use crate::app::shell::input::Controls;
use crate::app::shell::ui::Guide;
use crate::games::go::Progress;
use crate::games::go::go_match::{GameEnded, Match};
use crate::games::go::problems::Question;
use crate::games::go::session::Phase;

pub const SCENE: Scene = Scene { name: "go", file: include_str!("../../../scenes/go.ron") };
pub const GUIDE: Guide = Guide { name: "go", game: "go" };

/// The rules' state, which lives on while the scene is left.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Go(pub Match);

/// What the player has achieved. It is saved whenever it changes.
#[derive(Resource, Deref, DerefMut)]
pub struct GoProgress(pub Progress);

/// What the player has chosen to see beside the board.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Play,
    Review,
    Edit,
    Lessons,
    Problems,
}

/// Asks for a tab.
#[derive(Message, Clone)]
pub struct SelectTab(pub Tab);

/// What the scene is being used for. It follows from the tab and the rules.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Scene = SCENE)]
pub enum Mode {
    #[default]
    Play,
    Count,
    Guess,
    Review,
    Edit,
    Lesson,
    Problem,
}

/// The game is on screen, and not another scene, a lesson or a problem. Clocks and engines wait for this.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameInView;

impl ComputedStates for GameInView {
    type SourceStates = Mode;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(mode: Mode) -> Option<GameInView> {
        (!matches!(mode, Mode::Lesson | Mode::Problem)).then_some(GameInView)
    }
}

/// The game has been played to a result.
#[derive(Message, Deref)]
pub struct Ended(pub GameEnded);

/// Another match has taken the place of the one on the board.
#[derive(Message)]
pub struct GameReplaced;

/// Asks for the problem mode, with these on the board.
#[derive(Message, Clone)]
pub struct StartProblems(pub ProblemSource, pub Vec<Question>);

/// Where a set of problems comes from.
#[derive(Clone)]
pub enum ProblemSource {
    Due,
    /// With its name.
    Topic(&'static str),
    /// The mistakes of the game on the board.
    Review,
    /// Or a folder.
    File(PathBuf),
}

/// The order of a frame: one set before [`Step::Offer`], then those of [`Step::Act`] and of [`Step::Show`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GoStep {
    /// The time that has passed was spent on choosing this frame's action, and the panel shows what is left.
    Clocks,
    Actions,
    /// After the actions, so that an edit is in the record before that is saved or replaced.
    Files,
    /// Each plugin forgets what it knew of a game that has been replaced.
    Reset,
    /// The computer moves, or marks the dead stones.
    Computer,
    /// The board view takes the position, and whatever listens for the game's end hears of it.
    Follow,
    Analysis,
    /// Each mode adds its own to the board view.
    Annotate,
    Draw,
}

pub fn plugin(app: &mut App) {
    use GoStep::{Actions, Analysis, Annotate, Clocks, Computer, Draw, Files, Follow, Reset};

    app.init_resource::<Go>()
        .init_resource::<Tab>()
        .add_sub_state::<Mode>()
        .add_computed_state::<GameInView>()
        .add_message::<SelectTab>()
        .add_message::<Ended>()
        .add_message::<GameReplaced>()
        .add_message::<StartProblems>()
        .add_systems(OnExit(SCENE), return_to_game)
        .configure_sets(Update, (Actions, Files, Reset, Computer, Follow, Analysis).chain().in_set(Step::Act))
        .configure_sets(Update, Clocks.before(Step::Offer))
        .configure_sets(Update, Reset.run_if(on_message::<GameReplaced>))
        .configure_sets(Update, (Annotate, Draw).chain().in_set(Step::Show).run_if(in_state(SCENE)))
        .add_systems(Update, (select_tab.in_set(Actions), reset::<Tab>.in_set(Reset)))
        .add_systems(Update, announce_end.after(Computer).before(Follow))
        .add_systems(Update, choose_mode.after(Analysis).in_set(Step::Act));
}

/// A system that puts a resource back as it began.
pub fn reset<R: Resource + Default>(world: &mut World) {
    world.insert_resource(R::default());
}

fn select_tab(mut selected: MessageReader<SelectTab>, mut tab: ResMut<Tab>) {
    selected.read().for_each(|selected| *tab = selected.0);
}

/// Lessons and problems only borrow the board.
fn return_to_game(mut tab: ResMut<Tab>) {
    if matches!(*tab, Tab::Lessons | Tab::Problems) {
        *tab = Tab::Play;
    }
}

fn announce_end(mut go: ResMut<Go>, mut ended: MessageWriter<Ended>) {
    ended.write_batch(go.take_ended().map(Ended));
}

/// Runs in every scene, so that the Go scene is entered in the right mode.
fn choose_mode(
    go: Res<Go>,
    tab: Res<Tab>,
    mode: Option<Res<State<Mode>>>,
    mut next: ResMut<NextState<Mode>>,
    mut controls: ResMut<Controls>,
) {
    let wanted = match *tab {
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
