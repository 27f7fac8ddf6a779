//! The analyst's work: hints, estimates and live analysis of the position shown, and the review of the game.

mod advice;
mod live;
mod review;

use bevy::prelude::*;

use super::engines::SetUp;
use super::state::{GameInView, GoStep, Mode, reset};
use super::view::BoardView;

pub use live::Analysis;
pub use review::Reviewer;

/// What a player can ask of the analyst. All but the last are switches.
#[derive(Message, Clone, Copy)]
pub enum AnalysisAction {
    Hint,
    Estimate,
    Analyse,
    AtariWarning,
    /// Has the analyst replace the record's review.
    JudgeAgain,
}

pub fn plugin(app: &mut App) {
    let switch_off = |mut analysis: ResMut<Analysis>| analysis.switch_off();
    let stop_thinking = |mut analysis: ResMut<Analysis>| analysis.stop_thinking();
    let change_analyst = (stop_thinking, reset::<Reviewer>).run_if(on_message::<SetUp>);
    let think = (
        live::think,
        (review::follow_record, review::fill_in, review::follow_record)
            .chain()
            .run_if(in_state(Mode::Review)),
    );
    let in_view = (think.chain().in_set(GoStep::Analysis), advice::annotate.in_set(GoStep::Annotate));
    app.init_resource::<Analysis>()
        .init_resource::<Reviewer>()
        .add_message::<AnalysisAction>()
        .add_systems(OnExit(GameInView), stop_thinking)
        .add_systems(OnEnter(Mode::Guess), switch_off)
        // Live analysis never ends, and would keep the analyst from the review.
        .add_systems(
            OnEnter(Mode::Review),
            (review::follow_record, |mut analysis: ResMut<Analysis>| analysis.is_analysing = false),
        )
        .add_systems(OnExit(Mode::Review), reset::<Reviewer>)
        .add_systems(Update, (carry_out, change_analyst).in_set(GoStep::Actions))
        .add_systems(Update, (switch_off, reset::<Reviewer>).in_set(GoStep::Reset))
        .add_systems(Update, review::follow_result.in_set(GoStep::Follow))
        .add_systems(Update, in_view.run_if(in_state(GameInView)));
}

fn carry_out(
    mut actions: MessageReader<AnalysisAction>,
    mut analysis: ResMut<Analysis>,
    mut reviewer: ResMut<Reviewer>,
    view: Res<BoardView>,
) {
    for action in actions.read() {
        match action {
            AnalysisAction::Hint => analysis.switch_hint(&view.position),
            AnalysisAction::Estimate => analysis.is_estimating ^= true,
            AnalysisAction::Analyse => analysis.is_analysing ^= true,
            AnalysisAction::AtariWarning => analysis.warns_of_atari ^= true,
            AnalysisAction::JudgeAgain => reviewer.consent(),
        }
    }
}
