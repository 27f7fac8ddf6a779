//! The scene's menu, which has what is needed less often.

use bevy_egui::egui::Align2;

use super::buttons::{button, copy, new_game, open, paste, save, save_as};
use super::dialogs::OpenPanelDialog;
use super::shown::Shown;
use crate::app::go::analysis::AnalysisAction;
use crate::app::go::edit::EditAction;
use crate::app::go::engines::OpenEngines;
use crate::app::go::files::OpenDialog;
use crate::app::go::state::{GUIDE, Mode};
use crate::app::shell::ui::Screen;
use crate::app::shell::ui::theme::{self, MUTED, SMALL};

pub fn offer_menu(mut screen: Screen, shown: Shown) {
    let chosen = screen.scene_menu(GUIDE, 640.0, |pane| {
        let (go, is_counting) = (&shown.go, **shown.mode == Mode::Count);
        let atari = button("atari-warning", AnalysisAction::AtariWarning).on(shown.analysis.warns_of_atari);
        let when_they_apply = [
            (go.games().len() > 1).then(|| button("games", OpenDialog::GamesInFile)),
            (!go.record().warnings().is_empty()).then(|| button("warnings", OpenDialog::Warnings)),
            is_counting.then(|| shown.suggest()),
            is_counting.then(|| shown.resign()),
        ];
        let review_again =
            (**shown.mode == Mode::Review).then(|| button("review-again", OpenPanelDialog::ReviewAgain));
        let groups = [
            (
                "menu-record",
                vec![
                    vec![new_game().main(true), open(), button("finished-games", OpenDialog::FinishedGames)],
                    vec![save(), save_as(), button("export-diagram", OpenDialog::ExportDiagram)],
                    vec![copy(), paste(), shown.new_game_from_here()],
                    vec![shown.undo_edit(), shown.redo_edit(), button("details", EditAction::OpenDetails)],
                    when_they_apply.into_iter().flatten().collect(),
                ],
            ),
            (
                "menu-board",
                vec![
                    vec![shown.estimate(), shown.analyse(), shown.count()],
                    vec![shown.numbers(), atari, shown.guess()],
                ],
            ),
            (
                "parlour",
                vec![[button("engines", OpenEngines::Networks)].into_iter().chain(review_again).collect()],
            ),
        ];
        let mut chosen = None;
        for (heading, rows) in groups {
            let line = pane.strip(18.0);
            pane.write_fitted(line, Align2::LEFT_BOTTOM, &pane.text.get(heading), theme::plain(SMALL), MUTED);
            chosen = rows
                .into_iter()
                .filter(|row| !row.is_empty())
                .fold(chosen, |chosen, row| pane.row(row).or(chosen));
        }
        chosen
    });
    if chosen.is_some() {
        screen.close_menu();
    }
    screen.send(chosen);
}
