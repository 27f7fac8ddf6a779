//! When frames are drawn: after input, and when something asks for one. An idle window sleeps.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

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

    /// Asks for a frame at this time since launch.
    pub fn at(&mut self, time: Duration) {
        self.next.0 = Some(self.next.0.map_or(time, |next| next.min(time)));
    }

    /// Whether `time` has come. Until it has, this asks for a frame then.
    pub fn is_due(&mut self, time: Duration) -> bool {
        if self.now() < time {
            self.at(time);
        }
        self.now() >= time
    }

    pub(super) fn until_next_frame(&self) -> Option<Duration> {
        self.next.0.map(|time| time.saturating_sub(self.now()))
    }
}

/// Wakes the window from another thread.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() -> bool + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() -> bool + Send + Sync + 'static) -> Waker {
        Waker(Arc::new(wake))
    }

    /// Says whether the window is still there.
    pub fn wake(&self) -> bool {
        self.0()
    }
}

pub fn plugin(app: &mut App) {
    // With this resource, Bevy dates a frame from the end of the one before, which after a sleep is long ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    if let Some(event_loop) =
        app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone())
    {
        app.insert_resource(Waker::new(move || event_loop.send_event(WinitUserEvent::WakeUp).is_ok()));
    }
    app.init_resource::<NextFrame>().add_systems(First, |mut next: ResMut<NextFrame>| next.0 = None);
}
