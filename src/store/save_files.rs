//! Loading the saves, and saving without making a frame wait.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use chrono::NaiveDateTime;

use super::data_folder::DataFolder;
use super::document::Document;
use super::writer::{Priority, Ticket, Write, Writer};
use super::{GoSave, Save, SaveError, archive, calendar, kept_questions, locked, player_folders};
use crate::games::go::Progress;
use crate::games::go::problems::{Question, QuestionId};
use crate::games::go::session::Snapshot;
use crate::practice::PlayerId;

/// One window's hold on the data folder. Dropping it flushes.
pub struct SaveFiles {
    writer: Writer,
    /// For what all players share.
    data: Arc<DataFolder>,
    /// The current player's part.
    own: Arc<DataFolder>,
    /// Each part is opened once, so that a write which still waits and a later load agree on what is there.
    parts: HashMap<PlayerId, Arc<DataFolder>>,
    /// The time in the last name given to a game, which may not be on disk yet.
    last_named: Mutex<Option<NaiveDateTime>>,
}

impl SaveFiles {
    /// Starts with the first player's saves.
    ///
    /// `on_written` is called on the writer's thread, each time that a ticket is settled.
    pub fn open(folder: &Path, on_written: impl Fn() + Send + 'static) -> SaveFiles {
        let data = Arc::new(DataFolder::open(folder));
        let own = Arc::new(data.part_of(PlayerId::FIRST));
        let parts = HashMap::from([(PlayerId::FIRST, own.clone())]);
        SaveFiles { writer: Writer::start(&data, on_written), data, own, parts, last_named: Mutex::default() }
    }

    /// The whole data folder, whoever is playing.
    pub fn folder(&self) -> &Path {
        &self.data.path
    }

    /// Makes later loads and saves this player's. Saves that still wait go where they were meant to.
    pub fn switch_to(&mut self, player: PlayerId) {
        self.own = self.part_of(player);
    }

    /// Deletes the player's own files, once earlier saves are settled. Nothing more is saved for them.
    pub fn remove_player(&mut self, player: PlayerId) {
        let part = self.part_of(player);
        part.retire();
        self.writer.fence();
        let remove = move |data: &DataFolder| player_folders::remove(&data.path, player);
        self.send(&self.data, part.path.clone(), Priority::Normal, Box::new(remove));
    }

    /// `None` if there is no such save, or none that this window can use.
    pub fn load<S: Save>(&self) -> Option<S> {
        self.writer.wait();
        (S::IS_SHARED || !self.is_second_window()).then(|| S::read(self.folder_of::<S>()))?
    }

    /// Returns at once.
    pub fn save<S: Save>(&self, save: S) -> Ticket {
        let folder = self.folder_of::<S>();
        self.send(
            folder,
            folder.path.join(S::Stored::FILE),
            Priority::Normal,
            Box::new(move |data| save.write(data)),
        )
    }

    /// Go's game and progress, with whatever a kill left unwritten of the game's end.
    pub fn load_go(&self) -> (GoSave, Progress) {
        let (mut game, mut progress): (GoSave, Progress) =
            (self.load().unwrap_or_default(), self.load().unwrap_or_default());
        if let Some(ratings) = game.ratings_to_write.take() {
            if ratings.games() > progress.ratings.games() {
                progress.ratings = ratings;
            }
            self.write_out_ending(&game, &progress);
        }
        (game, progress)
    }

    /// Saves a game that has just ended, its copy in the archive, and the rating that it has led to.
    ///
    /// The first write holds all three. So after a kill at any point, the game has either not ended,
    /// or [`SaveFiles::load_go`] can finish the work.
    pub fn save_ending(&self, game: &GoSave, progress: &Progress) {
        self.save(GoSave { ratings_to_write: Some(progress.ratings.clone()), ..game.clone() });
        self.write_out_ending(game, progress);
    }

    fn write_out_ending(&self, game: &GoSave, progress: &Progress) {
        self.writer.fence();
        game.kept_as.iter().for_each(|name| _ = self.archive_game(name, game.session.clone()));
        self.save(progress.clone());
        self.writer.fence();
        self.save(game.clone());
    }

    /// Writes the game on the board to the archive, in place of any earlier one of this name.
    pub fn archive_game(&self, name: impl Into<String>, snapshot: Snapshot) -> Ticket {
        let name = name.into();
        let path = archive::path_of(self.folder(), &name);
        // It goes first, so that it is on disk before the next game takes its place in `go.json`.
        self.send(
            &self.data,
            path,
            Priority::High,
            Box::new(move |data| archive::write(&data.path, &name, snapshot.record())),
        )
    }

    /// Keeps a copy of a question that is to come back. It is on disk before the queue that names it.
    pub fn keep_question(&self, question: Question) -> Ticket {
        let path = kept_questions::path_of(&self.own.path, question.id());
        self.send(
            &self.own,
            path,
            Priority::High,
            Box::new(move |data| kept_questions::write(&data.path, &question)),
        )
    }

    /// Deletes the copy of one that has been learnt.
    pub fn forget_question(&self, id: QuestionId) -> Ticket {
        let path = kept_questions::path_of(&self.own.path, id);
        self.send(
            &self.own,
            path,
            Priority::Normal,
            Box::new(move |data| kept_questions::remove(&data.path, id)),
        )
    }

    /// The means to read this player's kept questions, on any thread. It first waits for what is being written.
    pub fn question_reader(&self) -> impl Fn(QuestionId) -> io::Result<Option<Question>> + Send + use<> {
        let (wait, folder) = (self.writer.waiter(), self.own.path.clone());
        move |id| {
            wait();
            kept_questions::read(&folder, id)
        }
    }

    /// The means to wait, on any thread, for what is being written.
    pub fn waiter(&self) -> impl Fn() + Send + use<> {
        self.writer.waiter()
    }

    /// A name for [`SaveFiles::archive_game`] that no game has, from the local date and time.
    pub fn new_game_name(&self) -> String {
        archive::free_name(self.folder(), calendar::now(), &mut locked(&self.last_named))
    }

    /// Whether that save, or a later one of the same file, has been written or has failed.
    pub fn is_settled(&self, ticket: Ticket) -> bool {
        self.writer.is_settled(ticket)
    }

    /// False in a second window, and while the last write of any file has failed.
    pub fn is_saving(&self) -> bool {
        self.data.is_ours() && !self.writer.is_failing()
    }

    /// Whether another window has the data folder, so that this one saves nothing.
    pub fn is_second_window(&self) -> bool {
        self.data.is_held_elsewhere()
    }

    /// What the player has yet to be told, each once.
    pub fn take_errors(&self) -> Vec<SaveError> {
        self.data.take_errors()
    }

    /// Waits until every save is settled, and tries those that failed once more.
    pub fn flush(&self) {
        self.writer.flush();
    }

    fn part_of(&mut self, player: PlayerId) -> Arc<DataFolder> {
        self.parts.entry(player).or_insert_with(|| Arc::new(self.data.part_of(player))).clone()
    }

    fn folder_of<S: Save>(&self) -> &Arc<DataFolder> {
        if S::IS_SHARED { &self.data } else { &self.own }
    }

    fn send(&self, folder: &Arc<DataFolder>, path: PathBuf, priority: Priority, write: Write) -> Ticket {
        if self.is_second_window() {
            Ticket::default()
        } else {
            self.writer.add(folder.clone(), path, priority, write)
        }
    }
}
