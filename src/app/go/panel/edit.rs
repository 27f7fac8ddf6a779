//! The Edit tab: the tools, the comment, and the shape of the tree.

use bevy_egui::egui::vec2;

use super::buttons::button;
use super::shown::Shown;
use super::{card, icons, players};
use crate::app::go::edit::{ChosenTool, EditAction};
use crate::app::shell::ui::theme::{self, CREAM, MUTED, SMALL};
use crate::app::shell::ui::{Icon, Screen, cut_top};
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

pub fn offer_tab(mut screen: Screen, shown: Shown) {
    let actions = [
        button("promote", EditAction::Promote).enabled(shown.go.can_promote_branch()),
        button("delete-branch", EditAction::Delete).enabled(shown.go.can_delete_branch()),
        button("comment", EditAction::OpenComment).main(true),
    ];
    let action = screen.buttons("actions", actions);

    let in_hand =
        TOOLS.into_iter().find(|(_, tool, _)| *tool == *shown.tool).map_or("tool-move", |(name, ..)| name);
    let mut first = Vec::from(
        TOOLS.map(|(name, tool, icon)| button(name, EditAction::Choose(tool)).icon(icon).on(name == in_hand)),
    );
    let second = first.split_off(4);
    first.push(button("swap-turn", EditAction::SwapTurn).icon(icons::SWAP));
    first.extend([shown.undo_edit().icon(icons::UNDO), shown.redo_edit().icon(icons::REDO)]);
    let tool = screen.pane("body", |pane| {
        let mut body = pane.ui.max_rect();
        players::draw(pane, cut_top(&mut body, players::NAME_ONLY), &shown.go);
        let tools = cut_top(&mut body, 105.0);
        let chosen = pane.rows_at(tools, [first, second]);
        // An icon's name shows while it is pointed at.
        let pointed = pane.pointed_label(tools).unwrap_or_default();
        let in_hand = pane.text.with("tool-in-hand", [("tool", pane.text.get(in_hand).into())]);
        let caption = cut_top(&mut body, 20.0).shrink2(vec2(4.0, 0.0));
        pane.write_both(
            caption,
            (&in_hand, theme::plain(SMALL), MUTED),
            (&pointed, theme::strong(SMALL), CREAM),
        );
        card::draw(pane, body, &shown);
        chosen
    });
    screen.send(action.or(tool));
}
