//! The card that explains the position: the news, the count, the guesses, or the comment.

use super::news::News;
use crate::app::go::state::Mode;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{GOLD, MUTED, SMALL, TEXT};
use crate::app::shell::ui::{Element, caption, column, column_of, figure, line, paragraph, reader, row};
use crate::games::go::go_match::{Match, Ratings};
use crate::games::go::record::Field;
use crate::games::go::session::{GuessScore, Phase};
use crate::games::go::{Colour, Move, Scoring, Tally};

/// Any news, and under that the count, the guesses, or the comment. It takes the height that is left.
pub fn position_card<'a, A: 'a>(news: &News, text: &Text) -> Element<'a, A> {
    let (go, position) = (&news.go, &news.view.position);
    let headline = news.urgent(text).or_else(|| news.ordinary(text));
    let rest = if let Some(table) = count_table(news, text) {
        table
    } else if let Some(score) = go.guess_score() {
        guesses(score)
    } else if position.comment.is_empty() {
        reader("comment-text", summary(go, &news.progress.ratings, text)).colour(MUTED).lines(2).grow(1.0)
    } else {
        reader("comment-text", position.comment.clone()).lines(2).grow(1.0)
    };
    let headline = headline.map(|(words, colour)| paragraph(words).colour(colour));
    column![headline, outlook(news, text), rest].card().grow(1.0)
}

/// Who the analyst thinks is ahead, if that was asked.
pub fn outlook<'a, A: 'a>(news: &News, text: &Text) -> Option<Element<'a, A>> {
    let analysis = &news.analysis;
    (analysis.is_analysing || analysis.is_estimating).then(|| match analysis.report(&news.view.position) {
        Some((_, report)) => row![
            line(words::outlook(report.win_rate, report.lead, text)).strong(),
            caption(words::visits(report.visits, text)).right(),
        ],
        None => caption("thinking"),
    })
}

/// What the record says of the game, for a position with no comment.
fn summary(go: &Match, ratings: &Ratings, text: &Text) -> String {
    let (record, game) = (go.record(), go.game());
    let fields = [Field::GameName, Field::Event, Field::Round, Field::Date, Field::Place, Field::GameComment];
    let mut lines = vec![words::game_terms(go.size(), game.rules(), game.handicap(), text)];
    lines.extend(match go.computer().and_then(|computer| computer.engine.nominal_rank()) {
        Some(_) if go.is_over() => words::rating(ratings, go.size(), text),
        Some(_) => Some(text.get(if go.is_rated() { "game-is-rated" } else { "game-is-unrated" })),
        None => None,
    });
    if let Some((colour, Move::Place(point))) = game.last_move() {
        let played =
            [("side", words::side(colour, text).into()), ("point", go.size().point_name(point).into())];
        lines.push(text.with("played-at", played));
    }
    lines.extend(fields.into_iter().filter_map(|field| record.detail(field)));
    lines.join("\n")
}

/// It counts up as the territory is marked.
pub fn count_table<'a, A: 'a>(news: &News, text: &Text) -> Option<Element<'a, A>> {
    let count = news.view.position.count.as_ref().filter(|_| **news.mode != Mode::Edit)?;
    let is_final = matches!(news.go.phase(), Phase::Finished(_));
    let so_far = |colour: Colour| {
        let tally = count.tally[colour];
        Tally { territory: tally.territory.saturating_sub(news.view.uncounted[colour].into()), ..tally }
    };
    let cells = |values: [String; 2], ink| {
        Vec::from(values.map(|value| line(value).strong().type_size(SMALL).colour(ink).right().width(84.0)))
    };
    let item = |name, ink, of: fn(&Tally) -> String| {
        row![caption(name), cells(Colour::BOTH.map(|colour| text.number(of(&so_far(colour)))), ink)]
    };
    let result =
        if is_final { words::outcome(count.outcome(), text) } else { words::lead(count.outcome(), text) };
    let table = column![
        row![caption(String::new()), cells(Colour::BOTH.map(|colour| words::side(colour, text)), MUTED)],
        item("territory", TEXT, |tally| tally.territory.to_string()),
        match count.scoring {
            Scoring::Territory => item("prisoners", TEXT, |tally| tally.prisoners.to_string()),
            Scoring::Area => item("living-stones", TEXT, |tally| tally.stones.to_string()),
        },
        item("komi-explained", TEXT, |tally| tally.komi.to_string()),
        (count.tally.white.compensation > 0)
            .then(|| item("compensation", TEXT, |tally| tally.compensation.to_string())),
        item("total", GOLD, |tally| tally.total().to_string()),
        line(result).strong().right(),
    ];
    Some(table.gap(5.0))
}

fn guesses<'a, A: 'a>(score: &GuessScore) -> Element<'a, A> {
    let figures =
        [("guesses-right", score.right), ("guesses-near", score.near), ("guesses-made", score.total())];
    column_of(figures.map(|(name, count)| figure(name, count.to_string())))
}
