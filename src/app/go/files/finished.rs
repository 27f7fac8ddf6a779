//! The list of finished games.

use std::path::Path;
use std::sync::OnceLock;

use super::actions::Load;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::MUTED;
use crate::app::shell::ui::{Answer, Button, Dialog, ListPlace, Pane};
use crate::games::go::Colour;
use crate::store::{ArchivedGame, GameSummary, archived_games};

const MOST_SHOWN: usize = 12;

/// The dialog that lists them.
pub struct FinishedGames {
    /// A file is read when its row first comes into view.
    games: Vec<(ArchivedGame, OnceLock<Option<GameSummary>>)>,
    place: ListPlace,
}

impl FinishedGames {
    pub fn in_folder(folder: &Path) -> FinishedGames {
        let games = archived_games(folder).into_iter().map(|game| (game, OnceLock::new())).collect();
        FinishedGames { games, place: ListPlace::default() }
    }
}

impl Dialog for FinishedGames {
    fn frame(&self) -> (&'static str, f32) {
        ("finished-games", 820.0)
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        let (text, games) = (pane.text, &self.games);
        let chosen = if games.is_empty() {
            pane.paragraph(text.get("no-finished-games"), MUTED);
            None
        } else {
            let row = |row: usize| {
                let (game, summary) = &games[row];
                describe(game, summary.get_or_init(|| game.summary()).as_ref(), text)
            };
            pane.list("finished-games", &mut self.place, (games.len().min(MOST_SHOWN), games.len()), row)
        };
        let close = pane.row([Button::new("close", Answer::Close).shortcuts(&[Intent::Back])]);
        chosen.map(|row| Answer::Send(Load::Open(games[row].0.path.clone()).into())).or(close)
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
