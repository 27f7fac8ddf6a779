//! Carries the players' moves, and their ways through the record, to the match.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board::Aids;
use super::opponent::Opponent;
use crate::app::go::state::Go;
use crate::app::go::tab::{OpenTab, SelectTab, Tab};
use crate::app::go::view::Refused;
use crate::app::go::words;
use crate::app::shell::core::{Notices, Settings, Text};
use crate::app::shell::input::{Controls, Seats};
use crate::app::shell::ui::{Answer, Button, Dialogs, Prompt, cancel};
use crate::games::go::go_match::Match;
use crate::games::go::record::NodeId;
use crate::games::go::session::{Refusal, Session, Way};
use crate::games::go::{Colour, Move, Point};

/// What a player can ask of the game.
#[derive(Message, Clone, Copy)]
pub enum Action {
    /// A move, or a guess.
    Play(Move),
    TakeBack,
    Go(Way),
    AskToResign,
    Resign(Colour),
    /// After a loss on time.
    PlayOn,
    SetPaused(bool),
    /// Asks an engine that has failed to try again.
    Retry,
    /// Plays on from a node against the computer, until the Review tab is opened again.
    TryAgain(NodeId),
    SwitchGuessing,
    SwitchCount,
    SwitchNumbers,
}

/// What can keep a press on the board from being a move: a stone to confirm, a refusal, or the other pad's turn.
#[derive(Resource, Default)]
pub struct MoveInput {
    /// The point that a second press will play, for a player who confirms each stone.
    pub unconfirmed: Option<Point>,
    /// The last move refused, and the revision that it was refused in.
    refused: Option<(Refusal, u64)>,
    seats: Seats<Colour>,
}

impl MoveInput {
    /// Why the last move was refused, until anything else happens.
    pub fn refusal(&self, session: &Session) -> Option<Refusal> {
        self.refused.filter(|&(_, revision)| revision == session.revision()).map(|(refusal, _)| refusal)
    }
}

/// The player at the board: their settings, and whose pad it is.
#[derive(SystemParam)]
pub struct Mover<'w, 's> {
    input: ResMut<'w, MoveInput>,
    settings: Res<'w, Settings>,
    controls: Res<'w, Controls>,
    pads: Query<'w, 's, (), With<Gamepad>>,
    notices: Notices<'w>,
    refusals: MessageWriter<'w, Refused>,
}

impl Mover<'_, '_> {
    fn play(&mut self, go: &mut Match, play: Move, unconfirmed: Option<Point>) {
        let (device, is_live) = (self.controls.device, go.is_at_end() && go.guess_score().is_none());
        let checked = go.check_player_move(play);
        self.input.refused = None;
        match (checked, play) {
            (Err(Refusal::ComputersTurn), _) => self.notices.say("computers-turn"),
            (Err(refusal), _) => {
                self.input.refused = Some((refusal, go.revision()));
                if let (Refusal::Illegal(cause), Move::Place(point)) = (refusal, play) {
                    self.refusals.write(Refused(point, cause));
                }
            }
            (Ok(side), _) if is_live && !self.input.seats.may_play(device, side, &self.pads) => {
                self.notices.say("other-pads-turn");
            }
            (Ok(_), Move::Place(point))
                if self.settings.confirm_stones
                    && unconfirmed != Some(point)
                    && go.guess_score().is_none() =>
            {
                self.input.unconfirmed = Some(point);
            }
            (Ok(side), _) => {
                go.player_move(play).ok();
                self.input.seats.note_move(device, side);
            }
        }
    }
}

pub fn apply_actions(
    mut actions: MessageReader<Action>,
    mut go: ResMut<Go>,
    mut mover: Mover,
    mut aids: ResMut<Aids>,
    mut opponent: ResMut<Opponent>,
    mut tabs: MessageWriter<SelectTab>,
    mut dialogs: ResMut<Dialogs>,
) {
    mover.input.unconfirmed.take_if(|point| go.check(Move::Place(*point)).is_err());
    for &action in actions.read() {
        let unconfirmed = mover.input.unconfirmed.take();
        match action {
            Action::Play(play) => mover.play(&mut go, play, unconfirmed),
            Action::TakeBack => go.undo_turn(),
            Action::Go(way) => go.go(way),
            Action::AskToResign => dialogs.open(resign_prompt(&go, &mover.notices.text)),
            Action::Resign(loser) => go.resign(loser),
            Action::PlayOn => go.play_on(),
            Action::SetPaused(is_paused) => go.set_paused(is_paused),
            Action::Retry => opponent.resume(&mut go),
            Action::TryAgain(node) => {
                tabs.write(SelectTab(Tab::Play));
                go.try_again(node);
            }
            Action::SwitchGuessing if go.guess_score().is_some() => go.stop_guessing(),
            Action::SwitchGuessing => {
                tabs.write(SelectTab(Tab::Play));
                aids.count = false;
                go.start_guessing();
            }
            Action::SwitchCount => aids.count ^= true,
            Action::SwitchNumbers => aids.numbers ^= true,
        }
    }
}

pub fn end_trial(mut go: ResMut<Go>, tab: Res<OpenTab>) {
    if **tab == Tab::Review {
        go.end_trial();
    }
}

fn resign_prompt(go: &Match, text: &Text) -> Prompt {
    let resign = |loser: Colour| {
        let button = Button::new("resigns", Answer::CloseWith(Action::Resign(loser).into())).irreversible();
        button.index(loser as usize).label(words::about("resigns", loser, text))
    };
    let to_play = go.game().to_play();
    let people = [!to_play, to_play].into_iter().filter(|&side| go.can_resign_as(side));
    Prompt {
        heading: "resign-question",
        body: String::new(),
        buttons: people.map(resign).chain([cancel().home(true)]).collect(),
    }
}
