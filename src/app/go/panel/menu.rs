//! The scene's menu, which has what is needed less often.

use super::buttons::{GameButtons, HelpButtons, copy, new_game, open, paste, save, save_as};
use super::dialogs::OpenPanelDialog;
use crate::app::go::edit::EditAction;
use crate::app::go::engines::OpenEngines;
use crate::app::go::files::{Load, OpenDialog};
use crate::app::go::state::{GUIDE, Mode};
use crate::app::shell::ui::{Screen, button, buttons, caption, column};
use crate::games::go::session::Phase;

pub fn show_menu(mut screen: Screen, game: GameButtons, help: HelpButtons) {
    let (go, is_counting) = (&game.go, **game.mode == Mode::Count);
    let when_they_apply = [
        (go.games().len() > 1).then(|| button("games", OpenDialog::GamesInFile)),
        (!go.record().warnings().is_empty()).then(|| button("warnings", OpenDialog::Warnings)),
        is_counting.then(|| game.suggest()),
        is_counting.then(|| game.resign()),
    ];
    let from_here = button("new-game-from-here", Load::FromHere).enabled(go.phase() == Phase::Playing);
    let review_again =
        (**game.mode == Mode::Review).then(|| button("review-again", OpenPanelDialog::ReviewAgain));
    let contents = column![
        caption("menu-record"),
        buttons([new_game().main(true), open(), button("finished-games", OpenDialog::FinishedGames)]),
        buttons([save(), save_as(), button("export-diagram", OpenDialog::ExportDiagram)]),
        buttons([copy(), paste(), from_here]),
        buttons([game.undo_edit(), game.redo_edit(), button("details", EditAction::OpenDetails)]),
        when_they_apply.iter().any(Option::is_some).then(|| buttons(when_they_apply.into_iter().flatten())),
        caption("menu-board"),
        buttons([help.estimate(), help.analyse(), help.count()]),
        buttons([help.numbers(), help.atari_warning(), game.guess()]),
        caption("parlour"),
        buttons([button("engines", OpenEngines::Networks)].into_iter().chain(review_again)),
    ];
    screen.scene_menu(GUIDE, 700.0, contents);
}
