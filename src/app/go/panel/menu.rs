//! The scene's menu, which has what is needed less often.

use super::buttons::{GameButtons, HelpButtons, copy, new_game, open, paste, save, save_as, search_position};
use super::dialogs::OpenPanelDialog;
use crate::app::go::edit::EditAction;
use crate::app::go::engines::OpenEngines;
use crate::app::go::files::{Load, OpenDialog};
use crate::app::go::play::CountAction;
use crate::app::go::state::{GUIDE, LIBRARY, Mode};
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::{Item, Navigate, Screen, button, item, submenu};
use crate::games::go::session::Phase;

pub fn show_menu(mut screen: Screen, game: GameButtons, help: HelpButtons) {
    let (go, mode) = (&game.go, **game.mode);
    let only_if = |applies: bool, button| item(button).filter(|_| applies);
    let is_over = matches!(go.phase(), Phase::Finished(_));
    let records = [
        item(open()),
        item(button("library", Navigate::To(LIBRARY))),
        only_if(go.games().len() > 1, button("games", OpenDialog::GamesInFile)),
        Some(Item::Rule),
        item(save()),
        item(save_as()),
        item(button("details", EditAction::OpenDetails)),
        only_if(!go.record().warnings().is_empty(), button("warnings", OpenDialog::Warnings)),
        Some(Item::Rule),
        item(copy()),
        item(paste()),
        item(button("export-diagram", OpenDialog::ExportDiagram)),
        only_if(
            mode == Mode::Review && go.review().moments.is_some(),
            button("share-review", OpenDialog::ShareReview),
        ),
    ];
    let on_board = [help.atari_warning(), help.numbers(), help.count(), help.estimate(), help.analyse()];
    let study = [
        item(search_position()),
        item(game.guess()),
        item(button("new-game-from-here", Load::FromHere).enabled(go.phase() == Phase::Playing)),
        only_if(mode == Mode::Review, button("report", OpenPanelDialog::Report)),
        only_if(mode == Mode::Review, button("review-again", OpenPanelDialog::ReviewAgain)),
        item(game.undo_edit()),
        item(game.redo_edit()),
        item(button("engines", OpenEngines::Networks)),
    ];
    let items = [
        item(new_game()),
        only_if(!is_over, game.resign()),
        only_if(is_over, game.undo().shortcuts(&[Intent::Key('u'), Intent::Pad(PadButton::Select)])),
        only_if(is_over && go.can_resume(), button("resume", CountAction::Resume)),
        only_if(mode == Mode::Count, game.suggest().shortcuts(&[Intent::Key('h')])),
        Some(Item::Rule),
        submenu("menu-record", records),
        submenu("menu-board", on_board.map(item)),
        submenu("menu-study", study),
    ];
    screen.scene_menu(GUIDE, items);
}
