//! A headless app, and the raw events of the devices that work it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_egui::egui::{Modifiers, Pos2, Shape};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};
use parlour::internals::Language;
use parlour::internals::app::go::Engines;
use parlour::internals::app::shell::core::{MISSING, NextFrame, Options, Saves, Sound, Stage, Step, Waker};
use parlour::internals::app::shell::input::{Controls, KeyPress, Presses};
use parlour::internals::app::without_window;

pub const FRAME: Duration = Duration::from_millis(10);

/// Every piece of text that the last frame drew.
#[derive(Resource, Default)]
pub struct Written(pub Vec<String>);

fn note_written_text(output: Single<&EguiFullOutput>, mut written: ResMut<Written>) {
    let texts =
        output.0.iter().flat_map(|output| &output.shapes).filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.rows.iter().map(|row| row.text()).collect()),
            _ => None,
        });
    written.0 = texts.collect();
}

pub struct Rig {
    pub app: App,
    pub window: Entity,
    /// Every sound asked for so far.
    pub sounds: Vec<Sound>,
    pub exit: Option<AppExit>,
    /// Each frame waits for its saves, as if the disk took no time.
    pub awaits_saves: bool,
    /// Each frame waits for the work that presses are held back for, as if that took no time.
    pub awaits_work: bool,
    /// Another thread has asked for a frame since the last one began.
    is_woken: Arc<AtomicBool>,
}

