//! The Review tab: the players, the graph, the verdict on the move, and the way to the next mistake.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::buttons::{GoButton, play_again};
use super::dialogs::OpenPanelDialog;
use super::frame::Frame;
use super::graph::graph;
use super::news::News;
use super::verdict::verdict;
use super::{icons, players};
use crate::app::go::analysis::{
    Analysis, AnalysisAction, Inspector, LineAction, LineView, Reviewer, current_mistake,
};
use crate::app::go::engines::Engines;
use crate::app::go::play::Action;
use crate::app::go::state::Go;
use crate::app::go::view::BoardView;
use crate::app::shell::core::{BoxedMessage, Players, Text};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::SMALL;
use crate::app::shell::ui::{Element, button, column, line, row, row_of};
use crate::games::go::Colour;
use crate::games::go::go_match::Ratings;
use crate::games::go::session::{Phase, Way};
use crate::practice::Roster;

/// The game, and what the analyst has made of it so far.
#[derive(SystemParam)]
pub struct ReviewState<'w> {
    pub go: Res<'w, Go>,
    pub view: Res<'w, BoardView>,
    pub reviewer: Res<'w, Reviewer>,
    pub inspector: Res<'w, Inspector>,
    pub analysis: Res<'w, Analysis>,
    pub lines: Res<'w, LineView>,
    pub engines: Res<'w, Engines>,
}

pub fn show_tab(mut frame: Frame, state: ReviewState, news: News, players: Res<Players>) {
    let step = |way| Some(frame.buttons.step("graph", way).action);
    let steps = [Way::Back(1), Way::Forward(1)].map(step);
    let text = frame.screen.text();
    let body = column![
        row_of(Colour::BOTH.map(|colour| player(&state, colour, text))),
        graph(&state, text)
            .grow(1.0)
            .height(160.0)
            .map(|node| Action::Go(Way::To(node)).into())
            .scrubber("step-through", steps),
        verdict(&state, news.urgent(text), text).grow(0.6).height(158.0).group("this-move"),
    ];
    frame.show(body, actions(&state, &news.progress.ratings, &players));
}

fn actions(state: &ReviewState, ratings: &Ratings, roster: &Roster) -> Vec<GoButton> {
    let go = &state.go;
    if state.lines.line().is_some() {
        let close = button("close-line", LineAction::Close).shortcuts(&[Intent::Back]).main(true);
        return vec![button("add-to-tree", LineAction::AddToTree), close];
    }
    let mistake = current_mistake(go);
    let try_again =
        button("try-again", Action::TryAgain(mistake.map_or(go.node(), |mistake| mistake.before)));
    let try_again = try_again.enabled(mistake.is_some() || go.phase() == Phase::Playing);
    let neighbours = state.reviewer.neighbouring_mistakes(go);
    let to_mistake = |name, index: usize| {
        button(name, Action::Go(Way::To(neighbours.map_or(go.node(), |both| both[index]))))
            .enabled(neighbours.is_some())
    };
    vec![
        button("report", OpenPanelDialog::Report).weight(0.7),
        if go.computer().is_some() && matches!(go.phase(), Phase::Finished(_)) {
            play_again(go, ratings, roster)
        } else {
            try_again
        },
        to_mistake("previous-mistake", 0)
            .icon(icons::PREVIOUS)
            .shortcuts(&[Intent::Key('b')])
            .unhinted()
            .compact(),
        to_mistake("next-mistake", 1).shortcuts(&[Intent::Key('m')]).main(true),
    ]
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
