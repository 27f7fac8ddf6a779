//! A move that the rules refuse: its stone shakes, and the stones that forbid it are ringed.

use bevy::prelude::*;

use super::model::{Annotation, BoardView};
use super::stones::{Stone, stone_piece};
use crate::app::shell::core::{Layout, Motion, PieceSet, Sound};
use crate::games::go::{Game, Illegal, Move, Point};

/// A stone was to go here, and may not.
#[derive(Message)]
pub struct Refused(pub Point, pub Illegal);

impl Refused {
    /// `None` if the move is legal.
    pub fn of(game: &Game, play: Move) -> Option<Refused> {
        Some(Refused(play.point()?, game.check(play).err()?))
    }
}

pub fn show_refusal(
    mut refusals: MessageReader<Refused>,
    layout: Layout,
    mut view: ResMut<BoardView>,
    mut stones: PieceSet<Stone>,
    mut last: Local<Option<(u64, Point, Illegal)>>,
) {
    let geometry = view.geometry(&layout);
    let BoardView { position, annotations, .. } = &mut *view;
    let game = &position.game;
    if let Some(&Refused(point, cause)) = refusals.read().last() {
        let shake = Motion::shake(0.2 * geometry.pitch).sounding(Sound("refused"), 0.0);
        if !stones.stir(|stone| stone.point == point, shake.clone()) {
            stones.flash(stone_piece(&geometry, point, game.to_play(), 0.85), shake);
        }
        *last = Some((position.key, point, cause));
    }
    last.take_if(|(key, ..)| *key != position.key);
    let (point, culprits) = match *last {
        Some((_, point, Illegal::Suicide)) => (point, game.stones_around(point)),
        Some((_, point, Illegal::Ko)) => {
            (point, Vec::from_iter(game.last_move().and_then(|last| last.1.point())))
        }
        Some((_, point, Illegal::Superko)) => (point, Vec::new()),
        _ => return,
    };
    annotations.extend(culprits.into_iter().map(Annotation::Danger).chain([Annotation::Cross(point)]));
}
