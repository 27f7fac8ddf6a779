//! The Go scene: playing a person or an engine, counting, and studying records.

mod action;
mod advice;
mod board;
mod clocks;
mod dialogs;
mod editing;
mod engines;
mod files;
mod geometry;
mod keeping;
mod marks;
mod opponent;
mod panel;
mod position;
mod proposal;
mod reviewer;
mod school;
mod sounds;
mod starting;
mod teacher;
mod tile;
mod turns;
mod warnings;
mod words;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::shell::core::{Layer, Picture, Piece, Scene, Step};
use crate::app::shell::input::Seats;
use crate::app::shell::registry::{Game, Switch};
use crate::app::shell::ui::{Cursor, Guide};
use crate::games::go::session::{Phase, Refusal, Session};
use crate::games::go::terms::{Computer, Terms};
use crate::games::go::{Colour, Point};
use position::Position;
use school::School;

pub use action::{Action, Question, Request, Study};

pub const SCENE: Scene = Scene { name: "go", file: include_str!("../../../scenes/go.ron") };

pub const GAME: Game = Game {
    name: "go",
    plugin,
    scenes: &[SCENE],
    guides: &[GUIDE],
    switches: &[Switch { name: "confirm-stones", value: |settings| &mut settings.confirm_stones }],
    picture: |square, _| vec![Piece::new(Picture::file("welcome/go"), square, Layer::Board)],
    tile: tile::tile,
};

const GUIDE: Guide = Guide { name: "go", game: "go" };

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
    terms: Terms,
    computer: Option<Computer>,
    /// Its name among the finished games, once it has ended here.
    kept_as: Option<String>,
}

impl Go {
    /// Whether there is anything on the table to come back to.
    pub fn is_begun(&self) -> bool {
        self.can_go_back() || self.is_dirty() || self.file.is_some() || self.computer.is_some()
    }

    /// Whether the game came to its end at this table, which earns it a place in the archive.
    pub fn is_finished_here(&self) -> bool {
        self.has_ended_here() && self.record().has_result()
    }

    /// Whether the archive's copy leaves nothing else to save.
    fn is_all_for_archive(&self) -> bool {
        self.is_finished_here() && self.games().len() == 1 && (self.file.is_none() || !self.is_dirty())
    }

    /// Whether a window that cannot save should ask before it closes. A few stones put down to try the board are not worth a question.
    fn is_worth_keeping(&self) -> bool {
        self.is_dirty() && (self.file.is_some() || self.layout().column_count() > 10)
    }

    /// Whether the board shows another position, while an opponent or a clock waits at the game's last.
    fn is_away(&self) -> bool {
        (self.computer.is_some() || self.clocks().is_some())
            && !self.is_at_end()
            && !self.record().has_result()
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
    /// The point that a second press will play, for a player who confirms each stone.
    proposed: Option<Point>,
    seats: Seats<Colour>,
}

impl Looking {
    fn refusal(&self, session: &Session) -> Option<Refusal> {
        self.refused.filter(|&(_, revision)| revision == session.revision()).map(|(refusal, _)| refusal)
    }
}

/// Whether the game is on screen, and not another scene or a lesson. Clocks and engines wait for it.
#[derive(Resource, Default, PartialEq)]
struct InView(bool);

fn plugin(app: &mut App) {
    let in_view = |in_view: Res<InView>| in_view.0;
    let in_lesson = |school: Res<School>| school.attempt.is_some();
    keeping::restore(app.world_mut());
    app.init_resource::<InView>()
        .init_resource::<Position>()
        .init_resource::<dialogs::Dialogs>()
        .init_resource::<engines::Engines>()
        .init_resource::<opponent::Opponent>()
        .init_resource::<reviewer::Reviewer>()
        .add_message::<Action>()
        .add_systems(Startup, files::open_named_record)
        .add_systems(Update, keeping::keep.in_set(Step::Save))
        .add_systems(OnEnter(SCENE), board::spawn_board)
        .add_systems(OnExit(SCENE), school::leave)
        .add_systems(Update, note_whether_in_view.before(Step::Offer))
        .add_systems(Last, dismiss_engines.run_if(on_message::<AppExit>));

    // These run in every scene: for Welcome's buttons, for a dropped file, and to stop the engines.
    let act = (
        (clocks::run_clocks, files::watch_window, turns::carry_out, teacher::carry_out).chain(),
        (school::carry_out, dialogs::open_asked, files::carry_out, note_whether_in_view).chain(),
        (opponent::let_computer_play, proposal::propose_dead_stones, position::follow).chain(),
        (teacher::think, reviewer::switch, reviewer::fill_in).chain(),
    );
    let offer = (panel::offer_controls.run_if(in_view), panel::lesson::offer_controls);
    let ask = (
        (panel::offer_menu, dialogs::offer_dialogs).chain().run_if(in_view),
        panel::lesson::offer_menu.run_if(in_lesson),
    );
    let show = (
        (board::show_board, marks::annotate_board),
        (advice::draw_advice, panel::write_standing).run_if(in_view),
        (advice::draw_answer, panel::lesson::write_lesson),
        marks::draw_cursor,
        sounds::make_sounds,
    );
    let on_screen = (offer.in_set(Step::Offer), ask.in_set(Step::Ask), show.chain().in_set(Step::Show));
    app.add_systems(Update, (act.chain().in_set(Step::Act), on_screen.run_if(in_state(SCENE))));
}

fn note_whether_in_view(scene: Res<State<Scene>>, school: Res<School>, mut in_view: ResMut<InView>) {
    in_view.set_if_neq(InView(**scene == SCENE && school.attempt.is_none()));
}

/// Cancels all thinking and ends the engines, so that none outlives the window.
fn dismiss_engines(world: &mut World) {
    world.insert_resource(opponent::Opponent::default());
    world.insert_resource(proposal::Proposal::default());
    world.insert_resource(teacher::Teacher::default());
    world.insert_resource(reviewer::Reviewer::default());
    world.resource_mut::<engines::Engines>().dismiss();
}
