//! Wrapping text, with the rules for Chinese punctuation that egui lacks.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextFormat, TextWrapping};
use bevy_egui::egui::{Galley, Painter};

const OPENING: &str = "“‘（《「『【";
const CLOSING: &str = "”’）》」』】，。、：；！？";
/// Each break that is moved lays the text out again, so a record's long comment keeps its later ones.
const MOST_MOVED: usize = 16;

/// No line starts with a closing mark, or ends with an opening one.
pub fn wrap_text(painter: &Painter, mut text: String, format: TextFormat, width: f32) -> Arc<Galley> {
    let lay_out = |text: &str| {
        let job = LayoutJob::single_section(text.into(), format.clone());
        painter.layout_job(LayoutJob { wrap: TextWrapping::wrap_at_width(width), ..job })
    };
    let mut galley = lay_out(&text);
    for _ in 0..MOST_MOVED {
        let better = first_better_break(&galley).and_then(|place| text.char_indices().nth(place));
        let Some((byte, _)) = better else { break };
        text.insert(byte, '\n');
        galley = lay_out(&text);
    }
    galley
}

/// Where the first line that breaks at a wrong place should, in characters from the start of the text.
fn first_better_break(galley: &Galley) -> Option<usize> {
    let may_break = |before: char, after: char| !OPENING.contains(before) && !CLOSING.contains(after);
    let mut start = 0;
    for (row, next) in galley.rows.iter().zip(galley.rows.iter().skip(1)) {
        let ends = row.glyphs.last().zip(next.glyphs.first()).filter(|_| !row.ends_with_newline);
        if ends.is_some_and(|(last, first)| !may_break(last.chr, first.chr))
            && let Some(before) = row.glyphs.windows(2).rposition(|pair| may_break(pair[0].chr, pair[1].chr))
        {
            return Some(start + before + 1);
        }
        start += row.glyphs.len() + usize::from(row.ends_with_newline);
    }
    None
}
