//! The NGF reader: it gets whatever cannot be SGF or GIB.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if bytes.contains(&b'(') || bytes.windows(3).any(|window| window == br"\HS") {
        return Corpus::Reject;
    }
    parlour_fuzz::open_browse_and_save(bytes);
    Corpus::Keep
});
