//! The Go scene: playing a person or an engine, counting, and studying records.

mod action;
mod advice;
mod board;
mod dialogs;
mod engines;
mod files;
mod geometry;
mod marks;
mod opponent;
mod panel;
mod position;
mod reviewer;
mod teacher;
mod terms;
mod turns;
mod warnings;
mod words;

use std::path::PathBuf;

use bevy::prelude::*;

use super::shell::input::Seats;
use super::shell::ui::Cursor;
use super::shell::{Scene, Step};
use crate::games::go::Colour;
use crate::games::go::session::{Phase, Refusal, Session};
use position::Position;

pub use action::{Action, Question, Request};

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
    terms: terms::Terms,
    computer: Option<terms::Computer>,
}

impl Go {
    /// Whether there is anything on the table to come back to.
    pub fn is_begun(&self) -> bool {
        self.can_go_back() || self.is_dirty() || self.file.is_some() || self.computer.is_some()
    }

    /// The computer plays only the game itself. In a variation, the player moves for both sides.
    fn is_computers_turn(&self) -> bool {
        let is_live =
            matches!(self.phase(), Phase::Playing | Phase::PlacingHandicap { .. }) && self.is_at_end();
        let is_its_colour =
            self.computer.as_ref().is_some_and(|computer| computer.colour == self.game().to_play());
        is_live && is_its_colour && self.guess_score().is_none()
    }

    /// The player's colour, in a game against the computer.
    fn own_side(&self) -> Option<Colour> {
        self.computer.as_ref().map(|computer| !computer.colour)
    }

    /// The side whose last move Undo would take back along with the reply.
    fn undoing_side(&self) -> Option<Colour> {
        self.own_side().filter(|_| self.is_at_end())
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

pub fn plugin(app: &mut App) {
    let here = || in_state(Scene::Go);
    app.init_resource::<Go>()
        .init_resource::<Looking>()
        .init_resource::<Position>()
        .init_resource::<dialogs::Dialogs>()
        .init_resource::<engines::Engines>()
        .init_resource::<opponent::Opponent>()
        .init_resource::<teacher::Teacher>()
        .init_resource::<reviewer::Reviewer>()
        .add_message::<Action>()
        .add_systems(Startup, files::open_named_record)
        .add_systems(OnEnter(Scene::Go), board::spawn_board)
        .add_systems(Update, panel::offer_controls.in_set(Step::Offer).run_if(here()))
        .add_systems(
            Update,
            (panel::offer_menu, dialogs::offer_dialogs).chain().in_set(Step::Ask).run_if(here()),
        )
        // These run in every scene: for Welcome's buttons, for a dropped file, and to stop the engines.
        .add_systems(
            Update,
            (
                (turns::run_clocks, files::watch_window, turns::carry_out, teacher::carry_out).chain(),
                (dialogs::open_asked, files::carry_out).chain(),
                (opponent::let_computer_play, opponent::propose_dead_stones, position::follow).chain(),
                (teacher::think, reviewer::switch, reviewer::fill_in).chain(),
            )
                .chain()
                .in_set(Step::Act),
        )
        .add_systems(
            Update,
            (board::show_board, marks::annotate_board, advice::draw_advice, panel::write_standing)
                .chain()
                .in_set(Step::Show)
                .run_if(here()),
        )
        .add_systems(Last, dismiss_engines.run_if(on_message::<AppExit>));
}

/// Cancels all thinking and ends the engines, so that none outlives the window.
fn dismiss_engines(world: &mut World) {
    world.insert_resource(opponent::Opponent::default());
    world.insert_resource(teacher::Teacher::default());
    world.insert_resource(reviewer::Reviewer::default());
    world.resource_mut::<engines::Engines>().dismiss();
}
