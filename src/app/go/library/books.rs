//! The joseki books, which are read whenever Positions or a review is opened, and where the game has left them.

use bevy::prelude::*;

use super::shelf::GoLibrary;
use crate::app::go::errors;
use crate::app::go::state::{Go, GoStep, Mode, POSITIONS};
use crate::app::shell::core::{Notices, Task, Wake, Waker};
use crate::games::go::library::{Book, Departure};
use crate::games::go::record::NodeId;
use crate::store::{FileError, Source};

#[derive(Resource, Default)]
pub struct Books {
    pub(super) book: Book,
    /// Changes whenever they have been read.
    pub(super) version: u64,
    reading: Option<Task<(Book, Vec<FileError>)>>,
    /// With the last node of the main line that they were found in.
    departures: Option<(Option<NodeId>, Vec<Departure>)>,
}

pub fn plugin(app: &mut App) {
    let has_other_sources = |library: Res<GoLibrary>, mut known: Local<Vec<Source>>| {
        let differs = *known != library.sources;
        if differs {
            known.clone_from(&library.sources);
        }
        differs
    };
    let forget = |mut books: ResMut<Books>| books.departures = None;
    app.init_resource::<Books>()
        .add_systems(OnEnter(POSITIONS), read)
        .add_systems(OnEnter(Mode::Review), (read, forget))
        .add_systems(Update, forget.in_set(GoStep::Reset))
        .add_systems(
            Update,
            (read.run_if(has_other_sources.and_eager(in_state(POSITIONS))), take).in_set(GoStep::Actions),
        )
        .add_systems(Update, find_departures.in_set(GoStep::Analysis).run_if(in_state(Mode::Review)));
}

impl Books {
    /// Those of the game on the board.
    pub fn departures(&self) -> &[Departure] {
        self.departures.as_ref().map_or(&[], |(_, departures)| departures)
    }
}

/// The library tells what is wrong with its list of sources.
fn read(mut books: ResMut<Books>, library: Res<GoLibrary>, waker: Res<Waker>) {
    let folder = library.folder.clone();
    books.reading = Some(Task::spawn(&waker, move |answer| answer(folder.book().unwrap_or_default())));
}

fn take(mut books: ResMut<Books>, mut notices: Notices, mut wake: Wake) {
    let Some((book, failures)) = books.reading.as_mut().and_then(Task::poll) else { return };
    *books = Books { book, version: books.version + 1, reading: None, departures: None };
    failures.iter().for_each(|failure| notices.show(errors::file_error(failure, &notices.text)));
    wake.again();
}

fn find_departures(mut books: ResMut<Books>, go: Res<Go>, mut wake: Wake) {
    if books.book.is_empty() {
        return;
    }
    let end = go.record().tree().main_line().last();
    if books.departures.as_ref().is_none_or(|(known, _)| *known != end) {
        books.departures = Some((end, books.book.departures(go.record())));
        wake.again();
    }
}
