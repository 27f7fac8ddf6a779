//! A betting ramp: the units that are bet at each count.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::{array, fmt};

use super::System;

/// Steps whose counts rise. The first holds at every count below the second's, and the last at every count above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp<Steps = Vec<Step>>(Steps);

/// The ramp of a player at the table, which has a fixed number of steps.
pub type PlayersRamp = Ramp<[Step; 8]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: i32,
    /// 0 sits out.
    pub units: u32,
}

/// Why text is no ramp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRamp {
    #[error("not whole numbers of units with commas between, such as 1,2,4,8 or 1,-4:2,0:4")]
    Garbled,
    #[error("a step from a count of {later} cannot follow one from {earlier}: the counts must rise")]
    CountsFall { earlier: i32, later: i32 },
}

impl<Steps: AsRef<[Step]>> Ramp<Steps> {
    pub fn steps(&self) -> &[Step] {
        self.0.as_ref()
    }

    pub fn bet(&self, count: i32) -> u32 {
        self.steps().iter().rfind(|step| step.from <= count).map_or(0, |step| step.units)
    }

    /// The counts at which a step holds.
    pub fn counts(&self, step: usize) -> RangeInclusive<i32> {
        self.steps()[step].from..=self.steps().get(step + 1).map_or(i32::MAX, |next| next.from - 1)
    }
}

impl Ramp {
    /// One unit at every count.
    pub fn flat() -> Ramp {
        Ramp(vec![Step { from: i32::MIN, units: 1 }])
    }
}

impl PlayersRamp {
    pub const STEPS: usize = 8;
    pub const MOST_UNITS: u32 = 50;
    const FURTHEST_COUNT: i32 = 99;

    /// From one unit to eight. It rises where the player has the edge, which by KO is from its key count.
    pub fn usual(system: &System, decks: u8) -> PlayersRamp {
        let (units, second_from, stride) = match system.key_count(decks) {
            None => ([1, 1, 2, 4, 6, 8, 8, 8], 1, 1),
            // In a large shoe a point of the running count is worth little.
            Some(key_count) => ([1, 2, 3, 4, 6, 8, 8, 8], key_count, if decks > 4 { 2 } else { 1 }),
        };
        let from =
            |step: usize| step.checked_sub(1).map_or(i32::MIN, |above| second_from + stride * above as i32);
        Ramp(array::from_fn(|step| Step { from: from(step), units: units[step] }))
    }

    /// `None` unless a player could have set it.
    pub fn of(ramp: Ramp) -> Option<PlayersRamp> {
        let ramp: PlayersRamp = Ramp(ramp.0.try_into().ok()?);
        let is_in_range = |(step, Step { from, units })| {
            units <= PlayersRamp::MOST_UNITS && (step == 0 || PlayersRamp::starts(step).contains(&from))
        };
        ramp.0.into_iter().enumerate().all(is_in_range).then_some(ramp)
    }

    /// The counts at which a step but the first can start, with room left for the others.
    pub fn starts(step: usize) -> RangeInclusive<i32> {
        let steps_above = (PlayersRamp::STEPS - 1 - step) as i32;
        step as i32 - 1 - PlayersRamp::FURTHEST_COUNT..=PlayersRamp::FURTHEST_COUNT - steps_above
    }

    pub fn with_units(mut self, step: usize, units: u32) -> PlayersRamp {
        self.0[step].units = units;
        self
    }

    /// Moves the start of a step, and of any others that are in its way.
    pub fn with_start(mut self, moved: usize, from: i32) -> PlayersRamp {
        for (place, step) in self.0.iter_mut().enumerate().skip(1) {
            let nearest = from + place as i32 - moved as i32;
            if place == moved || (step.from > nearest) == (place < moved) {
                step.from = nearest;
            }
        }
        self
    }
}

/// Steps such as `1,-4:2,0:4`. One that names no count holds from its place in the list, counted from 0.
impl FromStr for Ramp {
    type Err = BadRamp;

    fn from_str(text: &str) -> Result<Ramp, BadRamp> {
        let step = |(text, place): (&str, i32)| {
            let (from, units) = match text.split_once(':') {
                Some((from, units)) => (from.trim().replace('−', "-").parse::<i16>().ok()?.into(), units),
                None if place == 0 => (i32::MIN, text),
                None => (place, text),
            };
            Some(Step { from, units: units.trim().parse().ok()? })
        };
        let mut steps: Vec<_> =
            text.split(',').zip(0..).map(step).collect::<Option<_>>().ok_or(BadRamp::Garbled)?;
        if let Some([earlier, later]) =
            steps.array_windows().find(|[earlier, later]| earlier.from >= later.from)
        {
            return Err(BadRamp::CountsFall { earlier: earlier.from, later: later.from });
        }
        steps[0].from = i32::MIN;
        Ok(Ramp(steps))
    }
}

impl<Steps: AsRef<[Step]>> fmt::Display for Ramp<Steps> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.steps().iter().enumerate().try_for_each(|(place, Step { from, units })| match place {
            0 => write!(formatter, "{units}"),
            _ => write!(formatter, ",{from}:{units}"),
        })
    }
}