impl Rig {
    pub fn new(options: Options) -> Rig {
        assert!(options.data_dir.is_some(), "a test must keep out of the real data folder");
        let is_woken = Arc::<AtomicBool>::default();
        let flag = is_woken.clone();
        let waker = Waker::new(move || {
            flag.store(true, Ordering::SeqCst);
            true
        });
        let mut app = without_window(
            Options { language: options.language.or(Some(Language::English)), ..options },
            waker,
        );
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        let note = note_written_text.after(Step::Check).before(EguiPostUpdateSet::ProcessOutput);
        app.init_resource::<Written>().add_systems(PostUpdate, note.run_if(resource_exists::<Written>));
        let world = app.world_mut();
        // No test goes online, whatever it presses.
        let offers = &mut world.resource_mut::<Engines>().into_inner().factory.networks.offers;
        offers.iter_mut().for_each(|offer| offer.source = "no address".into());
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        Rig { app, window, sounds: Vec::new(), exit: None, awaits_saves: true, awaits_work: true, is_woken }
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    pub fn title(&self) -> &str {
        &self.app.world().get::<Window>(self.window).unwrap().title
    }

    /// The title after the scene's name.
    pub fn status(&self) -> &str {
        self.title().splitn(3, " — ").nth(2).unwrap_or_default()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.get::<Written>().0.iter().any(|written| written.contains(text))
    }

    #[track_caller]
    pub fn assert_sees(&self, text: &str) {
        assert!(self.sees(text), "no {text:?} in {:#?}", self.get::<Written>().0);
    }

    /// Runs one frame, in which every word must have come from the catalogue.
    pub fn frame(&mut self) {
        let mut before = self.get::<Saves>().so_far();
        self.update();
        // The clock stands still while a thread works, so that no test depends on how quick the machine is.
        while self.awaits_work && self.get::<Controls>().is_holding_presses() {
            std::thread::sleep(Duration::from_millis(1));
            if self.is_woken() {
                self.update_in_no_time();
            }
        }
        while self.awaits_saves && self.get::<Saves>().so_far() != before {
            before = self.get::<Saves>().so_far();
            // The frame that the finished save asks for.
            self.get::<Saves>().flush();
            self.update_in_no_time();
        }
        let mut words = self.get::<Written>().0.iter().map(String::as_str).chain([self.title()]);
        assert_eq!(words.find(|text| text.contains(MISSING)), None);
    }

    pub fn is_woken(&self) -> bool {
        self.is_woken.load(Ordering::SeqCst)
    }

    fn update_in_no_time(&mut self) {
        let pace = self.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        self.update();
        self.app.insert_resource(pace);
    }

    fn update(&mut self) {
        self.is_woken.store(false, Ordering::SeqCst);
        self.app.update();
        self.exit = self.exit.take().or(self.app.should_exit());
        self.sounds.extend(self.app.world_mut().resource_mut::<Messages<Sound>>().drain());
    }

    /// Runs frames until every press is dealt with and shown.
    pub fn settle(&mut self) {
        let mut calm = 0;
        for _ in 0..2_000 {
            self.frame();
            calm = if self.get::<Presses>().is_empty() && self.get::<Controls>().is_settled() {
                calm + 1
            } else {
                0
            };
            if calm == 2 {
                return assert!(self.get::<Controls>().focused().is_some(), "nothing has the focus");
            }
        }
        panic!("the screen never comes to rest");
    }

    pub fn wait(&mut self, time: Duration) {
        (0..time.as_millis() / FRAME.as_millis()).for_each(|_| self.frame());
    }

    /// Lets time pass within one frame, as it does while the window sleeps.
    pub fn sleep(&mut self, time: Duration) {
        self.frame_after(time);
        self.settle();
    }

    /// The one frame that a sleeping window is woken for.
    pub fn frame_after(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.frame();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// How soon the app has asked for its next frame.
    pub fn next_frame(&self) -> Option<Duration> {
        self.get::<NextFrame>().0.map(|time| time.saturating_sub(self.get::<Time<Real>>().elapsed()))
    }

    /// Runs frames until something holds, and gives the time that took.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Rig) -> bool) -> Duration {
        for frames in 0..2_000 {
            if holds(self) {
                return FRAME * frames;
            }
            assert!(
                frames == 0 || self.next_frame().is_some(),
                "the window would sleep at {:?}",
                self.title()
            );
            self.frame();
        }
        panic!("waited in vain, at {:?}", self.title());
    }

    /// Waits for a thread until something holds, and gives up only if it hangs. As in the real window, a frame
    /// must be asked for.
    #[track_caller]
    pub fn await_thread(&mut self, holds: impl Fn(&Rig) -> bool) {
        self.await_thread_at_pace(FRAME, holds);
    }

    /// The same, with the app's clock moving on by `pace` in each frame.
    #[track_caller]
    pub fn await_thread_at_pace(&mut self, pace: Duration, holds: impl Fn(&Rig) -> bool) {
        for _ in 0..12_000 {
            if holds(self) {
                return self.settle();
            }
            std::thread::sleep(FRAME);
            if self.is_woken() || self.next_frame().is_some() {
                self.frame_after(pace);
            }
        }
        panic!("waited in vain, at {:?}: {:#?}", self.title(), self.get::<Written>().0);
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_physical_resolution(width, height);
    }

    /// Presses a key, without running a frame.
    pub fn tap_at(&mut self, logical_key: Key, key_code: KeyCode, held: Modifiers) {
        let text = match &logical_key {
            Key::Character(text) => Some(text.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        let (state, window) = (ButtonState::Pressed, self.window);
        self.send(KeyPress {
            key: KeyboardInput { key_code, logical_key, state, text, repeat: false, window },
            held,
        });
    }

    pub fn tap(&mut self, key: Key) {
        self.tap_at(key, KeyCode::Unidentified(NativeKeyCode::Unidentified), Modifiers::NONE);
    }

    pub fn key(&mut self, key: Key) {
        self.tap(key);
        self.settle();
    }

    pub fn keys(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.tap(match letter {
                ' ' => Key::Space,
                '\n' => Key::Enter,
                _ => Key::Character(letter.to_string().into()),
            });
        }
        self.settle();
    }

    /// A letter with Ctrl, or Cmd on macOS.
    pub fn command(&mut self, letter: &str) {
        self.tap_at(
            Key::Character(letter.into()),
            KeyCode::Unidentified(NativeKeyCode::Unidentified),
            Modifiers::COMMAND,
        );
        self.settle();
    }

    pub fn point_at(&mut self, place: Pos2) {
        let position = Vec2::new(place.x, place.y) * self.get::<Stage>().scale;
        let moved = CursorMoved { window: self.window, position, delta: Some(Vec2::ONE) };
        self.send(WindowEvent::CursorMoved(moved.clone()));
        self.send(moved);
    }

    pub fn mouse_button(&mut self, state: ButtonState) {
        let input = MouseButtonInput { button: MouseButton::Left, state, window: self.window };
        self.send(WindowEvent::MouseButtonInput(input));
        self.send(input);
    }

    pub fn click(&mut self, place: Pos2) {
        self.point_at(place);
        self.mouse_button(ButtonState::Pressed);
        self.frame();
        self.mouse_button(ButtonState::Released);
        self.settle();
    }

    pub fn wheel(&mut self, y: f32) {
        self.send(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y,
            window: self.window,
            phase: TouchPhase::Moved,
        });
    }

    pub fn plug_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.set_plugged(pad, true);
        self.settle();
        pad
    }

    pub fn set_plugged(&mut self, pad: Entity, is_plugged: bool) {
        let plugged = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        self.send(GamepadConnectionEvent::new(
            pad,
            if is_plugged { plugged } else { GamepadConnection::Disconnected },
        ));
    }

    pub fn hold(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
    }

    pub fn tilt(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
    }

    pub fn push(&mut self, pad: Entity, button: GamepadButton) {
        self.hold(pad, button, 1.0);
        self.hold(pad, button, 0.0);
        self.settle();
    }
}
