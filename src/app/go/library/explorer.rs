//! Positions: the board that is searched for, and what the games, the book and the engine say of it.

use std::sync::Arc;

use bevy::prelude::*;

use super::books::Books;
use super::listing::Listing;
use super::shelf::GoLibrary;
use crate::app::go::analysis::Reviewer;
use crate::app::go::engines::{EngineTask, Thinking};
use crate::app::go::state::{Go, GoStep, LIBRARY, POSITIONS, SCENE};
use crate::app::go::tab::{OpenTab, Tab};
use crate::app::go::view::{BoardCursor, Refused};
use crate::app::shell::core::{Scene, Task, Waker};
use crate::app::shell::input::Controls;
use crate::app::shell::ui::{ListPlace, Navigate};
use crate::games::go::engine::Stop;
use crate::games::go::library::{BookPage, Explorer, Found, Library, NextMove, Opinion};
use crate::games::go::problems::View;
use crate::games::go::record::NodeId;
use crate::games::go::{Colour, Move, Point, Size};

/// Asks for Positions, with this on its board.
#[derive(Message, Clone)]
pub struct Explore(pub Box<Explorer>);

/// The same, for a position of the game on the Go board.
#[derive(Message, Clone, Copy)]
pub enum SearchBoard {
    Here,
    /// At a node, the corner that a point is in.
    Corner(NodeId, Point),
}

#[derive(Message, Clone, Copy)]
pub enum ExploreAction {
    /// A point of the board was chosen: as a move, or as a corner of the region that is being drawn.
    Choose(Point),
    Play(Colour, Point),
    Pass,
    Back(usize),
    Forward(usize),
    WholeBoard,
    NextCorner,
    SwitchDrawing,
    Clear(Size),
}

/// How far the drawing of a region has come.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Drawing {
    #[default]
    No,
    AwaitsFirst,
    From(Point),
}

#[derive(Resource)]
pub struct Positions {
    pub explorer: Explorer,
    pub drawing: Drawing,
    /// The scene that Back leads to.
    pub came_from: Scene,
    /// Changes with the stones and the region.
    pub revision: u64,
    /// `None` while the search is under way.
    pub answers: Option<Answers>,
    pub move_place: ListPlace,
    pub game_place: ListPlace,
    search: Option<Search>,
}

/// What is known of the position.
#[derive(Default)]
pub struct Answers {
    pub found: Found,
    pub page: Option<BookPage>,
    pub moves: Vec<NextMove>,
    /// The version of the books that the page is from.
    books: Option<u64>,
    opinion: Option<EngineTask<Opinion>>,
}

struct Search {
    revision: u64,
    words: String,
    games: Arc<Library>,
    task: Task<Found>,
    stop: Stop,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop.cancel();
    }
}

impl Default for Positions {
    fn default() -> Positions {
        let (explorer, (drawing, move_place, game_place)) = (Explorer::empty(Size::FULL), default());
        Positions {
            explorer,
            drawing,
            came_from: LIBRARY,
            revision: 0,
            answers: None,
            move_place,
            game_place,
            search: None,
        }
    }
}

pub fn plugin(app: &mut App) {
    let stop_thinking = |mut positions: ResMut<Positions>| (positions.answers, positions.search) = default();
    app.init_resource::<Positions>()
        .add_message::<Explore>()
        .add_message::<SearchBoard>()
        .add_message::<ExploreAction>()
        .add_systems(OnExit(POSITIONS), stop_thinking)
        .add_systems(OnEnter(LIBRARY), |mut positions: ResMut<Positions>| positions.came_from = LIBRARY)
        .add_systems(Update, (search_board, explore, apply_actions).chain().in_set(GoStep::Actions))
        .add_systems(Update, forget_way_back.in_set(GoStep::Reset))
        .add_systems(Update, (search, consult).chain().in_set(GoStep::Analysis).run_if(in_state(POSITIONS)));
}

impl Positions {
    pub fn moves(&self) -> &[NextMove] {
        self.answers.as_ref().map_or(&[], |answers| &answers.moves)
    }

    /// Whether the engine's opinion is still to come.
    pub fn is_thinking(&self) -> bool {
        self.answers.as_ref().is_some_and(|answers| answers.opinion.is_some())
    }
}

/// What others have played is help, and ends the rating. At a review's moment it is the choice before it that matters.
fn search_board(
    mut asked: MessageReader<SearchBoard>,
    mut go: ResMut<Go>,
    reviewer: Res<Reviewer>,
    tab: Res<OpenTab>,
    mut explore: MessageWriter<Explore>,
) {
    for &asked in asked.read() {
        go.stop_rating();
        let (node, corner) = match asked {
            SearchBoard::Here => {
                let moment = reviewer.open_moment(&go).filter(|_| **tab == Tab::Review);
                (moment.map_or(go.node(), |moment| moment.before), None)
            }
            SearchBoard::Corner(node, near) => (node, Some(near)),
        };
        let mut explorer = Explorer::at(go.record(), node);
        corner.into_iter().for_each(|near| explorer.region = explorer.corner_at(near));
        explore.write(Explore(Box::new(explorer)));
    }
}

