//! The library's games in memory. They are loaded when they are first wanted, and follow their files from then on.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::shelf_job::{self, News, ShelfAction};
use crate::app::go::state::{GoStep, LIBRARY, POSITIONS};
use crate::app::go::{errors, words};
use crate::app::shell::core::{Notices, Options, Saves, Scene, Task, Wake, Waker};
use crate::app::shell::input::Controls;
use crate::app::shell::ui::{Dialogs, Prompt};
use crate::games::go::library::{GameId, GameLosses, Library, Losses};
use crate::store::{FileError, LibraryError, LibraryFolder, Scan, Shelf, Source, SourceKind, Stamp};

/// Between two looks at how far a scan has come.
const PROGRESS_STEP: Duration = Duration::from_millis(100);

#[derive(Resource)]
pub struct GoLibrary {
    pub folder: LibraryFolder,
    pub games: Arc<Library>,
    pub losses: Losses,
    /// Each with the number of its games, the commonest first.
    pub names: Arc<Vec<(String, usize)>>,
    pub sources: Vec<Source>,
    pub duplicates: usize,
    /// Changes with the games or their losses. It is 0 until they have been loaded.
    pub version: u64,
    /// What is no record.
    refused: Vec<FileError>,
    /// What cannot be read just now.
    failures: Vec<FileError>,
    stamp: Option<Stamp>,
    waiting: VecDeque<ShelfAction>,
    work: Option<Work>,
}

/// Where the games may be replaced. A game's place in the library holds only from one of these to the next.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShelfNews;

struct Work {
    task: Task<Result<News, LibraryError>>,
    scan: Arc<Scan>,
    /// Then even the search for files is shown, and can be cancelled.
    is_adding: bool,
}

pub fn plugin(app: &mut App) {
    let refresh = |mut actions: MessageWriter<ShelfAction>| _ = actions.write(ShelfAction::Refresh);
    app.init_resource::<GoLibrary>()
        .add_message::<ShelfAction>()
        .add_systems(OnEnter(LIBRARY), refresh)
        .add_systems(OnEnter(POSITIONS), refresh)
        .add_systems(
            Update,
            (watch_window, apply_actions, take_news.in_set(ShelfNews)).chain().in_set(GoStep::Actions),
        );
}

impl FromWorld for GoLibrary {
    fn from_world(world: &mut World) -> GoLibrary {
        let folder = LibraryFolder::new(&world.resource::<Options>().data_folder());
        let (games, losses, names, sources, refused, failures, waiting) = default();
        GoLibrary {
            folder,
            games,
            losses,
            names,
            sources,
            refused,
            failures,
            waiting,
            duplicates: 0,
            version: 0,
            stamp: None,
            work: None,
        }
    }
}

impl GoLibrary {
    pub fn is_loaded(&self) -> bool {
        self.version > 0
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_some() || !self.waiting.is_empty()
    }

    /// From 0 to 1, while files are being read.
    pub fn progress(&self) -> Option<f32> {
        let work = self.work.as_ref()?;
        work.scan.progress().or(work.is_adding.then_some(0.0))
    }

    pub fn unreadable(&self) -> impl Iterator<Item = &FileError> {
        self.failures.iter().chain(&self.refused)
    }

    pub fn note_review(&mut self, game: GameId, losses: GameLosses) {
        self.losses.insert(game, losses);
        self.version += u64::from(self.is_loaded());
    }

    fn begin(&mut self, action: ShelfAction, wait_for_saves: impl Fn() + Send + 'static, waker: &Waker) {
        let (folder, scan) = (self.folder.clone(), Arc::<Scan>::default());
        let (its_scan, shown) = (scan.clone(), self.stamp.map(|stamp| (stamp, self.games.games().len())));
        let is_adding = matches!(action, ShelfAction::Add(..));
        let task = Task::spawn(waker, move |answer| {
            wait_for_saves();
            if let Err(error) =
                shelf_job::run(action, &folder, &its_scan, shown, &mut |news| answer(Ok(news)))
            {
                answer(Err(error));
            }
        });
        self.work = Some(Work { task, scan, is_adding });
    }
}

