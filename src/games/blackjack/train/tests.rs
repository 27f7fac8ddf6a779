//! The course's answers against published ones, and the return of errors.

use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::games::blackjack::Play::*;
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::counting::{Indices, System};
use crate::games::blackjack::odds::Chart;
use crate::games::blackjack::{Action, Card, Rules, Variant};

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
fn a_countdown_ends_on_the_count_of_the_cards_shown() {
    let (mut countdown, mut unseen) =
        (Countdown::new(&mut StdRng::seed_from_u64(3)), Vec::from_iter(Card::deck()));
    while !countdown.pair().is_empty() {
        unseen.retain(|card| !countdown.pair().contains(card));
        countdown.turn();
    }
    let unseen = crate::games::blackjack::Composition::of(Variant::Blackjack, unseen);
    assert_eq!((unseen.total(), countdown.shown()), (4, (48, 48)));
    assert_eq!(
        System::ALL.map(|system| countdown.count(&system)),
        System::ALL.map(|system| system.running(&unseen))
    );
}
