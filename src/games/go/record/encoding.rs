//! Bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::Warning;
use super::place::PlaceFinder;

/// Decodes a whole file before any parsing, since the second byte of a character can look like `]` or `\`.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Warning>) {
    let (text, encoding, misfit) = declared(bytes).unwrap_or_else(|| detected(bytes)).decode(bytes);
    let warning = misfit.then(|| Warning::BytesDoNotFit {
        encoding: encoding.name(),
        place: PlaceFinder::new(&text).at(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0)),
    });
    (text, warning)
}

/// The encoding that the first `CA` property names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    const LONGEST_LABEL: usize = 40;
    let value = (0..bytes.len()).find_map(|at| {
        let value = bytes[at..].strip_prefix(b"CA")?.trim_ascii_start().strip_prefix(b"[")?;
        matches!(bytes[..at].trim_ascii_end().last(), Some(b'(' | b';' | b']')).then_some(value)
    })?;
    let length = value.iter().take(LONGEST_LABEL).position(|&byte| byte == b']')?;
    // A label that could be read as single bytes is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(&value[..length]).map(Encoding::output_encoding)
}

fn detected(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::record::Place;

    #[test]
    fn a_comment_about_ca_names_no_encoding() {
        assert_eq!(decode("(;C[Белые: try CA[Big5])".as_bytes()).0, "(;C[Белые: try CA[Big5])");
    }

    #[test]
    fn a_byte_order_mark_outranks_ca() {
        assert_eq!(decode("\u{feff}(;CA[Big5]PB[é])".as_bytes()), ("(;CA[Big5]PB[é])".into(), None));
    }

    #[test]
    fn bytes_that_do_not_fit_are_placed() {
        let warning = Warning::BytesDoNotFit { encoding: "UTF-8", place: Place { line: 2, column: 4 } };
        assert_eq!(decode(b"(;CA[utf-8]\nPB[\xe9])").1, Some(warning));
    }
}
