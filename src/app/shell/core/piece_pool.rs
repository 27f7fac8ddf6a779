//! Sprites for a view that works out all of its pieces at once.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::piece::Piece;
use super::scene::Scene;

/// One system's own sprites. They are spawned as they are needed, and go when the scene is left.
#[derive(SystemParam)]
pub struct PiecePool<'w, 's> {
    commands: Commands<'w, 's>,
    scene: Res<'w, State<Scene>>,
    entities: Local<'s, Vec<Entity>>,
    pieces: Query<'w, 's, &'static Piece>,
}

impl PiecePool<'_, '_> {
    /// Shows these and no others. A piece that is as it was, at the same place in the list, is not drawn again.
    pub fn show(&mut self, pieces: impl IntoIterator<Item = Piece>) {
        // They went with the scene.
        if self.entities.first().is_some_and(|&entity| !self.pieces.contains(entity)) {
            self.entities.clear();
        }
        let mut wanted = pieces.into_iter().fuse();
        for &entity in &*self.entities {
            let piece = wanted.next().unwrap_or_default();
            if self.pieces.get(entity).is_ok_and(|shown| *shown != piece) {
                self.commands.entity(entity).insert(piece);
            }
        }
        let spawn = |piece| self.commands.spawn((piece, DespawnOnExit(**self.scene))).id();
        self.entities.extend(wanted.map(spawn));
    }
}