fn explore(
    mut asked: MessageReader<Explore>,
    mut positions: ResMut<Positions>,
    scene: Res<State<Scene>>,
    mut navigate: MessageWriter<Navigate>,
) {
    for Explore(explorer) in asked.read().cloned() {
        let came_from = if **scene == SCENE { SCENE } else { LIBRARY };
        *positions =
            Positions { explorer: *explorer, came_from, revision: positions.revision + 1, ..default() };
        navigate.write(Navigate::To(POSITIONS));
    }
}

/// The game that it came from has left the board.
fn forget_way_back(mut positions: ResMut<Positions>) {
    positions.came_from = LIBRARY;
}

fn apply_actions(
    mut actions: MessageReader<ExploreAction>,
    mut positions: ResMut<Positions>,
    mut cursor: ResMut<BoardCursor>,
    mut refusals: MessageWriter<Refused>,
) {
    for &action in actions.read() {
        let drawing = std::mem::take(&mut positions.drawing);
        let action = match action {
            ExploreAction::Choose(point) if drawing == Drawing::No => {
                ExploreAction::Play(positions.explorer.game().to_play(), point)
            }
            other => other,
        };
        let explorer = &mut positions.explorer;
        match (action, drawing) {
            (ExploreAction::Choose(last), Drawing::From(first)) if last != first => {
                explorer.region = View::holding(&[first, last]).unwrap_or(explorer.region)
            }
            (ExploreAction::Choose(first), _) => {
                positions.drawing = Drawing::From(first);
                continue;
            }
            (ExploreAction::SwitchDrawing, _) => {
                positions.drawing = if drawing == Drawing::No { Drawing::AwaitsFirst } else { Drawing::No };
                continue;
            }
            (ExploreAction::Play(colour, point), _) => {
                if let Err(cause) = explorer.play(colour, Move::Place(point)) {
                    refusals.write(Refused(point, cause));
                    continue;
                }
            }
            (ExploreAction::Pass, _) => _ = explorer.play(explorer.game().to_play(), Move::Pass),
            (ExploreAction::Back(moves), _) => explorer.back(moves),
            (ExploreAction::Forward(moves), _) => explorer.forward(moves),
            (ExploreAction::WholeBoard, _) => explorer.region = View::whole(explorer.game().size()),
            (ExploreAction::NextCorner, _) => explorer.next_corner(),
            (ExploreAction::Clear(size), _) => (*explorer, *cursor) = (Explorer::empty(size), default()),
        }
        positions.revision += 1;
        (positions.move_place, positions.game_place) = default();
    }
}

fn search(
    mut positions: ResMut<Positions>,
    library: Res<GoLibrary>,
    listing: Res<Listing>,
    waker: Res<Waker>,
    mut controls: ResMut<Controls>,
) {
    let positions = &mut *positions;
    let words = &listing.query.words;
    let is_current = |search: &Search| {
        (search.revision, &search.words) == (positions.revision, words)
            && Arc::ptr_eq(&search.games, &library.games)
    };
    if !positions.search.as_ref().is_some_and(is_current) {
        let (games, pattern, stop) = (library.games.clone(), positions.explorer.pattern(), Stop::default());
        let (its_games, its_words, its_stop) = (games.clone(), words.clone(), stop.clone());
        let task = Task::spawn(&waker, move |answer| {
            answer(its_games.search_among(&its_words, &pattern, &its_stop))
        });
        positions.search =
            Some(Search { revision: positions.revision, words: words.clone(), games, task, stop });
        positions.answers = None;
    }
    let unanswered = positions.search.as_mut().filter(|_| positions.answers.is_none() && library.is_loaded());
    if let Some(found) = unanswered.and_then(|search| controls.await_task(&mut search.task)) {
        positions.answers = Some(Answers { found, ..default() });
    }
}

/// Looks the position up in the book, and then asks the engine. If that fails, the moves go without its opinion.
fn consult(mut positions: ResMut<Positions>, books: Res<Books>, mut thinking: Thinking) {
    let Positions { explorer, answers: Some(answers), .. } = &mut *positions else { return };
    if answers.books.replace(books.version) != Some(books.version) {
        answers.page = explorer.page_in(&books.book);
        answers.moves = NextMove::all(explorer, &answers.found, answers.page.as_ref(), &default());
        let (explorer, moves) = (explorer.clone(), NextMove::to_judge(&answers.moves));
        answers.opinion = Some(
            thinking
                .engines
                .analyst()
                .ask(move |engine, stop, answer| Opinion::ask(&explorer, moves, engine, stop).map(answer)),
        );
        thinking.wake.again();
    }
    let Some(task) = &mut answers.opinion else { return };
    for opinion in task.answers(&mut thinking.wake).into_iter().flatten() {
        answers.moves = NextMove::all(explorer, &answers.found, answers.page.as_ref(), &opinion);
    }
    answers.opinion.take_if(|task| task.is_done());
}
