//! Saves the game after every change, and keeps each finished one in the archive.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::analysis::Analysis;
use super::files::Files;
use super::lessons::Lessons;
use super::play::Aids;
use super::state::{Ended, GameInView, GameReplaced, Go, GoProgress, SCENE};
use crate::app::shell::core::{LoadPlayer, Options, Players, Quit, Saves, Step};
use crate::games::go::go_match::{Computer, Match};
use crate::games::go::review::Depth;
use crate::games::go::session::Session;
use crate::practice::PlayerId;
use crate::store::{GoSave, todays_date};

/// Between moves, a running clock is saved after so many seconds.
const CLOCK_STEP: u64 = 5;

/// The game is saved when any of these changes. Nothing else in the save changes without one of them.
#[derive(Resource, PartialEq)]
struct Version {
    revision: u64,
    /// The running clock, and whether the player is leaving it.
    clock: Option<(u64, bool)>,
    computer: Option<Computer>,
    lesson: usize,
    shows_numbers: bool,
    warns_of_atari: bool,
    review_depth: Depth,
}

/// The player whose saves were loaded last.
#[derive(Resource)]
struct Owner(PlayerId);

pub fn plugin(app: &mut App) {
    app.add_systems(LoadPlayer, restore).add_systems(
        Update,
        (name_finished_game.run_if(on_message::<Ended>), save, save_progress).chain().in_set(Step::Save),
    );
}

fn restore(world: &mut World) {
    let (save, progress) = world.resource::<Saves>().load_go();
    let progress = GoProgress(progress);
    let (mut go, mut files) =
        (Match::restore(Session::restore(save.session), save.terms, save.computer), Files::default());
    files.file = save.file;
    if let Some(name) = save.kept_as {
        go.archive(|| name);
    }
    let is_launch = !world.contains_resource::<Version>();
    if is_launch && world.resource::<Options>().scene == SCENE && files.is_all_in_archive(&go) {
        (go, files.file) = (Match::of(default(), go.next_terms(&progress.ratings)), None);
    }
    // A player who comes back needs a look at the board before the clock goes on.
    if go.running_clock().is_some() && !go.is_computers_turn() {
        go.set_paused(true);
    }
    let GoSave { lesson, shows_numbers, warns_of_atari, review_depth, .. } = save;
    world.insert_resource(Version {
        revision: go.revision(),
        clock: None,
        computer: go.computer(),
        lesson,
        shows_numbers,
        warns_of_atari,
        review_depth,
    });
    let old = Box::new(std::mem::replace(&mut world.resource_mut::<Go>().0, go));
    let player = Owner(world.resource::<Players>().current().id);
    let old = world.remove_resource::<Owner>().map(|owner| (old, owner.0));
    world.write_message(GameReplaced { old });
    world.insert_resource(player);
    world.insert_resource(files);
    world.insert_resource(Lessons::new(progress.lessons.start_of(lesson)));
    world.insert_resource(progress);
    world.resource_mut::<Aids>().numbers = shows_numbers;
    let mut analysis = world.resource_mut::<Analysis>();
    (analysis.warns_of_atari, analysis.review_depth) = (warns_of_atari, review_depth);
}

fn name_finished_game(mut go: ResMut<Go>, saves: Res<Saves>) {
    go.date_if_undated(&todays_date());
    go.archive(|| saves.new_game_name());
}

fn save_progress(progress: Res<GoProgress>, mut saves: ResMut<Saves>) {
    if progress.is_changed() && !progress.is_added() {
        saves.save(progress.0.clone());
    }
}

/// The resources that the save is made from.
#[derive(SystemParam)]
struct Saved<'w> {
    go: Res<'w, Go>,
    files: Res<'w, Files>,
    lessons: Res<'w, Lessons>,
    aids: Res<'w, Aids>,
    analysis: Res<'w, Analysis>,
}

fn save(
    saved: Saved,
    progress: Res<GoProgress>,
    in_view: Option<Res<State<GameInView>>>,
    quit: Res<Quit>,
    mut ended: MessageReader<Ended>,
    mut last: ResMut<Version>,
    mut saves: ResMut<Saves>,
) {
    let Saved { go, files, lessons, aids, analysis } = saved;
    let (lesson, shows_numbers, warns_of_atari, review_depth) =
        (lessons.lesson_index(), aids.numbers, analysis.warns_of_atari, analysis.review_depth);
    let clock =
        go.running_time_left().map(|left| (left.as_secs() / CLOCK_STEP, in_view.is_none() || quit.is_wanted));
    let (revision, computer) = (go.revision(), go.computer());
    let version = Version { revision, clock, computer, lesson, shows_numbers, warns_of_atari, review_depth };
    let has_just_ended = ended.read().count() > 0;
    if !last.set_if_neq(version) && !has_just_ended {
        return;
    }
    let save = GoSave {
        session: go.snapshot(),
        file: files.file.clone(),
        terms: go.terms().clone(),
        computer,
        kept_as: go.archive_name().map(str::to_owned),
        ratings_to_write: None,
        lesson,
        shows_numbers,
        warns_of_atari,
        review_depth,
    };
    if has_just_ended {
        saves.save_ending(&save, &progress);
    } else if let Some(name) = &save.kept_as {
        saves.archive_game(name, go.snapshot());
    }
    saves.save(save);
}
