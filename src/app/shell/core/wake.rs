//! When frames are drawn: after input, and when something asks for one. An idle window sleeps.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp};
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use super::stage::Stage;

/// A new size takes a few frames to get through egui and the renderer.
const SETTLING_FRAMES: u8 = 3;
const IDLE: Duration = Duration::from_secs(60);

/// The earliest time for which this frame has asked for another.
#[derive(Resource, Default)]
pub struct NextFrame(pub Option<Duration>);

/// The time since launch, and the means to be woken at a later one.
#[derive(SystemParam)]
pub struct Wake<'w> {
    time: Res<'w, Time<Real>>,
    next: ResMut<'w, NextFrame>,
}

impl Wake<'_> {
    pub fn now(&self) -> Duration {
        self.time.elapsed()
    }

    /// Asks for the next frame at once.
    pub fn again(&mut self) {
        self.at(self.now());
    }

    pub fn at(&mut self, time: Duration) {
        self.next.0 = Some(self.next.0.map_or(time, |next| next.min(time)));
    }

    /// Whether `time` has come. Asks for a frame then, so at once if it has: not for a time that stays past.
    pub fn is_due(&mut self, time: Duration) -> bool {
        self.at(time);
        self.now() >= time
    }
}

/// Wakes the window from another thread.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() -> bool + Send + Sync>);

impl Waker {
    /// Says whether the window is still there.
    pub fn wake(&self) -> bool {
        self.0()
    }
}

pub fn plugin(app: &mut App) {
    // With it, a frame's time is the end of the frame before, which may be a minute ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    let event_loop = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let ring = move || {
        event_loop.as_ref().is_some_and(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp).is_ok())
    };
    app.insert_resource(Waker(Arc::new(ring)));
    app.init_resource::<NextFrame>().add_systems(First, |mut next: ResMut<NextFrame>| next.0 = None);
}

/// Lets the real window's event loop sleep between the frames that are asked for.
pub fn alarm_plugin(app: &mut App) {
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
        let wait = wake.next.0.map_or(IDLE, |time| time.saturating_sub(wake.now()));
        if wait.is_zero() || frames > 0 {
            redraw.write(RequestRedraw);
        } else {
            alarm.send(wait).ok();
        }
    });
}
