//! Spaced repetition: what was got wrong comes back at growing intervals, until it is learnt.

/// The cards that are being learnt. Time is counted in any steps that suit them, such as drills or days.
///
/// A card is learnt once it is right after `LONGEST_INTERVAL`. Beyond `CAPACITY`, the one that was asked
/// longest ago is dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule<Card, const LONGEST_INTERVAL: u32, const CAPACITY: usize> {
    /// In the order in which they were last asked.
    pub repetitions: Vec<Repetition<Card>>,
}

/// A card that was got wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repetition<Card> {
    pub card: Card,
    pub asked_in: u32,
    /// It is due so long after that.
    pub interval: u32,
}

impl<Card> Repetition<Card> {
    /// Whether it is due. One that was last asked in the future, by a clock that was wrong, is due at once.
    pub fn is_due(&self, now: u32) -> bool {
        self.asked_in.saturating_add(self.interval) <= now || self.asked_in > now
    }
}

impl<Card, const LONGEST_INTERVAL: u32, const CAPACITY: usize> Default
    for Schedule<Card, LONGEST_INTERVAL, CAPACITY>
{
    fn default() -> Self {
        Schedule { repetitions: Vec::new() }
    }
}

impl<Card: PartialEq, const LONGEST_INTERVAL: u32, const CAPACITY: usize>
    Schedule<Card, LONGEST_INTERVAL, CAPACITY>
{
    /// Whether answers could have led to this.
    pub fn is_valid(&self) -> bool {
        self.repetitions.len() <= CAPACITY
            && self.repetitions.iter().all(|one| (1..=LONGEST_INTERVAL).contains(&one.interval))
    }

    pub fn get(&self, card: &Card) -> Option<&Repetition<Card>> {
        self.repetitions.iter().find(|one| one.card == *card)
    }

    /// A wrong answer is due again after one step, and each right one doubles the wait. A right answer to a card
    /// that is not yet due changes nothing.
    pub fn note(&mut self, card: Card, is_right: bool, now: u32) {
        let interval = match self.get(&card) {
            _ if !is_right => 1,
            Some(earlier) if earlier.is_due(now) => 2 * earlier.interval,
            _ => return,
        };
        self.repetitions.retain(|one| one.card != card);
        if interval <= LONGEST_INTERVAL {
            self.repetitions.push(Repetition { card, asked_in: now, interval });
        }
        self.repetitions.drain(..self.repetitions.len().saturating_sub(CAPACITY));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The times at which the card is due, if it is asked at every one and is wrong at these.
    fn times_due(errors: &[u32]) -> Vec<u32> {
        let mut schedule = Schedule::<char, 8, 2>::default();
        let is_due = |&now: &u32| {
            let was_due = schedule.get(&'a').is_some_and(|one| one.is_due(now));
            schedule.note('a', !errors.contains(&now), now);
            assert!(schedule.is_valid());
            was_due
        };
        (0..100).filter(is_due).collect()
    }

    #[test]
    fn the_wait_doubles_only_when_it_is_over_and_an_error_starts_it_again() {
        assert!(times_due(&[]).is_empty());
        assert_eq!(times_due(&[0]), [1, 3, 7, 15]);
        assert_eq!(times_due(&[0, 5]), [1, 3, 6, 8, 12, 20]);
    }

    #[test]
    fn a_card_that_was_failed_by_a_clock_in_the_future_comes_back_and_then_keeps_the_right_time() {
        let mut schedule = Schedule::<char, 8, 2>::default();
        schedule.note('a', false, 50_000);
        assert!(schedule.repetitions[0].is_due(20_000));
        schedule.note('a', true, 20_000);
        assert_eq!([20_001, 20_002].map(|day| schedule.repetitions[0].is_due(day)), [false, true]);
    }

    #[test]
    fn a_full_schedule_drops_the_card_that_was_asked_longest_ago() {
        let mut schedule = Schedule::<char, 8, 2>::default();
        "abac".chars().for_each(|card| schedule.note(card, false, 0));
        assert_eq!(String::from_iter(schedule.repetitions.iter().map(|one| one.card)), "ac");
    }
}
