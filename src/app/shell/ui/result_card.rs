//! The card that ends every game: who won and by how much, one thing that was done well, and what to do next.

use std::cmp::Ordering;
use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::{Component, Res, UVec2};
use bevy_egui::egui::{Color32, Painter, Rect, Vec2, vec2};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::button::Button;
use super::element::{Element, column, ornament, row, row_of, spacer};
use super::label::{caption, heading, line, paragraph};
use super::people::Avatar;
use super::theme::{BLUE, GOLD, GREEN, MAIN, MUTED, RAISED, RED, SMALL, TEXT};
use crate::app::shell::core::{Drawing, Layer, Motion, Picture, Piece, PieceSet, Pose, Skins, Text};
use crate::app::shell::input::Controls;

/// The group that holds a winner's face, and that the confetti falls in.
const CELEBRATION: &str = "celebration";
const CONFETTI: u8 = 44;
const FACE: f32 = 96.0;
/// A card that is narrower than this has its buttons one under the other.
const WIDE: f32 = 340.0;

/// How a game came out.
pub struct ResultCard<A> {
    /// For the people at the table. Between two of them, any win is `Greater`.
    pub result: Ordering,
    /// The winner, or all those who drew.
    pub avatars: Vec<Avatar>,
    pub headline: String,
    /// By how much, and how the running score stands.
    pub details: Vec<String>,
    pub rating: Option<RatingBar>,
    pub praise: Option<String>,
    pub again: Button<A>,
    pub second: Option<Button<A>>,
}

/// The player's way from one rank to the next.
pub struct RatingBar {
    pub ranks: [String; 2],
    /// From 0 to 1.
    pub before: f32,
    pub after: f32,
    /// The change in words.
    pub words: String,
}

impl<'a, A: 'a> ResultCard<A> {
    /// For a place as wide as this.
    pub fn element(self, width: f32) -> Element<'a, A> {
        let size = if self.avatars.len() > 2 { FACE / 2.0 } else { FACE };
        let faces = Vec::from_iter(self.avatars.iter().map(|avatar| avatar.portrait(size)));
        let faces = column![row![spacer(), faces, spacer()]].centred_vertically().grow(2.0).height(FACE);
        let is_won = self.result == Ordering::Greater;
        let kind_word =
            (self.result == Ordering::Less).then(|| paragraph("well-played").colour(GOLD).centred());
        let buttons = [Some(self.again.home(true)), self.second].into_iter().flatten();
        let buttons = match width {
            WIDE.. => row_of(buttons).height(50.0),
            _ => column![Vec::from_iter(buttons.map(|button| button.element().height(46.0)))],
        };
        column![
            if is_won { faces.group(CELEBRATION) } else { faces },
            heading(self.headline, (width / 10.5).clamp(26.0, 42.0))
                .colour(if is_won { GOLD } else { TEXT })
                .wrapping()
                .centred(),
            Vec::from_iter(self.details.into_iter().map(|words| paragraph(words).colour(MUTED).centred())),
            spacer().grow(0.5),
            self.rating.map(RatingBar::element),
            kind_word,
            self.praise.map(|praise| paragraph(praise).centred()),
            spacer(),
            buttons,
        ]
        .card()
        .padding(18.0, 18.0)
        .group("result-card")
    }
}

/// Words for a deed: to the one player, or by name to one of several.
pub fn praise_for(name: Option<String>, deed: String, text: &Text) -> String {
    let message = if name.is_some() { "best-moment-of" } else { "best-moment" };
    text.with(message, [("name", name.unwrap_or_default().into()), ("deed", deed.into())])
}

impl RatingBar {
    fn element<'a, A: 'a>(self) -> Element<'a, A> {
        let RatingBar { ranks: [rank, next], before, after, words } = self;
        let bar = ornament(move |painter: &Painter, track: Rect| {
            let change = if after > before { GREEN } else { MUTED };
            for (share, tone) in [(1.0, RAISED), (before.max(after), change), (before.min(after), MAIN)] {
                painter.rect_filled(track.split_left_right_at_fraction(share).0, 6.0, tone.on(painter));
            }
        });
        let ends =
            row![line(rank).strong().type_size(SMALL).compact(), bar.height(12.0), caption(next).compact()];
        column![ends, paragraph(words).type_size(SMALL).colour(MUTED).centred()].gap(4.0).padding(0.0, 8.0)
    }
}

/// A scrap of coloured paper.
#[derive(Component, PartialEq, Eq, Hash)]
pub struct Confetto(u8);

#[derive(Hash)]
struct Paper(Color32);

impl Drawing for Paper {
    fn svg(&self, _: UVec2, _: Skins) -> String {
        let rect =
            format!(r#"<rect x="1" y="1" width="12" height="7" rx="1.5" fill="{}"/>"#, self.0.to_hex());
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 14 9">{rect}</svg>"#)
    }
}

/// Throws confetti from a winner's face. It lands around the face, and lies there.
pub fn throw_confetti(controls: Res<Controls>, mut confetti: PieceSet<Confetto>) {
    let area = controls.all_widgets().find(|widget| widget.name == CELEBRATION).map(|widget| widget.rect);
    let scraps = area.into_iter().flat_map(|area| {
        let mut rng = StdRng::seed_from_u64(7);
        (0..CONFETTI).map(move |number| {
            let (inner, outer) = (Vec2::splat(0.62 * FACE), area.size() / 2.0);
            let way = Vec2::angled(TAU * (f32::from(number) + rng.random::<f32>()) / f32::from(CONFETTI));
            let offset = way * (inner + (outer - inner) * rng.random::<f32>());
            let paper = Paper([MAIN, GREEN, BLUE, RED][usize::from(number % 4)].dark);
            let rect = Rect::from_center_size(area.center() + offset, vec2(14.0, 9.0));
            let piece = Piece::new(Picture::of(paper), rect, Layer::Air);
            (Confetto(number), Piece { turn: rng.random_range(0.0..180.0), order: number, ..piece })
        })
    });
    let throw = |&Confetto(number): &Confetto, piece: &Piece| {
        let from = Pose::at(area?.center() - piece.rect.center()).scaled(0.3).turned(-540.0).unseen();
        let (delay, length) = (u64::from(number % 7) * 45, 700 + u64::from(number % 5) * 90);
        Some(Motion::arrive(from, Duration::from_millis(length)).after(Duration::from_millis(delay)))
    };
    confetti.show(scraps, throw, |_, _| None);
}
