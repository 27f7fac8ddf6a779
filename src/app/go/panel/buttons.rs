//! The buttons that stand in more than one place, each enabled as the rules allow.

use super::shown::Shown;
use crate::app::go::analysis::{AnalysisAction, LineAction};
use crate::app::go::edit::EditAction;
use crate::app::go::files::{Load, OpenDialog, Save};
use crate::app::go::play::{Action, CountAction};
use crate::app::go::state::{Mode, SelectTab, Tab};
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::ui::Button;
use crate::games::go::Move;
use crate::games::go::session::{Phase, Way};

/// A button for any of the scene's plugins.
pub type GoButton = Button<BoxedMessage>;

pub fn button(name: &'static str, message: impl Into<BoxedMessage>) -> GoButton {
    Button::new(name, message.into())
}

pub fn new_game() -> GoButton {
    button("new-game", OpenDialog::NewGame)
}

pub fn open() -> GoButton {
    button("open", OpenDialog::Open)
}

pub fn save() -> GoButton {
    button("save", Save::ToItsFile)
}

pub fn save_as() -> GoButton {
    button("save-as", Save::AskForName)
}

pub fn copy() -> GoButton {
    button("copy", Save::Copy)
}

pub fn paste() -> GoButton {
    button("paste", Load::Paste)
}

impl Shown<'_> {
    fn is_guessing(&self) -> bool {
        **self.mode == Mode::Guess
    }

    pub fn is_counting(&self) -> bool {
        self.go.phase() == Phase::Counting
    }

    /// One of the three tabs. The count has to be settled before a review.
    pub fn tab(&self, name: &'static str, tab: Tab) -> GoButton {
        let (is_open, is_allowed) = match tab {
            Tab::Review => (**self.mode == Mode::Review, !self.is_guessing() && !self.is_counting()),
            Tab::Edit => (**self.mode == Mode::Edit, !self.is_guessing()),
            Tab::Play | Tab::Lessons | Tab::Problems => {
                (!matches!(**self.mode, Mode::Review | Mode::Edit), true)
            }
        };
        button(name, SelectTab(tab)).tab(is_open).enabled(is_allowed)
    }

    pub fn pass(&self) -> GoButton {
        let is_allowed = self.go.check_player_move(Move::Pass).is_ok() && self.lines.line().is_none();
        button("pass", Action::Play(Move::Pass)).enabled(is_allowed)
    }

    pub fn undo(&self) -> GoButton {
        button("undo", Action::TakeBack).enabled(self.go.can_undo_turn() && self.lines.line().is_none())
    }

    pub fn resign(&self) -> GoButton {
        button("resign", Action::AskToResign).enabled(self.go.can_resign() && !self.go.is_trying_again())
    }

    pub fn accept(&self) -> GoButton {
        button("accept-count", CountAction::Accept)
            .enabled(self.is_counting() && !self.go.is_trying_again())
            .irreversible()
    }

    pub fn suggest(&self) -> GoButton {
        button("suggest", CountAction::Suggest).enabled(**self.mode == Mode::Count)
    }

    /// Once a game against the computer is over, and its end is on the board.
    pub fn rematch(&self) -> Option<GoButton> {
        let computer = self.go.computer.filter(|_| matches!(self.go.phase(), Phase::Finished(_)))?;
        let terms = self.go.terms.clone().made_fair(&self.progress.ratings);
        let name = if computer.rank.is_some() { "next-game" } else { "rematch" };
        Some(button(name, Load::Start(terms)).irreversible())
    }

    pub fn new_game_from_here(&self) -> GoButton {
        button("new-game-from-here", Load::FromHere).enabled(self.go.phase() == Phase::Playing)
    }

    pub fn hint(&self) -> GoButton {
        let is_open = !matches!(self.go.phase(), Phase::Finished(_)) && !self.go.is_computers_turn();
        let hint = button("hint", AnalysisAction::Hint).on(self.analysis.shows_hint(&self.view.position));
        hint.enabled(is_open && !self.is_guessing())
    }

    pub fn estimate(&self) -> GoButton {
        button("estimate", AnalysisAction::Estimate)
            .on(self.analysis.is_estimating)
            .enabled(!self.is_guessing())
    }

    pub fn analyse(&self) -> GoButton {
        button("analyse", AnalysisAction::Analyse).on(self.analysis.is_analysing).enabled(!self.is_guessing())
    }

    pub fn count(&self) -> GoButton {
        button("count", Action::SwitchCount).on(self.aids.count || self.is_counting())
    }

    pub fn numbers(&self) -> GoButton {
        button("numbers", Action::SwitchNumbers).on(self.aids.numbers)
    }

    pub fn guess(&self) -> GoButton {
        let is_allowed = self.is_guessing() || self.go.can_start_guessing();
        button("guess", Action::SwitchGuessing).on(self.is_guessing()).enabled(is_allowed)
    }

    pub fn undo_edit(&self) -> GoButton {
        button("undo-edit", EditAction::Undo).enabled(self.go.can_undo_edit())
    }

    pub fn redo_edit(&self) -> GoButton {
        button("redo-edit", EditAction::Redo).enabled(self.go.can_redo_edit())
    }

    /// A way through the record, or through the line that is open.
    pub fn step(&self, name: &'static str, way: Way) -> GoButton {
        if let Some(line) = self.lines.line() {
            return button(name, LineAction::Step(way)).enabled(match way {
                Way::Back(_) | Way::Start => !line.shown().is_empty(),
                Way::Forward(_) | Way::End => !line.is_all_shown(),
                _ => false,
            });
        }
        let is_allowed = match way {
            Way::Back(_) | Way::Start => self.go.can_go_back(),
            Way::Forward(_) | Way::End => self.go.can_go_forward(),
            Way::PreviousVariation => self.go.has_previous_variation(),
            Way::NextVariation => self.go.has_next_variation(),
            Way::Game | Way::To(_) => true,
        };
        button(name, Action::Go(way)).enabled(is_allowed)
    }
}
