//! Bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::Warning;
use super::place::PlaceFinder;

/// Decodes a whole file before any parsing, since the second byte of a character can look like `]` or `\`.
///
/// Programs that save a file as UTF-8 often leave its old `CA`, so UTF-8 is tried first.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Warning>) {
    // ISO-2022-JP is all ASCII, so ASCII alone proves nothing.
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.is_ascii()) {
        return (text.trim_start_matches('\u{feff}').into(), None);
    }
    let (text, encoding, has_errors) = declared(bytes).unwrap_or_else(|| detected(bytes)).decode(bytes);
    if !has_errors {
        return (text, None);
    }
    // A few bad bytes are damage. Where most are bad, it is `CA` that is wrong.
    let replaced = text.matches(char::REPLACEMENT_CHARACTER).count();
    if 2 * replaced > text.chars().filter(|character| !character.is_ascii()).count()
        && let (text, used, false) = detected(bytes).decode(bytes)
    {
        return (text, Some(Warning::WrongEncoding { declared: encoding.name(), used: used.name() }));
    }
    let place = PlaceFinder::new(&text).at(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
    (text, Some(Warning::BytesDoNotFit { encoding: encoding.name(), place }))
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
    // The file may have been cut in the middle of a character.
    detector.feed(bytes, false);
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
        let warning = Warning::BytesDoNotFit { encoding: "UTF-8", place: Place { line: 2, column: 6 } };
        assert_eq!(decode(b"(;CA[utf-8]\nPB[\xc3\xa9\xc3\xa9\xe9])").1, Some(warning));
    }

    #[test]
    fn utf_8_outranks_any_ca() {
        for label in ["gb2312", "GBK", "Big5", "Shift_JIS", "EUC-KR", "ISO-8859-1", "windows-1251", "UTF-16"]
        {
            let text = format!("(;CA[{label}];B[ee]C[好];W[cc]C[黑先活])");
            assert_eq!(decode(text.as_bytes()), (text.as_str().into(), None));
        }
    }

    #[test]
    fn a_ca_that_most_bytes_do_not_fit_gives_way_to_the_guess() {
        let text = "(;CA[UTF-8];B[ee]C[黒の勝ちです。これは一覧表];W[cc])";
        let warning = Warning::WrongEncoding { declared: "UTF-8", used: "Shift_JIS" };
        assert_eq!(decode(&encoding_rs::SHIFT_JIS.encode(text).0), (text.into(), Some(warning)));
    }

    #[test]
    fn an_encoding_made_of_ascii_is_still_decoded() {
        let text = "(;CA[ISO-2022-JP]PB[本因坊])";
        assert_eq!(decode(&encoding_rs::ISO_2022_JP.encode(text).0), (text.into(), None));
    }

    #[test]
    fn a_cut_in_the_middle_of_a_character_spoils_only_that_one() {
        let text = "(;C[黑先活";
        assert_eq!(decode(&text.as_bytes()[..text.len() - 1]).0, "(;C[黑先\u{fffd}");
    }
}
