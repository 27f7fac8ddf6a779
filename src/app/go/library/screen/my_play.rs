//! The My play tab: what the player loses a move, and where those points go.

use bevy_egui::egui::Stroke;
use egui_plot::{Line, Points};

use super::frame::OpenLibraryDialog;
use super::games::Shown;
use crate::app::go::library::listing::{ListAction, Listing};
use crate::app::go::library::opening::OpenGame;
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::theme::{GOLD, GREEN, MUTED, RED, TEXT};
use crate::app::shell::ui::{
    Axis, Button, Element, bar, button, buttons, caption, column, heading, line, note, paragraph, plot, row,
    row_of, spacer,
};
use crate::games::go::library::{MyPlay, Trend, Weakness};
use crate::games::go::review::Kind;

const SUGGESTED_NAMES: usize = 5;
/// The curve is the mean of so many games.
const SMOOTHING: usize = 5;
/// So many kinds are shown at once.
const KINDS: usize = 5;

pub fn contents<'a>(shown: &Shown, listing: &Listing, text: &Text) -> Element<'a, BoxedMessage> {
    let (mine, wants_reviews) = (&listing.mine, shown.progress.wants_reviews);
    if mine.games.is_empty() {
        return who_are_you(shown, text);
    }
    let (reviewed, waiting) = (mine.reviewed().count(), mine.waiting().count());
    let switch = match wants_reviews {
        true => button("pause-reviews", ListAction::SwitchReviews),
        false => button("review-my-games", ListAction::SwitchReviews),
    };
    let tally =
        text.with("games-reviewed", [("reviewed", reviewed.into()), ("all", (reviewed + waiting).into())]);
    let Some(trend) = mine.trend().filter(|_| mine.has_enough()) else {
        let needed = text.with("too-few-explained", [("count", MyPlay::ENOUGH.into())]);
        let card = column![
            heading(
                if reviewed + waiting < MyPlay::ENOUGH { "too-few-games" } else { "too-few-reviews" },
                22.0
            ),
            paragraph(needed),
            column![line(tally).strong(), bar(reviewed as f32 / (reviewed + waiting).max(1) as f32, GOLD)],
            paragraph(if waiting > 0 { "reviews-explained" } else { "play-or-add-more" }).colour(MUTED),
            spacer(),
            row![names_button(shown, text), spacer()].height(36.0),
        ];
        let switch = (waiting > 0).then(|| buttons([switch.main(!wants_reviews)]).height(48.0));
        return column![card.gap(16.0).card().padding(16.0, 14.0).grow(1.0), switch];
    };
    let chosen = listing.query.kind.or(listing.weaknesses.first().map(|weakness| weakness.kind));
    let practise = chosen.map(|kind| {
        let label = text.with("practise-kind", [("kind", words::kind(kind, text).into())]);
        buttons([button("practise", OpenGame::Practise(kind)).label(label).main(true)]).height(48.0)
    });
    let reviews =
        (waiting > 0).then(|| row![caption(tally), switch.compact()].padding(4.0, 0.0).height(34.0));
    column![over_time(shown, mine, trend, text).grow(1.0), kinds(listing, chosen, text), reviews, practise]
}

fn names_button(shown: &Shown, text: &Text) -> Button<BoxedMessage> {
    let label = text.with("playing-as", [("names", shown.progress.names.0.join(", ").into())]);
    button("my-names", OpenLibraryDialog::Names).label(label).compact()
}

/// The name that the player has in games played here comes first, and then the commonest.
fn who_are_you<'a>(shown: &Shown, text: &Text) -> Element<'a, BoxedMessage> {
    let (own, names) =
        (shown.players.current().name.clone().unwrap_or_else(|| text.get("you")), &shown.library.names);
    let commonest = names.iter().filter(|(name, _)| *name != own);
    let suggested = names.iter().filter(|(name, _)| *name == own).chain(commonest).take(SUGGESTED_NAMES);
    let suggested = suggested.enumerate().map(|(index, (name, games))| {
        let games = caption(words::games("so-many-games", *games, text)).right().compact();
        let face = row![line(name.clone()).strong(), games].padding(14.0, 0.0).height(44.0);
        button("suggested-name", ListAction::ToggleName(name.clone()))
            .index(index)
            .label(name.clone())
            .with_face(face)
    });
    let another =
        (!names.is_empty()).then(|| buttons([button("another-name", OpenLibraryDialog::Names).quiet()]));
    let question = heading(if names.is_empty() { "my-play" } else { "which-name" }, 22.0);
    column![question, paragraph("my-play-explained").colour(MUTED), Vec::from_iter(suggested), another]
        .gap(10.0)
        .card()
        .padding(16.0, 14.0)
}

