//! The course's question or verdict, and the buttons under it.

use bevy::prelude::*;

use super::super::answers::{ask_for_number, shortcuts, show_buttons, write_message};
use super::super::state::{Action, DialogKind};
use super::super::words;
use super::material::Material;
use super::state::{Lesson, Page, Train, TrainAction};
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::theme::{GREEN, RED, TEXT};
use crate::app::shell::ui::{Button, Number, Screen};
use crate::games::blackjack::train::{Answer, Countdown, Drill, FlashCard, Prompt, Stage, Topic};

pub fn show_answers(
    mut screen: Screen,
    train: Res<Train>,
    material: Res<Material>,
    mut number: Local<Number>,
) {
    if train.is_changed() {
        *number = Number::default();
    }
    let action = match &train.page {
        Page::Lesson => {
            let buttons = lesson_buttons(&train, &material, screen.text());
            let chosen = show_buttons(&mut screen, buttons);
            return screen.send(chosen);
        }
        Page::Drill(drill) => match drill.card() {
            Some(card) => answer_card(&mut screen, card, drill.was_right, &mut number),
            None => show_score(&mut screen, drill, train.lesson),
        },
        Page::Countdown(countdown) => answer_countdown(&mut screen, countdown, &mut number),
    };
    screen.send(action.map(Into::into));
}

fn lesson_buttons(train: &Train, material: &Material, text: &Text) -> Vec<Button<BoxedMessage>> {
    let mut buttons = Vec::new();
    for &topic in train.lesson.topics() {
        let name = match topic {
            Topic::Hard => "hard-hands",
            Topic::Soft => "soft-hands",
            Topic::Pairs => "pairs",
            Topic::Surrender => "surrender",
            _ => "start-drill",
        };
        let best = train.progress.best(topic).filter(|_| train.lesson == Lesson::Strategy);
        let label = best.map_or_else(
            || text.get(name),
            |best| format!("{} · {}", text.get(name), text.percent(f64::from(best) / 100.0, 0)),
        );
        let button =
            Button::new(name, TrainAction::Drill(topic).into()).label(label).index(train.lesson as usize);
        buttons.push(button.enabled(!material.cards(topic).is_empty()).home(buttons.is_empty()));
    }
    let open = |name, kind| Button::new(name, Action::Open(kind).into());
    buttons.extend(match train.lesson {
        Lesson::Strategy => Some(open("chart", DialogKind::BlackjackChart)),
        Lesson::RunningCount => {
            Some(Button::new("start-countdown", TrainAction::Countdown.into()).home(true))
        }
        Lesson::Betting => Some(open("planner", DialogKind::Planner)),
        Lesson::Decks | Lesson::TrueCount | Lesson::Indices => None,
    });
    buttons
}

fn answer_card(
    screen: &mut Screen,
    card: &FlashCard,
    was_right: Option<bool>,
    number: &mut Number,
) -> Option<TrainAction> {
    if let Some(was_right) = was_right {
        let text = screen.text();
        let answer = match (card.answer, card.prompt) {
            (Answer::Choice(action), _) => text.get(words::name_of(action)),
            (Answer::Number(count), Prompt::TrueCount { .. }) => text.signed(count, 0),
            (Answer::Number(number), _) => text.number(number),
        };
        write_message(
            screen,
            words::headline(was_right, answer, text),
            if was_right { GREEN.dark } else { RED.dark },
        );
        return show_buttons(screen, vec![Button::new("next-page", TrainAction::GoOn).home(true)]);
    }
    match card.prompt {
        Prompt::Decks { .. } => ask_number(screen, "decks-left", number, 0.5),
        Prompt::TrueCount { .. } => ask_number(screen, "true-count", number, 1.0),
        Prompt::Bet { .. } => ask_number(screen, "units-to-bet", number, 1.0),
        Prompt::Hand { .. } => {
            let button = |(place, &choice)| {
                let button = Button::new(words::name_of(choice), TrainAction::Answer(Answer::Choice(choice)));
                button.shortcuts(shortcuts(choice)).home(place == 0).main(false)
            };
            show_buttons(screen, card.choices.iter().enumerate().map(button).collect())
        }
    }
}

fn answer_countdown(screen: &mut Screen, countdown: &Countdown, number: &mut Number) -> Option<TrainAction> {
    let text = screen.text();
    let (verdict, colour) = match countdown.stage {
        Stage::Counting(_) => {
            if countdown.is_just_right() {
                write_message(screen, text.get("right-so-far"), GREEN.dark);
            }
            return show_buttons(screen, vec![Button::new("next-pair", TrainAction::GoOn).home(true)]);
        }
        Stage::Asking => return ask_number(screen, "running-count", number, 1.0),
        Stage::Right(time) => {
            (text.with("counted-in", [("time", words::seconds(time, text).into())]), GREEN.dark)
        }
        Stage::Wrong => {
            let count = text.signed(countdown.count().into(), 0);
            (
                text.with(
                    "running-count-is",
                    [("verdict", text.get("quiz-wrong").into()), ("count", count.into())],
                ),
                RED.dark,
            )
        }
    };
    write_message(screen, verdict, colour);
    ways_on(screen, TrainAction::Countdown, Lesson::RunningCount)
}

fn ask_number(
    screen: &mut Screen,
    name: &'static str,
    number: &mut Number,
    step: f64,
) -> Option<TrainAction> {
    ask_for_number(screen, name, number, step, None)
        .map(|_| TrainAction::Answer(Answer::Number(number.value)))
}

fn show_score(screen: &mut Screen, drill: &Drill, lesson: Lesson) -> Option<TrainAction> {
    let is_perfect = drill.right == drill.all;
    let advice = screen.text().get(if is_perfect { "no-errors" } else { "errors-come-back" });
    write_message(screen, advice, if is_perfect { GREEN.dark } else { TEXT.dark });
    ways_on(screen, TrainAction::Drill(drill.topic), lesson)
}

fn ways_on(screen: &mut Screen, again: TrainAction, lesson: Lesson) -> Option<TrainAction> {
    let mut buttons = vec![
        Button::new("back-to-lesson", TrainAction::Read(lesson)),
        Button::new("drill-again", again).home(true),
    ];
    buttons.extend(
        Lesson::ALL
            .get(lesson as usize + 1)
            .map(|&next| Button::new("train-next-lesson", TrainAction::Read(next))),
    );
    show_buttons(screen, buttons)
}
