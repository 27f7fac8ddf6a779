//! The network reader: any bytes are refused, or give a network that runs.

#![no_main]

use parlour::internals::go::engine::neural::{Inputs, Network, Outputs, Scratch};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(network) = Network::read(bytes) else { return };
    let inputs = Inputs { width: 5, height: 2, spatial: vec![[1.0; _]; 10], global: [0.5; _] };
    let mut outputs = Outputs::default();
    network.run(&inputs, &mut Scratch::default(), &mut outputs);
    assert_eq!((outputs.policy.len(), outputs.ownership.len()), (11, 10));
    let all = [&outputs.policy[..], &outputs.value, &outputs.score, &outputs.ownership].concat();
    assert!(all.iter().all(|output| output.is_finite()));
});
