//! What every tab has around it: the tabs, the tree, the steps through it, and the window's title.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::buttons::{GameButtons, GoButton};
use super::tree::{PITCH, tree};
use crate::app::go::files::Files;
use crate::app::go::play::{Action, MoveInput};
use crate::app::go::seats::Seating;
use crate::app::go::state::Mode;
use crate::app::go::tab::Tab;
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Status, Text};
use crate::app::shell::ui::theme::{GOLD, PANEL};
use crate::app::shell::ui::{Element, Screen, caption, column, exit_icon, menu_icon, row, row_of};
use crate::games::go::session::{Phase, Way};

/// The most that the tree takes from the comment and the graph in a narrow panel.
const FEW_ROWS: usize = 3;
/// In a panel as wide as this, the file's name stands beside the steps, and leaves the tree another row.
const WIDE: f32 = 580.0;
/// In one as wide as this, the tree stands beside the tab, and has the whole height.
const VERY_WIDE: f32 = 840.0;

/// The panel, for a tab to fill.
#[derive(SystemParam)]
pub struct Frame<'w, 's> {
    pub screen: Screen<'w, 's>,
    pub buttons: GameButtons<'w>,
    pub files: Res<'w, Files>,
}

impl Frame<'_, '_> {
    /// Shows the panel with a tab's `body`, and its row of `actions` at the foot.
    pub fn show(&mut self, body: Element<BoxedMessage>, actions: Vec<GoButton>) {
        let (buttons, go) = (&self.buttons, &self.buttons.go);
        let file = self.files.file.as_ref().map(|file| {
            let name = caption(file.path.file_name().unwrap_or_default().to_string_lossy().into_owned());
            let mark = go.is_dirty().then(|| caption("not-saved").strong().colour(GOLD).compact());
            row![name, mark].padding(16.0, 2.0)
        });
        let width = self.screen.layout.rect("panel").width();
        let (file, file_by_steps) = if width < WIDE { (file, None) } else { (None, file) };
        let rows = go.layout().row_count().min(if width < WIDE { FEW_ROWS } else { usize::MAX });
        let needed = PITCH * rows as f32 + if file.is_some() { 44.0 } else { 12.0 };
        let tree = tree(go, **buttons.mode == Mode::Review);
        let tree = column![tree.map(|node| Action::Go(Way::To(node)).into()), file]
            .gap(0.0)
            .padding(0.0, 6.0)
            .fill(PANEL);
        let middle = match width {
            VERY_WIDE.. => row![body, tree],
            _ => column![body.grow(1.0), tree.grow(1.0).max_height(needed)],
        };
        let steps = [
            ("to-start", Way::Start),
            ("step-back", Way::Back(1)),
            ("step-forward", Way::Forward(1)),
            ("to-end", Way::End),
        ];
        // These two come and go at the ends, so that the others stay under the pointer.
        let to_variation =
            |name, way| (go.layout().row_count() > 1).then(|| buttons.step(name, way).element().width(36.0));
        let steps = row![
            to_variation("variation-above", Way::PreviousVariation),
            Vec::from(steps.map(|(name, way)| buttons.step(name, way))),
            to_variation("variation-below", Way::NextVariation),
        ];
        let contents = column![
            middle.grow(1.0),
            row![file_by_steps, steps.weight(1.4)].height(36.0),
            row_of(actions).height(48.0),
        ];
        show_under_tabs(&mut self.screen, buttons, contents);
    }

    /// Shows the tabs over these contents, with no tree.
    pub fn show_alone(&mut self, contents: Element<BoxedMessage>) {
        show_under_tabs(&mut self.screen, &self.buttons, contents);
    }
}

fn show_under_tabs(screen: &mut Screen, buttons: &GameButtons, contents: Element<BoxedMessage>) {
    let tabs = [("play-tab", Tab::Play), ("review", Tab::Review), ("edit", Tab::Edit)];
    let tabs = row_of(tabs.map(|(name, tab)| buttons.tab(name, tab))).fill(PANEL);
    let leave = buttons.to_library().unwrap_or_else(exit_icon);
    let top = row![tabs, leave.element().width(46.0), menu_icon().element().width(46.0)].height(44.0);
    let chosen = screen.panel("panel", column![top, contents.grow(1.0)]);
    screen.send(chosen);
}

pub fn write_title(seating: Seating, input: Res<MoveInput>, text: Res<Text>, mut status: ResMut<Status>) {
    let (go, mut standing) = (&seating.go, seating.standing(&text));
    if go.phase() == Phase::Playing {
        standing = text.with(
            "standing-at-move",
            [("standing", standing.into()), ("move", (go.move_number() + 1).into())],
        );
    }
    let refusal = input.refusal(go).map(|refusal| words::refusal(refusal, &text));
    status.words = [standing].into_iter().chain(refusal).collect::<Vec<_>>().join(" — ");
}
