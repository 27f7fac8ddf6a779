//! Opens the dialogs that belong to the panel.

use bevy::prelude::*;

use super::depth::DepthForm;
use super::lesson_list::LessonList;
use super::problem_sets::ProblemSets;
use super::report::ReportDialog;
use crate::app::go::analysis::Analysis;
use crate::app::go::lessons::Lessons;
use crate::app::go::state::{Go, GoProgress};
use crate::app::shell::ui::Dialogs;

#[derive(Message, Clone, Copy)]
pub enum OpenPanelDialog {
    Report,
    ReviewAgain,
    ProblemSets,
    Lessons,
}

pub fn open(
    mut asked: MessageReader<OpenPanelDialog>,
    mut dialogs: ResMut<Dialogs>,
    go: Res<Go>,
    progress: Res<GoProgress>,
    analysis: Res<Analysis>,
    lessons: Res<Lessons>,
) {
    for dialog in asked.read() {
        match dialog {
            OpenPanelDialog::Report => dialogs.open(ReportDialog::of(go.record())),
            OpenPanelDialog::ReviewAgain => dialogs.open(DepthForm { depth: analysis.review_depth }),
            OpenPanelDialog::Lessons => {
                dialogs.open(LessonList { solved: progress.lessons.clone(), open: lessons.lesson_index() })
            }
            OpenPanelDialog::ProblemSets => dialogs.open(ProblemSets::new(&progress.problems)),
        }
    }
}
