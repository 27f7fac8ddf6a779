//! The default command: open the window.

use std::path::PathBuf;

use super::Outcome;

#[derive(clap::Parser)]
pub struct WindowOptions {
    /// Go straight to a table
    #[arg(long, value_enum)]
    scene: Option<Scene>,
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
enum Scene {
    Welcome,
    OnePlayer,
    TwoPlayer,
    Go,
    Blackjack,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Lang {
    En,
    Zh,
    Ru,
}

#[cfg(feature = "gui")]
pub fn run(options: WindowOptions) -> Outcome {
    use crate::app::shell::core::{self, Options};
    use crate::app::{self, blackjack, go, tictactoe};
    use crate::store::Language;

    let scene = match options.scene {
        _ if options.record.is_some() => go::SCENE,
        None | Some(Scene::Welcome) => core::Scene::WELCOME,
        Some(Scene::OnePlayer) => tictactoe::ONE_PLAYER,
        Some(Scene::TwoPlayer) => tictactoe::TWO_PLAYER,
        Some(Scene::Go) => go::SCENE,
        Some(Scene::Blackjack) => blackjack::SCENE,
    };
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
