//! The Review tab: the graph, what went wrong, and the way to try again.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::buttons::button;
use super::shown::Shown;
use super::{graph, news, players};
use crate::app::go::analysis::AnalysisAction;
use crate::app::go::play::Action;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{self, BODY, CREAM, GOLD, MUTED, RED, SMALL};
use crate::app::shell::ui::{Button, Pane, Screen, columns, cut_bottom, cut_top};
use crate::games::go::engine::{EngineId, fits_network};
use crate::games::go::go_match::Match;
use crate::games::go::record::NodeId;
use crate::games::go::review::Mistake;
use crate::games::go::session::{Phase, Way};

const LINE: f32 = 22.0;

pub fn offer_tab(mut screen: Screen, shown: Shown) {
    let second = match shown.reviewer.asking_judge() {
        Some(_) => button("judge-again", AnalysisAction::JudgeAgain).irreversible(),
        None if is_outdone(&shown) => shown.review_again(),
        None => shown.estimate(),
    };
    let play = shown.rematch().unwrap_or_else(|| shown.try_again().label(screen.text.get("try-again-short")));
    let action = screen.buttons("actions", [shown.analyse(), second, play.main(true)]);
    let node = screen.pane("body", |pane| {
        let mut body = pane.ui.max_rect();
        players::draw(pane, cut_top(&mut body, players::NAME_ONLY), &shown.go);
        offer_graph_card(pane, cut_top(&mut body, 220.0), &shown).or(offer_verdict_card(pane, body, &shown))
    });
    screen.send(action.or(node.map(|node| Action::Go(Way::To(node)).into())));
}

fn analyst(shown: &Shown) -> EngineId {
    shown.engines.factory.analyst().on(shown.go.size())
}

fn is_outdone(shown: &Shown) -> bool {
    shown.reviewer.is_outdone_by(analyst(shown))
}

fn offer_graph_card(pane: &mut Pane, card: Rect, shown: &Shown) -> Option<NodeId> {
    let (go, review, text, mut rest) = (&shown.go, &shown.reviewer.review, pane.text, pane.card(card));
    let (heading, footer) = (cut_top(&mut rest, 26.0), cut_bottom(&mut rest, 20.0));
    let live = shown.analysis.report(&shown.view.position);
    let stored = review
        .nearest(go.move_number())
        .filter(|position| position.node == go.node())
        .and_then(|position| position.evaluation);
    let figures = live
        .map(|(_, report)| (report.win_rate, report.lead))
        .or(stored.map(|found| (found.win_rate, found.lead)));
    let (headline, chance) = match figures {
        // Beside the result, an estimate of it would only confuse.
        Some((win_rate, lead)) if go.phase() == Phase::Playing => (
            lead.map_or_else(|| words::standing(go, text), |lead| words::estimated_lead(lead, text)),
            words::chance(win_rate, text),
        ),
        _ => (words::standing(go, text), String::new()),
    };
    pane.write_both(heading, (&headline, theme::serif(21.0), CREAM), (&chance, theme::plain(SMALL), MUTED));

    let source = match (live, &review.judge) {
        (Some((engine, report)), _) => {
            format!("{} · {}", words::engine_name(engine, text), words::visits(report.visits, text))
        }
        (None, Some(judge)) => {
            text.with("judged-by", [("engine", words::engine_name(judge.name(), text).into())])
        }
        (None, None) => String::new(),
    };
    pane.write_fitted(footer, Align2::RIGHT_CENTER, &source, theme::plain(SMALL), MUTED);
    graph::offer(pane, rest.expand2(vec2(0.0, 6.0)), &shown.reviewer, go.move_number())
}

fn offer_verdict_card(pane: &mut Pane, card: Rect, shown: &Shown) -> Option<NodeId> {
    let (text, mut rest) = (pane.text, pane.card(card));
    let worst = &shown.reviewer.mistakes[..shown.reviewer.mistakes.len().min(graph::WORST_SHOWN)];
    let has_buttons = !worst.is_empty() && shown.reviewer.asking_judge().is_none();
    let places = has_buttons.then(|| columns(cut_bottom(&mut rest, 32.0), graph::WORST_SHOWN));

    let comment = &shown.view.position.comment;
    let (words, colour) = news::urgent(shown, text).unwrap_or_else(|| verdict(shown, text));
    // Advice on using the review gives way to the record's own words.
    if colour != MUTED || comment.is_empty() {
        rest.min.y += pane.write_wrapped(rest, words, BODY, colour) + 4.0;
    }
    if rest.height() >= LINE {
        pane.reader("comment-text", rest, comment, CREAM);
    }
    places?.zip(worst).enumerate().fold(None, |chosen, (place, (rect, mistake))| {
        let label = text.with("numbered-move", [("move", mistake.move_number.into())]);
        pane.button_at(rect, Button::new("worst-move", mistake.before).index(place).label(label)).or(chosen)
    })
}

fn verdict(shown: &Shown, text: &Text) -> (String, Color32) {
    let (go, reviewer, review) = (&shown.go, &shown.reviewer, &shown.reviewer.review);
    let progress = [("done", review.progress().into()), ("all", review.positions.len().into())];
    if let Some((asking, stored)) = reviewer.asking_judge().zip(review.judge.as_ref()) {
        let [done, all] = progress;
        return (
            text.with(
                "other-judge",
                [
                    ("stored", words::engine_name(stored.name(), text).into()),
                    ("asking", words::engine_name(asking.name(), text).into()),
                    done,
                    all,
                ],
            ),
            GOLD,
        );
    }
    let is_classic = review.judge.as_ref().is_some_and(|judge| judge.id == EngineId::Classic);
    let warning = match go.size() {
        _ if is_outdone(shown) => Some("judge-is-outdone"),
        size if !is_classic || size.area() <= 13 * 13 => None,
        size => Some(if fits_network(size) { "judge-is-weak" } else { "too-large-for-network" }),
    };
    let advice = match reviewer.mistake_at(go.node()) {
        Some(mistake) => return (describe(mistake, go, text), RED),
        None if reviewer.has_failed() => return (text.get("engine-halted"), RED),
        None if review.progress() < review.positions.len() => {
            let lines = [text.with("review-progress", progress)]
                .into_iter()
                .chain(warning.map(|name| text.get(name)));
            lines.collect::<Vec<_>>().join(" ")
        }
        None if review.has_work_for(analyst(shown)) => text.with(
            "review-deepening",
            [("done", review.searched().into()), ("all", review.positions.len().into())],
        ),
        None => text.get(warning.unwrap_or(if reviewer.mistakes.is_empty() {
            "no-mistakes"
        } else {
            "worst-moves"
        })),
    };
    (advice, MUTED)
}

fn describe(mistake: &Mistake, go: &Match, text: &Text) -> String {
    let points = mistake.loss.points.map(f32::round).filter(|&points| points >= 1.0);
    text.with(
        if points.is_some() { "mistake-in-points" } else { "mistake-in-chance" },
        [
            ("move", mistake.move_number.into()),
            ("played", words::play(mistake.played, go.size(), text).into()),
            ("better", words::play(mistake.better, go.size(), text).into()),
            ("loss", points.unwrap_or((mistake.loss.win_rate * 100.0).round()).into()),
        ],
    )
}
