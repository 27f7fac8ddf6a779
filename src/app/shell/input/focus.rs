//! The focus: which control the keyboard and pads act on, and how it moves.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Rect};

use super::intent::{Device, Direction, Intent};
use super::on_screen::OnScreenKeyboard;
use crate::app::shell::core::{Scene, Wake};

/// What a key or button would do now, for the hint bar.
#[derive(Clone)]
pub struct Hint {
    /// The first that the device can give is shown.
    pub intents: &'static [Intent],
    pub verb: String,
}

/// What sort of control it is, which decides the arrows that it keeps for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Button,
    /// Keeps the arrows for its own cursor, so only `Intent::Switch` leaves it.
    Board,
    /// Keeps left and right.
    Stepper,
    /// Keeps up and down, as far as its rows go.
    List,
    Field {
        multiline: bool,
    },
}

/// Something on screen that can take the focus.
#[derive(Clone, Debug)]
pub struct Control {
    pub id: Id,
    pub label: String,
    pub rect: Rect,
    pub kind: Kind,
    pub enabled: bool,
}

/// The focus within the scene, or within one dialog.
#[derive(Clone, Copy, Default)]
struct Focus {
    on: Option<Id>,
    home: Option<Id>,
    /// Where `Intent::Switch` returns to from the board.
    in_panel: Option<Id>,
}

/// The scene's controls, or those of a dialog that covers them.
struct Sheet {
    id: Id,
    controls: Vec<Control>,
    home: Option<Id>,
    main: Option<Id>,
    hints: Vec<Hint>,
}

/// This frame's controls and its intent, and where the focus is.
#[derive(Resource, Default)]
pub struct Controls {
    /// The one last used.
    pub device: Device,
    pub keyboard: Option<OnScreenKeyboard>,
    intent: Option<Intent>,
    /// The intent comes from a key or button that is being held.
    pub is_repeat: bool,
    /// The control that the last click was on, and where.
    pub last_click: Option<(Id, egui::Pos2)>,
    /// A text field has just refused text that would have made it too long.
    pub has_refused_text: bool,
    /// Something happened in this frame that the screen may not show yet.
    needs_redraw: bool,
    /// This frame's, from the bottom up.
    sheets: Vec<Sheet>,
    /// The last frame's top sheet, the only one that takes intents.
    top: Option<Id>,
    focus: HashMap<Id, Focus>,
}

impl Controls {
    /// The controls that can be reached now.
    pub fn reachable(&self) -> &[Control] {
        self.sheets.last().map_or(&[], |sheet| &sheet.controls)
    }

    pub fn focused(&self) -> Option<&Control> {
        let on = self.focus.get(&self.sheets.last()?.id)?.on?;
        self.reachable().iter().find(|control| control.id == on)
    }

    /// The control that an arrow leads to: the nearest, and above all the best in line.
    pub fn neighbour(&self, from: &Control, direction: Direction) -> Option<&Control> {
        let step = direction.step().as_vec2();
        let (axis, sign) = if step.x == 0.0 { (1, step.y) } else { (0, step.x) };
        let gap = |a: Rect, b: Rect, axis: usize| (a.min[axis] - b.max[axis]).max(b.min[axis] - a.max[axis]);
        let cost = |to: &&Control| {
            let off_centre = (to.rect.center()[1 - axis] - from.rect.center()[1 - axis]).abs();
            let aside = gap(from.rect, to.rect, 1 - axis).max(0.0);
            // Sideways, stay in the row; up and down, skip none.
            gap(from.rect, to.rect, axis) + aside * if axis == 0 { 8.0 } else { 0.1 } + off_centre * 0.01
        };
        let lies_ahead = |to: &&Control| {
            (to.rect.center()[axis] - from.rect.center()[axis]) * sign > 0.0
                && gap(from.rect, to.rect, axis) > -2.0
        };
        let candidates = self.reachable().iter().filter(|to| to.enabled && to.kind != Kind::Board);
        let nearest = candidates.clone().filter(lies_ahead).min_by(|a, b| cost(a).total_cmp(&cost(b)));
        // A dialog's top and bottom join up.
        let far_end = |to: &&Control| {
            to.rect.center().y * sign + (to.rect.center().x - from.rect.center().x).abs() * 0.01
        };
        let wraps = axis == 1 && self.is_in_dialog();
        nearest.or(candidates.filter(|_| wraps).min_by(|a, b| far_end(a).total_cmp(&far_end(b))))
    }

    /// Whether the screen has caught up with the last intent.
    pub fn is_settled(&self) -> bool {
        !self.needs_redraw && self.top.is_some()
    }

    /// Whether a press belongs to the text field that has the focus.
    pub fn field_takes(&self, intent: Option<Intent>, typed: &[egui::Event]) -> bool {
        let Some(Kind::Field { multiline }) = self.focused().map(|control| control.kind) else {
            return false;
        };
        match intent {
            _ if typed.is_empty() => false,
            _ if matches!(typed, [egui::Event::Text(_)]) => true,
            Some(Intent::Back | Intent::Switch | Intent::SwitchBack | Intent::Menu | Intent::FullScreen) => {
                false
            }
            Some(Intent::Confirm | Intent::Move(Direction::Up | Direction::Down)) => multiline,
            _ => true,
        }
    }