fn over_time<'a>(shown: &Shown, mine: &MyPlay, trend: Trend, text: &Text) -> Element<'a, BoxedMessage> {
    let points = |points: f32| text.number(format!("{points:.1}"));
    let before = trend.before.map(|before| {
        let (name, tone) = match trend.is_clear {
            true if trend.now < before => ("down-from", GREEN),
            true => ("up-from", RED),
            false => ("about-as-before", MUTED),
        };
        caption(text.with(name, [("points", points(before).into()), ("games", trend.games.into())]))
            .colour(tone)
    });
    let games = mine.over_time();
    let dots = Vec::from_iter(games.iter().enumerate().map(|(at, &(_, loss))| [at as f64, f64::from(loss)]));
    let mean = |at: usize| {
        let near = &dots[at.saturating_sub(SMOOTHING / 2)..dots.len().min(at + SMOOTHING / 2 + 1)];
        [at as f64, near.iter().map(|dot| dot[1]).sum::<f64>() / near.len() as f64]
    };
    let (curve, top) =
        (Vec::from_iter((0..dots.len()).map(mean)), dots.iter().map(|dot| dot[1]).fold(1.0, f64::max).ceil());
    let date = |game: Option<&(usize, f32)>| {
        caption(game.map(|one| shown.library.games.games()[one.0].date.clone()).unwrap_or_default())
    };
    let y = Axis { range: 0.0..=top, labels: [0.0, top].map(|level| (level, level.to_string())).into() };
    let graph =
        plot("loss-over-time", (0.0..=dots.len().max(2) as f64 - 1.0).into(), y, move |plot, painter| {
            plot.points(Points::new("", dots).radius(2.0_f32).color(MUTED.on(painter)));
            plot.line(Line::new("", curve).stroke(Stroke::new(2.0, GOLD.on(painter))));
        });
    let phases = ["opening-phase", "middle-game-phase", "endgame-phase"].into_iter().zip(mine.phases()).map(
        |(name, cost)| {
            column![
                caption(name).centred(),
                line(cost.points_a_move().map_or("–".into(), points)).strong().centred()
            ]
            .gap(0.0)
        },
    );
    column![
        column![heading(text.with("you-lose", [("points", points(trend.now).into())]), 20.0), before]
            .gap(0.0)
            .padding(0.0, 3.0),
        graph.height(60.0).ignored(),
        row![spacer().width(52.0), date(games.first()), date(games.last()).right()].height(18.0),
        row_of(phases).padding(0.0, 3.0),
    ]
    .gap(4.0)
    .card()
}

/// Each opens its examples. The costliest few are shown, and the last row leads on through the others.
fn kinds<'a>(listing: &Listing, chosen: Option<Kind>, text: &Text) -> Element<'a, BoxedMessage> {
    let all = &listing.weaknesses;
    let most = all.iter().map(|weakness| weakness.points_a_game).fold(f32::EPSILON, f32::max);
    let first = Some(listing.first_kind).filter(|&first| first < all.len()).unwrap_or(0);
    let row = |(index, Weakness { kind, points_a_game, examples }): (usize, &Weakness)| {
        let (name, is_open) = (words::kind(*kind, text), listing.query.kind == Some(*kind));
        let words = row![
            line(name.clone()).strong().colour(if Some(*kind) == chosen { GOLD } else { TEXT }),
            caption(text.with("so-many-times", [("count", examples.len().into())])).compact(),
            line(text.number(format!("{points_a_game:.1}"))).strong().right().width(42.0),
        ];
        let face = column![words, bar(points_a_game / most, RED).height(8.0)].gap(2.0).padding(8.0, 5.0);
        let examine = button("weakness", ListAction::Examine((!is_open).then_some(*kind)));
        examine.index(index).label(name).on(is_open).quiet().with_face(face.height(44.0))
    };
    let mut rows = Vec::from_iter(all.iter().skip(first).take(KINDS).enumerate().map(row));
    let next = Some(first + KINDS).filter(|&next| next < all.len());
    let more = (all.len() > KINDS).then(|| {
        rows.resize_with(KINDS, || spacer().grow(0.0).height(44.0));
        let name = if next.is_some() { "smaller-kinds" } else { "largest-kinds" };
        let face = row![caption(name).centred()].height(26.0);
        button("more-kinds", ListAction::KindsFrom(next.unwrap_or(0)))
            .label(text.get(name))
            .quiet()
            .with_face(face)
    });
    let top = row![heading("where-points-go", 20.0), caption("points-a-game").compact()]
        .padding(8.0, 0.0)
        .height(30.0);
    let source = row![caption("from-moments")].padding(8.0, 0.0).height(22.0);
    column![top, source, rows, all.is_empty().then(|| note("no-weaknesses")), more]
        .gap(0.0)
        .card()
        .padding(8.0, 8.0)
}
