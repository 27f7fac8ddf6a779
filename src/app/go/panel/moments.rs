//! What the Review tab leads with: the graph, and the few moments that one side can learn most from.

use super::buttons::{GameButtons, GoButton};
use super::graph::outline;
use super::moment_card::moment_card;
use super::review_state::ReviewState;
use super::{icons, judge};
use crate::app::go::analysis::{AnalysisAction, LineAction};
use crate::app::go::files::OpenDialog;
use crate::app::go::library::SearchBoard;
use crate::app::go::play::Action;
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::{GOLD, MUTED, PANEL, RED, Tone};
use crate::app::shell::ui::{Element, button, buttons, column, heading, line, note, paragraph, row, spacer};
use crate::games::go::Colour;
use crate::games::go::library::Departure;
use crate::games::go::review::Moment;
use crate::games::go::session::Way;

/// `urgent` news takes the place of the word on the judge.
pub fn contents<'a>(
    state: &'a ReviewState,
    game: &GameButtons,
    urgent: Option<(String, Tone)>,
    text: &Text,
) -> Element<'a, BoxedMessage> {
    let (go, side) = (&state.go, state.reviewer.listed_side(&state.go));
    let moments = go.review().moments.as_ref().filter(|_| !state.reviewer.is_starting_again());
    let costly = Vec::from_iter(moments.into_iter().flat_map(|moments| moments.costly(side)));
    let good = Vec::from_iter(moments.into_iter().flat_map(|moments| moments.good(side)));
    let cards = |list: &[&Moment]| {
        Vec::from_iter(list.iter().zip(1..).map(|(moment, number)| moment_card(moment, number, state, text)))
    };
    let title = match moments {
        None => text.get("moments"),
        Some(_) if go.player().is_some() => text.with("your-moments", [("count", costly.len().into())]),
        Some(_) => text.with("sides-moments", [("side", side.name().into())]),
    };
    let sides =
        [("blacks-moments", Colour::Black, icons::BLACK), ("whites-moments", Colour::White, icons::WHITE)];
    let switch = |(name, colour, icon)| {
        button(name, AnalysisAction::ChooseSide(Some(colour)))
            .icon(icon)
            .on(colour == side)
            .element()
            .width(44.0)
    };
    let open = moments.and(state.reviewer.open_moment(go)).map(|moment| moment.after);
    let remarks = match urgent {
        Some((words, tone)) => Some(paragraph(words).colour(tone)),
        None => open.is_none().then(|| remarks(state, costly.is_empty(), text)),
    };
    let mut graph = outline(go, side, open, text)
        .grow(4.0)
        .max_height(190.0)
        .map(|node| Action::Go(Way::To(node)).into());
    // Until there is a moment to go to, the focus waits where a press puts no stone down.
    if costly.is_empty() && good.is_empty() {
        let steps = [Way::Back(1), Way::Forward(1)].map(|way| Some(game.step("graph", way).action));
        graph = graph.scrubber("step-through", steps);
    }
    column![
        graph,
        row![
            heading(title, 20.0),
            Vec::from_iter(sides.into_iter().filter(|_| go.player().is_none()).map(switch))
        ]
        .gap(6.0)
        .height(36.0),
        column![
            cards(&costly),
            cards(&good),
            moments.filter(|_| open.is_none()).map(|_| departures(state, side, text))
        ]
        .gap(4.0),
        remarks,
        spacer(),
        foot(state, game, [costly, good].concat(), text),
    ]
    .gap(8.0)
}

/// Where leaving the joseki book cost that side points. Each leads to the book's page.
fn departures<'a>(state: &ReviewState, side: Colour, text: &Text) -> Vec<Element<'a, BoxedMessage>> {
    const MOST_NAMED: usize = 2;
    let (go, own) = (&state.go, state.books.departures().iter().filter(|left| left.colour == side));
    let row = |left: &Departure| {
        let cost = words::points(-left.cost(&go.review().line)?, text);
        let book =
            Vec::from_iter(left.book_moves.iter().take(MOST_NAMED).map(|&point| go.size().point_name(point)));
        let (played, book) = (go.size().point_name(left.played).into(), book.join(", ").into());
        let label = text
            .with("left-the-book", [("move", left.move_number.into()), ("played", played), ("book", book)]);
        let face = row![line(label.clone()), line(cost.clone()).strong().colour(RED).right().width(42.0)];
        let to_book =
            button("left-book", SearchBoard::Corner(left.before, left.played)).index(left.move_number);
        let to_book = to_book.label(format!("{label}, {cost}")).quiet();
        Some(column![to_book.with_face(face.padding(12.0, 0.0).height(34.0))].fill(PANEL))
    };
    own.filter_map(row).collect()
}

/// While no moment is open: how far the judge has come, or who it was.
fn remarks<'a>(state: &ReviewState, has_none: bool, text: &Text) -> Element<'a, BoxedMessage> {
    if let Some((question, answer)) = judge::question(state, text) {
        return column![paragraph(question).colour(GOLD), buttons([answer])];
    }
    if let Some(progress) = judge::progress(state, text) {
        return paragraph(progress).colour(MUTED);
    }
    let queued = state.reviewer.queued.filter(|&count| count > 0);
    let (credit, stronger) = judge::credit(state, text).unzip();
    let share = button("share-review", OpenDialog::ShareReview).label(text.get("share"));
    column![
        has_none.then(|| paragraph("no-moments")),
        queued.map(|count| note(text.with("mistakes-queued", [("count", count.into())]))),
        credit.map(note),
        row![stronger.flatten().map(GoButton::compact), share.compact(), spacer()].height(36.0),
    ]
    .gap(6.0)
    .padding(2.0, 2.0)
}

/// The main button goes down the list, and from there to the end of the game.
fn foot<'a>(
    state: &ReviewState,
    game: &GameButtons,
    listed: Vec<&Moment>,
    text: &Text,
) -> Element<'a, BoxedMessage> {
    let go = &state.go;
    let open = listed.iter().position(|&moment| state.reviewer.open_moment(go) == Some(moment));
    let is_ahead = |moment: &&Moment| !moment.is_good && moment.move_number > go.move_number();
    let ahead = open.map(|place| place + 1).or_else(|| listed.iter().position(is_ahead)).unwrap_or(0);
    let (name, way) = match listed.get(ahead) {
        Some(moment) => (if ahead == 0 { "first-moment" } else { "next-moment" }, Way::To(moment.after)),
        None if listed.is_empty() => ("first-moment", Way::Game),
        None => ("last-moment-done", Way::Game),
    };
    let next = button("next-moment", Action::Go(way)).label(text.get(name)).enabled(!listed.is_empty());
    let aside = match state.lines.line() {
        Some(_) => button("close-line", LineAction::Close).shortcuts(&[Intent::Back]),
        None => button("every-move", AnalysisAction::SwitchEveryMove),
    };
    row![
        game.step("step-back", Way::Back(1)).element().width(52.0),
        game.step("step-forward", Way::Forward(1)).element().width(52.0),
        aside,
        next.shortcuts(&[Intent::Key('m')]).home(!listed.is_empty()).weight(1.2),
    ]
    .gap(8.0)
    .height(48.0)
}
