//! The default command: open the window.

use std::path::PathBuf;

use super::Outcome;

/// What the window starts with, when no command is given.
#[derive(clap::Parser)]
pub struct WindowOptions {
    /// Go straight to a table
    #[arg(long)]
    #[cfg_attr(feature = "gui", arg(value_parser = Vec::from_iter(crate::app::GAMES.scenes().map(|scene| scene.name))))]
    scene: Option<String>,
    /// Make shuffles and opponents repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The folder for Parlour's own files
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The language for this run, in place of the setting's or the system's
    #[arg(long, value_enum)]
    lang: Option<Lang>,
    /// A Go record to open: SGF, GIB or NGF
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Lang {
    En,
    Zh,
    Ru,
}

/// Opens the window. A record takes it to the Go board, whatever scene is named.
#[cfg(feature = "gui")]
pub fn run(options: WindowOptions) -> Outcome {
    use crate::app::shell::core::Options;
    use crate::app::{self, GAMES, go};
    use crate::store::Language;

    let named = GAMES.scenes().find(|scene| Some(scene.name) == options.scene.as_deref());
    let scene = if options.record.is_some() { go::SCENE } else { named.unwrap_or_default() };
    let language = options.lang.map(|lang| match lang {
        Lang::En => Language::English,
        Lang::Zh => Language::Chinese,
        Lang::Ru => Language::Russian,
    });
    app::open(Options {
        scene,
        language,
        seed: options.seed,
        data_dir: options.data_dir,
        record: options.record,
    })
}

#[cfg(not(feature = "gui"))]
pub fn run(_: WindowOptions) -> Outcome {
    Err("this build has no window: build it with the `gui` feature".into())
}
