//! The analyst's work: hints, estimates and live analysis of the position shown, and the review of the game.
//!
//! The review has an engine of its own, so that looking through a game does not hold it up.

mod advice;
mod inspection;
mod lines;
mod live;
mod practice;
mod review;

use bevy::prelude::*;

use super::engines::OpenEngines;
use super::engines::SetUp;
use super::state::{GameInView, Go, GoStep, Mode, reset};
use super::tab::{OpenTab, Tab};
use super::view::BoardView;
use crate::games::go::Colour;
use crate::games::go::review::Depth;

pub use advice::candidates;
pub use inspection::Inspector;
pub use lines::{LineAction, LineView};
pub use live::Analysis;
pub use review::{Judging, Reviewer, current_mistake};

/// What a player can ask of the analyst. The first four are switches.
#[derive(Message, Clone, Copy)]
pub enum AnalysisAction {
    Hint,
    Estimate,
    Analyse,
    AtariWarning,
    /// Whose mistakes to go through, or with `None` both sides'.
    ChooseSide(Option<Colour>),
    /// Has the analyst replace the record's review.
    JudgeAgain(Depth),
    /// Fetches a stronger network, which then does that.
    GetStrongerJudge,
    /// Goes from the moments to every move, or back.
    SwitchEveryMove,
}

pub fn plugin(app: &mut App) {
    let switch_off = |mut analysis: ResMut<Analysis>| analysis.switch_off();
    let stop_thinking = |mut analysis: ResMut<Analysis>| analysis.stop_thinking();
    let stop_reviewing =
        || (|mut reviewer: ResMut<Reviewer>| reviewer.stop(), reset::<Inspector>, lines::close);
    let change_analyst =
        (stop_thinking, stop_reviewing(), review::take_up_new_judge).chain().run_if(on_message::<SetUp>);
    let in_review = || in_state(Mode::Review);
    let think = (stop_rating, inspection::inspect.run_if(in_review()), live::think, live::explain_hint);
    let judge =
        (review::fill_in, practice::queue_mistakes).chain().run_if(in_review().or_else(practice::is_owed));
    let in_view = (
        think.chain().in_set(GoStep::Analysis).before(review::fill_in),
        (advice::annotate_review.run_if(in_review()), advice::annotate).chain().in_set(GoStep::Annotate),
        lines::play_out.in_set(GoStep::Analysis),
        lines::show.after(GoStep::Annotate).before(GoStep::Draw).run_if(in_review()),
    );
    app.init_resource::<Analysis>()
        .init_resource::<Reviewer>()
        .init_resource::<Inspector>()
        .init_resource::<practice::HandedOver>()
        .init_resource::<LineView>()
        .add_message::<AnalysisAction>()
        .add_message::<LineAction>()
        .add_systems(OnExit(GameInView), stop_thinking)
        .add_systems(Update, review::note_what_is_sought.in_set(GoStep::Actions))
        .add_systems(Update, review::forget_withdrawn_result.in_set(GoStep::Follow))
        .add_systems(OnEnter(Mode::Guess), switch_off)
        // Live analysis never ends, and would keep the analyst from the review.
        .add_systems(OnEnter(Mode::Review), |mut analysis: ResMut<Analysis>| analysis.is_analysing = false)
        .add_systems(OnExit(Mode::Review), (reset::<Inspector>, lines::close))
        .add_systems(Update, review::stop_unless_wanted.before(review::fill_in).in_set(GoStep::Analysis))
        .add_systems(Update, (apply_actions, lines::apply_actions, change_analyst).in_set(GoStep::Actions))
        .add_systems(
            Update,
            (practice::hand_over, switch_off, stop_reviewing(), reset::<Reviewer>)
                .chain()
                .in_set(GoStep::Reset),
        )
        .add_systems(Update, (judge, practice::take_handed_over).in_set(GoStep::Analysis))
        .add_systems(Update, lines::follow_session.in_set(GoStep::Follow))
        .add_systems(Update, in_view.run_if(in_state(GameInView)));
}

fn apply_actions(
    mut actions: MessageReader<AnalysisAction>,
    mut analysis: ResMut<Analysis>,
    mut reviewer: ResMut<Reviewer>,
    mut engines: MessageWriter<OpenEngines>,
    view: Res<BoardView>,
) {
    for &action in actions.read() {
        match action {
            AnalysisAction::Hint => analysis.switch_hint(&view.position),
            AnalysisAction::Estimate => analysis.is_estimating ^= true,
            AnalysisAction::Analyse => analysis.is_analysing ^= true,
            AnalysisAction::AtariWarning => analysis.warns_of_atari ^= true,
            AnalysisAction::ChooseSide(side) => reviewer.choose_side(side),
            AnalysisAction::SwitchEveryMove => reviewer.shows_every_move ^= true,
            AnalysisAction::GetStrongerJudge => {
                reviewer.awaits_judge = true;
                engines.write(OpenEngines::StrongerJudge);
            }
            AnalysisAction::JudgeAgain(depth) => {
                analysis.review_depth = depth;
                reviewer.consent();
            }
        }
    }
}

/// Any look at what an engine thinks is help, and ends the rating.
///
/// This goes by the tab, since the mode is still Review in the frame that starts a new game.
fn stop_rating(mut go: ResMut<Go>, analysis: Res<Analysis>, view: Res<BoardView>, tab: Res<OpenTab>) {
    if analysis.is_wanted(&view.position) || **tab == Tab::Review {
        go.stop_rating();
    }
}
