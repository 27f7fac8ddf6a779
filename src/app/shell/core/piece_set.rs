//! A view's pieces as entities, each with a component that says what it is.

use std::collections::HashMap;
use std::hash::Hash;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::motion::Motion;
use super::piece::Piece;
use super::scene::Scene;

/// The pieces that have the component `K`, which tells each from the others. They go when the scene is left.
#[derive(SystemParam)]
pub struct PieceSet<'w, 's, K: Component> {
    commands: Commands<'w, 's>,
    scene: Res<'w, State<Scene>>,
    pieces: Query<'w, 's, (Entity, &'static K, &'static Piece)>,
}

impl<K: Component + Eq + Hash> PieceSet<'_, '_, K> {
    /// Shows these and no others. `arrive` says how a new one comes, and `leave` how an old one goes.
    ///
    /// Those that are there when the scene is entered do not arrive.
    pub fn show(
        &mut self,
        wanted: impl IntoIterator<Item = (K, Piece)>,
        mut arrive: impl FnMut(&K, &Piece) -> Option<Motion>,
        mut leave: impl FnMut(&K, &mut Piece) -> Option<Motion>,
    ) {
        let mut wanted: HashMap<K, Piece> = wanted.into_iter().collect();
        for (entity, key, piece) in &self.pieces {
            match wanted.remove(key) {
                Some(now) if now == *piece => {}
                Some(now) => _ = self.commands.entity(entity).insert(now),
                None => {
                    let mut last = piece.clone();
                    match leave(key, &mut last) {
                        Some(motion) => _ = self.commands.entity(entity).remove::<K>().insert((last, motion)),
                        None => self.commands.entity(entity).despawn(),
                    }
                }
            }
        }
        for (key, piece) in wanted {
            let motion = if self.scene.is_changed() { None } else { arrive(&key, &piece) };
            let mut entity = self.commands.spawn((key, piece, DespawnOnExit(**self.scene)));
            motion.map(|motion| entity.insert(motion));
        }
    }

    /// Sets a piece moving where it is. Says whether there is one.
    pub fn stir(&mut self, is_it: impl Fn(&K) -> bool, motion: Motion) -> bool {
        let found = self.pieces.iter().find(|(_, key, _)| is_it(key));
        found.map(|(entity, ..)| _ = self.commands.entity(entity).try_insert(motion)).is_some()
    }

    /// Shows a piece only for as long as it moves.
    pub fn flash(&mut self, piece: Piece, motion: Motion) {
        self.commands.spawn((piece, motion.and_go(), DespawnOnExit(**self.scene)));
    }
}
