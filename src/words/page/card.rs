//! One moment on the page: its heading, its words and its diagrams.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};

use crate::games::go::record::{Mark, Record};
use crate::games::go::review::{Explanation, Moment};
use crate::games::go::{Diagram, Game, Line, Move, Point};
use crate::words::moments::Voice;

/// The label of the better point.
const BETTER: &str = "A";
/// A line's first move that is more lines than this from the rest is named under the diagram, and not drawn.
const NEAR: u8 = 4;
/// The distance between the lines of a small diagram, in `em`.
const SMALL_PITCH: f32 = 1.05;

pub fn card(record: &Record, number: usize, moment: &Moment, voice: Voice) -> Markup {
    let (found, colour) = (&moment.explanation, moment.colour());
    let comment = record.tree().properties(moment.after).text("C").filter(|text| !text.trim().is_empty());
    let mut start = record.game_at(moment.before);
    start.set_to_play(colour);
    let lines = [found.played_line(), found.better_line()].into_iter().zip(voice.line_names(found));
    html! {
        article id=(super::anchor(colour, number)) {
            h3 {
                span.badge.(colour.name()).good[moment.is_good] { (number) }
                " " (voice.title(moment)) " "
                span.facts { (voice.moves(moment)) " · " b { (voice.cost(moment)) } }
            }
            .columns {
                (position(record, moment, voice))
                .words {
                    p { (voice.tell(moment)) }
                    @if let Some(people) = voice.among_people(moment) {
                        p { (people) }
                    }
                    @if let Some(comment) = comment {
                        blockquote { span.aside { (voice.text.get("page-comment")) } p { (comment.trim()) } }
                    }
                    // The large diagram shows a line of one move already.
                    @for (moves, name) in lines.filter(|(moves, _)| moves.len() > 1) {
                        (line(Line::new(start.clone(), moves), found, &name))
                    }
                }
            }
        }
    }
}

/// The board after the move, with a key to its marks.
fn position(record: &Record, moment: &Moment, voice: Voice) -> Markup {
    let (found, text, game) = (&moment.explanation, voice.text, record.game_at(moment.after));
    let (played, other, (mark, sign, name)) = match moment.is_good {
        true => (found.better, found.played, (Mark::Cross, "×", "page-key-natural")),
        false => (found.played, found.better, (Mark::Label(BETTER.into()), BETTER, "page-key-better")),
    };
    let mut marks = BTreeMap::from_iter(found.marked().map(|point| (point, Mark::Triangle)));
    marks.extend(other.point().map(|point| (point, mark)));
    marks.extend(played.point().map(|point| (point, Mark::Circle)));
    let entry = |sign: &str, name: &str, play: Move| {
        let point = play.point().map_or_else(|| text.get("a-pass"), |point| voice.size.point_name(point));
        let words = text.with(name, [("point", point.into()), ("move", moment.move_number.into())]);
        html! { span { @if play != Move::Pass { b { (sign) } " " } (words) } " " }
    };
    let triangles = marks.iter().filter(|(_, mark)| **mark == Mark::Triangle).map(|(&point, _)| point);
    let spoken_of = triangles_name(&record.game_at(moment.before), &Vec::from_iter(triangles));
    html! {
        figure.position {
            // A diagram escapes the text in it.
            (PreEscaped(Diagram::marked(game.board().clone(), marks).to_string()))
            figcaption {
                (entry("○", "page-key-played", played))
                (entry(sign, name, other))
                @if let Some(name) = spoken_of { span { b { "△" } " " (text.get(name)) } }
            }
        }
    }
}

/// The key's message for the triangles, if there are any.
fn triangles_name(before: &Game, points: &[Point]) -> Option<&'static str> {
    let are_stones = points.iter().any(|&point| before.board().get(point).is_some());
    (!points.is_empty()).then_some(if are_stones { "page-key-stones" } else { "page-key-points" })
}

fn line(line: Line, found: &Explanation, name: &str) -> Markup {
    let mut points = line.moves.iter().map(|play| play.point());
    let first = points.next().flatten();
    let mut place = Vec::from_iter(points.flatten());
    let is_near = |place: &[Point], point: Point| {
        place.is_empty() || place.iter().any(|&other| other.lines_to(point) <= NEAR)
    };
    let near = Vec::from_iter(found.marked().chain(first).filter(|&point| is_near(&place, point)));
    place.extend(near);
    let diagram = Diagram::of_line(&line, &place);
    // Its margins are as wide as a column and a half.
    let width = (diagram.columns() as f32 + 1.5) * SMALL_PITCH;
    html! {
        figure.line style=(format!("width:{width:.1}em")) {
            figcaption { (name) }
            (PreEscaped(diagram.to_string()))
        }
    }
}
