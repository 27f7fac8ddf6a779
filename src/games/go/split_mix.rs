//! The SplitMix64 generator's arithmetic, for the stones' keys and the engine's random numbers.

/// What the generator adds to its state for each number.
pub const STEP: u64 = 0x9E37_79B9_7F4A_7C15;

/// The number that the generator gives in this state.
pub fn mix(state: u64) -> u64 {
    let mixed = (state ^ (state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ (mixed >> 31)
}
