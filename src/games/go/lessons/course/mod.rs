//! The lessons, in the order to take them. Columns run from A to G, and rows from 7 down to 1.

mod capturing;
mod ending;
mod further;
mod life;
mod tactics;

use super::Lesson;
use super::exercise::{Exercise, Goal, Punishment, Trap};

pub static LESSONS: [Lesson; 22] = [
    capturing::AIM,
    capturing::LIBERTIES,
    capturing::CAPTURE,
    capturing::ATARI,
    capturing::SUICIDE,
    capturing::KO,
    tactics::CUTTING,
    tactics::LADDER,
    tactics::NET,
    tactics::SNAPBACK,
    life::TWO_EYES,
    life::ONE_EYE,
    life::FALSE_EYE,
    life::SEKI,
    ending::TERRITORY,
    ending::PASSING,
    ending::DEAD_STONES,
    ending::COUNTING,
    further::SELF_ATARI,
    further::RACE,
    further::WEAK_GROUPS,
    further::BIG_MOVES,
];
