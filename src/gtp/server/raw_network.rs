//! `kata-raw-nn`: what the network makes of the position, without a search.

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::state::Server;
use crate::games::go::Game;
use crate::games::go::engine::neural::{Evaluate, Evaluation, Evaluator, Uncertainty};

/// What KataGo prints for a network that does not say.
const UNKNOWN: Uncertainty = Uncertainty { variance_time: -1.0, value_error: -1.0, score_error: -1.0 };

/// `kata-raw-nn [COLOUR] SYMMETRY|all [0]`. The last is KataGo's optimism, of which there is none here.
pub fn kata_raw_nn(server: &mut Server, arguments: Arguments) -> Reply {
    answer(server, arguments, |server| Ok(&mut server.evaluator))
}

/// `kata-raw-human-nn`: the same from the human-style network, at the rank that is played.
pub fn kata_raw_human_nn(server: &mut Server, arguments: Arguments) -> Reply {
    answer(server, arguments, |server| server.human.as_mut().ok_or(Failure::NoHumanNetwork))
}

fn answer(
    server: &mut Server,
    mut arguments: Arguments,
    evaluator: fn(&mut Server) -> Result<&mut Evaluator, Failure>,
) -> Reply {
    let colour = arguments.optional(Arguments::colour).unwrap_or(server.game.to_play());
    let symmetries = match arguments.word()? {
        "all" => 0..=7,
        word => word.parse().ok().filter(|&one| one < 8).map(|one| one..=one).ok_or(Failure::Syntax)?,
    };
    if !arguments.is_empty() && arguments.number::<f32>()? != 0.0 {
        return Err(Failure::UnsupportedOption);
    }
    let game = server.game_for(colour);
    let evaluator = evaluator(server)?;
    Ok(symmetries.map(|symmetry| describe(evaluator, &game, symmetry)).collect::<Vec<_>>().join("\n"))
}

/// Every figure is from White's side.
fn describe(evaluator: &mut Evaluator, game: &Game, symmetry: u8) -> String {
    let mut found = Evaluation::default();
    evaluator.evaluate(game, symmetry, 0.0, &mut found);
    let (unsure, size) = (evaluator.uncertainty().unwrap_or(UNKNOWN), game.size());
    let mut lines = vec![format!("symmetry {symmetry}")];
    let figures = [
        ("whiteWin", found.loss),
        ("whiteLoss", found.win),
        ("noResult", found.no_result),
        ("whiteLead", -found.lead),
        ("whiteScoreSelfplay", -found.score_mean),
        ("whiteScoreSelfplaySq", found.score_mean.powi(2) + found.score_deviation.powi(2)),
        ("varTimeLeft", unsure.variance_time),
        ("shorttermWinlossError", unsure.value_error),
        ("shorttermScoreError", unsure.score_error),
    ];
    lines.extend(figures.map(|(key, value)| format!("{key} {value:.6}")));
    let rows = |values: &[f32], word: fn(f32) -> String| {
        let row = |row: &[f32]| row.iter().map(|&value| word(value)).collect::<Vec<_>>().join(" ");
        values[..size.area()].chunks(size.width().into()).map(row).collect::<Vec<_>>().join("\n")
    };
    let prior = |prior: f32| if prior < 0.0 { "     NAN".to_owned() } else { format!("{prior:.6}") };
    lines.push(format!("policy\n{}", rows(&found.policy, prior)));
    lines.push(format!("policyPass {}", prior(found.policy[size.area()])));
    lines.push(format!("whiteOwnership\n{}", rows(&found.ownership, |owned| format!("{:9.6}", -owned))));
    lines.join("\n")
}
