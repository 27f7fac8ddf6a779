//! Puts the app together, with or without a real window.

use std::io::{self, Write};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::winit::WinitPlugin;

use super::{blackjack, go, shell, tictactoe, welcome};
use crate::app::shell::core::{
    FIRST_SIZE, LoadPlayer, Options, Part, PreloadedArt, Scene, Seed, Stage, Waker,
};
use crate::app::shell::registry::Games;

/// Every game. This is the one place that names them.
pub const GAMES: Games = Games(&[tictactoe::GAME, go::GAME, blackjack::GAME]);

/// Opens the window, and returns once it is closed.
pub fn open(options: Options) -> Result<(), Box<dyn std::error::Error>> {
    explain_missing_hardware();
    match with_window(options).run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the window closed after an error".into()),
    }
}

/// The app as players have it.
pub fn with_window(options: Options) -> App {
    let log = LogPlugin { filter: "error,wgpu=off,wgpu_hal=off,gilrs=off".into(), ..default() };
    let mut app = App::new();
    app.insert_resource(preloaded_art(options.scene));
    assemble(&mut app, engine().set(log), options);
    app.add_plugins((shell::core::window_plugin, shell::input::window_plugin));
    app
}

/// The same app with no display, renderer or devices, to be stepped by a test, which `waker` tells when to.
pub fn without_window(options: Options, waker: Waker) -> App {
    let no_renderer = WgpuSettings { backends: None, ..default() };
    let render = RenderPlugin { render_creation: no_renderer.into(), ..default() };
    let mut app = App::new();
    app.insert_resource(waker);
    assemble(&mut app, engine().set(render).disable::<WinitPlugin>().disable::<LogPlugin>(), options);
    app.finish();
    app.cleanup();
    app
}

/// Begins to render the first scene's art, at the size that the window opens with.
fn preloaded_art(scene: Scene) -> PreloadedArt {
    let stage = Stage::default();
    let pieces = |part: &Part| match part.name.as_str() {
        welcome::TILES => welcome::pieces(GAMES, part.rect(&stage), &default()),
        _ => part.piece(part.rect(&stage)).into_iter().collect(),
    };
    PreloadedArt::of(Part::all_of(scene).iter().flat_map(pieces).collect(), stage)
}

fn engine() -> PluginGroupBuilder {
    let window = Window {
        title: "Parlour".into(),
        name: Some("parlour".into()),
        resolution: FIRST_SIZE.into(),
        ..default()
    };
    DefaultPlugins
        // Closing may have to ask about an unsaved record first.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        // Compiling in the background only draws empty frames in the meantime.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // Rendering a frame behind only adds lag to a scene this small.
        .disable::<PipelinedRenderingPlugin>()
        // It would only set a flag, which a sleeping window does not look at.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

fn assemble(app: &mut App, engine: PluginGroupBuilder, options: Options) {
    app.add_plugins(engine)
        .insert_state(options.scene)
        .insert_resource(Seed(options.seed.unwrap_or_else(rand::random)))
        .insert_resource(options)
        .insert_resource(GAMES)
        .add_plugins((shell::plugin, welcome::plugin));
    GAMES.scenes().for_each(|scene| shell::core::add_scene(app, scene));
    GAMES.iter().for_each(|game| (game.plugin)(app));
    app.world_mut().run_schedule(LoadPlayer);
    // These systems are too small to gain from other threads, which an engine can put to better use.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Bevy's only report of a missing display or graphics adapter is a panic. This turns it into advice.
fn explain_missing_hardware() {
    const ADVICE: [(&str, &str); 3] = [
        ("Failed to build event loop", "there is no display to open a window on"),
        ("Unable to find a GPU", NO_ADAPTER),
        ("Failed to create wgpu surface", NO_ADAPTER),
    ];
    const NO_ADAPTER: &str = "no graphics adapter was found: install a Vulkan, Metal or DirectX 12 driver";

    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        if let Some((_, advice)) = ADVICE.iter().find(|(start, _)| message.starts_with(start)) {
            writeln!(io::stderr(), "parlour: {advice}").ok();
            std::process::exit(1);
        }
        report(panic);
    }));
}
