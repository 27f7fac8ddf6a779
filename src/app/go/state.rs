//! What all of the Go scene's plugins share: the match, the modes, the events and the order of a frame.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::shell::core::{Scene, Step};
use crate::app::shell::ui::Guide;
use crate::games::go::Progress;
use crate::games::go::go_match::{GameEnded, Match};
use crate::games::go::problems::Question;
use crate::games::go::review::Kind;
use crate::practice::PlayerId;

pub const SCENE: Scene = Scene { name: "go", file: include_str!("../../../scenes/go.ron") };
pub const LIBRARY: Scene = Scene { name: "library", file: include_str!("../../../scenes/library.ron") };
/// The library's tab that has a board.
pub const POSITIONS: Scene = Scene { name: "positions", ..SCENE };

pub const GUIDE: Guide = Guide {
    name: "go",
    game: "go",
    pictures: &["territory", "capture", "two-eyes", "counting", "liberties"],
};

/// The rules' state, which lives on while the scene is left.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Go(pub Match);

/// What the player has achieved. It is saved whenever it changes.
#[derive(Resource, Deref, DerefMut)]
pub struct GoProgress(pub Progress);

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

/// Another game has taken the place of the one on the board.
#[derive(Message)]
pub struct GameReplaced {
    /// The match that has gone, if one has, with the player whose saves it was in.
    pub old: Option<(Box<Match>, PlayerId)>,
}

/// Asks for the problem mode, with these on the board.
#[derive(Message, Clone)]
pub struct StartProblems(pub ProblemSource, pub Vec<Question>);

/// Where a set of problems comes from.
#[derive(Clone)]
pub enum ProblemSource {
    Due,
    /// One of the built-in topics, by its name.
    Topic(&'static str),
    /// The mistakes of the game on the board.
    Review,
    /// One kind of mistake, from the library's My play.
    Weakness(Kind),
    /// A file or a folder of the player's own.
    File(PathBuf),
}

/// The order of a frame: one set before [`Step::Panels`], then those of [`Step::Act`] and of [`Step::Show`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GoStep {
    /// The clocks run first, so that the time since the last frame is charged to whoever was to move.
    Clocks,
    Actions,
    /// After the actions, so that an edit is in the record before that is saved or replaced.
    Files,
    /// Each plugin forgets what it knew of a game that has been replaced.
    Reset,
    /// The computer moves, or marks the dead stones.
    Computer,
    /// The tab that has been asked for is opened.
    Tab,
    /// The board view takes the position, and whatever listens for the game's end hears of it.
    Follow,
    Analysis,
    /// Each mode adds its own to the board view.
    Annotate,
    Draw,
}

pub fn plugin(app: &mut App) {
    use GoStep::{Actions, Analysis, Annotate, Clocks, Computer, Draw, Files, Follow, Reset, Tab};

    app.init_resource::<Go>()
        .add_sub_state::<Mode>()
        .add_computed_state::<GameInView>()
        .add_message::<Ended>()
        .add_message::<GameReplaced>()
        .add_message::<StartProblems>()
        .configure_sets(
            Update,
            (Actions, Files, Reset, Computer, Tab, Follow, Analysis).chain().in_set(Step::Act),
        )
        .configure_sets(Update, Clocks.before(Step::Panels))
        .configure_sets(Update, Reset.run_if(on_message::<GameReplaced>))
        .configure_sets(
            Update,
            (Annotate, Draw).chain().in_set(Step::Show).run_if(in_state(SCENE).or_else(in_state(POSITIONS))),
        )
        .add_systems(Update, announce_end.after(Computer).before(Tab));
}

/// A system that puts a resource back as it began.
pub fn reset<R: Resource + Default>(world: &mut World) {
    world.insert_resource(R::default());
}

fn announce_end(mut go: ResMut<Go>, mut ended: MessageWriter<Ended>) {
    ended.write_batch(go.take_ended().map(Ended));
}
