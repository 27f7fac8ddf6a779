//! A player who has only one device, and finds controls by their names, which are the same in every language.

use std::collections::{HashSet, VecDeque};
use std::ops::{Deref, DerefMut};

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::vec2;
use parlour::internals::app::shell::core::{Options, Scene};
use parlour::internals::app::shell::input::{Controls, Direction, Intent, Role, Widget};
use parlour::internals::app::shell::ui::Grid;
use tempfile::TempDir;

use crate::devices::Rig;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Mouse,
    Keyboard,
    Pad,
}

pub const HANDS: [Hand; 3] = [Hand::Mouse, Hand::Keyboard, Hand::Pad];

pub struct Player {
    rig: Rig,
    pub hand: Hand,
    pub pad: Entity,
    aside: f32,
    /// The app's data folder.
    pub folder: TempDir,
}

impl Deref for Player {
    type Target = Rig;

    fn deref(&self) -> &Rig {
        &self.rig
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Rig {
        &mut self.rig
    }
}

impl Player {
    pub fn new(hand: Hand, scene: Scene) -> Player {
        Player::launch(hand, Options { scene, ..default() }, tempfile::tempdir().unwrap())
    }

    /// Closes the app without a word to it, and opens another on the same saves with other luck.
    pub fn relaunch(self, scene: Scene) -> Player {
        drop(self.rig);
        Player::launch(self.hand, Options { scene, seed: Some(2), ..default() }, self.folder)
    }

    pub fn launch(hand: Hand, options: Options, folder: TempDir) -> Player {
        let mut rig = Rig::new(Options {
            seed: options.seed.or(Some(1)),
            data_dir: Some(folder.path().into()),
            ..options
        });
        rig.resize(800, 600);
        rig.settle();
        let pad = if hand == Hand::Pad { rig.plug_in() } else { Entity::PLACEHOLDER };
        Player { rig, hand, pad, aside: 5.0, folder }
    }

    /// The first control of this name. `lines#1` is the one of that name with the index 1.
    pub fn control(&self, name: &str) -> Option<Widget> {
        let (name, index) =
            name.split_once('#').map_or((name, None), |(name, index)| (name, index.parse::<usize>().ok()));
        let is_it =
            |control: &&Widget| control.name == name && index.is_none_or(|index| index == control.index);
        self.get::<Controls>().reachable().find(is_it).cloned()
    }

    /// A text or a picture, which cannot take the focus.
    #[track_caller]
    pub fn widget(&self, name: &str) -> Widget {
        self.get::<Controls>().widgets().iter().find(|widget| widget.name == name).unwrap().clone()
    }

    #[track_caller]
    pub fn label(&self, name: &str) -> String {
        self.control(name).unwrap().label
    }

    /// Presses whatever has the focus, with this player's device.
    #[track_caller]
    pub fn press_focus(&mut self) {
        let Widget { name, index, .. } = self.focus();
        self.press(&format!("{name}#{index}"));
    }

    pub fn can_press(&self, name: &str) -> bool {
        self.control(name).is_some_and(|control| control.enabled)
    }

    pub fn focus(&self) -> Widget {
        self.get::<Controls>().focused().unwrap().clone()
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) {
        if name == "close" && self.open_menu().is_some() {
            return if self.hand == Hand::Mouse {
                self.click((2.0, 2.0).into())
            } else {
                self.give(Intent::Menu)
            };
        }
        let control = self.reach(name);
        match self.hand {
            Hand::Mouse => {
                // Twice on one spot would be a double click, as quickly as tests go.
                self.aside = -self.aside;
                let place = control.rect.center() + vec2(self.aside, 0.0);
                self.click(place);
            }
            _ => self.give(Intent::Confirm),
        }
    }

    /// Presses a button in the scene's menu.
    #[track_caller]
    pub fn option(&mut self, name: &str) {
        self.press("options");
        self.press(name);
    }

    /// Moves a stepper so many steps to the right, or to the left.
    #[track_caller]
    pub fn step(&mut self, name: &str, steps: i32) {
        let rect = self.reach(name).rect.shrink(10.0);
        for _ in 0..steps.abs() {
            match self.hand {
                Hand::Mouse => self.click(if steps > 0 { rect.right_center() } else { rect.left_center() }),
                _ => self.give(Intent::Move(if steps > 0 { Direction::Right } else { Direction::Left })),
            }
        }
    }

    /// Adds lower-case letters to an empty field: with the keys, or else on the screen.
    #[track_caller]
    pub fn write(&mut self, name: &str, text: &str) {
        let rect = self.reach(name).rect;
        match self.hand {
            Hand::Keyboard => return self.keys(text),
            Hand::Mouse => self.click(rect.right_top() + vec2(-20.0, 18.0)),
            Hand::Pad => self.give(Intent::Confirm),
        }
        for letter in text.chars() {
            let key = self
                .get::<Controls>()
                .reachable()
                .find(|key| key.name == "key" && key.label.starts_with(letter));
            self.press(&format!("key#{}", key.unwrap().index));
        }
        self.press("done");
    }

