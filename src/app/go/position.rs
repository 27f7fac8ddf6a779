//! What is too slow to work out about the position in every frame.

use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::school::School;
use super::{Go, Looking};
use crate::games::go::lessons::Attempt;
use crate::games::go::record::Mark;
use crate::games::go::session::Phase;
use crate::games::go::{Count, Game, Margin, Outcome, Point};

#[derive(Resource, Default)]
pub struct Position {
    /// The same for as long as an engine would see the same position.
    pub key: u64,
    pub count: Option<Count>,
    pub marks: BTreeMap<Point, Mark>,
    pub comment: String,
    /// The groups of the side to play that have one liberty, each with that liberty.
    pub in_atari: Vec<(Vec<Point>, Point)>,
}

/// The game whose board is drawn: the lesson's, if one is open.
#[derive(SystemParam)]
pub struct OnBoard<'w> {
    pub go: Res<'w, Go>,
    pub school: Res<'w, School>,
}

impl OnBoard<'_> {
    pub fn game(&self) -> &Game {
        self.school.attempt.as_ref().map_or(self.go.game(), Attempt::game)
    }
}

pub fn follow(
    shown: OnBoard,
    looking: Res<Looking>,
    mut position: ResMut<Position>,
    mut followed: Local<(u64, bool)>,
) {
    let OnBoard { go, school } = &shown;
    if let Some(attempt) = &school.attempt {
        if school.is_changed() {
            *position = Position { count: attempt.count(), marks: attempt.marks(), ..default() };
            *followed = default();
        }
        return;
    }
    let was_counted =
        matches!(go.phase(), Phase::Finished(Outcome::Draw | Outcome::Win(_, Margin::Points(_))));
    let is_marked = go.can_resume() || go.dead_stones().points().next().is_some();
    let wants_count = looking.shows_count || go.phase() == Phase::Counting || was_counted && is_marked;
    if std::mem::replace(&mut *followed, (go.revision(), wants_count)) != *followed {
        let is_players_turn = go.phase() == Phase::Playing && !go.is_computers_turn();
        *position = Position {
            key: key(go.game()),
            count: wants_count.then(|| go.count()),
            marks: go.marks(),
            comment: go.comment(),
            in_atari: if is_players_turn { in_atari(go.game()) } else { Vec::new() },
        };
    }
}

pub fn key(game: &Game) -> u64 {
    let mut hasher = DefaultHasher::new();
    (game.board().rows(), game.to_play(), game.move_count(), game.last_move()).hash(&mut hasher);
    (game.rules().name(), game.komi().to_string()).hash(&mut hasher);
    hasher.finish()
}

fn in_atari(game: &Game) -> Vec<(Vec<Point>, Point)> {
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    for (stone, colour) in game.board().stones() {
        if colour != game.to_play() || seen.contains(&stone) {
            continue;
        }
        let group = game.board().group(stone);
        seen.extend(group.iter().copied());
        if let [liberty] = game.board().liberties(&group)[..] {
            found.push((group, liberty));
        }
    }
    found
}
