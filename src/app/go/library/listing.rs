//! What the library's list shows: which tab's games, narrowed by which words, in which order.

use bevy::prelude::*;

use super::shelf::GoLibrary;
use crate::app::go::state::{GoProgress, GoStep};
use crate::app::shell::core::Wake;
use crate::app::shell::ui::ListPlace;
use crate::games::go::library::{Column, Example, GameId, MyPlay, Names, Weakness};
use crate::games::go::review::Kind;

/// A preview starts at this move, where a game can still be known by its opening.
const FIRST_PREVIEW: usize = 50;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Games,
    MyPlay,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    By(Column),
    /// The player's greatest loss a move first.
    Loss,
}

#[derive(Message, Clone)]
pub enum ListAction {
    Turn(Page),
    /// Turns the order round, if it is by that already.
    Sort(Sort),
    ClearWords,
    /// Lists the examples of a kind, or with `None` the player's games again.
    Examine(Option<Kind>),
    /// Shows the kinds from this one on.
    KindsFrom(usize),
    PreviewAt(usize),
    ToggleName(String),
    SetNames(Names),
    SwitchReviews,
}

/// What the player has chosen.
#[derive(Clone, PartialEq)]
pub struct Query {
    pub page: Page,
    pub words: String,
    pub sort: Sort,
    pub is_reversed: bool,
    pub kind: Option<Kind>,
}

#[derive(Resource)]
pub struct Listing {
    pub query: Query,
    pub place: ListPlace,
    /// The places of the games in the library.
    pub rows: Vec<usize>,
    /// One for each row, while a kind is examined.
    pub examples: Vec<Example>,
    /// Whether enough of the rows have one to earn them a column.
    pub has_events: bool,
    pub mine: MyPlay,
    pub weaknesses: Vec<Weakness>,
    /// The first of those that is shown.
    pub first_kind: usize,
    /// The selected game, and the move that its preview shows.
    previewed: Option<(GameId, usize)>,
    /// What the rows were made from.
    made_from: Option<(u64, Names, Query)>,
}

impl Default for Listing {
    fn default() -> Listing {
        let (page, words, place, rows, examples, mine, weaknesses) = default();
        let query = Query { page, words, sort: Sort::By(Column::Date), is_reversed: false, kind: None };
        Listing {
            query,
            place,
            rows,
            examples,
            has_events: false,
            mine,
            weaknesses,
            first_kind: 0,
            previewed: None,
            made_from: None,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_message::<ListAction>()
        .add_systems(Update, apply_actions.in_set(GoStep::Actions))
        .add_systems(Update, follow_library.in_set(GoStep::Follow));
}

impl Listing {
    /// The selected game's place in the library.
    pub fn selected(&self) -> Option<usize> {
        self.rows.get(self.place.selected).copied()
    }

    /// The move that the preview of this game shows, if it has so many.
    pub fn previewed_move(&self, game: GameId) -> usize {
        self.previewed.filter(|(id, _)| *id == game).map_or(FIRST_PREVIEW, |(_, number)| number)
    }

    fn make_rows(&mut self, library: &GoLibrary) {
        let (Query { page, words, sort, is_reversed, kind }, games) = (&self.query, &library.games);
        let column = if let Sort::By(column) = *sort { column } else { Column::Date };
        let mut rows = games.list(words, column);
        if *page == Page::MyPlay {
            rows.retain(|&game| self.mine.own(game).is_some());
        }
        let loss = |game: &usize| self.mine.own(*game)?.losses.as_ref()?.whole_game().points_a_move();
        if *sort == Sort::Loss {
            let rank =
                |game: &usize| loss(game).map_or(f32::MAX, |loss| if *is_reversed { loss } else { -loss });
            rows.sort_by(|one, other| rank(one).total_cmp(&rank(other)));
        } else if *is_reversed {
            games.reverse(&mut rows, column);
        }
        let with_event = rows.iter().filter(|&&game| !games.games()[game].event.is_empty()).count();
        self.has_events = 20 * with_event > rows.len() || column == Column::Event;
        let weakness = self.weaknesses.iter().find(|one| Some(one.kind) == *kind && *page == Page::MyPlay);
        self.examples = weakness.map(|weakness| weakness.examples.clone()).unwrap_or_default();
        self.examples.retain(|example| rows.contains(&example.game));
        self.rows =
            if weakness.is_some() { self.examples.iter().map(|one| one.game).collect() } else { rows };
    }
}

fn apply_actions(
    mut actions: MessageReader<ListAction>,
    mut listing: ResMut<Listing>,
    mut progress: ResMut<GoProgress>,
    library: Res<GoLibrary>,
) {
    for action in actions.read() {
        let query = &mut listing.query;
        match action.clone() {
            ListAction::Turn(page) if page == query.page => {}
            ListAction::Turn(page) => *query = Query { page, ..Listing::default().query },
            ListAction::Sort(sort) => {
                (query.is_reversed, query.sort) = (query.sort == sort && !query.is_reversed, sort)
            }
            ListAction::ClearWords => query.words.clear(),
            ListAction::Examine(kind) => query.kind = kind,
            ListAction::KindsFrom(first) => listing.first_kind = first,
            ListAction::PreviewAt(number) => {
                let game = listing.selected().and_then(|game| library.games.games().get(game));
                listing.previewed = game.map(|game| (game.id, number));
            }
            ListAction::ToggleName(name) => progress.names.toggle(&name),
            ListAction::SetNames(names) => progress.names = names,
            ListAction::SwitchReviews => progress.wants_reviews ^= true,
        }
    }
}

/// The list goes back to its top when the player changes it, and else keeps its place.
fn follow_library(
    mut listing: ResMut<Listing>,
    library: Res<GoLibrary>,
    progress: Res<GoProgress>,
    mut wake: Wake,
) {
    let listing = &mut *listing;
    let (has_same_games, has_same_query) =
        listing.made_from.as_ref().map_or((false, false), |(version, names, query)| {
            (*version == library.version && *names == progress.names, *query == listing.query)
        });
    if !library.is_loaded() || has_same_games && has_same_query {
        return;
    }
    if !has_same_games {
        listing.mine = MyPlay::of(&library.games, &library.losses, &progress.names);
        listing.weaknesses = listing.mine.weaknesses();
        listing.query.kind.take_if(|kind| listing.weaknesses.iter().all(|weakness| weakness.kind != *kind));
    }
    listing.make_rows(&library);
    if !has_same_query || listing.selected().is_none() {
        listing.place = default();
    }
    listing.made_from = Some((library.version, progress.names.clone(), listing.query.clone()));
    wake.again();
}
