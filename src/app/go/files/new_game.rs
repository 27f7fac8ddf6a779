//! The dialog that sets the terms of a new game. It opens on a fair one, which one press starts.

use bevy_egui::egui::{Align2, Rect, Stroke};
use egui_plot::Line;

use super::actions::Load;
use super::more_settings::{self, offer_if_used};
use crate::app::go::words;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::{self, BODY, CREAM, GAP, GOLD, MUTED, NIGHT, RADIUS, SMALL};
use crate::app::shell::ui::{Answer, Button, Dialog, Pane, cancel};
use crate::engines::Factory;
use crate::games::go::engine::neural::Ranked;
use crate::games::go::engine::{EngineId, Level};
use crate::games::go::go_match::{RatedBoard, Ratings, Terms};
use crate::games::go::{Rank, Size};
use crate::practice::Rating;

const TEACHING_MARGINS: [Option<u8>; 5] = [None, Some(20), Some(10), Some(5), Some(2)];

/// The terms as they are being set.
pub struct NewGameForm {
    terms: Terms,
    opponents: Vec<Option<EngineId>>,
    ratings: Ratings,
    shows_more: bool,
}

impl Dialog for NewGameForm {
    fn frame(&self) -> (&'static str, f32) {
        ("new-game", 620.0)
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        pane.ui.spacing_mut().item_spacing.y = 5.0;
        let mut entered = false;
        if self.shows_more {
            more_settings::offer(pane, &mut self.terms);
        } else {
            self.offer_opponent_and_board(pane);
            entered = self.offer_players(pane);
            self.describe(pane);
        }
        pane.ui.add_space(6.0);
        let start = || Answer::Send(Load::Start(self.terms.clone()).into());
        let fold = pane.text.get(if self.shows_more { "fewer-settings" } else { "more-settings" });
        let chosen = pane.row([
            Button::new("start", Some(start())).shortcuts(&[Intent::Menu]).home(true),
            Button::new("more-settings", None).label(fold),
            cancel().map(Some),
        ]);
        let answer = chosen.clone().flatten().or(entered.then(start));
        self.shows_more ^= matches!(chosen, Some(None));
        answer
    }
}

impl NewGameForm {
    pub fn new(mut terms: Terms, factory: &Factory, ratings: &Ratings) -> NewGameForm {
        let engines = EngineId::OPPONENTS.into_iter().filter(|&id| factory.has(id));
        let opponents: Vec<_> = [None].into_iter().chain(engines.map(Some)).collect();
        if !opponents.contains(&terms.opponent) {
            terms.opponent = Some(EngineId::Embedded);
        }
        NewGameForm {
            terms: terms.made_fair(ratings),
            opponents,
            ratings: ratings.clone(),
            shows_more: false,
        }
    }

    /// A change of either makes the game fair again.
    fn offer_opponent_and_board(&mut self, pane: &mut Pane) {
        let (terms, text) = (&mut self.terms, pane.text);
        let is_changed =
            pane.stepper("opponent", &mut terms.opponent, &self.opponents, |engine| match engine {
                None => text.get("two-players"),
                Some(EngineId::Embedded) => text.get("computer-by-rank"),
                Some(EngineId::Classic) => text.get("computer-by-level"),
                Some(engine) => words::engine(engine, text),
            });
        let square = |lines: u8| {
            let (size, label) = (Size::square(lines)?, [("width", lines.into()), ("height", lines.into())]);
            let button = Button::new("board-size", size).index(lines.into());
            Some(button.label(text.with("board-size", label)).on(size == terms.game.size))
        };
        let (squares, row) = ([9, 13, 19].map(square), pane.labelled_row("board", true));
        let size = pane.row_at(row, squares.into_iter().flatten());
        if is_changed || size.is_some() {
            terms.game.size = size.unwrap_or(terms.game.size);
            *terms = terms.clone().made_fair(&self.ratings);
        }
    }

    /// Says whether Enter was pressed in a name.
    fn offer_players(&mut self, pane: &mut Pane) -> bool {
        let (terms, text) = (&mut self.terms, pane.text);
        match terms.opponent {
            None => {
                let names = &mut terms.game.names;
                return pane.field("black", &mut names.black, false)
                    | pane.field("white", &mut names.white, false);
            }
            Some(EngineId::Embedded) => {
                let ranks: Vec<_> =
                    Rank::all().filter(|rank| (Ranked::WEAKEST..=Ranked::STRONGEST).contains(rank)).collect();
                offer_if_used(pane, ("rank", terms.rank.as_mut()), &ranks, |rank| words::rank(rank, text));
            }
            Some(engine) => {
                let level = ("strength", (engine == EngineId::Classic).then_some(&mut terms.level));
                offer_if_used(pane, level, &Level::ALL, |level| words::level(level, text));
            }
        }
        pane.stepper("teaching-game", &mut terms.teaching_margin, &TEACHING_MARGINS, |margin| {
            text.with("teaching-margin", [("points", margin.unwrap_or(0).into())])
        });
        false
    }

    /// The folded settings, and what the game means for the rating.
    fn describe(&self, pane: &mut Pane) {
        let (terms, text) = (&self.terms, pane.text);
        pane.ui.add_space(4.0);
        let line = pane.strip(44.0);
        pane.write_wrapped(line, more_settings::summary(terms, text), SMALL, MUTED);
        let mut area = pane.strip(90.0);
        if terms.opponent != Some(EngineId::Embedded) {
            return;
        }
        if let Some(rating) = RatedBoard::of(terms.game.size).and_then(|board| self.ratings.0.get(&board)) {
            let history;
            (area, history) = area.split_left_right_at_fraction(0.6);
            draw_history(pane, history.with_min_x(history.left() + GAP), rating);
        }
        let rating = words::rating(&self.ratings, terms.game.size, text);
        let first = rating.or_else(|| self.ratings.0.is_empty().then(|| text.get("no-rating-yet")));
        let second = text.get(if terms.are_rated() { "rated-game" } else { "unrated-game" });
        area.min.y += first.map_or(0.0, |first| pane.write_wrapped(area, first, BODY, CREAM));
        pane.write_wrapped(area, second, SMALL, MUTED);
    }
}

/// The rating after each game, between the nearest ranks.
fn draw_history(pane: &mut Pane, area: Rect, rating: &Rating) {
    pane.ui.painter().rect_filled(area, RADIUS, NIGHT);
    let low = rating.values().fold(f32::MAX, f32::min).floor();
    let high = rating.values().fold(low + 1.0, f32::max).ceil();
    let (axis, area) = area.shrink(8.0).split_left_right_at_x(area.left() + 44.0);
    for (align, value) in [(Align2::LEFT_TOP, high), (Align2::LEFT_BOTTOM, low)] {
        pane.write_fitted(axis, align, &Rank::nearest(value).to_string(), theme::plain(SMALL), MUTED);
    }
    let points: Vec<_> =
        rating.values().zip(0..).map(|(value, game)| [f64::from(game), value.into()]).collect();
    let ranges = [0.0..=rating.history.len().max(1) as f64, low.into()..=high.into()];
    pane.plot("rating-history", area, ranges, |plot| {
        plot.line(Line::new("", points).stroke(Stroke::new(2.0, GOLD)))
    });
}