    /// Chooses one of the first rows of a list that stands at its top.
    #[track_caller]
    pub fn pick(&mut self, name: &str, row: usize) {
        self.reach(name);
        if self.hand == Hand::Mouse {
            let mut rows = self.get::<Controls>().widgets().iter().filter(|one| one.role == Role::ListItem);
            let rect = rows.nth(row).unwrap().rect;
            return self.click(rect.center());
        }
        (0..row).for_each(|_| self.give(Intent::Move(Direction::Down)));
        self.give(Intent::Confirm);
    }

    /// Chooses a cell, counted from the top left of a board with so many.
    #[track_caller]
    pub fn choose_cell(&mut self, cell: IVec2, cells: IVec2) {
        let rect = self.reach("board").rect;
        if self.hand == Hand::Mouse {
            return self.click(Grid { rect, cells }.cell(cell).center());
        }
        let (into_corner, out) = ([Direction::Left, Direction::Up], [Direction::Right, Direction::Down]);
        for axis in 0..2 {
            (1..cells[axis]).for_each(|_| self.queue(Intent::Move(into_corner[axis])));
            (0..cell[axis]).for_each(|_| self.queue(Intent::Move(out[axis])));
        }
        self.give(Intent::Confirm);
    }

    /// The name of the scene's menu or of its submenu, if that is on top.
    fn open_menu(&self) -> Option<&'static str> {
        let dialog = self.get::<Controls>().widgets().iter().find(|widget| widget.role == Role::Dialog)?;
        Some(dialog.name).filter(|name| *name == "options" || name.starts_with("menu-"))
    }

    /// While the scene's menu is open, goes to whichever of its lists has this control.
    pub fn find_in_menu(&mut self, name: &str) {
        if self.control(name).is_some() || self.open_menu().is_none() {
            return;
        }
        if self.open_menu() != Some("options") {
            self.press("back");
        }
        let names = self.get::<Controls>().reachable().map(|control| control.name);
        for submenu in Vec::from_iter(names.filter(|name| name.starts_with("menu-"))) {
            if self.control(name).is_some() {
                return;
            }
            self.press(submenu);
            if self.control(name).is_none() {
                self.press("back");
            }
        }
    }

    /// Brings the focus to a control, which the mouse has no need to.
    #[track_caller]
    fn reach(&mut self, name: &str) -> Widget {
        self.find_in_menu(name);
        let Some(target) = self.control(name).filter(|control| control.enabled) else {
            panic!("{:?} finds no enabled {name:?} at {:?}", self.hand, self.title());
        };
        for _ in 0..200 {
            let focus = self.focus();
            if self.hand == Hand::Mouse || focus.id == target.id {
                return target;
            }
            let is_shut_in = self.hand == Hand::Keyboard && focus.role == Role::Field { multiline: true };
            if is_shut_in || focus.role == Role::Board || target.role == Role::Board {
                self.give(Intent::Switch);
            } else {
                let direction = first_step(self.get(), &focus, &target);
                self.give(Intent::Move(
                    direction.unwrap_or_else(|| panic!("no way from {focus:?} to {name:?}")),
                ));
            }
        }
        panic!("the focus never gets to {name:?}");
    }

    pub fn give(&mut self, intent: Intent) {
        self.queue(intent);
        self.settle();
    }

    fn queue(&mut self, intent: Intent) {
        let (key, button) = match intent {
            Intent::Move(Direction::Up) => (Key::ArrowUp, GamepadButton::DPadUp),
            Intent::Move(Direction::Down) => (Key::ArrowDown, GamepadButton::DPadDown),
            Intent::Move(Direction::Left) => (Key::ArrowLeft, GamepadButton::DPadLeft),
            Intent::Move(Direction::Right) => (Key::ArrowRight, GamepadButton::DPadRight),
            Intent::Confirm => (Key::Enter, GamepadButton::South),
            Intent::Back => (Key::Escape, GamepadButton::East),
            Intent::Switch => (Key::Tab, GamepadButton::North),
            Intent::Menu => (Key::F10, GamepadButton::Start),
            _ => panic!("{intent:?} is not the same on every device"),
        };
        match (self.hand, self.pad) {
            (Hand::Pad, pad) => [1.0, 0.0].into_iter().for_each(|value| self.hold(pad, button, value)),
            (Hand::Keyboard, _) => self.tap(key),
            (Hand::Mouse, _) => panic!("a mouse has no keys"),
        }
    }
}

/// The first arrow on the shortest way between two controls.
pub fn first_step(controls: &Controls, from: &Widget, to: &Widget) -> Option<Direction> {
    let mut seen = HashSet::from([from.id]);
    let mut ways = VecDeque::from([(from, None)]);
    while let Some((at, first)) = ways.pop_front() {
        if at.id == to.id {
            return first;
        }
        let keeps_sideways = matches!(at.role, Role::Stepper | Role::Field { .. });
        for direction in
            Direction::ALL.into_iter().filter(|direction| !keeps_sideways || direction.step().x == 0)
        {
            let next = controls.neighbour(at, direction).filter(|next| seen.insert(next.id));
            ways.extend(next.map(|next| (next, first.or(Some(direction)))));
        }
    }
    None
}
