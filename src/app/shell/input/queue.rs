//! The queue of presses, from which each frame is given one intent.

use std::collections::VecDeque;

use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use bevy_egui::{EguiInput, egui};

use super::focus::Controls;
use super::intent::{Device, Direction, Intent};
use crate::app::shell::core::Wake;

/// More presses than this, still waiting, are a stuck key or a cat.
const LONGEST_QUEUE: usize = 256;
const PIXELS_A_WHEEL_STEP: f32 = 40.0;

/// One press of a key or button.
pub struct Press {
    pub device: Device,
    pub intent: Option<Intent>,
    /// What the same press means to a text field.
    pub typed: Vec<egui::Event>,
    pub is_repeat: bool,
}

impl Press {
    pub fn of(device: Device, intent: Intent) -> Press {
        Press { device, intent: Some(intent), typed: Vec::new(), is_repeat: false }
    }
}

/// The presses that have yet to be handed out, the oldest first.
#[derive(Resource, Default)]
pub struct Presses(VecDeque<Press>);

impl Presses {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn push(&mut self, press: Press) {
        if self.0.len() < LONGEST_QUEUE {
            self.0.push_back(press);
        }
    }
}

/// Clicks reach their control through egui. This only notes the mouse's use, and reads its wheel.
pub fn read_mouse(
    mut moves: MessageReader<CursorMoved>,
    mut clicks: MessageReader<MouseButtonInput>,
    mut wheel: MessageReader<MouseWheel>,
    mut turned: Local<f32>,
    mut presses: ResMut<Presses>,
    mut controls: ResMut<Controls>,
) {
    // A window that opens under a resting pointer reports a move of no length.
    let moved = moves.read().filter(|moved| moved.delta.is_some_and(|delta| delta != Vec2::ZERO)).count();
    if moved + clicks.read().count() > 0 {
        controls.device = Device::Mouse;
    }
    for turn in wheel.read() {
        *turned += if turn.unit == MouseScrollUnit::Line { turn.y } else { turn.y / PIXELS_A_WHEEL_STEP };
    }
    if turned.abs() >= 1.0 {
        let direction = if *turned > 0.0 { Direction::Up } else { Direction::Down };
        for _ in 0..(turned.abs() as usize).min(3_usize.saturating_sub(presses.0.len())) {
            presses.push(Press::of(Device::Mouse, Intent::Wheel(direction)));
        }
        *turned = turned.fract();
    }
}

/// Gives the frame at most one intent, and only when the screen has caught up with the last. So quick
/// presses on a slow machine act just as slow ones do.
pub fn hand_out(
    mut presses: ResMut<Presses>,
    mut controls: ResMut<Controls>,
    mut egui: Single<&mut EguiInput>,
    mut wake: Wake,
) {
    let (mut intent, mut is_repeat) = (None, false);
    let mut has_typed = false;
    while controls.is_settled() && intent.is_none() {
        let is_typing = |press: &Press| controls.field_takes(press.intent, &press.typed);
        let Some(press) = presses.0.pop_front_if(|press| !has_typed || is_typing(press)) else { break };
        if is_typing(&press) {
            has_typed = true;
            // Joined, a run of letters is laid out once.
            match (egui.events.last_mut(), &press.typed[..]) {
                (Some(egui::Event::Text(run)), [egui::Event::Text(letter)]) => run.push_str(letter),
                _ => egui.events.extend(press.typed),
            }
        } else {
            (intent, is_repeat) = (press.intent, press.is_repeat);
        }
        controls.device = press.device;
    }
    if has_typed || !presses.is_empty() {
        wake.again();
    }
    controls.begin_frame(intent, is_repeat);
}
