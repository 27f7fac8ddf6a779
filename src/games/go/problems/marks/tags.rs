//! The parts of a comment that are meant for programs: goproblems.com's tags, and Tsumego Hero's `+`.

use super::vocabulary::Word;

const RIGHT: &str = "RIGHT";
/// These steer goproblems.com's replies, and say nothing of right and wrong.
const OTHER_TAGS: [&str; 3] = ["CHOICE", "FORCE", "NOTTHIS"];
/// Before `RIGHT`, these make it a place, or part of a longer word.
const LEADING_WORDS: &str = "the to on at from your or upper lower top bottom far copy b al up out";

/// A number with decimals, as in "+3.5", is a score.
pub fn starts_with_plus(text: &str) -> bool {
    text.trim_start().strip_prefix('+').is_some_and(|rest| {
        let after_digits = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let decimals = after_digits.strip_prefix('.').filter(|_| after_digits.len() < rest.len());
        !decimals.is_some_and(|decimals| decimals.starts_with(|letter: char| letter.is_ascii_digit()))
    })
}

pub fn has_right_tag(text: &str) -> bool {
    right_tags(&without_other_tags(text)).next().is_some()
}

/// The comment as a learner should read it.
pub fn without_tags(text: &str) -> String {
    let text = if starts_with_plus(text) { text.trim_start().trim_start_matches('+') } else { text };
    let (text, mut plain, mut start) = (without_other_tags(text), String::new(), 0);
    for tag in right_tags(&text) {
        plain.push_str(&text[start..tag]);
        start = tag + RIGHT.len();
    }
    (plain + &text[start..]).trim().to_owned()
}

fn without_other_tags(text: &str) -> String {
    OTHER_TAGS.iter().fold(text.to_owned(), |text, tag| text.replace(tag, ""))
}

/// Where each `RIGHT` starts that is not part of a sentence. Programs add it with no space beside it.
fn right_tags(text: &str) -> impl Iterator<Item = usize> {
    let mut end_of_last = 0;
    text.match_indices(RIGHT).map(|(start, _)| start).filter(move |&start| {
        let before = &text[std::mem::replace(&mut end_of_last, start + RIGHT.len())..start];
        !leads_into_it(before) && !carries_on(&text[end_of_last..])
    })
}

/// Whether the words before `RIGHT` need it to end their sentence, as in "that isn't" and "on the".
fn leads_into_it(before: &str) -> bool {
    let is_in_word = |letter: char| letter.is_alphabetic() || "'’".contains(letter);
    let before = before.strip_suffix('-').unwrap_or(before).trim_end_matches(' ');
    let last = before.rsplit(|letter| !is_in_word(letter)).next().unwrap_or_default().to_lowercase();
    LEADING_WORDS.split(' ').any(|word| word == last)
        || last == "quite"
        || matches!(Word::all_in(&last).last(), Some(Word::Denial | Word::Is))
}

/// Whether the words after `RIGHT` go on with its sentence, as in "side" and "is A".
fn carries_on(after: &str) -> bool {
    let Some(rest) = after.strip_prefix([' ', '-']) else { return after.starts_with('?') };
    let next = String::from_iter(rest.chars().take_while(char::is_ascii_alphabetic));
    let is_capitalised = next.starts_with(char::is_uppercase) && !next[1..].starts_with(char::is_uppercase);
    !is_capitalised && matches!(Word::all_in(&next.to_lowercase())[..], [Word::Other | Word::Is])
}
