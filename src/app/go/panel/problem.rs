//! The panel and the menu while a problem is on the board.

use bevy::prelude::*;

use super::buttons::GoButton;
use super::dialogs::OpenPanelDialog;
use super::lesson::{exercise_panel, ways_out};
use crate::app::go::files::Load;
use crate::app::go::problems::{ProblemAction, Problems};
use crate::app::go::state::{GUIDE, LIBRARY, ProblemSource};
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::go::view::{BoardCursor, choose_point};
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Status, Text};
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{GOLD, GREEN, MUTED, RED, Tone};
use crate::app::shell::ui::{
    Element, Item, Navigate, Screen, button, caption, column, heading, item, paragraph, reader, row,
};
use crate::games::go::Move;
use crate::games::go::problems::{Basis, Goal, Problem, ProblemSet, Question, Source, Verdict};
use crate::words::moments::Voice;

const TYPE: f32 = 19.0;

pub fn show_panel(mut screen: Screen, problems: Res<Problems>, mut cursor: ResMut<BoardCursor>) {
    let set = &problems.set;
    let verdict = set.shown_verdict().map(|(verdict, _)| verdict);
    let is_over = verdict.is_some() || set.shows_solution();
    let is_failed = verdict.is_some_and(|verdict| verdict != Verdict::Right);
    cursor.cursor.keeps_aside = false;
    let point = choose_point(&mut screen, set.view, None, &mut cursor, (!is_over).then_some("hint-place"));

    let is_from_review = matches!(problems.source, ProblemSource::Review);
    let [pass, solution, again, previous, next] = steps(set);
    let to_library = matches!(problems.source, ProblemSource::Weakness(_))
        .then(|| button("back-to-library", Navigate::To(LIBRARY)));
    let (main, aside) = match is_over {
        true if is_failed => (again.clone().home(true), Some(solution.clone().quiet())),
        true if is_from_review && set.index() + 1 == set.count() => {
            (button("go-on-reviewing", SelectTab(Tab::Review)).home(true), None)
        }
        true if let Some(back) = to_library.clone().filter(|_| set.index() + 1 == set.count()) => {
            (back.home(true), None)
        }
        true => (next.clone().home(true), None),
        false => (solution.clone(), None),
    };
    let (top, leave) = match to_library {
        Some(back) => (back.clone(), back.shortcuts(&[Intent::Back])),
        None => ways_out(is_from_review, button("problem-sets", OpenPanelDialog::ProblemSets)),
    };
    let chosen =
        screen.panel("panel", exercise_panel(top, problem_card(&problems, screen.text()), main, aside));
    let keys = screen.shortcuts([pass.unhinted(), solution, again, previous.unhinted(), next, leave]);
    screen.send(chosen.or(keys).or(point.map(|point| ProblemAction::Play(Move::Place(point)).into())));
}

/// Pass, Solution, Try again, Previous and Next.
fn steps(set: &ProblemSet) -> [GoButton; 5] {
    let (index, open) = (set.index(), |name, index| button(name, ProblemAction::Open(index)));
    let next =
        open("next-lesson", index + 1).shortcuts(&[Intent::Key('.'), Intent::Pad(PadButton::RightBumper)]);
    [
        button("pass", ProblemAction::Play(Move::Pass))
            .shortcuts(&[Intent::Key('p'), Intent::Pad(PadButton::West)])
            .enabled(set.is_asking()),
        button("solution", ProblemAction::ShowSolution)
            .shortcuts(&[Intent::Key('h')])
            .enabled(set.basis.is_some()),
        open("lesson-try-again", index)
            .shortcuts(&[Intent::Key('u'), Intent::Pad(PadButton::Select)])
            .enabled(!set.line.moves.is_empty()),
        open("previous-lesson", index.saturating_sub(1))
            .shortcuts(&[Intent::Key(','), Intent::Pad(PadButton::LeftBumper)])
            .repeating()
            .enabled(index > 0),
        if index + 1 < set.count() {
            next.repeating()
        } else {
            button("more-problems", OpenPanelDialog::ProblemSets)
        },
    ]
}

pub fn show_menu(mut screen: Screen, problems: Res<Problems>) {
    let as_record = match &problems.source {
        ProblemSource::File(path) if !path.is_dir() => {
            item(button("open-as-record", Load::OpenRecord(path.clone())))
        }
        _ => None,
    };
    let [pass, _, again, previous, next] = steps(&problems.set).map(item);
    let leave = item(button("leave-problems", SelectTab(Tab::Play)));
    screen.scene_menu(GUIDE, [pass, again, previous, next, Some(Item::Rule), as_record, leave]);
}

pub fn write_title(problems: Res<Problems>, text: Res<Text>, mut status: ResMut<Status>) {
    let set = &problems.set;
    let place = text.with("problem-of", [("number", (set.index() + 1).into()), ("all", set.count().into())]);
    let verdict = set.shown_verdict().map(|(verdict, _)| text.get(name_of(verdict).0));
    status.words = [place].into_iter().chain(verdict).collect::<Vec<_>>().join(" — ");
}

fn name_of(verdict: Verdict) -> (&'static str, Tone) {
    match verdict {
        Verdict::Right => ("problem-right", GREEN),
        Verdict::Wrong => ("problem-wrong", RED),
        Verdict::Unknown => ("problem-unknown", GOLD),
    }
}

