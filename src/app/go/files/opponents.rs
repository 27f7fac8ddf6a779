//! The New game dialog's rows for a game against the computer.

use std::ops::RangeInclusive;

use bevy_egui::egui::Stroke;
use egui_plot::Line;

use super::more_settings;
use crate::app::go::seats::{self, BANDS};
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{GOLD, SMALL};
use crate::app::shell::ui::{
    Axis, Button, Element, art, column, line, note, paragraph, plot, row, row_of, stepper, unused,
};
use crate::games::go::Goal;
use crate::games::go::Rank;
use crate::games::go::capture_go::Level;
use crate::games::go::engine::EngineChoice;
use crate::games::go::engine::neural::{HumanStyle, Ranked};
use crate::games::go::go_match::{RatedBoard, Ratings, Terms};
use crate::practice::Rating;

const TEACHING_MARGINS: [Option<u8>; 5] = [None, Some(20), Some(10), Some(5), Some(2)];

/// What those rows are made from. Each gives the terms as its change would leave them.
#[derive(Clone, Copy)]
pub struct Opponents<'a> {
    pub terms: &'a Terms,
    pub ratings: &'a Ratings,
    pub engines: &'a [EngineChoice],
}

impl<'a> Opponents<'a> {
    /// A face for each band of ranks, or each level of Capture Go.
    pub fn faces(self, engine: EngineChoice, text: &Text) -> Element<'a, Terms> {
        let against = move |engine| Terms { opponent: Some(engine), ..self.terms.clone() };
        let is_capture = self.terms.game.goal == Goal::FirstCapture;
        let range = ranks_of(engine);
        let engines = match is_capture {
            true => Vec::from(Level::ALL.map(Level::engine)),
            false => BANDS
                .iter()
                .filter(|(_, rank)| range.contains(rank))
                .map(|&(_, rank)| engine.at_rank(rank))
                .collect(),
        };
        let faces = engines.into_iter().enumerate().map(|(index, other)| {
            let character = seats::character(other);
            let choose =
                Button::new("character", against(other)).index(index).label(text.get(character.name()));
            let name = line(character.name()).type_size(SMALL).centred();
            let face = column![art(character.face(), [54.0; 2].into()), name].gap(2.0).padding(2.0, 7.0);
            choose.on(character == seats::character(engine)).with_face(face)
        });
        let ranks = Rank::all().filter(|rank| range.contains(rank));
        let rank = engine.nominal_rank().map_or(unused("rank"), |rank| {
            stepper("rank", rank, ranks, |rank| words::rank(rank, text))
                .map(move |rank| against(engine.at_rank(rank)))
        });
        column![
            row_of(faces).gap(5.0),
            if is_capture {
                note("stronger-to-the-right").centred()
            } else {
                column![rank, self.style(engine, text), self.summary(engine, text)]
            },
        ]
    }

    /// The engines that play at a rank.
    pub fn styles(self) -> Vec<EngineChoice> {
        self.engines.iter().copied().filter(|one| one.nominal_rank().is_some()).collect()
    }

    /// Whose moves a rank plays, for a player who has downloaded the human-style network.
    fn style(self, engine: EngineChoice, text: &Text) -> Option<Element<'a, Terms>> {
        let styles = self.styles();
        let name =
            |style: EngineChoice| text.get(if style.rank().is_some() { "own-style" } else { "human-style" });
        (styles.len() > 1 && engine.nominal_rank().is_some()).then(|| {
            stepper("style", listed(engine), styles, name).map(move |style| self.changed(engine, style))
        })
    }

    /// Against another engine, which takes over the rank as nearly as it can.
    fn changed(self, from: EngineChoice, to: EngineChoice) -> Terms {
        let (ranks, terms) = (ranks_of(to), self.terms.clone());
        match from.nominal_rank().zip(to.nominal_rank()) {
            Some((rank, _)) => {
                Terms { opponent: Some(to.at_rank(rank.clamp(*ranks.start(), *ranks.end()))), ..terms }
            }
            None => Terms { opponent: Some(to), ..terms }.made_fair(self.ratings),
        }
    }

    pub fn engine_and_teaching(self, text: &Text) -> Option<Element<'a, Terms>> {
        let terms = self.terms;
        let engine = terms.opponent.filter(|_| terms.game.goal == Goal::Territory)?;
        let before = engine;
        let engine = stepper("engine", listed(engine), self.engines.iter().copied(), |engine| {
            words::engine(engine, text)
        });
        let teaching = stepper("teaching-game", terms.teaching_margin, TEACHING_MARGINS, |margin| {
            text.with("teaching-margin", [("points", margin.unwrap_or(0).into())])
        });
        let both = column![
            engine.map(move |engine| self.changed(before, engine)),
            teaching.map(move |teaching_margin| Terms { teaching_margin, ..terms.clone() }),
        ];
        Some(both.gap(5.0))
    }

    /// The folded settings, and what the game means for the rating. A newcomer is spared both.
    fn summary(self, engine: EngineChoice, text: &Text) -> Element<'a, Terms> {
        let (terms, size) = (self.terms, self.terms.game.size);
        let rating = match engine.rank() {
            None if engine.nominal_rank().is_some() => note("human-style-opponent"),
            None => note("unranked-opponent"),
            Some(_) if self.ratings.0.is_empty() => return note("no-rating-yet"),
            Some(_) => {
                let own = words::rating(self.ratings, size, text);
                let history = RatedBoard::of(size).and_then(|board| self.ratings.0.get(&board));
                let is_rated = note(if terms.are_rated() { "rated-game" } else { "unrated-game" });
                row![column![own.map(paragraph), is_rated].gap(2.0).weight(1.5), history.map(plot_history)]
            }
        };
        column![note(more_settings::summary(terms, text)), rating.grow(1.0).height(80.0)].gap(4.0)
    }
}

fn ranks_of(engine: EngineChoice) -> RangeInclusive<Rank> {
    match engine {
        EngineChoice::HumanStyle(_) => HumanStyle::WEAKEST..=HumanStyle::STRONGEST,
        _ => Ranked::WEAKEST..=Ranked::STRONGEST,
    }
}

/// In the list of engines, the weakest rank stands for them all.
pub fn listed(engine: EngineChoice) -> EngineChoice {
    match engine {
        EngineChoice::Ranked(_) => EngineChoice::Ranked(Ranked::WEAKEST),
        EngineChoice::HumanStyle(_) => EngineChoice::HumanStyle(HumanStyle::WEAKEST),
        engine => engine,
    }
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
    let curve = plot("rating-history", games.into(), ranks, |plot, painter| {
        plot.line(Line::new("", points).stroke(Stroke::new(2.0, GOLD.on(painter))))
    });
    column![curve.ignored()].well()
}
