//! What a run of the window starts from.

use std::path::PathBuf;

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::scene::Scene;
use crate::store::Language;

/// What the command line asked of the window.
#[derive(Resource, Clone, Default)]
pub struct Options {
    pub scene: Scene,
    pub seed: Option<u64>,
    pub data_dir: Option<PathBuf>,
    pub language: Option<Language>,
    pub record: Option<PathBuf>,
}

impl Options {
    /// Where the saves are.
    pub fn data_folder(&self) -> PathBuf {
        crate::store::data_folder(self.data_dir.clone())
    }
}

/// Where all chance in the app comes from.
#[derive(Resource, Clone, Copy)]
pub struct Seed(pub u64);

impl Seed {
    /// A generator for one game alone, so that playing one does not change another's luck.
    pub fn rng(self) -> StdRng {
        StdRng::seed_from_u64(self.0)
    }
}
