//! Bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::Warning;
use super::place::PlaceFinder;

/// A file as text.
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub warning: Option<Warning>,
    /// Nothing in the file named the encoding, and it is not UTF-8.
    pub is_guessed: bool,
}

/// Decodes a whole file before any parsing, since the second byte of a character can look like `]` or `\`.
///
/// Programs that save a file as UTF-8 often leave its old `CA`, so UTF-8 is tried first.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    // ISO-2022-JP is all ASCII, so ASCII alone proves nothing.
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.is_ascii()) {
        return Decoded {
            text: text.trim_start_matches('\u{feff}').into(),
            warning: None,
            is_guessed: false,
        };
    }
    let declared = declared(bytes);
    let is_utf_8 = !bytes.is_ascii() && is_damaged_utf_8(bytes, declared);
    let named = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let named = named.or(is_utf_8.then_some(UTF_8)).or(declared);
    let (text, encoding, has_errors) = named.unwrap_or_else(|| detected(bytes)).decode(bytes);
    let is_guessed = named.is_none() && text.as_bytes() != bytes;
    if !has_errors {
        return Decoded { text, warning: None, is_guessed };
    }
    // A few bad bytes are damage. Where most are bad, it is `CA` that is wrong.
    if !is_utf_8
        && fit(&text, |_| 1) < 1
        && let (text, used, false) = detected(bytes).decode(bytes)
    {
        let warning = Warning::WrongEncoding { declared: encoding.name(), used: used.name() };
        return Decoded { text, warning: Some(warning), is_guessed: true };
    }
    let place = PlaceFinder::new(&text).at(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
    Decoded { text, warning: Some(Warning::BytesDoNotFit { encoding: encoding.name(), place }), is_guessed }
}

/// The characters beyond ASCII that were decoded, each at its `weight`, for each one that was not.
fn fit(text: &str, weight: impl Fn(char) -> usize) -> usize {
    let decoded = text.chars().filter(|&letter| !letter.is_ascii() && letter != char::REPLACEMENT_CHARACTER);
    let replaced = text.matches(char::REPLACEMENT_CHARACTER).count();
    decoded.map(weight).sum::<usize>().checked_div(replaced).unwrap_or(usize::MAX)
}

/// Whether it is UTF-8 but for a few characters that are cut or damaged, as servers leave names.
fn is_damaged_utf_8(bytes: &[u8], declared: Option<&'static Encoding>) -> bool {
    // Two bytes of another encoding often pass for a character of UTF-8 by chance. Three seldom do.
    let text = String::from_utf8_lossy(bytes);
    let fit_if_short_weighs = |short| fit(&text, |letter| if letter.len_utf8() > 2 { 6 } else { short });
    if declared.is_some_and(|declared| declared != UTF_8) {
        return fit_if_short_weighs(1) >= 12;
    }
    // Any bytes at all fit an encoding of single bytes, so such a guess is no evidence against UTF-8.
    fit_if_short_weighs(1) >= 3 || fit_if_short_weighs(0) >= 1 && detected(bytes).is_single_byte()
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

    fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Warning>) {
        let Decoded { text, warning, .. } = super::decode(bytes);
        (text, warning)
    }

    #[test]
    fn utf_8_with_a_cut_name_loses_one_character_whatever_its_ca() {
        for (before, name) in [("", "白方棋手"), ("CA[gb2312]", "白方棋手"), ("", "Иванов"), ("", "이창호")]
        {
            let cut = &name.as_bytes()[..name.len() - 1];
            let bytes = [b"(;", before.as_bytes(), b"PW[", cut, b"]KM[6.5])"].concat();
            let (text, warning) = decode(&bytes);
            assert_eq!(text, format!("(;{before}PW[{}]KM[6.5])", String::from_utf8_lossy(cut)));
            assert!(matches!(warning, Some(Warning::BytesDoNotFit { encoding: "UTF-8", .. })), "{text}");
        }
    }

    #[test]
    fn utf_8_whose_names_are_mostly_damaged_is_not_taken_for_a_western_encoding() {
        let (text, warning) = decode(b"(;PB[\xe3?\xb5\xe3?\x8b\xe3?\x97]BR[9\xe6\xae\xb5]WR[9\xe6\xae\xb5])");
        assert!(text.ends_with("BR[9段]WR[9段])") && warning.is_some(), "{text}");
        let russian = "(;PB[Пётр]PW[Лёва])";
        assert_eq!(decode(&encoding_rs::WINDOWS_1251.encode(russian).0), (russian.into(), None));
    }

    #[test]
    fn only_an_encoding_that_nothing_names_is_a_guess() {
        let gbk = |text| encoding_rs::GBK.encode(text).0;
        let short_names = gbk("(;PB[时间]PW[小猫])");
        assert_eq!(decode(&short_names), ("(;PB[时间]PW[小猫])".into(), None));
        let files = [&short_names[..], &gbk("(;CA[GBK]PB[时间])"), "(;PB[时间])".as_bytes(), b"(;PB[Ann])"];
        assert_eq!(files.map(|bytes| super::decode(bytes).is_guessed), [true, false, false, false]);
    }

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
    fn a_replacement_character_that_was_saved_as_utf_8_is_no_sign_of_another_encoding() {
        for before in ["", "CA[gb2312]", "CA[ISO-8859-1]", "CA[UTF-8]"] {
            let text = format!("(;{before}PB[李\u{fffd}])");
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
