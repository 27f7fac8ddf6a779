//! A moment's marks on the board, and the annotation of its move.
//! `PLRT` lists the triangles that were added, `PLRO` the circle, and `PLRA` names the annotation.

use crate::games::go::record::{Properties, value};
use crate::games::go::review::Moment;
use crate::games::go::{Point, Size};

/// Each list of points, with the private one that says which of them are ours.
const CIRCLES: (&str, &str) = ("CR", "PLRO");
const TRIANGLES: (&str, &str) = ("TR", "PLRT");
const ANNOTATION: &str = "PLRA";
const GOOD: &str = "TE";
const BAD: &str = "BM";
const USUAL_EMPHASIS: &str = "1";

/// Whether a property is one of the three private ones.
pub fn is_account(name: &str) -> bool {
    [CIRCLES.1, TRIANGLES.1, ANNOTATION].contains(&name)
}

pub fn add(properties: &mut Properties, size: Size, moment: &Moment) {
    add_points(properties, size, CIRCLES, moment.explanation.better.point().into_iter());
    add_points(properties, size, TRIANGLES, moment.explanation.marked());
    if properties.move_annotation().is_none() {
        let name = if moment.is_good { GOOD } else { BAD };
        properties.set_text(name, USUAL_EMPHASIS);
        properties.set_text(ANNOTATION, name);
    }
}

pub fn remove(properties: &mut Properties, size: Size) {
    for (name, account) in [CIRCLES, TRIANGLES] {
        let ours = properties.points(account, size);
        properties.remove(account);
        let is_theirs = |raw: &&str| value::read_point(raw).is_none_or(|point| !ours.contains(&point));
        let theirs = Vec::from_iter(properties.values(name).filter(is_theirs).map(str::to_owned));
        properties.set_raw(name, theirs);
        // Another program may have joined the points into rectangles.
        let left = properties.points(name, size);
        if left.iter().any(|point| ours.contains(point)) {
            properties.set_points(name, left.into_iter().filter(|point| !ours.contains(point)));
        }
    }
    let added = properties.text(ANNOTATION).filter(|name| [GOOD, BAD].contains(&name.as_str()));
    if let Some(name) = added.filter(|name| properties.values(name).eq([USUAL_EMPHASIS])) {
        properties.remove(&name);
    }
    properties.remove(ANNOTATION);
}

/// Marks the points that have no mark yet. The player's list stays as it was written, rectangles and all.
fn add_points(
    properties: &mut Properties,
    size: Size,
    (name, account): (&str, &str),
    points: impl Iterator<Item = Point>,
) {
    let (taken, mut ours) = (properties.marks(size), Vec::from_iter(points));
    ours.retain(|point| !taken.contains_key(point));
    ours.sort();
    ours.dedup();
    let theirs = properties.values(name).map(str::to_owned);
    let all = Vec::from_iter(theirs.chain(ours.iter().copied().map(value::write_point)));
    properties.set_raw(name, all);
    properties.set_points(account, ours);
}
