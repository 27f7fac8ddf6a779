//! The board as a control: what choosing a point means in each mode.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::buttons::GameButtons;
use crate::app::go::analysis::{Analysis, Inspector, LineAction, Reviewer, candidates};
use crate::app::go::edit::{ChosenTool, EditAction};
use crate::app::go::play::{Action, CountAction, MoveInput};
use crate::app::go::state::Mode;
use crate::app::go::view::{BoardCursor, BoardView, choose_point};
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::ui::Screen;
use crate::games::go::problems::View;
use crate::games::go::session::Phase;
use crate::games::go::{Move, Point};

/// The moves that the analyst has put on the board.
#[derive(SystemParam)]
pub struct Candidates<'w> {
    analysis: Res<'w, Analysis>,
    inspector: Res<'w, Inspector>,
    reviewer: Res<'w, Reviewer>,
    view: Res<'w, BoardView>,
}

impl Candidates<'_> {
    /// In the review, choosing a candidate or a moment's better move opens its line. Where the game goes on,
    /// it is played as usual.
    fn line_from(&self, point: Point, game: &GameButtons) -> Option<LineAction> {
        let go = &game.go;
        let opens = **game.mode == Mode::Review && game.lines.line().is_none() && !go.is_live();
        if let Some(moment) = self.reviewer.open_moment(go).filter(|_| opens)
            && moment.explanation.better == Move::Place(point)
        {
            return Some(LineAction::Play {
                from: moment.before,
                lines: vec![moment.explanation.better_line()],
            });
        }
        let all = candidates(&self.analysis, &self.inspector, go, &self.view.position);
        let candidate = all.iter().find(|candidate| opens && candidate.play == Move::Place(point))?;
        Some(LineAction::Open { from: go.node(), moves: candidate.line.clone(), shown: 1 })
    }
}

pub fn take_point(
    mut screen: Screen,
    game: GameButtons,
    candidates: Candidates,
    tool: Res<ChosenTool>,
    input: Res<MoveInput>,
    mut cursor: ResMut<BoardCursor>,
) {
    let line_from = |point| candidates.line_from(point, &game);
    let play = |point| Action::Play(Move::Place(point)).into();
    let (verb, message): (_, fn(Point) -> BoxedMessage) = match **game.mode {
        Mode::Edit if *tool != ChosenTool::Move => ("hint-place", |point| EditAction::UseTool(point).into()),
        Mode::Guess => ("guess", play),
        _ if game.lines.line().is_some() => {
            ("hint-place", |point| LineAction::PlayOn(Move::Place(point)).into())
        }
        _ if cursor.aim.and_then(line_from).is_some() => ("hint-follow-line", play),
        _ if game.is_counting() => ("hint-mark-dead", |point| CountAction::ToggleDead(point).into()),
        _ if cursor.aim.is_some() && cursor.aim == input.unconfirmed => ("hint-confirm", play),
        _ => ("hint-place", play),
    };
    let has_result =
        **game.mode == Mode::Play && game.go.is_over() && matches!(game.go.phase(), Phase::Finished(_));
    cursor.cursor.keeps_aside = **game.mode == Mode::Review || has_result;
    let chosen =
        choose_point(&mut screen, View::whole(game.go.size()), candidates.view.turn, &mut cursor, Some(verb));
    screen.send(chosen.map(|point| line_from(point).map_or_else(|| message(point), Into::into)));
}
