//! The course's answers against published ones, and the return of errors.

use std::sync::LazyLock;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::games::blackjack::Play::*;
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::counting::{Indices, System};
use crate::games::blackjack::odds::Chart;
use crate::games::blackjack::{Action, Rules, Variant};

static CHART: LazyLock<Chart> = LazyLock::new(|| Chart::of(&Rules::LAS_VEGAS));

fn cards(topic: Topic) -> Vec<FlashCard> {
    let indices = (topic == Topic::Indices).then(|| Indices::of(&Rules::LAS_VEGAS, &System::HI_LO));
    Course { preferences: &Preferences::default(), chart: &CHART, indices: indices.as_ref() }.cards(topic)
}

fn answer(cards: &[FlashCard], key: &str) -> Answer {
    cards.iter().find(|card| card.prompt.key() == key).unwrap().answer
}

#[test]
fn the_answers_are_those_of_the_books() {
    let play = |play| Answer::Choice(Action::Play(play));
    for (topic, key, right) in [
        (Topic::Hard, "10,2 against 4", play(Stay)),
        (Topic::Hard, "9,2 against 10", play(Double)),
        (Topic::Soft, "1,7 against 9", play(Hit)),
        (Topic::Pairs, "9,9 against 7", play(Stay)),
        (Topic::Pairs, "1,1 against 1", play(Split)),
        (Topic::Surrender, "10,5 against 10", play(Surrender)),
        (Topic::Surrender, "10,5 against 9", play(Hit)),
        (Topic::Decks, "78 gone", Answer::Number(4.5)),
        (Topic::TrueCount, "7 with 156 gone", Answer::Number(2.0)),
        (Topic::TrueCount, "-1 with 156 gone", Answer::Number(-1.0)),
        (Topic::Betting, "at 8", Answer::Number(8.0)),
    ] {
        assert_eq!(answer(&cards(topic), key), right, "{key}");
    }
    let indices = cards(Topic::Indices);
    let asked = ["10,2 against 3 at 1", "10,2 against 3 at 2", "10,9 against 1 at 3"];
    assert_eq!(
        asked.map(|key| answer(&indices, key)),
        [play(Hit), play(Stay), Answer::Choice(Action::Insure(true))]
    );
}

#[test]
fn nothing_is_asked_that_the_table_or_the_system_lacks() {
    let preferences = Preferences { rules: Rules::SIMPLE, system: System::KO, ..Preferences::default() };
    let course = Course { preferences: &preferences, chart: &Chart::of(&Rules::SIMPLE), indices: None };
    assert!(
        [Topic::Pairs, Topic::Surrender, Topic::TrueCount]
            .iter()
            .all(|&topic| course.cards(topic).is_empty())
    );
    let hard = course.cards(Topic::Hard);
    assert!(hard.len() == 100 && hard.iter().all(|card| card.choices == [Hit, Stay].map(Action::Play)));
}

/// Gets the first so many answers wrong, and gives the cards in the order asked.
fn run(progress: &mut Progress, rng: &mut StdRng, errors: usize) -> Vec<String> {
    let (mut drill, mut asked) = (Drill::new(Topic::Hard, cards(Topic::Hard), progress, rng), Vec::new());
    while let Some(card) = drill.card().cloned() {
        drill.answer(if asked.len() < errors { Answer::Number(0.0) } else { card.answer }, progress);
        drill.go_on();
        asked.push(card.prompt.key());
    }
    asked
}

#[test]
fn an_error_comes_back_in_its_drill_and_then_after_one_two_four_and_eight_drills() {
    let (mut progress, mut rng) = (Progress::default(), StdRng::seed_from_u64(1));
    let first = run(&mut progress, &mut rng, 1);
    assert_eq!((first.len(), &first[4], progress.best(Topic::Hard)), (11, &first[0], Some(90)));
    let returns: Vec<_> = (1..=15).filter(|_| run(&mut progress, &mut rng, 0).contains(&first[0])).collect();
    assert_eq!((returns, progress.best(Topic::Hard)), (vec![1, 3, 7, 15], Some(100)));
    assert_eq!(progress.topics[&Topic::Hard].reviews.repetitions, []);
}

#[test]
fn the_betting_drill_asks_about_the_counts_at_which_ko_raises() {
    let preferences = Preferences { system: System::KO, ..Preferences::default() };
    let cards = Course { preferences: &preferences, chart: &CHART, indices: None }.cards(Topic::Betting);
    assert_eq!(
        ["at -5", "at -4", "at 0", "at 4"].map(|key| answer(&cards, key)),
        [1.0, 2.0, 4.0, 8.0].map(Answer::Number)
    );
}

/// Turns a pair a second, and takes a minute over each answer. `answer` is told the true running count.
fn count_down(
    system: System,
    rng: &mut StdRng,
    progress: &mut Progress,
    answer: impl Fn(i32) -> i32,
) -> Stage {
    let (mut now, mut count) = (Duration::ZERO, 0);
    let mut countdown = Countdown::new(system, now, rng);
    loop {
        match countdown.stage {
            Stage::Counting(_) => {
                count += countdown
                    .pair()
                    .iter()
                    .map(|card| system.tag(Variant::Blackjack.points(card.rank)))
                    .sum::<i32>();
                now += Duration::from_secs(1);
                countdown.turn(now);
            }
            Stage::Asking => {
                now += Duration::from_secs(60);
                countdown.answer(answer(count).into(), now, progress);
            }
            over => return over,
        }
    }
}

#[test]
fn a_countdown_times_only_the_cards_and_its_best_time_is_its_systems_alone() {
    let (mut progress, time) = (Progress::default(), Duration::from_secs(24));
    assert_eq!(
        count_down(System::ZEN, &mut StdRng::seed_from_u64(3), &mut progress, |count| count),
        Stage::Right(time)
    );
    assert_eq!(System::ALL.map(|system| progress.best_countdown[system]), [None, Some(time), None]);
}

#[test]
fn a_countdown_cannot_be_guessed() {
    let (mut progress, mut rng) = (Progress::default(), StdRng::seed_from_u64(3));
    for (system, guess) in System::ALL.into_iter().cycle().zip((-2..=2).cycle()).take(3000) {
        assert_eq!(count_down(system, &mut rng, &mut progress, |_| guess), Stage::Wrong);
    }
    assert_eq!(progress, Progress::default());
}
