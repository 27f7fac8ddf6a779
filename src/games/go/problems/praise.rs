//! The words with which a comment or a node's name calls a line right.

use crate::games::go::record::Properties;

const PHRASE_ENDS: &str = ".,:;!?\n–—(。，、！？（";
const DENIALS: [&str; 5] = ["not", "isn", "no", "almost", "nearly"];
/// Beside one of these, 正解 is denied or is said of another line.
const NOT_THIS_LINE: [&str; 13] = [
    "不正",
    "不是",
    "非正",
    "ではな",
    "ではあり",
    "解は",
    "解是",
    "解为",
    "解在",
    "不如",
    "相比",
    "见正解",
    "より",
];
const ALSO: [&str; 5] = ["also", "也", "亦", "も正解", "同样"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Praise {
    Right,
    /// As well as some other line.
    AlsoRight,
}

impl Praise {
    pub fn of(properties: &Properties) -> Option<Praise> {
        let texts = ["C", "N"].into_iter().filter_map(|name| properties.text(name));
        texts.filter_map(|text| Praise::in_text(&text)).min()
    }

    fn in_text(text: &str) -> Option<Praise> {
        if has_tag(text) {
            return Some(Praise::Right);
        }
        let text = text.to_lowercase().replace(" - ", ",");
        let phrases = text.split(|letter| PHRASE_ENDS.contains(letter)).filter(|phrase| says_right(phrase));
        let is_alternative = |phrase: &str| ALSO.iter().any(|word| phrase.contains(word));
        phrases.map(|phrase| if is_alternative(phrase) { Praise::AlsoRight } else { Praise::Right }).min()
    }
}

/// Programs put `RIGHT` anywhere in a comment, with no space beside it.
fn has_tag(text: &str) -> bool {
    text.split_inclusive("RIGHT").filter_map(|part| part.strip_suffix("RIGHT")).any(|before| {
        let before = before.trim_end_matches(' ').to_lowercase();
        !["copy", "not", "almost", "nearly"].contains(&last_word(&before))
    })
}

fn last_word(text: &str) -> &str {
    text.rsplit(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default()
}

/// "Also correct" does, but neither "not correct" nor "the correct move is A". The phrase is in lower case.
fn says_right(phrase: &str) -> bool {
    let words = Vec::from_iter(
        phrase.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()),
    );
    let is_english = match words[..] {
        ["right"] => true,
        [.., label, "is", "correct"] if label.len() == 1 => false,
        [.., "correct"] | ["this" | "that", .., "correct", "answer" | "solution" | "move"] => {
            !words.iter().any(|word| DENIALS.contains(word))
        }
        ["correct", "idea" | "shape" | "point" | "start", ..] => false,
        ["correct", ..] | ["also", "correct", ..] => !words.contains(&"is"),
        _ => false,
    };
    is_english || (phrase.contains("正解") && !NOT_THIS_LINE.iter().any(|words| phrase.contains(words)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_called_right_by_a_tag_anywhere_or_by_a_phrase() {
        for text in [
            "RIGHT",
            "Well done.RIGHT",
            "CHOICERIGHTSeki",
            "RIGHTWhite dies",
            "White has no eyes RIGHT",
            "RIGHT White can not live",
            "Correct",
            "correct answer!",
            "Correct - White is dead",
            "Correct (Black is alive)",
            "This is the correct answer.",
            "Correct, but not the best.",
            "Correct. A is also correct.",
            "正解",
            "正解图：黑先杀白",
            "正解（1）",
        ] {
            assert_eq!(Praise::in_text(text), Some(Praise::Right), "{text}");
        }
        for text in [
            "Good. Also correct",
            "This is also correct.",
            "Also correct and it's a ko",
            "这也是正解",
            "これも正解",
        ] {
            assert_eq!(Praise::in_text(text), Some(Praise::AlsoRight), "{text}");
        }
    }

    #[test]
    fn a_denial_or_a_word_about_another_line_is_no_praise() {
        for text in [
            "Incorrect",
            "Not correct",
            "That isn't correct.",
            "This is not the correct answer",
            "The correct move is A",
            "Correct is A",
            "A is correct, but this fails",
            "Almost correct",
            "Correct idea, wrong order",
            "不如正解",
            "与正解相比黑亏",
            "正解より損",
            "不正解",
            "正解はA",
            "COPYRIGHT",
            "NOT RIGHT",
            "Almost RIGHT",
            "On the right",
            "White lives (right side)",
            "The upper-right",
        ] {
            assert_eq!(Praise::in_text(text), None, "{text}");
        }
    }
}
