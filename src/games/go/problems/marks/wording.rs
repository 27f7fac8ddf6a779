//! Reads a comment's words: whose turn it is, and whether its line is right.

use super::Rating;
use super::vocabulary::{Word, is_east_asian};
use crate::games::go::Colour;

const SENTENCE_ENDS: [char; 9] = ['.', '!', '?', ';', '\n', '。', '！', '？', '；'];
const PHRASE_ENDS: &str = ",:|–—()[]，、：（）【】";
/// A language's names for Black and White, and its ways to give the turn to `*`, in lower case.
const TURNS: [(&str, &str, &str); 5] = [
    ("black", "white", "* to play|* to move|* to live|* to kill|* first|*'s turn"),
    ("черных", "белых", "ход *"),
    ("黑", "白", "*先"),
    ("黒", "白", "*先|*番"),
    ("흑", "백", "*선|* 차례"),
];

/// Whose line a comment is about.
#[derive(Clone, Copy)]
pub struct Subject {
    pub learner: Colour,
    /// Whether "Mistake" means the learner's: it does on their move, and at the end of a line.
    pub takes_blame: bool,
}

/// The first side that a task such as "Black to play" names.
pub fn side_to_play(text: &str) -> Option<Colour> {
    let text = lower_case(text);
    // "Don't allow White to live" is no task.
    let starts_phrase = |start: usize| {
        text[start..].starts_with(is_east_asian)
            || !text[..start].trim_end_matches(' ').ends_with(char::is_alphabetic)
    };
    let tasks = TURNS.iter().flat_map(|&(black, white, forms)| {
        let sides = [(black, Colour::Black), (white, Colour::White)];
        forms.split('|').flat_map(move |form| sides.map(|(side, colour)| (form.replace('*', side), colour)))
    });
    let found = tasks.filter_map(|(task, colour)| {
        let (start, _) = text.match_indices(&task).find(|&(start, _)| starts_phrase(start))?;
        Some((start, colour))
    });
    found.min().map(|(_, colour)| colour)
}

/// The first verdict in a comment, or else what its hints come to.
pub fn rating(text: &str, subject: Subject) -> Rating {
    let text = lower_case(text).replace(" - ", ",");
    let (mut ratings, mut has_but) = (Vec::new(), false);
    for sentence in text.split_inclusive(SENTENCE_ENDS) {
        let mut clauses = clauses(sentence);
        // A question is no verdict, but "Correct, can you see why?" has one before it.
        if sentence.ends_with(['?', '？']) {
            clauses.pop();
        }
        has_but |= clauses.iter().flatten().any(|&word| word == Word::But);
        // "Correct: A" is about A.
        let is_label = |clause: &Vec<Word>| clause[..] == [Word::Elsewhere];
        let own = (0..clauses.len()).filter(|&index| !clauses.get(index + 1).is_some_and(is_label));
        let phrases =
            own.flat_map(|index| clauses[index].split(|word| matches!(word, Word::And | Word::But)));
        let facts = phrases.take_while(|phrase| !phrase.contains(&Word::If));
        ratings.extend(facts.map(|phrase| rate_phrase(phrase, subject)));
    }
    let hints = ratings.iter().copied().filter(|&rating| !(has_but && rating == Rating::Favourable));
    ratings.iter().copied().find(|rating| rating.is_verdict()).unwrap_or_else(|| Rating::weightiest(hints))
}

fn lower_case(text: &str) -> String {
    text.to_lowercase().replace('ё', "е").replace('’', "'")
}

/// The words between a sentence's commas. A space after a Chinese character serves as one.
fn clauses(sentence: &str) -> Vec<Vec<Word>> {
    let mut previous = ' ';
    let is_end = |letter: char| {
        let is_after_chinese = matches!(std::mem::replace(&mut previous, letter), '\u{4e00}'..='\u{9fff}');
        PHRASE_ENDS.contains(letter) || letter.is_whitespace() && is_after_chinese
    };
    sentence.split(is_end).map(Word::all_in).filter(|words| !words.is_empty()).collect()
}

fn rate_phrase(words: &[Word], subject: Subject) -> Rating {
    use Word::*;
    // In "White dies correct", the verdict is not about White.
    let verdict = words.iter().position(|word| matches!(word, Right | Wrong)).unwrap_or(0);
    let result = words[..verdict].iter().rposition(|word| matches!(word, Lives | Dies));
    let words = &words[result.map_or(0, |index| index + 1)..];
    let is_key = |word: &Word| matches!(word, Right | Wrong | Mistake | Good | Lives | Dies);
    let key = words.iter().position(is_key).or_else(|| words.iter().position(|&word| word == Solution));
    let Some((before, [key, after @ ..])) = key.map(|index| words.split_at(index)) else {
        return Rating::Unmarked;
    };
    let is_plain = |word: &Word| matches!(word, Filler | Solution | Number | Also | Denial | Side(_));
    // "Wrong order" and "Correct White dies" open with their verdict, but "Right side" has none.
    let goes_on = !after.iter().all(|word| is_plain(word) || word == key);
    let opens_with_verdict = before.is_empty()
        && matches!((key, after), (Wrong, _) | (Right, [Side(_), ..] | [Filler, Side(_), ..]));
    if before.contains(&Elsewhere) || goes_on && !opens_with_verdict {
        return Rating::Unmarked;
    }
    let words = if goes_on { &[] } else { words };
    let side = words.iter().find_map(|word| if let Side(colour) = word { Some(*colour) } else { None });
    let is_good = matches!(key, Right | Solution | Good | Lives);
    let is_denied = words.contains(&Denial);
    let is_of_opponent = side == Some(!subject.learner);
    let hint = if is_good ^ is_denied ^ is_of_opponent { Rating::Favourable } else { Rating::Unfavourable };
    // "Ko is correct" and "3 is wrong" may be about this line, or about part of it.
    let is_loose = before.iter().any(|word| matches!(word, Other | Number));
    match key {
        Lives | Dies if side.is_none() => Rating::Unmarked,
        Wrong | Mistake if is_denied => Rating::Unmarked,
        Mistake if side.is_none() && !subject.takes_blame => Rating::Unmarked,
        Lives | Dies | Good | Solution if before.contains(&Other) => Rating::Unmarked,
        // "Black dies too" leaves the main line right.
        Lives | Dies | Good if words.contains(&Also) && hint == Rating::Favourable => Rating::Unmarked,
        Lives | Dies | Good => hint,
        _ if is_of_opponent || is_loose => hint,
        _ if is_denied || !is_good => Rating::Wrong,
        _ if words.contains(&Also) => Rating::AlsoRight,
        _ => Rating::Right,
    }
}
