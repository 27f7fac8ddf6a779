//! From a game of the library to the Go board, the explorer or a set of problems. Records are read in the background.

use std::sync::Arc;

use bevy::prelude::*;

use super::explorer::Explore;
use super::listing::Listing;
use super::shelf::{GoLibrary, ShelfNews};
use crate::app::go::analysis::AnalysisAction;
use crate::app::go::errors;
use crate::app::go::files::Load;
use crate::app::go::state::{GoProgress, GoStep, ProblemSource, StartProblems, reset};
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::go::view::BoardView;
use crate::app::shell::core::{BoxedMessage, Notices, Scene, Task, Text, Waker};
use crate::app::shell::input::Controls;
use crate::app::shell::ui::{Dialogs, Prompt};
use crate::games::go::library::{Example, Explorer, Hit, Library, practice_set};
use crate::games::go::problems::{Question, Queue};
use crate::games::go::record::NodeId;
use crate::games::go::review::{Kind, Moments};
use crate::games::go::{Colour, Rank};
use crate::store::{LibraryError, LibraryFolder};

/// Games are named by their places in the library.
#[derive(Message, Clone, Copy)]
pub enum OpenGame {
    /// After so many moves, or at its end.
    At(usize, usize),
    /// In its review, as one side's.
    Review(usize, Colour),
    /// In its review, at that moment.
    Example(Example),
    /// Where it has the pattern, turned to match.
    Found(Hit),
    /// In Positions, after so many moves.
    Explore(usize, usize),
    Practise(Kind),
}

/// Says that the game on the board is the library's.
#[derive(Resource, Default)]
pub struct Visit {
    /// Its review is kept with the library's, and so is no unsaved work.
    pub(super) is_on_board: bool,
    /// The scene that Back leads to.
    pub came_from: Option<Scene>,
}

/// The game that was asked for, from that scene, is on the board.
#[derive(Message, Clone)]
struct Arrived(OpenGame, Scene);

/// What reading a game takes.
struct Reader {
    folder: LibraryFolder,
    games: Arc<Library>,
    scene: Scene,
    /// These three are for practice.
    examples: Vec<Example>,
    rank: Option<Rank>,
    queue: Queue,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Visit>()
        .add_message::<OpenGame>()
        .add_message::<Arrived>()
        .add_systems(OnEnter(Scene::WELCOME), |mut visit: ResMut<Visit>| visit.came_from = None)
        .add_systems(Update, begin_reading.pipe(finish_reading).before(ShelfNews).in_set(GoStep::Actions))
        .add_systems(Update, reset::<Visit>.in_set(GoStep::Reset))
        .add_systems(Update, arrive.after(GoStep::Reset).before(GoStep::Computer));
}

impl Reader {
    /// Gives the message that takes the player there.
    fn read(&self, asked: OpenGame) -> Result<BoxedMessage, LibraryError> {
        let (game, moves) = match asked {
            OpenGame::Practise(kind) => {
                let own = self.examples.iter().filter_map(|example| self.question(example));
                let questions = practice_set(kind, own, self.rank, &self.queue);
                return Ok(StartProblems(ProblemSource::Weakness(kind), questions).into());
            }
            OpenGame::Review(game, _) => (game, usize::MAX),
            OpenGame::At(game, move_number)
            | OpenGame::Explore(game, move_number)
            | OpenGame::Example(Example { game, move_number, .. })
            | OpenGame::Found(Hit { game, move_number, .. }) => (game, move_number),
        };
        let (record, file) = self.folder.open(&self.games.games()[game])?;
        let node = record.node_after(moves).or(record.tree().main_line().last()).unwrap_or(NodeId::ROOT);
        Ok(match asked {
            OpenGame::Explore(..) => Explore(Box::new(
                Explorer::after(&record, moves).unwrap_or_else(|| Explorer::at(&record, node)),
            ))
            .into(),
            _ => Load::Ready(Box::new(record), node, file, Arrived(asked, self.scene).into()).into(),
        })
    }

    /// `None` if its record has gone.
    fn question(&self, example: &Example) -> Option<Question> {
        let record = self.folder.open_reviewed(&self.games.games()[example.game]).ok()?;
        let moments = Moments::of(&record)?;
        let moment =
            moments.costly(example.colour).find(|moment| moment.move_number == example.move_number)?;
        Some(Question::of_moment(&record, moment))
    }
}

type Reading = Task<Result<BoxedMessage, LibraryError>>;

fn begin_reading(
    mut asked: MessageReader<OpenGame>,
    library: Res<GoLibrary>,
    listing: Res<Listing>,
    progress: Res<GoProgress>,
    scene: Res<State<Scene>>,
    waker: Res<Waker>,
) -> Option<Reading> {
    let asked = *asked.read().last()?;
    let weakness =
        listing.weaknesses.iter().find(|one| matches!(asked, OpenGame::Practise(kind) if kind == one.kind));
    let (examples, queue) =
        weakness.map(|one| (one.examples.clone(), progress.problems.clone())).unwrap_or_default();
    let rank = listing.mine.rank(&library.games).or(progress.ratings.best_known());
    let (folder, games) = (library.folder.clone(), library.games.clone());
    let reader = Reader { folder, games, scene: **scene, examples, rank, queue };
    Some(Task::spawn(&waker, move |answer| answer(reader.read(asked))))
}

fn finish_reading(
    In(new): In<Option<Reading>>,
    mut reading: Local<Option<Reading>>,
    mut controls: ResMut<Controls>,
    mut dialogs: ResMut<Dialogs>,
    text: Res<Text>,
    mut commands: Commands,
) {
    *reading = new.or(reading.take());
    let Some(answer) = reading.as_mut().and_then(|task| controls.await_task(task)) else { return };
    *reading = None;
    match answer {
        Ok(message) => message.send(&mut commands),
        Err(error) => dialogs.open(Prompt::report("cannot-open", errors::library_error(&error, &text))),
    }
}

fn arrive(
    mut arrivals: MessageReader<Arrived>,
    mut visit: ResMut<Visit>,
    mut view: ResMut<BoardView>,
    mut notices: Notices,
    mut commands: Commands,
) {
    for &Arrived(asked, scene) in arrivals.read() {
        *visit = Visit { is_on_board: true, came_from: Some(scene) };
        match asked {
            OpenGame::Found(Hit { symmetry, swaps_colours, .. }) => {
                view.turn = Some(symmetry);
                if swaps_colours {
                    notices.say("found-with-colours-swapped");
                }
            }
            OpenGame::Review(_, colour) | OpenGame::Example(Example { colour, .. }) => {
                commands.write_message(SelectTab(Tab::Review));
                commands.write_message(AnalysisAction::ChooseSide(Some(colour)));
            }
            _ => {}
        }
    }
}
