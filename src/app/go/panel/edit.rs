//! The Edit tab: the tools, the comment, and the shape of the tree.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::card::position_card;
use super::frame::Frame;
use super::news::News;
use super::{icons, players};
use crate::app::go::edit::{ChosenTool, EditAction};
use crate::app::go::seats::Seating;
use crate::app::shell::input::Role;
use crate::app::shell::ui::theme::{self, SMALL, TEXT};
use crate::app::shell::ui::{Icon, button, buttons, canvas, caption, column, row};
use crate::games::go::Colour;
use crate::games::go::record::Mark;
use crate::games::go::session::Tool;

const TOOLS: [(&str, ChosenTool, Icon); 11] = [
    ("tool-move", ChosenTool::Move, icons::MOVE),
    ("black", ChosenTool::Apply(Tool::Stone(Colour::Black)), icons::BLACK),
    ("white", ChosenTool::Apply(Tool::Stone(Colour::White)), icons::WHITE),
    ("tool-erase", ChosenTool::Apply(Tool::Erase), icons::ERASE),
    ("tool-triangle", ChosenTool::Apply(Tool::Mark(Mark::Triangle)), icons::TRIANGLE),
    ("tool-square", ChosenTool::Apply(Tool::Mark(Mark::Square)), icons::SQUARE),
    ("tool-circle", ChosenTool::Apply(Tool::Mark(Mark::Circle)), icons::CIRCLE),
    ("tool-cross", ChosenTool::Apply(Tool::Mark(Mark::Cross)), icons::CROSS),
    ("tool-letter", ChosenTool::Apply(Tool::Letter), icons::LETTER),
    ("tool-number", ChosenTool::Apply(Tool::Number), icons::NUMBER),
    ("label", ChosenTool::Label, icons::LABEL),
];

pub fn show_tab(mut frame: Frame, news: News, tool: Res<ChosenTool>, seating: Seating) {
    let (go, text) = (&news.go, frame.screen.text());
    let in_hand =
        TOOLS.into_iter().find(|(_, other, _)| *other == *tool).map_or("tool-move", |(name, ..)| name);
    let mut first = Vec::from(
        TOOLS.map(|(name, tool, icon)| button(name, EditAction::Choose(tool)).icon(icon).on(name == in_hand)),
    );
    let second = first.split_off(4);
    first.push(button("swap-turn", EditAction::SwapTurn).icon(icons::SWAP));
    first.extend([frame.buttons.undo_edit().icon(icons::UNDO), frame.buttons.redo_edit().icon(icons::REDO)]);
    // An icon's name shows while it is pointed at.
    let pointed = canvas(|pane, rect| {
        let icon = pane.pointed_control().filter(|one| matches!(one.role, Role::Button | Role::Switch));
        if let Some(name) = icon.map(|icon| icon.label.clone()) {
            pane.write(rect, Align2::RIGHT_CENTER, name, theme::strong(SMALL), TEXT);
        }
    });
    let body = column![
        players::cards(&seating, players::Detail::NameOnly, text),
        buttons(first),
        buttons(second),
        row![caption(text.with("tool-in-hand", [("tool", text.get(in_hand).into())])).compact(), pointed]
            .padding(4.0, 0.0),
        position_card(&news, text).group("this-move"),
    ];
    let actions = vec![
        button("promote", EditAction::Promote).enabled(go.can_promote_branch()),
        button("delete-branch", EditAction::Delete).enabled(go.can_delete_branch()),
        button("comment", EditAction::OpenComment).main(true),
    ];
    frame.show(body, actions);
}
