//! The buttons that stand in more than one place, each enabled as the rules allow.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::go::analysis::{Analysis, AnalysisAction, LineAction, LineView};
use crate::app::go::edit::EditAction;
use crate::app::go::files::{Load, OpenDialog, Save};
use crate::app::go::library::{SearchBoard, Visit};
use crate::app::go::play::{Action, Aids, CountAction};
use crate::app::go::state::{Go, Mode};
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::go::view::BoardView;
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::input::Intent::{self, Command, Key};
use crate::app::shell::ui::{Button, Navigate, back_icon, button};
use crate::games::go::Goal;
use crate::games::go::go_match::{Match, Ratings};
use crate::games::go::session::{Phase, Way};
use crate::games::go::{Colour, Move};
use crate::practice::{Pastime, Roster};

/// A button for any of the scene's plugins.
pub type GoButton = Button<BoxedMessage>;

pub fn new_game() -> GoButton {
    keyed("new-game", OpenDialog::NewGame, &[Command('n')])
}

pub fn open() -> GoButton {
    keyed("open", OpenDialog::Open, &[Command('o')])
}

pub fn search_position() -> GoButton {
    keyed("search-position", SearchBoard::Here, &[Command('f')])
}

pub fn save() -> GoButton {
    keyed("save", Save::ToItsFile, &[Command('s')])
}

pub fn save_as() -> GoButton {
    keyed("save-as", Save::AskForName, &[Command('S')])
}

pub fn copy() -> GoButton {
    keyed("copy", Save::Copy, &[Command('c')])
}

pub fn paste() -> GoButton {
    keyed("paste", Load::Paste, &[Command('v')])
}

/// With shortcuts that the menu shows, and the hint bar does not.
fn keyed(name: &'static str, message: impl Into<BoxedMessage>, keys: &'static [Intent]) -> GoButton {
    button(name, message).shortcuts(keys).unhinted()
}

/// The same players on the same board, at a rank that is fair by now.
pub fn play_again(go: &Match, ratings: &Ratings, roster: &Roster) -> GoButton {
    let guest = roster.guest(Pastime::Go).map(|guest| guest.id);
    button("play-again", Load::Start(go.next_terms(ratings), guest)).irreversible()
}

/// The buttons that play the game, or move through its record.
#[derive(SystemParam)]
pub struct GameButtons<'w> {
    visit: Res<'w, Visit>,
    pub go: Res<'w, Go>,
    pub mode: Res<'w, State<Mode>>,
    pub lines: Res<'w, LineView>,
}

impl GameButtons<'_> {
    pub fn is_counting(&self) -> bool {
        self.go.phase() == Phase::Counting
    }

    /// One of the three tabs. The count has to be settled before a review, and Capture Go has none.
    pub fn tab(&self, name: &'static str, tab: Tab) -> GoButton {
        let mode = **self.mode;
        let (is_open, is_allowed) = match tab {
            Tab::Review => (
                mode == Mode::Review,
                mode != Mode::Guess && !self.is_counting() && self.go.goal() == Goal::Territory,
            ),
            Tab::Edit => (mode == Mode::Edit, mode != Mode::Guess),
            Tab::Play | Tab::Lessons | Tab::Problems => (!matches!(mode, Mode::Review | Mode::Edit), true),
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

    /// The way back to the library, for a game that was opened from it.
    pub fn to_library(&self) -> Option<GoButton> {
        Some(back_icon("back-to-library", Navigate::To(self.visit.came_from?)))
    }

    pub fn resign(&self) -> GoButton {
        let is_allowed = Colour::BOTH.into_iter().any(|side| self.go.can_resign_as(side));
        button("resign", Action::AskToResign).enabled(is_allowed)
    }

    pub fn accept(&self) -> GoButton {
        button("accept-count", CountAction::Accept)
            .enabled(self.is_counting() && !self.go.is_trying_again())
            .irreversible()
    }

    pub fn suggest(&self) -> GoButton {
        button("suggest", CountAction::Suggest).enabled(**self.mode == Mode::Count)
    }

    pub fn guess(&self) -> GoButton {
        let is_guessing = **self.mode == Mode::Guess;
        button("guess", Action::SwitchGuessing)
            .on(is_guessing)
            .enabled(is_guessing || self.go.can_start_guessing())
    }

    pub fn undo_edit(&self) -> GoButton {
        keyed("undo-edit", EditAction::Undo, &[Command('z')]).enabled(self.go.can_undo_edit())
    }

    pub fn redo_edit(&self) -> GoButton {
        keyed("redo-edit", EditAction::Redo, &[Command('Z'), Command('y')]).enabled(self.go.can_redo_edit())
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

/// The switches for what the board shows besides the stones. The engine gives no help while moves are guessed.
#[derive(SystemParam)]
pub struct HelpButtons<'w> {
    go: Res<'w, Go>,
    view: Res<'w, BoardView>,
    analysis: Res<'w, Analysis>,
    pub aids: Res<'w, Aids>,
}

impl HelpButtons<'_> {
    fn help(&self, name: &'static str, action: AnalysisAction, is_on: bool) -> GoButton {
        button(name, action).on(is_on).enabled(self.go.guess_score().is_none())
    }

    /// Capture Go has no points to estimate.
    fn opinion(&self, name: &'static str, action: AnalysisAction, is_on: bool) -> GoButton {
        let button = self.help(name, action, is_on).unhinted();
        if self.go.goal() == Goal::Territory { button } else { button.enabled(false) }
    }

    pub fn hint(&self) -> GoButton {
        let hint = self.help("hint", AnalysisAction::Hint, self.analysis.shows_hint(&self.view.position));
        let is_moot = matches!(self.go.phase(), Phase::Finished(_)) || self.go.is_computers_turn();
        if is_moot { hint.enabled(false) } else { hint }
    }

    pub fn estimate(&self) -> GoButton {
        self.opinion("estimate", AnalysisAction::Estimate, self.analysis.is_estimating).shortcuts(&[Key('s')])
    }

    pub fn analyse(&self) -> GoButton {
        self.opinion("analyse", AnalysisAction::Analyse, self.analysis.is_analysing).shortcuts(&[Key('l')])
    }

    pub fn atari_warning(&self) -> GoButton {
        button("atari-warning", AnalysisAction::AtariWarning).on(self.analysis.warns_of_atari)
    }

    pub fn count(&self) -> GoButton {
        keyed("count", Action::SwitchCount, &[Key('c')])
            .enabled(self.go.goal() == Goal::Territory)
            .on(self.aids.count || self.go.phase() == Phase::Counting)
    }

    pub fn numbers(&self) -> GoButton {
        keyed("numbers", Action::SwitchNumbers, &[Key('n')]).on(self.aids.numbers)
    }
}
