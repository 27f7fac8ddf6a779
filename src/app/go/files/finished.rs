//! The list of finished games.

use std::path::PathBuf;

use super::actions::Load;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::MUTED;
use crate::app::shell::ui::{
    Answer, Button, Dialog, ListPlace, Loading, Screen, buttons, column, list, paragraph,
};
use crate::games::go::Colour;
use crate::store::{ArchivedGame, GameSummary, archived_games};

/// The dialog that lists them.
pub struct FinishedGames {
    games: Loading<Vec<(Option<GameSummary>, ArchivedGame)>>,
    place: ListPlace,
}

impl FinishedGames {
    pub fn in_folder(folder: PathBuf) -> FinishedGames {
        let read = move || archived_games(&folder).into_iter().map(|game| (game.summary(), game)).collect();
        FinishedGames { games: Loading::new(read), place: ListPlace::default() }
    }
}

impl Dialog for FinishedGames {
    fn heading(&self) -> &'static str {
        "finished-games"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let text = screen.text();
        let games = match self.games.get(screen) {
            None => paragraph("reading-games").colour(MUTED),
            Some(games) if games.is_empty() => paragraph("no-finished-games").colour(MUTED),
            Some(games) => list("finished-games", &mut self.place, games.len(), |row| {
                describe(&games[row].1, games[row].0.as_ref(), text)
            })
            .map(|row| Answer::Send(Load::Open(games[row].1.path.clone()).into())),
        };
        let close = Button::new("close", Answer::Close).shortcuts(&[Intent::Back]);
        screen.wide_dialog("finished-games", column![games, buttons([close])])
    }
}

fn describe(game: &ArchivedGame, summary: Option<&GameSummary>, text: &Text) -> String {
    let mut parts =
        vec![game.date().map_or(game.name.clone(), |date| date.format("%Y-%m-%d %H:%M").to_string())];
    if let Some(GameSummary { players, size, outcome }) = summary {
        let name = |colour| match players[colour].as_str() {
            "" => words::side(colour, text),
            name => name.to_owned(),
        };
        parts.push(format!("{}×{}", size.width(), size.height()));
        parts.push(Colour::BOTH.map(name).join(" – "));
        parts.extend(outcome.map(|outcome| words::outcome(outcome, text)));
    }
    parts.join("  ·  ")
}
