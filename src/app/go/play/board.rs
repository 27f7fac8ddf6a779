//! Shows the session on the board.

use bevy::prelude::*;

use crate::app::go::state::Go;
use crate::app::go::view::{BoardPosition, BoardView, Source};
use crate::games::go::ByColour;
use crate::games::go::session::Phase;

/// What the player has asked to have on the board, besides the stones.
#[derive(Resource, Default)]
pub struct Aids {
    pub numbers: bool,
    pub count: bool,
}

pub fn follow_session(go: Res<Go>, aids: Res<Aids>, mut view: ResMut<BoardView>) {
    let is_counted = aids.count || go.has_count();
    let source = Source::Session { revision: go.revision(), is_counted };
    view.shows_numbers = aids.numbers;
    if let Some(kept) = view.spare.take_if(|spare| spare.source == source) {
        view.spare = Some(std::mem::replace(&mut view.position, kept));
    }
    if view.position.source == source {
        return;
    }
    let (game, is_players_turn) = (go.game(), go.phase() == Phase::Playing && !go.is_computers_turn());
    view.position = BoardPosition {
        marks: go.marks(),
        comment: go.comment().trim_matches(['\n', '\r']).to_owned(),
        move_annotation: go.record().tree().properties(go.node()).move_annotation(),
        count: is_counted.then(|| go.count()),
        dead: if is_counted { go.dead_stones().clone() } else { default() },
        open_borders: if go.can_resume() { game.open_borders(go.dead_stones()) } else { default() },
        in_atari: if is_players_turn { game.groups_in_atari() } else { default() },
        praise: ByColour::from_fn(|side| (go.is_over() && go.is_at_end()).then(|| go.praise(side))?),
        is_time_to_pass: go.is_time_to_pass(),
        ..BoardPosition::of(source, game)
    };
}