/// What is dropped on the library is added. Coming back to its window, the player may have saved a game elsewhere.
fn watch_window(
    mut drops: MessageReader<FileDragAndDrop>,
    mut focus: MessageReader<WindowFocused>,
    scene: Res<State<Scene>>,
    mut actions: MessageWriter<ShelfAction>,
) {
    let dropped = Vec::from_iter(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    }));
    let is_back = focus.read().any(|window| window.focused);
    if [LIBRARY, POSITIONS].contains(&**scene) {
        actions.write_batch((!dropped.is_empty()).then_some(ShelfAction::Add(dropped, None)));
        actions.write_batch(is_back.then_some(ShelfAction::Refresh));
    }
}

fn apply_actions(
    mut actions: MessageReader<ShelfAction>,
    mut library: ResMut<GoLibrary>,
    saves: Res<Saves>,
    waker: Res<Waker>,
) {
    for action in actions.read() {
        match action {
            ShelfAction::Cancel => {
                library.waiting.clear();
                library.work.iter().for_each(|work| work.scan.stop.cancel());
            }
            // Every other action ends with one.
            ShelfAction::Refresh if library.is_busy() => {}
            action => library.waiting.push_back(action.clone()),
        }
    }
    if library.work.is_none()
        && let Some(action) = library.waiting.pop_front()
    {
        library.begin(action, saves.waiter(), &waker);
    }
}

fn take_news(
    mut library: ResMut<GoLibrary>,
    mut dialogs: ResMut<Dialogs>,
    mut notices: Notices,
    mut controls: ResMut<Controls>,
    mut wake: Wake,
) {
    let (is_first, Some(work)) = (!library.is_loaded(), &mut library.work) else { return };
    let news = if is_first { controls.await_task(&mut work.task) } else { work.task.poll() };
    let is_done = work.task.is_done();
    wake.at(wake.now() + if news.is_some() || is_done { Duration::ZERO } else { PROGRESS_STEP });
    library.work.take_if(|_| is_done);
    let text = Res::clone(&notices.text);
    match news {
        None => {}
        Some(Ok(News::Games(shelf, names))) => {
            let Shelf { library: games, losses, duplicates, refused, stamp, .. } = *shelf;
            let old = std::mem::replace(&mut library.games, games.into());
            // Freeing a large library takes longer than a frame.
            std::thread::Builder::new().spawn(move || drop(old)).ok();
            // A review may have been kept since the files were looked through.
            library.losses.extend(losses);
            (library.names, library.duplicates, library.stamp) = (names.into(), duplicates, Some(stamp));
            (library.refused, library.version) = (refused, library.version + 1);
        }
        Some(Ok(News::Sources(sources, failures))) => {
            (library.sources, library.failures) = (sources, failures)
        }
        Some(Ok(News::Added(_, _, left_out))) if !left_out.is_empty() => {
            let lines = Vec::from_iter(left_out.iter().map(|failure| errors::file_error(failure, &text)));
            dialogs.open(Prompt::report("not-added", lines.join("\n")));
        }
        Some(Ok(News::Added(kinds, 0, _))) if kinds.contains(&SourceKind::Book) => notices.say("book-added"),
        Some(Ok(News::Added(_, games, _))) => notices.show(words::games("games-added", games, &text)),
        Some(Ok(News::SetAside(path))) => {
            let names = [("file", "library.json".into()), ("path", path.display().to_string().into())];
            dialogs.open(Prompt::report("library-failed", text.with("save-damaged", names)));
        }
        Some(Err(error)) => {
            library.version = library.version.max(1);
            dialogs.open(Prompt::report("library-failed", errors::library_error(&error, &text)));
        }
    }
}
