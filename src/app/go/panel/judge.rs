//! What the review says of its judge: how far it has come, and whether there is a better one.

use super::buttons::GoButton;
use super::review_state::ReviewState;
use crate::app::go::analysis::AnalysisAction;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::button;
use crate::games::go::engine::EngineChoice;
use crate::store::Offer;

/// What the judge is doing, or `None` once it has finished.
pub fn progress(state: &ReviewState, text: &Text) -> Option<String> {
    let review = state.go.review();
    let (done, all) = (review.line.progress(), review.line.positions.len());
    match () {
        _ if state.reviewer.has_failed() => Some(text.get("engine-halted")),
        _ if state.reviewer.is_starting_again() => Some(text.get("finding-moments")),
        _ if review.is_finished() => None,
        _ if done < all => Some(text.with("review-progress", [("done", done.into()), ("all", all.into())])),
        _ => Some(text.get("finding-moments")),
    }
}

/// Whether to replace the part of a review that another engine made.
pub fn question(state: &ReviewState, text: &Text) -> Option<(String, GoButton)> {
    let review = &state.go.review().line;
    let (asking, stored) = state.reviewer.asking_judge().zip(review.judge.as_ref())?;
    let facts = [
        ("stored", words::engine_name(stored.engine(), text).into()),
        ("asking", words::engine_name(asking.engine(), text).into()),
        ("done", review.progress().into()),
        ("all", review.positions.len().into()),
    ];
    Some((text.with("other-judge", facts), judge_again("judge-again", state)))
}

/// Who judged, and the way to a stronger judge if that was the embedded network.
pub fn credit(state: &ReviewState, text: &Text) -> Option<(String, Option<GoButton>)> {
    let (judge, factory) = (state.go.review().line.judge.as_ref()?, &state.engines.factory);
    let offer = factory.networks.offer(Offer::JUDGE).filter(|_| factory.analyst() == EngineChoice::EMBEDDED);
    Some(match offer {
        _ if judge.is_outdone_by(factory.analyst()) => {
            (text.get("judge-is-outdone"), Some(judge_again("review-again", state)))
        }
        Some(offer) if judge.is_embedded() => {
            let label = text.with("get-stronger-judge", [("megabytes", offer.megabytes.into())]);
            let get =
                button("get-stronger-judge", AnalysisAction::GetStrongerJudge).label(label).irreversible();
            (text.get("judge-is-small"), Some(get))
        }
        _ => (words::judged_by(judge, text), None),
    })
}

fn judge_again(name: &'static str, state: &ReviewState) -> GoButton {
    button(name, AnalysisAction::JudgeAgain(state.analysis.review_depth)).irreversible()
}
