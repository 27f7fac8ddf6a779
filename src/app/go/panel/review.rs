//! The Review tab. One step further in than the moments, it has the players, the graph, the verdict on the move, and the way to the next mistake.

use bevy::prelude::*;

use super::buttons::GoButton;
use super::frame::Frame;
use super::graph::graph;
use super::moments;
use super::news::News;
use super::review_state::ReviewState;
use super::verdict::verdict;
use super::{icons, players};
use crate::app::go::analysis::{AnalysisAction, LineAction, current_mistake};
use crate::app::go::play::Action;
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::SMALL;
use crate::app::shell::ui::{Element, button, column, line, row, row_of};
use crate::games::go::Colour;
use crate::games::go::record::NodeId;
use crate::games::go::session::{Phase, Way};

pub fn show_tab(mut frame: Frame, state: ReviewState, news: News) {
    let step = |way| Some(frame.buttons.step("graph", way).action);
    let steps = [Way::Back(1), Way::Forward(1)].map(step);
    let text = frame.screen.text();
    if !state.reviewer.shows_every_move {
        let contents = moments::contents(&state, &frame.buttons, news.urgent(text), text);
        return frame.show_alone(contents);
    }
    let body = column![
        row_of(Colour::BOTH.map(|colour| player(&state, colour, text))),
        graph(&state, text)
            .grow(1.0)
            .height(160.0)
            .map(|node| Action::Go(Way::To(node)).into())
            .scrubber("step-through", steps),
        verdict(&state, news.urgent(text), text).grow(0.6).height(158.0).group("this-move"),
    ];
    frame.show(body, actions(&state));
}

fn actions(state: &ReviewState) -> Vec<GoButton> {
    let go = &state.go;
    if state.lines.line().is_some() {
        let close = button("close-line", LineAction::Close).shortcuts(&[Intent::Back]).main(true);
        return vec![button("add-to-tree", LineAction::AddToTree), close];
    }
    let mistake = current_mistake(go);
    let try_again =
        button("try-again", Action::TryAgain(mistake.map_or(go.node(), |mistake| mistake.before)));
    let try_again = try_again.enabled(mistake.is_some() || go.phase() == Phase::Playing);
    let neighbours = neighbouring_mistakes(state);
    let to_mistake = |name, index: usize| {
        button(name, Action::Go(Way::To(neighbours.map_or(go.node(), |both| both[index]))))
            .enabled(neighbours.is_some())
    };
    vec![
        button("moments", AnalysisAction::SwitchEveryMove).weight(0.8),
        try_again,
        to_mistake("previous-mistake", 0)
            .icon(icons::PREVIOUS)
            .shortcuts(&[Intent::Key('b')])
            .unhinted()
            .compact(),
        to_mistake("next-mistake", 1).shortcuts(&[Intent::Key('m')]).main(true),
    ]
}

/// The previous mistake and the next, from the move on the board. After the last comes the first again.
fn neighbouring_mistakes(state: &ReviewState) -> Option<[NodeId; 2]> {
    let (now, chosen) = (state.go.move_number(), || state.reviewer.chosen_mistakes(&state.go));
    let previous = chosen().max_by_key(|mistake| (mistake.move_number < now, mistake.move_number))?;
    let next = chosen().min_by_key(|mistake| (mistake.move_number <= now, mistake.move_number))?;
    Some([previous.after, next.after])
}

/// A switch for going through this side's mistakes alone.
fn player<'a>(state: &ReviewState, colour: Colour, text: &Text) -> Element<'a, BoxedMessage> {
    let (go, is_chosen) = (&state.go, state.reviewer.side(&state.go) == Some(colour));
    let loss =
        go.review().line.player_totals(colour).points_a_move().map(|points| {
            text.with("loses-a-move", [("points", text.number(format!("{points:.1}")).into())])
        });
    let loss = line(loss.unwrap_or_default()).type_size(SMALL);
    let words = column![line(players::name(go, colour, text)).strong(), loss].gap(0.0);
    let name = if colour == Colour::Black { "only-blacks-mistakes" } else { "only-whites-mistakes" };
    button(name, AnalysisAction::ChooseSide((!is_chosen).then_some(colour)))
        .on(is_chosen)
        .with_face(row![players::stone(colour), words].padding(12.0, 5.0))
}
