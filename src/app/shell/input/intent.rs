//! What a player means, whatever they pressed.

use bevy::prelude::*;

/// What a press came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    Mouse,
    #[default]
    Keyboard,
    Pad(Entity),
}

/// Of an arrow, a stick or the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

    /// One step on screen, where down is positive.
    pub fn step(self) -> IVec2 {
        match self {
            Direction::Up => IVec2::NEG_Y,
            Direction::Down => IVec2::Y,
            Direction::Left => IVec2::NEG_X,
            Direction::Right => IVec2::X,
        }
    }
}

/// The pad's buttons that mean something different in each scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PadButton {
    West,
    Select,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    RightStick(Direction),
}

/// Those up to `FullScreen` mean the same everywhere. A control claims any of the rest as its shortcut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intent {
    Move(Direction),
    Confirm,
    Back,
    /// Between the board and the panel, or on to a dialog's next control.
    Switch,
    SwitchBack,
    Menu,
    FullScreen,
    /// A key, named by its lower-case Latin character under any layout.
    Key(char),
    /// The same with Ctrl, or Cmd on macOS. A capital means with Shift.
    Command(char),
    /// Backspace.
    Erase,
    PageUp,
    PageDown,
    Home,
    End,
    Wheel(Direction),
    Pad(PadButton),
}

impl Intent {
    /// Whether holding the key or button gives the intent again and again.
    pub(super) fn repeats(self) -> bool {
        matches!(
            self,
            Intent::Move(_)
                | Intent::PageUp
                | Intent::PageDown
                | Intent::Key(',' | '.' | '+' | '-')
                | Intent::Pad(PadButton::LeftBumper | PadButton::RightBumper | PadButton::RightStick(_))
        )
    }
}
