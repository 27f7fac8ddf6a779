//! The games of an open file: choosing among them, and what is wrong with each.

use bevy::prelude::*;

use super::actions::SwitchGame;
use crate::app::go::state::{GameReplaced, Go};
use crate::app::go::{errors, words};
use crate::app::shell::core::Text;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::{
    Answer, Button, Dialog, Dialogs, ListPlace, Prompt, Screen, buttons, column, list,
};
use crate::games::go::Colour;
use crate::games::go::record::{Collection, Field, Record};
use crate::games::go::session::Session;

/// The dialog that lists them.
pub struct GamesInFile {
    games: Collection,
    current: usize,
    place: ListPlace,
}

impl GamesInFile {
    pub fn of(session: &Session) -> GamesInFile {
        GamesInFile {
            games: session.snapshot().collection,
            current: session.game_index(),
            place: ListPlace::at(session.game_index()),
        }
    }
}

impl Dialog for GamesInFile {
    fn heading(&self) -> &'static str {
        "games"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (games, text) = (self.games.games(), screen.text());
        let contents = column![
            list("games", &mut self.place, games.len(), |index| describe(index, &games[index], text)),
            buttons([Button::new("close", self.current).shortcuts(&[Intent::Back])]),
        ];
        Some(Answer::CloseWith(SwitchGame(screen.wide_dialog("games", contents)?).into()))
    }
}

fn describe(index: usize, game: &Record, text: &Text) -> String {
    let [black, white] = Colour::BOTH.map(|colour| words::player(game, colour, None, text));
    let players = text.with(
        "game-in-list",
        [("number", (index + 1).into()), ("black", black.into()), ("white", white.into())],
    );
    let details = [Field::Result, Field::Date, Field::GameName, Field::Event]
        .into_iter()
        .filter_map(|field| game.detail(field));
    [players].into_iter().chain(details).collect::<Vec<_>>().join(" · ")
}

pub fn switch_game(
    mut asked: MessageReader<SwitchGame>,
    mut go: ResMut<Go>,
    mut dialogs: ResMut<Dialogs>,
    mut replaced: MessageWriter<GameReplaced>,
    text: Res<Text>,
) {
    for &SwitchGame(index) in asked.read() {
        replaced.write_batch((index != go.game_index()).then_some(GameReplaced { old: None }));
        go.switch_game(index);
        warn(go.record(), &mut dialogs, &text);
    }
}

/// Asks which game of a file to show or, if it has one, tells what is wrong with that.
pub fn introduce(session: &Session, dialogs: &mut Dialogs, text: &Text) {
    if session.games().len() > 1 {
        dialogs.open(GamesInFile::of(session))
    } else {
        warn(session.record(), dialogs, text)
    }
}

fn warn(record: &Record, dialogs: &mut Dialogs, text: &Text) {
    if !record.warnings().is_empty() {
        dialogs.open(warnings(record, text));
    }
}

pub fn warnings(record: &Record, text: &Text) -> Prompt {
    let lines: Vec<_> = record.warnings().iter().map(|warning| errors::warning(warning, text)).collect();
    Prompt::report("warnings", lines.join("\n"))
}
