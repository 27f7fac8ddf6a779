//! Marks and labels on the board.

use std::collections::BTreeMap;

use super::{Properties, value};
use crate::games::go::{Point, Size};

/// What is drawn on a point. SGF allows a point only one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Triangle,
    Square,
    Circle,
    Cross,
    Label(String),
}

const SHAPES: [(&str, Mark); 4] =
    [("TR", Mark::Triangle), ("SQ", Mark::Square), ("CR", Mark::Circle), ("MA", Mark::Cross)];

impl Properties {
    /// The node's marks and labels that are on the board.
    pub fn marks(&self, size: Size) -> BTreeMap<Point, Mark> {
        let mut marks = BTreeMap::new();
        for (name, shape) in SHAPES {
            marks.extend(self.points(name, size).into_iter().map(|point| (point, shape.clone())));
        }
        let labels = self.values("LB").filter_map(label).filter(|&(point, _)| size.contains(point));
        marks.extend(labels.map(|(point, raw)| (point, Mark::Label(value::unescape(raw)))));
        marks
    }

    /// Replaces whatever is on `point`, and leaves every other property as it was written.
    pub fn set_mark(&mut self, size: Size, point: Point, mark: Option<&Mark>) {
        for (name, shape) in SHAPES {
            self.set_listed(name, size, point, mark == Some(&shape));
        }
        let others = self.values("LB").filter(|raw| label(raw).is_none_or(|(other, _)| other != point));
        let mut labels: Vec<_> = others.map(str::to_owned).collect();
        if let Some(Mark::Label(text)) = mark {
            labels.push(format!("{}:{}", value::write_point(point), value::escape(text).replace(':', r"\:")));
        }
        self.set_raw("LB", labels);
    }

    /// Puts `point` in a list of points, or takes it out.
    pub fn set_listed(&mut self, name: &str, size: Size, point: Point, listed: bool) {
        let points = self.points(name, size);
        if points.contains(&point) != listed {
            let others = points.into_iter().filter(|&other| other != point);
            self.set_points(name, others.chain(listed.then_some(point)));
        }
    }
}

fn label(raw: &str) -> Option<(Point, &str)> {
    let (point, text) = raw.split_once(':')?;
    Some((value::read_point(point)?, text))
}
