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
    pieces: Query<'w, 's, &'static mut Piece>,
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
            if let Ok(mut piece) = self.pieces.get_mut(entity) {
                piece.set_if_neq(wanted.next().unwrap_or_default());
            }
        }
        let spawn = |piece| self.commands.spawn((piece, DespawnOnExit(**self.scene))).id();
        self.entities.extend(wanted.map(spawn));
    }
}
