//! The marks and the winning lines, which are drawn as strokes.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, vec2};

use super::geometry::{grid, ninth, rect_of};
use super::state::{Current, Refused};
use crate::app::shell::core::{Drawing, Layer, Layout, Motion, Picture, Piece, PieceSet, Skins, Sound};
use crate::app::shell::ui::theme::{BLUE, GOLD, TEXT, Tone};
use crate::games::tictactoe::{Cell, Line, Mark, Outcome, Spot};

const STROKE: Duration = Duration::from_millis(220);
/// What a mark completes is drawn as the mark is finished.
const FOLLOWING: Duration = Duration::from_millis(170);

/// Something that is drawn on the board.
#[derive(Component, PartialEq, Eq, Hash)]
pub enum PlacedMark {
    In(Spot, Mark),
    /// Across a small board that it has won.
    Over(Cell, Mark),
    WinningLine(Line),
}

pub fn tone(mark: Mark) -> Tone {
    if mark == Mark::X { GOLD } else { BLUE }
}

/// A mark of which this share has been drawn.
pub fn picture(mark: Mark, colour: Color32, share: f32) -> Picture {
    Strokes::picture(Some(mark), colour, share)
}

#[derive(Hash)]
struct Strokes {
    /// `None` is a winning line.
    mark: Option<Mark>,
    colour: Color32,
    percent: u8,
}

impl Strokes {
    fn picture(mark: Option<Mark>, colour: Color32, share: f32) -> Picture {
        Picture::of(Strokes { mark, colour, percent: (share * 100.0) as u8 })
    }
}

impl Drawing for Strokes {
    fn svg(&self, pixels: UVec2, _: Skins) -> String {
        let long = 14.0 * pixels.x as f32 / pixels.y as f32;
        let ((width, height), paths) = match self.mark {
            Some(Mark::X) => {
                ((143.0, 143), vec![("M40 40l63 63".into(), 89.2), ("M103 40l-63 63".into(), 89.2)])
            }
            Some(Mark::O) => {
                ((143.0, 143), vec![("M71.5 36a35.5 35.5 0 0 0 0 71a35.5 35.5 0 0 0 0-71".into(), 223.1)])
            }
            None => ((long, 14), vec![(format!("M7 7H{}", long - 7.0), long - 14.0)]),
        };
        let drawn = f32::from(self.percent) / 100.0 * paths.len() as f32;
        let begun = paths
            .iter()
            .zip(0_u8..)
            .map(|(path, before)| (path, drawn - f32::from(before)))
            .filter(|one| one.1 > 0.0);
        let paths = String::from_iter(begun.map(|((path, length), share)| {
            format!(r#"<path d="{path}" stroke-dasharray="{} 9999"/>"#, length * share)
        }));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" fill="none" stroke="{}"
            stroke-width="14" stroke-linecap="round">{paths}</svg>"#,
            self.colour.to_hex()
        )
    }
}

pub fn show_marks(
    layout: Layout,
    series: Current,
    skins: Res<Skins>,
    mut refusals: MessageReader<Refused>,
    mut marks: PieceSet<PlacedMark>,
) {
    let (grid, position) = (grid(&layout, series.variant()), series.position());
    let draw = |placed: &PlacedMark, share| match *placed {
        PlacedMark::In(_, mark) | PlacedMark::Over(_, mark) => {
            picture(mark, tone(mark).of(skins.theme), share)
        }
        PlacedMark::WinningLine(_) => Strokes::picture(None, TEXT.of(skins.theme), share),
    };
    let won = Cell::all().filter_map(|board| match position.small_outcome(board)? {
        Outcome::Win(mark) => Some(PlacedMark::Over(board, mark)),
        Outcome::Draw => None,
    });
    let small = position.spots().filter_map(|spot| Some(PlacedMark::In(spot, position.at(spot)?)));
    let wanted =
        small.chain(won).chain(position.winning_lines().map(PlacedMark::WinningLine)).map(|placed| {
            let piece = |rect, layer| Piece::new(draw(&placed, 1.0), rect, layer);
            let piece = match placed {
                PlacedMark::In(spot, _) => {
                    let opacity =
                        if position.small_outcome(spot.small_board()).is_some() { 0.14 } else { 1.0 };
                    Piece { opacity, ..piece(rect_of(&grid, spot), Layer::Pieces) }
                }
                PlacedMark::Over(board, _) => Piece { order: 1, ..piece(ninth(&grid, board), Layer::Pieces) },
                PlacedMark::WinningLine([first, middle, last]) => {
                    let along = ninth(&grid, last).center() - ninth(&grid, first).center();
                    let rect = Rect::from_center_size(
                        ninth(&grid, middle).center(),
                        vec2(along.length() + 84.0, 8.0),
                    );
                    Piece { turn: along.angle().to_degrees(), ..piece(rect, Layer::Marks) }
                }
            };
            (placed, piece)
        });
    let arrive = |placed: &PlacedMark, _: &Piece| {
        let motion = Motion::draw(|share| draw(placed, share), STROKE);
        Some(if let PlacedMark::In(..) = placed {
            motion.sounding(Sound("mark"), 0.0)
        } else {
            motion.after(FOLLOWING)
        })
    };
    marks.show(wanted, arrive, |_, _| None);

    for &Refused(spot) in refusals.read() {
        let rect = rect_of(&grid, spot);
        let shake = Motion::shake(0.1 * rect.width()).sounding(Sound("refused"), 0.0);
        if !marks.stir(|placed| matches!(placed, PlacedMark::In(at, _) if *at == spot), shake.clone())
            && !series.is_computers_turn()
        {
            let ghost = Piece::new(draw(&PlacedMark::In(spot, position.to_move()), 1.0), rect, Layer::Pieces);
            marks.flash(Piece { opacity: 0.6, ..ghost }, shake);
        }
    }
}