fn problem_card<'a>(problems: &Problems, text: &Text) -> Element<'a, BoxedMessage> {
    let (set, (right, tried)) = (&problems.set, problems.set.score());
    let score =
        (tried > 0).then(|| text.with("problems-right", [("right", right.into()), ("tried", tried.into())]));
    let problem = if let Question::Problem(problem) = set.question() { Some(problem) } else { None };
    let grade = problem.and_then(Problem::grade).map(|grade| {
        let grade = text.part_of(grade.into(), Problem::HARDEST_GRADE.into());
        text.with("setting-is", [("name", text.get("difficulty").into()), ("value", grade.into())])
    });
    let remarks = remarks(set, text).into_iter().chain(problems.is_thinking.then(|| text.get("thinking")));
    let first_comment = || problem.filter(|problem| problem.goal().is_none())?.comment();
    let comment = set.comment.clone().filter(|_| set.line.is_all_shown()).or_else(first_comment);
    let aside = |words| caption(words).compact();
    column![
        (set.count() > 1 || !matches!(problems.source, ProblemSource::Review)).then(|| column![
            row![caption(source_name(&problems.source, text)), score.map(aside)],
            row![heading(text.part_of(set.index() as u64 + 1, set.count() as u64), 30.0), grade.map(aside)],
        ]),
        paragraph(task(set.question(), text)).type_size(TYPE).colour(GOLD),
        set.shown_verdict().map(|(verdict, _)| heading(name_of(verdict).0, 24.0).colour(name_of(verdict).1)),
        problems
            .refusal
            .map(|cause| paragraph(words::why_not(cause.into(), text)).type_size(TYPE).colour(RED)),
        Vec::from_iter(remarks.map(paragraph)),
        comment.map(|comment| reader("comment-text", comment).colour(MUTED).grow(1.0)),
    ]
    .gap(16.0)
}

fn source_name(source: &ProblemSource, text: &Text) -> String {
    match source {
        ProblemSource::Due => text.get("source-due"),
        ProblemSource::Topic(name) => text.get(&format!("topic-{name}")),
        ProblemSource::Review => text.get("source-review"),
        ProblemSource::Weakness(kind) => words::kind(*kind, text),
        ProblemSource::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
    }
}

fn task(question: &Question, text: &Text) -> String {
    match question {
        Question::OwnMistake(mistake) => {
            let played = words::play(mistake.played, mistake.game.size(), text);
            text.with(
                "task-mistake",
                [("side", words::side(mistake.game.to_play(), text).into()), ("played", played.into())],
            )
        }
        Question::Problem(problem) => match problem.goal() {
            Some(Goal::Capture) => text.get("task-capture"),
            Some(Goal::Save) => text.get("task-save"),
            None => words::about("to-play", problem.learner(), text),
        },
    }
}

/// What the stones on the board show, and who says so.
fn remarks(set: &ProblemSet, text: &Text) -> Vec<String> {
    let (verdict, size) = (set.shown_verdict(), set.line.start().size());
    let is_refuted = matches!(verdict, Some((Verdict::Wrong, _))) && set.is_answered();
    let shown = match verdict {
        None if set.shows_solution() => Some("solution-shown"),
        None => (set.is_asking() && !set.line.moves.is_empty()).then_some("go-on"),
        Some(_) => is_refuted.then_some("refutation-shown"),
    };
    let is_known = set.shows_solution() || matches!(verdict, Some((Verdict::Right, _)));
    let source = match (set.question(), verdict) {
        (Question::OwnMistake(mistake), _) => {
            let voice = Voice { text, size, listener: Some(mistake.game.to_play()) };
            let name = |play| words::play(play, size, text).into();
            let moves = [("played", name(mistake.played)), ("better", name(mistake.better))];
            let in_game = match set.line.moves.first().filter(|&&tried| tried != mistake.better) {
                Some(&tried) => {
                    text.with("works-too", [("tried", name(tried)), ("better", name(mistake.better))])
                }
                None => text.with("played-and-better", moves),
            };
            match (&set.why_wrong, &mistake.explanation) {
                (Some(why), _) if verdict.is_some() => Some(voice.fault(why)),
                (_, Some(found)) if is_known => Some(format!("{in_game}\n{}", voice.explain(found))),
                _ => is_known.then_some(in_game),
            }
        }
        (_, Some((Verdict::Unknown, _))) => Some(text.get("beyond-the-solver")),
        (_, Some((_, Source::Solver(target)))) => {
            Some(text.with("answered-by-solver", [("point", size.point_name(target).into())]))
        }
        (_, Some((_, Source::Engine))) => {
            Some(text.get(if is_refuted { "answered-by-engine" } else { "not-in-file" }))
        }
        _ => None,
    };
    shown.map(|name| text.get(name)).into_iter().chain(source).chain(basis_remark(set, text)).collect()
}

/// Says who decides what is right, where the problem's author has not marked it.
fn basis_remark(set: &ProblemSet, text: &Text) -> Option<String> {
    let has_solver_spoken = matches!(set.shown_verdict(), Some((_, Source::Solver(_))));
    match set.basis {
        Some(Basis::Marks) => None,
        Some(Basis::Solver(_)) => (!has_solver_spoken).then(|| text.get("right-by-solver")),
        Some(Basis::MainLine) => Some(text.get("right-by-main-line")),
        None => Some(text.get("no-right-move")),
    }
}
