//! Sample networks against the outputs that KataGo 1.17.2 gave for them.

use super::super::super::format::Model;
use super::super::super::format::sample::{Last, Sample};
use super::super::super::tensors::{Inputs, Outputs, Shape};
use super::super::Network;
use super::super::cpu::Scratch;
use super::{reference, run};

/// Black to play under Japanese rules with a komi of 6.5. No stone is short of liberties, and none has been played.
fn inputs() -> Inputs {
    let rows = [".......", "..X.O..", ".......", ".X...O.", "......."];
    let features = |point| 1 | u32::from(point == 'X') << 1 | u32::from(point == 'O') << 2;
    let spatial = rows.concat().chars().map(features).collect();
    let mut inputs = Inputs { shape: Shape { width: 7, height: 5 }, spatial, ..Inputs::default() };
    (inputs.global[5], inputs.global[9], inputs.global[10]) = (-6.5 / 20.0, 1.0, 1.0);
    inputs
}

/// The numbers after `name` in an answer to `kata-raw-nn`.
fn field(answer: &str, name: &str) -> Vec<f32> {
    answer
        .split_whitespace()
        .skip_while(|word| *word != name)
        .skip(1)
        .map_while(|word| word.parse().ok())
        .collect()
}

/// Logits and the chances that come of them differ by one constant. An illegal move has no chance.
fn assert_same_odds(logits: &[f32], chances: &[f32]) {
    assert_eq!(logits.len(), chances.len());
    for (logit, chance) in logits.iter().zip(chances).filter(|(_, chance)| !chance.is_nan()) {
        let (found, expected) = (logit - logits[0], (chance / chances[0]).ln());
        assert!((found - expected).abs() < 0.002, "{found} for {expected}");
    }
}

fn assert_answers(outputs: &Outputs, lead_multiplier: f32, answer: &str) {
    let field = |name| field(answer, name);
    assert_same_odds(&outputs.policy, &[field("policy"), field("policyPass")].concat());
    assert_same_odds(&outputs.value, &[field("whiteLoss"), field("whiteWin"), field("noResult")].concat());
    let lead = outputs.score[2] * lead_multiplier * (1.0 - field("noResult")[0]);
    assert!((lead + field("whiteLead")[0]).abs() < 0.02, "{lead}");
    assert_eq!(outputs.ownership.len(), field("whiteOwnership").len());
    for (black, white) in outputs.ownership.iter().zip(field("whiteOwnership")) {
        assert!((black.tanh() + white).abs() < 0.001, "{black} for {white}");
    }
}

fn assert_agrees(sample: Sample, answer: &str) {
    let file = sample.file();
    let network = Network::read(&file[..]).unwrap();
    let lead = network.multipliers().lead;
    assert_answers(&reference::run(&Model::read(&file[..]).unwrap(), &inputs()), lead, answer);
    assert_answers(&run(&network, &inputs(), &mut Scratch::default()), lead, answer);
}

macro_rules! answer {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/networks/", $name, ".txt"))
    };
}

#[test]
fn convolutional_networks_agree_with_katago() {
    assert_agrees(Sample { version: 8, ..Sample::CONVOLUTIONAL }, answer!("version-8"));
    assert_agrees(Sample { version: 12, ..Sample::CONVOLUTIONAL }, answer!("version-12"));
    assert_agrees(Sample { version: 16, ..Sample::CONVOLUTIONAL }, answer!("version-16"));
}

#[test]
fn transformers_agree_with_katago() {
    assert_agrees(Sample::TRANSFORMER, answer!("transformer"));
    assert_agrees(Sample { last: Last::RmsOfBoard, seed: 2, ..Sample::TRANSFORMER }, answer!("board-norm"));
}
