//! The network reader: any bytes are refused, or give a network that runs.

#![no_main]

use parlour::internals::go::engine::neural::{Inputs, Network, Outputs, Runner, Shape};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(network) = Network::read(bytes) else { return };
    let shape = Shape { width: 5, height: 2 };
    let inputs = Inputs { shape, spatial: vec![(1 << 22) - 1; 10], global: [0.5; _], ..Inputs::default() };
    let mut outputs = [Outputs::default()];
    Runner::new(std::sync::Arc::new(network)).run(&[inputs], &mut outputs);
    let [outputs] = outputs;
    assert_eq!((outputs.policy.len(), outputs.ownership.len()), (11, 10));
    let all = [&outputs.policy[..], &outputs.value, &outputs.score, &outputs.ownership].concat();
    assert!(all.iter().all(|output| output.is_finite()));
});
