//! Everything that a player can ask of the Go scene.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::games::go::record::{Field, Mark, NodeId};
use crate::games::go::terms::Terms;
use crate::games::go::{Colour, Move, Point};
use crate::store::EngineSetup;

#[derive(Message, Clone)]
pub enum Action {
    /// A point was chosen. What that does depends on the phase and the tool.
    At(Point),
    Pass,
    TakeBack,
    Resign(Colour),
    AcceptCount,
    ProposeDead,
    Resume,
    RetryEngine,
    Help(Help),
    Study(Study),
    PlayOn,
    SwitchPause,
    SwitchCount,
    SwitchNumbers,
    SwitchGuessing,
    Take(Option<Tool>),
    Go(Way),
    Edit(Edit),
    Ask(Question),
    File(Request),
}

/// Something that the teacher can show, or stop showing.
#[derive(Clone, Copy)]
pub enum Help {
    Hint,
    Estimate,
    Analyse,
    AtariWarning,
    Review,
}

#[derive(Clone, PartialEq)]
pub enum Tool {
    Move,
    /// Sets up a stone, or erases whatever is there.
    Stone(Option<Colour>),
    Mark(Mark),
    Letter,
    Number,
    Label,
}

/// Something to do in the lessons.
#[derive(Clone, Copy)]
pub enum Study {
    /// The lesson that was last open.
    Resume,
    Open(usize),
    Play(Move),
    ShowAnswer,
    Leave,
}

/// A way through the record.
#[derive(Clone, Copy)]
pub enum Way {
    Back(usize),
    Forward(usize),
    Start,
    End,
    /// The end of the main line.
    Game,
    PreviousVariation,
    NextVariation,
    To(NodeId),
    ToGame(usize),
}

#[derive(Clone)]
pub enum Edit {
    Undo,
    Redo,
    Promote,
    Delete,
    SwapTurn,
    /// These name their node, since the computer can move while the text is being typed.
    Comment(NodeId, String),
    Label(NodeId, Point, String),
    Details(Vec<(Field, String)>),
}

/// A dialog to open.
#[derive(Clone, Copy)]
pub enum Question {
    NewGame,
    NewGameAgainstComputer,
    Engines,
    Resign,
    Open,
    SaveAs,
    Games,
    FinishedGames,
    Details,
    Comment,
    Label(Point),
    Warnings,
}

/// Something that reads or writes a file, or replaces the record.
#[derive(Clone)]
pub enum Request {
    Start(Terms),
    /// Go on from this position, against the computer.
    TryAgain,
    SetUpEngines(EngineSetup),
    Open(PathBuf),
    Paste,
    Copy,
    /// To the file it came from, or else by asking.
    Save,
    SaveTo(PathBuf),
    /// Give up the unsaved record for whatever is waiting to replace it.
    Discard,
    Quit,
}
