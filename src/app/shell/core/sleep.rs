//! Lets the real window's event loop sleep between the frames that are asked for.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp};
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use super::stage::Stage;
use super::wake::{Wake, Waker};

/// A new size takes a few frames to get through egui and the renderer.
const SETTLING_FRAMES: u8 = 3;
const IDLE: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(IDLE);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode });

    let waker = app.world().resource::<Waker>().clone();
    let (alarm, settings) = mpsc::channel();
    std::thread::spawn(move || {
        let mut wait = IDLE;
        loop {
            wait = match settings.recv_timeout(wait) {
                Ok(wait) => wait,
                Err(RecvTimeoutError::Timeout) if waker.wake() => IDLE,
                Err(_) => return,
            };
        }
    });

    // Shaders load in the background, and nothing wakes the window when they are ready.
    let owed = Arc::new(AtomicU8::new(SETTLING_FRAMES));
    let owed_to_shaders = owed.clone();
    app.sub_app_mut(RenderApp).add_systems(Render, move |pipelines: Res<PipelineCache>| {
        if pipelines.waiting_pipelines().next().is_some() {
            owed_to_shaders.store(SETTLING_FRAMES, Ordering::Relaxed);
        }
    });

    // The first frame never reaches the screen, since shaders are still loading, so it is not drawn.
    app.add_systems(Update, |mut camera: Single<&mut Camera>, mut has_begun: Local<bool>| {
        let is_active = std::mem::replace(&mut *has_begun, true);
        camera.reborrow().map_unchanged(|camera| &mut camera.is_active).set_if_neq(is_active);
    });

    app.add_systems(Last, move |wake: Wake, stage: Res<Stage>, mut redraw: MessageWriter<RequestRedraw>| {
        let frames = if stage.is_changed() { SETTLING_FRAMES } else { owed.load(Ordering::Relaxed) };
        owed.store(frames.saturating_sub(1), Ordering::Relaxed);
        let wait = wake.until_next_frame().unwrap_or(IDLE);
        if wait.is_zero() || frames > 0 {
            redraw.write(RequestRedraw);
        } else {
            alarm.send(wait).ok();
        }
    });
}
