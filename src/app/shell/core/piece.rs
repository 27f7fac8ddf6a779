//! Pieces: pictures at places on the stage, which views set and the shell draws.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect};
use serde::Deserialize;

use super::art::Picture;

/// From the bottom up. Panels and text lie between `Marks` and `Air`, and dialogs over all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Layer {
    Backdrop,
    Furniture,
    #[default]
    Board,
    Pieces,
    Marks,
    Air,
}

/// A picture where it comes to rest.
#[derive(Component, Clone, PartialEq)]
#[require(Sprite, Pose)]
pub struct Piece {
    /// `None` hides the piece.
    pub picture: Option<Picture>,
    pub rect: Rect,
    pub layer: Layer,
    /// Its place within the layer, from the bottom.
    pub order: u8,
    /// Degrees clockwise.
    pub turn: f32,
    pub opacity: f32,
}

impl Piece {
    pub fn new(picture: Picture, rect: Rect, layer: Layer) -> Piece {
        Piece { picture: Some(picture), rect, layer, ..default() }
    }
}

impl Default for Piece {
    fn default() -> Piece {
        Piece { picture: None, rect: Rect::ZERO, layer: default(), order: 0, turn: 0.0, opacity: 1.0 }
    }
}

/// How a piece that is on the move differs from one at rest.
#[derive(Component, Clone, PartialEq)]
pub struct Pose {
    pub offset: egui::Vec2,
    pub scale: egui::Vec2,
    pub turn: f32,
    pub opacity: f32,
    /// Shown in place of its own.
    pub picture: Option<Picture>,
}

impl Pose {
    pub const REST: Pose =
        Pose { offset: egui::Vec2::ZERO, scale: egui::Vec2::ONE, turn: 0.0, opacity: 1.0, picture: None };

    pub fn at(offset: egui::Vec2) -> Pose {
        Pose { offset, ..Pose::REST }
    }

    pub fn scaled(self, scale: f32) -> Pose {
        Pose { scale: egui::Vec2::splat(scale), ..self }
    }

    pub fn turned(self, turn: f32) -> Pose {
        Pose { turn, ..self }
    }

    pub fn unseen(self) -> Pose {
        Pose { opacity: 0.0, ..self }
    }
}

impl Default for Pose {
    fn default() -> Pose {
        Pose::REST
    }
}
