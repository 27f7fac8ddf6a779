//! The SGF reader, and the choice of encoding and format before it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlour_fuzz::open_browse_and_save(bytes));
