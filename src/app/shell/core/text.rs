//! The catalogue of the language that is shown.

use bevy::prelude::*;

use crate::store::Language;
use crate::words::Catalogue;
pub use crate::words::{MISSING, Value, sources};

#[derive(Resource, Default, Deref)]
pub struct Text(Catalogue);

impl Text {
    pub fn new(language: Language) -> Text {
        Text(Catalogue::new(language))
    }
}
