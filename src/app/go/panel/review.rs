//! The Review tab: the players, the graph, the verdict on the move, and the way to the next mistake.

use bevy_egui::egui::Rect;

use super::buttons::{GoButton, button};
use super::dialogs::OpenPanelDialog;
use super::shown::Shown;
use super::{graph, icons, players, verdict};
use crate::app::go::analysis::{AnalysisAction, LineAction};
use crate::app::go::play::Action;
use crate::app::go::words;
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::{Pane, Screen, columns, cut_top};
use crate::games::go::Colour;
use crate::games::go::session::{Phase, Way};

pub fn offer_tab(mut screen: Screen, shown: Shown) {
    let action = screen.buttons("actions", actions(&shown));
    let chosen = screen.pane("body", |pane| {
        let mut body = pane.ui.max_rect();
        let side = offer_players(pane, cut_top(&mut body, 52.0), &shown);
        let node = graph::offer(pane, cut_top(&mut body, 200.0), &shown);
        verdict::offer(pane, body, &shown).or(side).or(node.map(|node| Action::Go(Way::To(node)).into()))
    });
    screen.send(action.or(chosen));
}

fn actions(shown: &Shown) -> Vec<GoButton> {
    let (go, reviewer) = (&shown.go, &shown.reviewer);
    if shown.lines.line().is_some() {
        let close = button("close-line", LineAction::Close).shortcuts(&[Intent::Back]).main(true);
        return vec![button("add-to-tree", LineAction::AddToTree), close];
    }
    let mistake = reviewer.mistake_at(go.node());
    let try_again =
        button("try-again", Action::TryAgain(mistake.map_or(go.node(), |mistake| mistake.before)));
    let try_again = try_again.enabled(mistake.is_some() || go.phase() == Phase::Playing);
    let neighbours = reviewer.neighbouring_mistakes(go);
    let to_mistake = |name, index: usize| {
        button(name, Action::Go(Way::To(neighbours.map_or(go.node(), |both| both[index]))))
            .enabled(neighbours.is_some())
    };
    vec![
        button("report", OpenPanelDialog::Report).weight(0.72),
        shown.rematch().unwrap_or(try_again),
        to_mistake("previous-mistake", 0)
            .icon(icons::PREVIOUS)
            .shortcuts(&[Intent::Key('b')])
            .unhinted()
            .weight(0.34),
        to_mistake("next-mistake", 1).shortcuts(&[Intent::Key('m')]).main(true).weight(1.14),
    ]
}

/// Each card is a switch for going through that side's mistakes alone.
fn offer_players(pane: &mut Pane, area: Rect, shown: &Shown) -> Option<BoxedMessage> {
    let (go, text, side) = (&shown.go, pane.text, shown.reviewer.side(&shown.go));
    Colour::BOTH.into_iter().zip(columns(area, 2)).fold(None, |chosen, (colour, card)| {
        let name = if colour == Colour::Black { "only-blacks-mistakes" } else { "only-whites-mistakes" };
        let is_chosen = side == Some(colour);
        let switch = button(name, AnalysisAction::ChooseSide((!is_chosen).then_some(colour)));
        let pressed = pane.button_at(card, switch.on(is_chosen).icon(|_, _, _| ()));
        let totals = shown.reviewer.review.player_totals(colour);
        let loss = totals.points_a_move().map(|points| text.number(format!("{points:.1}")));
        let loss = loss.map(|points| text.with("loses-a-move", [("points", points.into())]));
        players::draw_name(pane, card, colour, &words::player(go.record(), colour, text), loss);
        pressed.or(chosen)
    })
}
