//! The kernels against the processor, on whatever adapter there is. Without a card that is Mesa's software Vulkan.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::super::super::format::sample::{Kind, Last, Sample};
use super::super::super::tensors::{Inputs, Outputs};
use super::super::cpu::Scratch;
use super::super::{Adapter, Extensions, Gpu, GpuError, Network, Pace, Placed, Runner};
use super::{flatten, run, seeded_inputs};

fn adapter() -> Adapter {
    Adapter::any().expect("no Vulkan driver: run scripts/setup")
}

fn open(sample: Sample, extensions: Extensions, batch: usize) -> Gpu {
    let network = Arc::new(Network::read(&sample.file()[..]).unwrap());
    let mut gpu = Gpu::open(&adapter(), network, extensions).unwrap();
    gpu.pace = Pace { batch, parts: 3 };
    gpu
}

fn batch_of(count: usize, (width, height): (usize, usize)) -> Vec<Inputs> {
    (0..count).map(|seed| seeded_inputs(width, height, seed + 10 * count)).collect()
}

/// The greatest difference from the processor.
fn error(runner: &mut Runner, inputs: &[Inputs]) -> f32 {
    let mut outputs = vec![Outputs::default(); inputs.len()];
    runner.run(inputs, &mut outputs);
    let of = |(inputs, found): (&Inputs, &Outputs)| {
        let (found, expected) =
            (flatten(found), flatten(&run(runner.network(), inputs, &mut Scratch::default())));
        assert_eq!(found.len(), expected.len());
        found.iter().zip(expected).map(|(found, expected)| (found - expected).abs()).fold(0.0, f32::max)
    };
    inputs.iter().zip(&outputs).map(of).fold(0.0, f32::max)
}

fn assert_agrees(sample: Sample, batch: usize, batches: &[Vec<Inputs>]) {
    for extensions in adapter().ways_to_run() {
        let gpu = Arc::new(open(sample, extensions, batch));
        let mut runner = Runner::new(Placed::Card(gpu.clone()));
        for inputs in batches {
            let error = error(&mut runner, inputs);
            // After a failure the processor would be compared with itself.
            assert_eq!(gpu.check(), Ok(()));
            let limit = if extensions.f16 { 0.06 } else { 0.005 };
            assert!(error < limit, "{error} on {:?} with {extensions:?}: {sample:?}", inputs[0].shape);
        }
    }
}

/// Full batches, some that are not, and more than one.
fn odd_boards() -> Vec<Vec<Inputs>> {
    let boards =
        [(3, (19, 19)), (1, (19, 19)), (2, (1, 1)), (7, (9, 9)), (2, (3, 19)), (1, (13, 8)), (3, (5, 2))];
    boards.map(|(count, board)| batch_of(count, board)).into()
}

#[test]
fn convolutions_pooling_and_bottlenecks_agree_on_any_board_and_batch() {
    assert_agrees(Sample::CONVOLUTIONAL, 3, &odd_boards());
}

#[test]
fn transformers_agree_on_any_board_and_batch() {
    assert_agrees(Sample::TRANSFORMER, 3, &odd_boards());
}

#[test]
fn heads_of_whole_vectors_a_norm_of_the_board_and_the_trunk_agree() {
    let sample = Sample { channels: 70, head_sizes: [32, 20], last: Last::RmsOfBoard, ..Sample::TRANSFORMER };
    let with_trunk = batch_of(2, (6, 7)).into_iter().map(|inputs| Inputs { wants_trunk: true, ..inputs });
    assert_agrees(sample, 3, &[batch_of(2, (13, 13)), with_trunk.collect()]);
}

#[test]
fn the_oldest_version_and_a_human_style_network_agree() {
    for sample in [Sample { version: 8, channels: 130, ..Sample::CONVOLUTIONAL }, Sample::HUMAN_STYLE] {
        assert_agrees(sample, 4, &[[batch_of(3, (7, 9)), batch_of(1, (4, 4))].concat()]);
    }
}

#[test]
fn large_batches_agree_in_their_larger_tiles() {
    let sample = Sample { channels: 66, blocks: &[Kind::Plain, Kind::FeedForward], ..Sample::TRANSFORMER };
    assert_agrees(sample, 50, &[batch_of(50, (19, 19)), batch_of(15, (19, 19))]);
}

#[test]
fn a_lost_card_is_told_of_and_the_processor_answers_instead() {
    let (mut gpu, told) =
        (open(Sample::CONVOLUTIONAL, Extensions::default(), 4), Arc::new(AtomicUsize::new(0)));
    let count = told.clone();
    gpu.on_failure = Some(Box::new(move |_| _ = count.fetch_add(1, Ordering::Relaxed)));
    let (gpu, inputs) = (Arc::new(gpu), batch_of(4, (9, 9)));
    let mut runners = [(); 2].map(|()| Runner::new(Placed::Card(gpu.clone())));
    assert!(error(&mut runners[0], &inputs) > 0.0 && runners[0].batch() == 4);
    gpu.lose();
    for runner in &mut runners {
        assert_eq!((error(runner, &inputs), runner.batch()), (0.0, 1));
    }
    assert_eq!((told.load(Ordering::Relaxed), gpu.check().is_err()), (runners.len(), true));
}

#[test]
fn too_large_a_batch_too_large_a_head_and_an_overflow_are_failures() {
    let mut huge = batch_of(1, (19, 19));
    huge[0].global = [f32::MAX; _];
    for (sample, batch, inputs, expected) in [
        (Sample::CONVOLUTIONAL, 1 << 28, batch_of(1, (19, 19)), None),
        (
            Sample { head_sizes: [66, 8], ..Sample::TRANSFORMER },
            2,
            batch_of(1, (5, 5)),
            Some(GpuError::LargeHeads(64)),
        ),
        (Sample::CONVOLUTIONAL, 2, huge, Some(GpuError::Overflow)),
    ] {
        let gpu = Arc::new(open(sample, Extensions::default(), batch));
        assert_eq!(error(&mut Runner::new(Placed::Card(gpu.clone())), &inputs), 0.0);
        let failure = gpu.check().unwrap_err();
        assert!(expected.is_none_or(|expected| expected == failure), "{failure}");
    }
}
