//! Saves the game after every change, and keeps each finished one in the archive.

use bevy::prelude::*;

use super::proposal::Proposal;
use super::school::School;
use super::teacher::Teacher;
use super::{Go, InView, Looking, SCENE};
use crate::app::shell::core::{Options, Saves};
use crate::games::go::session::Session;
use crate::store::GoSave;

/// Between moves, a running clock is saved after so many seconds.
const CLOCK_STEP: u64 = 5;

/// Whatever else is saved changes only along with one of these.
#[derive(Resource, PartialEq)]
pub struct Kept {
    revision: u64,
    clock: Option<u64>,
    lesson: usize,
    shows_numbers: bool,
    warns_of_atari: bool,
}

impl Kept {
    fn of(go: &Go, school: &School, looking: &Looking, teacher: &Teacher) -> Kept {
        Kept {
            revision: go.revision(),
            clock: go.running_time_left().map(|left| left.as_secs() / CLOCK_STEP),
            lesson: school.index,
            shows_numbers: looking.shows_numbers,
            warns_of_atari: teacher.warns_of_atari,
        }
    }
}

pub fn restore(world: &mut World) {
    let save: GoSave = world.resource::<Saves>().load().unwrap_or_default();
    let GoSave { file, may_overwrite, terms, computer, kept_as, .. } = save;
    let mut go =
        Go { session: Session::restore(save.session), file, may_overwrite, terms, computer, kept_as };
    if world.resource::<Options>().scene == SCENE && go.is_all_for_archive() {
        go = Go { terms: go.next_terms(), ..default() };
    }
    // A player who comes back needs a look at the board before the clock goes on.
    let is_players_clock = go.running_clock().is_some() && !go.is_computers_turn();
    if is_players_clock {
        go.set_paused(true);
    }
    let (school, looking) = (
        School { index: save.lesson, ..default() },
        Looking { shows_numbers: save.shows_numbers, ..default() },
    );
    let mut teacher = Teacher::default();
    teacher.warns_of_atari = save.warns_of_atari;
    world.insert_resource(Kept::of(&go, &school, &looking, &teacher));
    world.insert_resource(Proposal::resuming(&go));
    world.insert_resource(go);
    world.insert_resource(school);
    world.insert_resource(looking);
    world.insert_resource(teacher);
}

pub fn keep(
    mut go: ResMut<Go>,
    (school, looking, teacher): (Res<School>, Res<Looking>, Res<Teacher>),
    (in_view, mut exits): (Res<InView>, MessageReader<AppExit>),
    mut kept: ResMut<Kept>,
    mut saves: ResMut<Saves>,
) {
    let is_leaving = exits.read().count() > 0 || in_view.is_changed() && !in_view.0;
    let has_changed = kept.set_if_neq(Kept::of(&go, &school, &looking, &teacher));
    if !(has_changed || is_leaving && go.running_clock().is_some()) {
        return;
    }
    // Another game of the file is not the one that has that name.
    if !go.has_ended_here() {
        go.kept_as = None;
    }
    if go.is_finished_here() {
        let name = go.kept_as.get_or_insert_with(|| saves.new_game_name()).clone();
        saves.archive_game(name, go.snapshot());
    }
    saves.save(GoSave {
        session: go.snapshot(),
        file: go.file.clone(),
        may_overwrite: go.may_overwrite,
        terms: go.terms.clone(),
        computer: go.computer,
        kept_as: go.kept_as.clone(),
        lesson: school.index,
        shows_numbers: looking.shows_numbers,
        warns_of_atari: teacher.warns_of_atari,
    });
}
