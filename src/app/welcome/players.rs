//! Choosing who plays, and adding, renaming and removing players.

use bevy::prelude::*;

use crate::app::shell::core::{BoxedMessage, Players, Text};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::RED;
use crate::app::shell::ui::{
    Answer, Avatar, Button, Dialog, Dialogs, Element, Prompt, Screen, art, button, buttons, cancel, caption,
    column, field, line, note, ok, row, row_of,
};
use crate::practice::{BadName, LONGEST_NAME, PlayerId, Roster, Token};

const LIST: &str = "who-is-playing";

#[derive(Message, Clone)]
pub enum PlayerAction {
    OpenList,
    Choose(PlayerId),
    /// Goes to a game in another player's saves, until Welcome is next seen.
    Visit(PlayerId),
    /// With `None`, a new player's.
    OpenForm(Option<PlayerId>),
    Name(Option<PlayerId>, String, Token),
    AskToRemove(PlayerId),
    Remove(PlayerId),
}

/// The player to come back to after a visit.
#[derive(Resource, Default)]
pub struct Visitor(Option<PlayerId>);

/// The button that shows who is playing.
pub fn chip<'a>(roster: &Roster, text: &Text) -> Element<'a, BoxedMessage> {
    let (player, is_alone) = (roster.current(), roster.players().len() == 1);
    let (avatar, action) = match player.name {
        None if is_alone => {
            (Avatar::person(Some(player), text.get(LIST)), PlayerAction::OpenForm(Some(player.id)))
        }
        _ => (Avatar::player(player, text), PlayerAction::OpenList),
    };
    seat_button(button("players", action), avatar)
}

fn seat_button<'a, A: 'a>(button: Button<A>, avatar: Avatar) -> Element<'a, A> {
    let face = row![avatar.portrait(40.0), line(avatar.name.clone()).strong().type_size(19.0)];
    button.label(avatar.name).with_face(face.gap(12.0).padding(10.0, 6.0))
}

pub fn apply_actions(
    mut actions: MessageReader<PlayerAction>,
    mut players: ResMut<Players>,
    mut visitor: ResMut<Visitor>,
    mut dialogs: ResMut<Dialogs>,
    text: Res<Text>,
) {
    for action in actions.read().cloned() {
        match action {
            PlayerAction::OpenList => dialogs.open(PlayerList(players.clone())),
            PlayerAction::Choose(id) => players.choose(id),
            PlayerAction::Visit(host) => {
                visitor.0 = Some(players.current().id);
                players.choose(host);
            }
            PlayerAction::OpenForm(id) => dialogs.open(PlayerForm::new(players.clone(), id)),
            PlayerAction::Name(id, name, token) => {
                // The form has checked the name.
                _ = match id {
                    Some(id) => players.rename(id, &name, token),
                    None => players.add(&name, token).map(drop),
                };
                dialogs.open(PlayerList(players.clone()));
            }
            PlayerAction::AskToRemove(id) => {
                let name = players.get(id).map(|player| Avatar::player(player, &text).name);
                let remove = Button::new("remove-player", Answer::Send(PlayerAction::Remove(id).into()));
                dialogs.open(Prompt {
                    heading: "remove-question",
                    body: text.with("remove-explained", [("name", name.unwrap_or_default().into())]),
                    buttons: vec![remove.irreversible(), cancel().home(true)],
                });
            }
            PlayerAction::Remove(id) => {
                players.remove(id);
                dialogs.close_all();
                dialogs.open(PlayerList(players.clone()));
            }
        }
    }
}

pub fn end_visit(mut visitor: ResMut<Visitor>, mut players: ResMut<Players>) {
    if let Some(id) = visitor.0.take() {
        players.choose(id);
    }
}

struct PlayerList(Roster);

impl Dialog for PlayerList {
    fn heading(&self) -> &'static str {
        LIST
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let rows = self.0.players().iter().enumerate().map(|(index, player)| {
            let is_current = player.id == self.0.current().id;
            let choose = Button::new("player", Answer::CloseWith(PlayerAction::Choose(player.id).into()));
            let edit =
                Button::new("edit-player", Answer::Send(PlayerAction::OpenForm(Some(player.id)).into()));
            let choose = choose.index(index).on(is_current).home(is_current).main(false);
            row![
                seat_button(choose, Avatar::player(player, screen.text())),
                edit.index(index).quiet().compact()
            ]
        });
        let add = Button::new("add-player", Answer::Send(PlayerAction::OpenForm(None).into()));
        let close = Button::new("close", Answer::Close).shortcuts(&[Intent::Back]);
        let contents = column![
            note("players-explained"),
            Vec::from_iter(rows),
            buttons([add.enabled(!self.0.is_full()), close]),
        ];
        screen.dialog(LIST, 540.0, contents)
    }
}

struct PlayerForm {
    roster: Roster,
    /// `None` for a new player.
    id: Option<PlayerId>,
    name: String,
    token: Token,
    complaint: Option<BadName>,
}

#[derive(Clone)]
enum Choice {
    Token(Token),
    Keep,
    Answer(Answer),
}

impl PlayerForm {
    fn new(roster: Roster, id: Option<PlayerId>) -> PlayerForm {
        let player = id.and_then(|id| roster.get(id));
        let name = player.and_then(|player| player.name.clone()).unwrap_or_default();
        let token = player.map_or(roster.free_token(), |player| player.token);
        PlayerForm { roster, id, name, token, complaint: None }
    }
}

impl Dialog for PlayerForm {
    fn heading(&self) -> &'static str {
        "name-and-token"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (text, heading) = (screen.text(), self.heading());
        let tokens = Token::ALL.map(|token| {
            let choose =
                Button::new("token", Choice::Token(token)).index(token as usize).on(token == self.token);
            let face = column![art(Avatar::token(Some(token)), [48.0; 2].into())].padding(0.0, 8.0);
            choose.label(text.get(&format!("token-{}", token.name()))).with_face(face)
        });
        let complaint = self.complaint.map(|complaint| match complaint {
            BadName::Empty => text.get("name-is-empty"),
            BadName::TooLong => text.with("name-is-too-long", [("most", LONGEST_NAME.into())]),
            BadName::Taken => text.get("name-is-taken"),
            BadName::TooMany => text.with("too-many-players", [("most", Roster::MOST.into())]),
        });
        let is_known = self.roster.players().len() > 1 || self.roster.current().name.is_some();
        let remove = self.id.filter(|_| is_known).map(|id| {
            Button::new("remove-player", Choice::Answer(Answer::Send(PlayerAction::AskToRemove(id).into())))
                .quiet()
        });
        let contents = column![
            field("player-name", &mut self.name, true).map(|()| Choice::Keep),
            caption(complaint.unwrap_or_default()).colour(RED).right().height(22.0),
            row_of(tokens),
            buttons([ok(Choice::Keep), cancel().map(Choice::Answer)].into_iter().chain(remove)),
        ];
        match screen.dialog(heading, 640.0, contents)? {
            Choice::Token(token) => self.token = token,
            Choice::Answer(answer) => return Some(answer),
            Choice::Keep => match self.roster.check_name(self.id, &self.name) {
                Ok(name) => {
                    return Some(Answer::CloseWith(PlayerAction::Name(self.id, name, self.token).into()));
                }
                Err(complaint) => self.complaint = Some(complaint),
            },
        }
        None
    }
}
