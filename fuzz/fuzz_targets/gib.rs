//! The GIB reader: a first line of `\HS` sends anything to it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlour_fuzz::open_browse_and_save(&[b"\\HS\n", bytes].concat()));
