//! The saves as the window sees them: written in the background, with any trouble reported.

use std::io::{self, Write};
use std::path::Path;

use bevy::prelude::*;

use super::Step;
use super::text::Text;
use super::ui::banner::Banner;
use super::wake::Doorbell;
use crate::app::Options;
use crate::store::{Save, Ticket, Trouble, Vault, Why};

#[derive(Resource, Deref)]
pub struct Saves {
    #[deref]
    vault: Vault,
    /// One for each save that may still be on its way to the disk.
    pending: Vec<Ticket>,
}

impl Saves {
    pub fn new(vault: Vault) -> Saves {
        Saves { vault, pending: Vec::new() }
    }

    pub fn save(&mut self, save: impl Save) -> Ticket {
        let ticket = self.vault.save(save);
        self.pending.retain(|&ticket| !self.vault.is_settled(ticket));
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
    let doorbell = app.world().resource::<Doorbell>().clone();
    let vault = Vault::open(&app.world().resource::<Options>().data_folder(), move || _ = doorbell.ring());
    app.insert_resource(Saves::new(vault))
        .add_systems(Update, report_troubles.in_set(Step::Show))
        .add_systems(Last, (|saves: Res<Saves>| saves.flush()).run_if(on_message::<AppExit>));
}

fn report_troubles(saves: Res<Saves>, text: Res<Text>, mut banners: MessageWriter<Banner>) {
    for trouble in saves.take_troubles() {
        let words = describe(&trouble, &text);
        // Standard error may be on the disk that is full.
        writeln!(io::stderr(), "parlour: {words}").ok();
        banners.write(Banner(words));
    }
}

fn describe(trouble: &Trouble, text: &Text) -> String {
    let shown = |path: &Path| path.display().to_string().into();
    match trouble {
        Trouble::SetAside { file, kept_as, why } => {
            let name = if *why == Why::Newer { "save-newer" } else { "save-damaged" };
            text.with(name, [("file", (*file).into()), ("path", shown(kept_as))])
        }
        Trouble::CannotWrite { path, cause } => {
            text.with("cannot-keep", [("path", shown(path)), ("cause", text.cause(&(*cause).into()).into())])
        }
        Trouble::SecondWindow => text.get("second-window"),
    }
}
