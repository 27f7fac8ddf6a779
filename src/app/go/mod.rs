//! The Go scene: playing, counting, and studying records.

mod action;
mod board;
mod dialogs;
mod files;
mod geometry;
mod marks;
mod panel;
mod turns;
mod warnings;
mod words;

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::prelude::*;

use super::shell::input::Seats;
use super::shell::ui::Cursor;
use super::shell::{Scene, Step};
use crate::games::go::record::Mark;
use crate::games::go::session::{NewGame, Phase, Refusal, Session};
use crate::games::go::{Colour, Count, Margin, Outcome, Point};

pub use action::{Action, Question, Request};
pub use geometry::Geometry;

/// The rules' state, which lives on while the scene is left.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Go {
    #[deref]
    pub session: Session,
    /// The file that the record was opened from or saved to.
    file: Option<PathBuf>,
    /// Saving can replace that file and lose nothing: it is SGF, and was read without a warning.
    may_overwrite: bool,
    /// Those of the last game started.
    terms: NewGame,
}

impl Go {
    /// The number of the next move, if a game has been begun and not finished.
    pub fn move_to_continue(&self) -> Option<usize> {
        (self.can_go_back() && !matches!(self.phase(), Phase::Finished(_))).then(|| self.move_number() + 1)
    }
}

/// How the players are looking at the board, which the rules do not care about.
#[derive(Resource, Default)]
struct Looking {
    cursor: Cursor,
    shows_numbers: bool,
    shows_count: bool,
    /// `Some` while the editing tools are out.
    tool: Option<action::Tool>,
    /// The last move refused, and the revision that it was refused in.
    refused: Option<(Refusal, u64)>,
    seats: Seats<Colour>,
}

impl Looking {
    fn refusal(&self, session: &Session) -> Option<Refusal> {
        self.refused.filter(|&(_, revision)| revision == session.revision()).map(|(refusal, _)| refusal)
    }
}

/// What is too slow to work out in every frame.
#[derive(Resource, Default)]
struct Position {
    count: Option<Count>,
    marks: BTreeMap<Point, Mark>,
    comment: String,
}

pub fn plugin(app: &mut App) {
    let here = || in_state(Scene::Go);
    app.init_resource::<Go>()
        .init_resource::<Looking>()
        .init_resource::<Position>()
        .init_resource::<dialogs::Dialogs>()
        .add_message::<Action>()
        .add_systems(Startup, files::open_named_record)
        .add_systems(OnEnter(Scene::Go), board::spawn_board)
        .add_systems(Update, panel::offer_controls.in_set(Step::Offer).run_if(here()))
        .add_systems(
            Update,
            (panel::offer_menu, dialogs::offer_dialogs).chain().in_set(Step::Ask).run_if(here()),
        )
        // These also serve Welcome's buttons, and a file dropped on any scene.
        .add_systems(
            Update,
            (turns::run_clocks, files::watch_window, turns::carry_out, dialogs::open_asked, files::carry_out)
                .chain()
                .in_set(Step::Act),
        )
        .add_systems(
            Update,
            (follow_position, board::show_board, marks::annotate_board, panel::write_standing)
                .chain()
                .in_set(Step::Show)
                .run_if(here()),
        );
}

fn follow_position(
    go: Res<Go>,
    looking: Res<Looking>,
    mut position: ResMut<Position>,
    mut followed: Local<(u64, bool)>,
) {
    let was_counted =
        matches!(go.phase(), Phase::Finished(Outcome::Draw | Outcome::Win(_, Margin::Points(_))));
    let is_marked = go.can_resume() || go.dead_stones().points().next().is_some();
    let wants_count = looking.shows_count || go.phase() == Phase::Counting || was_counted && is_marked;
    if std::mem::replace(&mut *followed, (go.revision(), wants_count)) != *followed {
        *position =
            Position { count: wants_count.then(|| go.count()), marks: go.marks(), comment: go.comment() };
    }
}
