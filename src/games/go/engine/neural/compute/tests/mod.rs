//! The tuned forward pass against the plain one, and both against KataGo.

mod gpu;
mod katago;
mod reference;

use fearless_simd::Level;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::super::format::Model;
use super::super::format::sample::{Kind, Last, Sample};
use super::super::tensors::{Inputs, Outputs, SPATIAL_FEATURES, Shape};
use super::Network;
use super::cpu::Scratch;
use crate::games::go::Rank;

fn random_inputs(width: usize, height: usize) -> Inputs {
    seeded_inputs(width, height, 0)
}

fn seeded_inputs(width: usize, height: usize, seed: usize) -> Inputs {
    let mut rng = SmallRng::seed_from_u64((seed * 10_000 + width * 100 + height) as u64);
    let mut features =
        |_| (0..SPATIAL_FEATURES).fold(0, |bits, _| bits << 1 | u32::from(rng.random_bool(0.2)));
    Inputs {
        shape: Shape { width, height },
        spatial: (0..width * height).map(&mut features).collect(),
        global: std::array::from_fn(|_| rng.random_range(-1.0..1.0)),
        rank: Some(Rank::kyu(rng.random_range(1..=20))),
        wants_trunk: false,
    }
}

fn run(network: &Network, inputs: &Inputs, scratch: &mut Scratch) -> Outputs {
    let mut outputs = Outputs::default();
    scratch.run(network, inputs, &mut outputs);
    outputs
}

fn flatten(outputs: &Outputs) -> Vec<f32> {
    [&outputs.policy[..], &outputs.value, &outputs.score, &outputs.ownership, &outputs.trunk].concat()
}

/// Each instruction set that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lesser = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let lesser = [None];
    lesser.into_iter().flatten().chain([best, Level::baseline()]).collect()
}

fn assert_agrees(sample: Sample, boards: &[(usize, usize)]) {
    let file = sample.file();
    let (model, network) = (Model::read(&file[..]).unwrap(), Network::read(&file[..]).unwrap());
    let mut scratches: Vec<_> = levels().into_iter().map(Scratch::with_level).collect();
    for &(width, height) in boards {
        let inputs = random_inputs(width, height);
        let expected = flatten(&reference::run(&model, &inputs));
        for scratch in &mut scratches {
            let found = flatten(&run(&network, &inputs, scratch));
            assert_eq!(found.len(), expected.len());
            for (found, expected) in found.iter().zip(&expected) {
                assert!(
                    (found - expected).abs() < 0.005,
                    "{found} for {expected} on {width}×{height}: {sample:?}"
                );
            }
        }
    }
}

#[test]
fn every_version_agrees_with_the_reference() {
    for version in 8..=17 {
        assert_agrees(Sample { version, seed: version.into(), ..Sample::CONVOLUTIONAL }, &[(7, 9)]);
    }
}

#[test]
fn a_human_style_network_agrees_with_the_reference() {
    assert_agrees(Sample::HUMAN_STYLE, &[(7, 9), (19, 19)]);
}

#[test]
fn boards_of_any_shape_agree_with_the_reference() {
    let boards = [(19, 19), (1, 1), (2, 2), (3, 19), (4, 4), (13, 13), (8, 5), (6, 12), (19, 2), (9, 9)];
    assert_agrees(Sample { version: 8, ..Sample::CONVOLUTIONAL }, &boards);
    assert_agrees(Sample::TRANSFORMER, &boards);
}

#[test]
fn any_number_of_channels_agrees_with_the_reference() {
    for channels in [3, 16, 33, 64] {
        assert_agrees(Sample { channels, ..Sample::CONVOLUTIONAL }, &[(5, 6)]);
        assert_agrees(Sample { channels, last: Last::RmsOfBoard, ..Sample::TRANSFORMER }, &[(5, 6)]);
    }
}

#[test]
fn what_a_scratch_ran_before_changes_nothing() {
    let networks = [Sample::CONVOLUTIONAL, Sample { channels: 40, ..Sample::TRANSFORMER }]
        .map(|sample| Network::read(&sample.file()[..]).unwrap());
    let mut used = Scratch::default();
    for (width, height) in [(19, 19), (9, 9), (5, 7)] {
        for network in &networks {
            let mut inputs = random_inputs(width, height);
            let fresh = run(network, &inputs, &mut Scratch::default());
            assert_eq!(flatten(&run(network, &inputs, &mut used)), flatten(&fresh));
            inputs.global[0] = f32::NAN;
            run(network, &inputs, &mut used);
        }
    }
}

#[test]
fn later_runs_reuse_the_planes_of_the_first() {
    for sample in [Sample::CONVOLUTIONAL, Sample::TRANSFORMER] {
        let (network, mut scratch) = (Network::read(&sample.file()[..]).unwrap(), Scratch::default());
        let [first, second, smaller] = [19, 19, 9].map(|lines| {
            run(&network, &random_inputs(lines, lines), &mut scratch);
            scratch.spare.addresses()
        });
        assert_eq!((&first, &first), (&second, &smaller));
    }
}

#[test]
fn a_3x3_convolution_on_19x19_takes_841_multiply_adds_for_each_pair_of_channels() {
    let count = |blocks| {
        let file = Sample { channels: 64, blocks, ..Sample::CONVOLUTIONAL }.file();
        Network::read(&file[..]).unwrap().multiply_adds()
    };
    assert_eq!(count(&[Kind::Plain; 2]) - count(&[Kind::Plain]), 2 * 841 * 64 * 48);
}

#[test]
fn a_mutated_file_is_refused_or_gives_finite_outputs() {
    let mut rng = SmallRng::seed_from_u64(1);
    let (inputs, mut scratch, mut refused) = (random_inputs(5, 3), Scratch::default(), 0);
    let files =
        [Sample::CONVOLUTIONAL, Sample::TRANSFORMER].map(|sample| Sample { channels: 4, ..sample }.file());
    let rounds = 3000;
    for round in 0..rounds {
        let mut file = files[round % files.len()].clone();
        let sizes: Vec<_> =
            (1..file.len()).filter(|&at| file[at - 1] == b' ' && file[at].is_ascii_digit()).collect();
        let (size, anywhere) = (sizes[rng.random_range(..sizes.len())], rng.random_range(..file.len() - 4));
        match rng.random_range(0..5) {
            0 => file[size] = rng.random_range(b'0'..=b'9'),
            1 => file.insert(size, rng.random_range(b'-'..=b'9')),
            2 => drop(file.remove(anywhere)),
            3 => file[anywhere..][..4].fill(0x7e),
            _ => file[anywhere] = rng.random(),
        }
        match Network::read(&file[..]) {
            Ok(network) => {
                assert!(flatten(&run(&network, &inputs, &mut scratch)).iter().all(|x| x.is_finite()))
            }
            Err(_) => refused += 1,
        }
    }
    assert!((rounds / 4..rounds * 3 / 4).contains(&refused), "{refused} were refused");
}
