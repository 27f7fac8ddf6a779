//! The interface scale, which each panel and dialog takes as far as it has room.

use bevy_egui::egui::{Context, Id};

use super::theme::SMALLEST;
use crate::app::shell::core::Stage;
use crate::store::Language;

const LEAST: f32 = 0.8;
const HEADING: f32 = 28.0;
const STEP: f32 = 0.025;

/// What a panel or dialog may scale its contents by. It only ever gives way, so that type does not jump about.
#[derive(Clone, Copy)]
pub struct Zoom {
    pub factor: f32,
    of: Id,
    /// What it was fitted for.
    terms: (Stage, Language),
}

impl Zoom {
    pub fn of(id: Id, context: &Context, stage: &Stage, language: Language) -> Zoom {
        let terms = (*stage, language);
        let kept = context.data(|data| data.get_temp::<Zoom>(id)).filter(|kept| kept.terms == terms);
        kept.unwrap_or(Zoom { factor: stage.zoom, of: id, terms })
    }

    /// Gives way for the next frame if `used` was more than `room`, and says whether it did.
    pub fn fit(self, context: &Context, used: f32, room: f32) -> bool {
        let gives_way = used > room + 1.0 && self.factor > LEAST;
        if gives_way {
            // The height of wrapped text goes with the square of its size.
            let factor = (self.factor * (room / used).sqrt()).min(self.factor - STEP).max(LEAST);
            context.data_mut(|data| data.insert_temp(self.of, Zoom { factor, ..self }));
        }
        gives_way
    }
}

/// A size of type at this factor, which makes none too small to read. Headings are large enough.
pub fn type_size(size: f32, factor: f32) -> f32 {
    let factor = if size >= HEADING { factor.min(1.0) } else { factor };
    (size * factor).round().max(SMALLEST)
}