    pub fn begin_frame(&mut self, intent: Option<Intent>, is_repeat: bool) {
        (self.intent, self.is_repeat) = (intent, is_repeat);
        self.needs_redraw = intent.is_some();
        self.sheets.clear();
    }

    /// Starts a sheet over those before it, unless it is the one being filled.
    pub fn open_sheet(&mut self, id: Id) {
        if self.sheets.last().is_none_or(|sheet| sheet.id != id) {
            self.sheets.push(Sheet { id, controls: Vec::new(), home: None, main: None, hints: Vec::new() });
        }
    }

    pub fn has_sheet(&self) -> bool {
        !self.sheets.is_empty()
    }

    pub fn is_in_dialog(&self) -> bool {
        self.sheets.len() > 1
    }

    /// Lists a control, and says whether it has the focus.
    pub fn add(&mut self, control: Control) -> bool {
        let Some(sheet) = self.sheets.last_mut() else { return false };
        let is_focused =
            self.top == Some(sheet.id) && self.focus.get(&sheet.id).is_some_and(|f| f.on == Some(control.id));
        sheet.controls.push(control);
        is_focused
    }

    /// Says where the focus belongs now. It jumps there whenever that changes, or it is lost.
    pub fn set_home(&mut self, id: Id) {
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.home = Some(id);
        }
    }

    /// Says where the focus first enters the panel from the board.
    pub fn set_main(&mut self, id: Id) {
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.main = Some(id);
        }
    }

    pub fn give_focus(&mut self, id: Id) {
        if let Some(sheet) = self.sheets.last() {
            self.focus.entry(sheet.id).or_default().on = Some(id);
        }
    }

    /// The frame's intent, if it is for the sheet being filled.
    pub fn intent(&self) -> Option<Intent> {
        self.intent.filter(|_| self.sheets.last().map(|sheet| sheet.id) == self.top)
    }

    /// Uses up the frame's intent, if it is one of these.
    pub fn take(&mut self, wanted: &[Intent]) -> bool {
        self.intent().is_some_and(|intent| wanted.contains(&intent)) && self.intent.take().is_some()
    }

    /// Asks for another frame before the next intent, since this one may be out of date.
    pub fn redraw(&mut self) {
        self.needs_redraw = true;
    }

    pub fn hint(&mut self, hint: Hint) {
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.hints.push(hint);
        }
    }

    pub fn hints(&self) -> &[Hint] {
        self.sheets.last().map_or(&[], |sheet| &sheet.hints)
    }

    /// Where the top sheet's focus goes, given the intent that no control wanted.
    fn next_focus(&self, sheet: &Sheet, old: Focus) -> Focus {
        let usable = || sheet.controls.iter().filter(|control| control.enabled);
        let find = |id: Option<Id>| usable().find(|control| Some(control.id) == id);
        let home = sheet.controls.iter().find(|control| Some(control.id) == sheet.home);
        // It stays on a button that has become disabled, so that one press too many does nothing else.
        let kept = sheet.controls.iter().find(|control| Some(control.id) == old.on && sheet.home == old.home);
        let Some(current) = kept.or(home).or(usable().next()) else { return Focus::default() };

        let board = usable().find(|control| control.kind == Kind::Board);
        let others = || usable().cycle().skip_while(|control| control.id != current.id).skip(1);
        let target = match self.intent() {
            Some(Intent::Move(direction)) if current.kind != Kind::Board => {
                self.neighbour(current, direction)
            }
            Some(Intent::Switch | Intent::SwitchBack) if current.kind == Kind::Board => find(old.in_panel)
                .or(find(sheet.main))
                .or(usable().find(|control| control.kind != Kind::Board)),
            Some(Intent::Switch | Intent::SwitchBack) if board.is_some() => board,
            Some(Intent::Switch | Intent::SwitchBack) if !current.enabled => usable().next(),
            Some(Intent::Switch) => others().next(),
            Some(Intent::SwitchBack) => others().take_while(|control| control.id != current.id).last(),
            _ => None,
        };
        let on = target.unwrap_or(current);
        let in_panel = if on.kind == Kind::Board { old.in_panel } else { Some(on.id) };
        Focus { on: Some(on.id), home: sheet.home, in_panel }
    }
}

/// Moves the focus by the intent that no control wanted.
pub fn move_focus(mut controls: ResMut<Controls>, next_scene: Res<NextState<Scene>>, mut wake: Wake) {
    let controls = &mut *controls;
    controls.focus.retain(|id, _| controls.sheets.iter().any(|sheet| sheet.id == *id));
    if let Some(sheet) = controls.sheets.last() {
        let old = controls.focus.get(&sheet.id).copied().unwrap_or_default();
        let new = controls.next_focus(sheet, old);
        controls.needs_redraw |= new.on != old.on || controls.top != Some(sheet.id);
        controls.focus.insert(sheet.id, new);
        controls.top = Some(sheet.id);
    }
    controls.needs_redraw |= !matches!(*next_scene, NextState::Unchanged);
    if controls.needs_redraw {
        wake.again();
    }
}
