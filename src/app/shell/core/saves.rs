//! The saves as the window sees them: written in the background, with every failure reported.

use std::io::{self, Write};
use std::path::Path;

use bevy::prelude::*;

use super::message::Banner;
use super::options::Options;
use super::step::Step;
use super::text::Text;
use super::wake::Waker;
use crate::store::{Save, SaveError, SaveFiles, Ticket, Unreadable};

/// The data folder, with the saves that are on their way to it.
#[derive(Resource, Deref, DerefMut)]
pub struct Saves {
    #[deref]
    files: SaveFiles,
    /// One for each save that may still be on its way to the disk.
    pending: Vec<Ticket>,
}

impl Saves {
    pub fn new(files: SaveFiles) -> Saves {
        Saves { files, pending: Vec::new() }
    }

    /// Returns at once. The ticket tells when the save is on disk.
    pub fn save(&mut self, save: impl Save) -> Ticket {
        let ticket = self.files.save(save);
        self.pending.retain(|&ticket| !self.files.is_settled(ticket));
        self.pending.push(ticket);
        ticket
    }

    /// The saves that hold everything done so far.
    pub fn so_far(&self) -> Vec<Ticket> {
        self.pending.clone()
    }

    /// Whether each has been written, or has failed. The window is woken when that changes.
    pub fn are_settled(&self, tickets: &[Ticket]) -> bool {
        tickets.iter().all(|&ticket| self.is_settled(ticket))
    }
}

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let files = SaveFiles::open(&app.world().resource::<Options>().data_folder(), move || _ = waker.wake());
    app.insert_resource(Saves::new(files))
        .add_systems(Update, report_errors.in_set(Step::Show))
        .add_systems(Last, (|saves: Res<Saves>| saves.flush()).run_if(on_message::<AppExit>));
}

fn report_errors(saves: Res<Saves>, text: Res<Text>, mut banners: MessageWriter<Banner>) {
    for error in saves.take_errors() {
        let words = describe(&error, &text);
        // Standard error may be on the disk that is full.
        writeln!(io::stderr(), "parlour: {words}").ok();
        banners.write(Banner(words));
    }
}

fn describe(error: &SaveError, text: &Text) -> String {
    let shown = |path: &Path| path.display().to_string().into();
    match error {
        SaveError::SetAside { file, kept_as, why } => {
            let name = match why {
                Unreadable::Damaged => "save-damaged",
                Unreadable::SomeEntries => "save-damaged-in-part",
                Unreadable::Newer => "save-newer",
            };
            text.with(name, [("file", (*file).into()), ("path", shown(kept_as))])
        }
        SaveError::CannotWrite { path, cause } => {
            text.with("cannot-keep", [("path", shown(path)), ("cause", text.cause(&(*cause).into()).into())])
        }
        SaveError::SecondWindow => text.get("second-window"),
    }
}
