//! The dialog that sets the terms of a new game. It opens on a fair one, which one press starts.

use bevy_egui::egui::Stroke;
use egui_plot::Line;

use super::actions::Load;
use super::more_settings;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::GOLD;
use crate::app::shell::ui::{
    Answer, Axis, Button, Dialog, Element, Screen, buttons, cancel, column, field, labelled, note, paragraph,
    plot, row, row_of, spacer, stepper, unused,
};
use crate::engines::Factory;
use crate::games::go::engine::EngineChoice;
use crate::games::go::engine::neural::Ranked;
use crate::games::go::go_match::{RatedBoard, Ratings, Terms};
use crate::games::go::{ByColour, Rank, Size};
use crate::practice::Rating;

const TEACHING_MARGINS: [Option<u8>; 5] = [None, Some(20), Some(10), Some(5), Some(2)];

/// The terms as they are being set.
pub struct NewGameForm {
    terms: Terms,
    opponents: Vec<Option<EngineChoice>>,
    ratings: Ratings,
    shows_more: bool,
}

enum Choice {
    Change(Box<Terms>),
    Start,
    Fold,
    Cancel,
}

impl Dialog for NewGameForm {
    fn heading(&self) -> &'static str {
        "new-game"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (text, mut names) = (screen.text(), self.terms.game.names.clone());
        let settings = match self.shows_more {
            true => more_settings::rows(&self.terms, text).map(change),
            false => {
                column![self.opponent_and_board(text), self.players(&mut names, text), self.summary(text)]
                    .gap(5.0)
            }
        };
        let fold = text.get(if self.shows_more { "fewer-settings" } else { "more-settings" });
        let answers = buttons([
            Button::new("start", Choice::Start).shortcuts(&[Intent::Menu]).home(true),
            Button::new("more-settings", Choice::Fold).label(fold),
            cancel().map(|_| Choice::Cancel),
        ]);
        let chosen = screen.dialog("new-game", 670.0, column![settings, answers].gap(14.0));
        self.terms.game.names = names;
        match chosen? {
            Choice::Change(terms) => self.terms = *terms,
            Choice::Fold => self.shows_more ^= true,
            Choice::Start => return Some(Answer::Send(Load::Start(self.terms.clone()).into())),
            Choice::Cancel => return Some(Answer::Close),
        }
        None
    }
}

impl NewGameForm {
    pub fn new(mut terms: Terms, factory: &Factory, ratings: &Ratings) -> NewGameForm {
        let opponents = Vec::from_iter([None].into_iter().chain(factory.opponents().into_iter().map(Some)));
        if !opponents.contains(&listed(terms.opponent)) {
            terms.opponent = Some(EngineChoice::Ranked(Ranked::WEAKEST));
        }
        NewGameForm {
            terms: terms.made_fair(ratings),
            opponents,
            ratings: ratings.clone(),
            shows_more: false,
        }
    }

    /// A change of either makes the game fair again.
    fn opponent_and_board(&self, text: &Text) -> Element<'_, Choice> {
        let terms = &self.terms;
        let opponent = stepper("opponent", listed(terms.opponent), self.opponents.clone(), |engine| {
            engine.map_or_else(|| text.get("two-players"), |engine| words::engine(engine, text))
        });
        let square = |lines: u8| {
            let (size, label) = (Size::square(lines)?, [("width", lines.into()), ("height", lines.into())]);
            let button = Button::new("board-size", size).index(lines.into());
            Some(button.label(text.with("board-size", label)).on(size == terms.game.size))
        };
        let board = labelled("board", row_of([9, 13, 19].map(square))).map(|size| {
            let mut terms = terms.clone();
            terms.game.size = size;
            terms
        });
        let both = column![opponent.map(|opponent| Terms { opponent, ..terms.clone() }), board].gap(5.0);
        both.map(|terms| change(terms.made_fair(&self.ratings)))
    }

    fn players<'a>(&'a self, names: &'a mut ByColour<String>, text: &Text) -> Element<'a, Choice> {
        let terms = &self.terms;
        let Some(opponent) = terms.opponent else {
            let fields =
                column![field("black", &mut names.black, false), field("white", &mut names.white, false)];
            return fields.gap(5.0).map(|()| Choice::Start);
        };
        let ranks = Rank::all().filter(|rank| (Ranked::WEAKEST..=Ranked::STRONGEST).contains(rank));
        let rank = opponent.rank().map_or(unused("rank"), |rank| {
            stepper("rank", rank, ranks, |rank| words::rank(rank, text))
                .map(|rank| Terms { opponent: Some(EngineChoice::Ranked(rank)), ..terms.clone() })
        });
        let teaching = stepper("teaching-game", terms.teaching_margin, TEACHING_MARGINS, |margin| {
            text.with("teaching-margin", [("points", margin.unwrap_or(0).into())])
        });
        column![rank, teaching.map(|teaching_margin| Terms { teaching_margin, ..terms.clone() })]
            .gap(5.0)
            .map(change)
    }

    /// The folded settings, and what the game means for the rating.
    fn summary(&self, text: &Text) -> Element<'_, Choice> {
        let (terms, size) = (&self.terms, self.terms.game.size);
        let rating = terms.opponent.map_or(spacer(), |opponent| {
            if opponent.rank().is_none() {
                return note("unranked-opponent");
            }
            let own = words::rating(&self.ratings, size, text);
            let own = own.or_else(|| self.ratings.0.is_empty().then(|| text.get("no-rating-yet")));
            let history = RatedBoard::of(size).and_then(|board| self.ratings.0.get(&board));
            let is_rated = note(if terms.are_rated() { "rated-game" } else { "unrated-game" });
            row![column![own.map(paragraph), is_rated].gap(2.0).weight(1.5), history.map(plot_history)]
        });
        column![note(more_settings::summary(terms, text)).lines(2), rating.grow(1.0).height(94.0)]
            .padding(0.0, 4.0)
    }
}

fn change(terms: Terms) -> Choice {
    Choice::Change(Box::new(terms))
}

/// In the list of opponents, the weakest rank stands for them all.
fn listed(opponent: Option<EngineChoice>) -> Option<EngineChoice> {
    opponent.map(|engine| engine.rank().map_or(engine, |_| EngineChoice::Ranked(Ranked::WEAKEST)))
}

/// The rating after each game, between the nearest ranks.
fn plot_history<'a, A: 'a>(rating: &Rating) -> Element<'a, A> {
    let low = rating.values().fold(f32::MAX, f32::min).floor();
    let high = rating.values().fold(low + 1.0, f32::max).ceil();
    let labels = [high, low].map(|value| (value.into(), Rank::nearest(value).to_string())).into();
    let points =
        Vec::from_iter(rating.values().zip(0..).map(|(value, game)| [f64::from(game), value.into()]));
    let (games, ranks) =
        (0.0..=rating.history.len().max(1) as f64, Axis { range: low.into()..=high.into(), labels });
    let curve = plot("rating-history", games.into(), ranks, |plot| {
        plot.line(Line::new("", points).stroke(Stroke::new(2.0, GOLD)))
    });
    column![curve.ignored()].well()
}
