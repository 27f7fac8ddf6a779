//! Finding what looks like moves in text that a reader has skipped.

/// The offset of everything in `text` that looks like a move of SGF, GIB or NGF.
pub fn moves(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    (0..bytes.len()).filter(move |&at| {
        let starts_word = !bytes[..at].last().is_some_and(u8::is_ascii_alphabetic);
        match &bytes[at..] {
            [b'B' | b'W', b'[', b']', ..] | [b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']', ..] => {
                starts_word
            }
            // The space may have become `+`, `%20` or anything else.
            [b'S', b'T', b'O', rest @ ..] | [b'S', b'K', b'I', rest @ ..] => {
                starts_word
                    && rest
                        .iter()
                        .take(8)
                        .find(|byte| byte.is_ascii_alphanumeric())
                        .is_some_and(u8::is_ascii_digit)
            }
            [b'P', b'M', b'A'..=b'Z', b'A'..=b'Z', b'B' | b'W', b'A'..=b'Z', b'A'..=b'Z', ..] => true,
            _ => false,
        }
    })
}
