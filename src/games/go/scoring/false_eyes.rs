//! False eyes: enclosed points that their owner must fill once the dame are gone.
//!
//! The players take the dame in turn, so the owner gets one of any two that make the same connection
//! (miai). The owner also has the benefit of the first move.

use std::collections::BTreeSet;

use crate::games::go::reading::regions::{Territory, empty_regions, encloser, is_open_ground, regions};
use crate::games::go::{Board, Colour, Grid, Point};

/// The points of `colour`'s in `enclosed` that will be the last liberty of some of its stones.
pub fn points_to_fill(living: &Board, enclosed: &Territory, colour: Colour) -> Vec<Point> {
    let size = living.size();
    let mut ground = Grid::from_fn(size, |point| match living.get(point) {
        Some(stone) if stone == colour => PointKind::Stone,
        None if enclosed[point] == Some(colour) => PointKind::EyeSpace,
        None if enclosed[point].is_none() => PointKind::Dame,
        _ => PointKind::Opposing,
    });
    for region in empty_regions(living) {
        if encloser(living, &region).is_none() && is_open_ground(living, &region, colour) {
            region.into_iter().for_each(|point| ground[point] = PointKind::EyeSpace);
        }
    }
    let mut unfilled: Vec<_> = size.points().filter(|&point| enclosed[point] == Some(colour)).collect();
    let mut filled = Vec::new();
    // Filling one false eye can leave the stones that it joins with only the next.
    loop {
        let before = filled.len();
        filled.extend(unfilled.extract_if(.., |&mut point| {
            let is_false = must_fill(&ground, point);
            if is_false {
                ground[point] = PointKind::Stone;
            }
            is_false
        }));
        if filled.len() == before {
            return filled;
        }
    }
}

/// What a point is to the owner.
#[derive(Clone, Copy, PartialEq)]
enum PointKind {
    Stone,
    /// Its territory, or open ground.
    EyeSpace,
    Dame,
    Opposing,
}

/// Stones and eye space that are connected, or can be whoever plays first.
#[derive(Clone, Default)]
struct Group {
    dame: BTreeSet<Point>,
    has_eye_space: bool,
    /// Whether it touches the point in question.
    is_adjacent: bool,
}

fn must_fill(ground: &Grid<PointKind>, eye: Point) -> bool {
    let size = ground.size();
    let is_own = |point| point != eye && matches!(ground[point], PointKind::Stone | PointKind::EyeSpace);
    let is_stone = |point| point != eye && ground[point] == PointKind::Stone;
    let lacks_eye_space = |next| is_stone(next) && size.flood_until(next, is_stone, is_own).is_some();
    if !size.neighbours(eye).any(lacks_eye_space) {
        return false;
    }
    let dame_beside = |point| size.neighbours(point).filter(|&next| ground[next] == PointKind::Dame);
    let group = |points: Vec<Point>| Group {
        dame: points.iter().copied().flat_map(dame_beside).collect(),
        has_eye_space: points.iter().any(|&point| ground[point] == PointKind::EyeSpace),
        is_adjacent: size.neighbours(eye).any(|next| points.contains(&next)),
    };
    let mut groups: Vec<_> = regions(size, is_own).into_iter().map(group).collect();
    // A connection to any eye space will do.
    merge(&mut groups, |group| group.has_eye_space);
    connect_miai(&mut groups);
    let first_moves: BTreeSet<_> =
        groups.iter().filter(|group| !group.has_eye_space).flat_map(|group| &group.dame).copied().collect();
    let saves = |first_move: Option<Point>| {
        let mut groups = groups.clone();
        if let Some(point) = first_move {
            merge(&mut groups, |group| group.dame.contains(&point)).dame.extend(dame_beside(point));
            groups.iter_mut().for_each(|group| _ = group.dame.remove(&point));
        }
        connect_miai(&mut groups);
        groups.iter().filter(|group| group.is_adjacent).count() == 1
    };
    !saves(None) && !first_moves.into_iter().map(Some).any(saves)
}

/// Merges groups for as long as any two share two dame.
fn connect_miai(groups: &mut Vec<Group>) {
    let mut settled = 0;
    while let Some(group) = groups.get(settled).cloned() {
        let shares_two = |other: &Group| other.dame.intersection(&group.dame).nth(1).is_some();
        if groups.iter().filter(|other| shares_two(other)).count() > 1 {
            merge(groups, shares_two);
            settled = 0;
        } else {
            settled += 1;
        }
    }
}

/// Replaces the `chosen` groups by one, which it gives.
fn merge(groups: &mut Vec<Group>, chosen: impl Fn(&Group) -> bool) -> &mut Group {
    let mut merged = Group::default();
    for group in groups.extract_if(.., |group| chosen(group)) {
        merged.dame.extend(group.dame);
        merged.has_eye_space |= group.has_eye_space;
        merged.is_adjacent |= group.is_adjacent;
    }
    groups.push_mut(merged)
}
