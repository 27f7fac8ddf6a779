//! A note at the end of a move's comment, and `PLRC[fingerprint length]` to know it by.
//! The length is in characters. A third field, `blank`, says that the node had an empty comment.

use crate::games::go::record::{Properties, value};
use crate::games::go::review::stored::Fingerprint;

pub const ADDED: &str = "PLRC";
const BLANK: &str = "blank";

/// The player's comment keeps its own escapes and line ends.
pub fn add(properties: &mut Properties, note: &str) {
    let (note, theirs) = (value::unify_line_ends(note.trim()), properties.values("C").next());
    // Once the player has written below a note it is theirs, and need not be said again.
    if value::unescape(theirs.unwrap_or_default()).contains(&note) {
        return;
    }
    let mut account = format!("{} {}", Fingerprint::of_bytes(note.bytes()), note.chars().count());
    if theirs == Some("") {
        account = format!("{account} {BLANK}");
    }
    let theirs = theirs.unwrap_or_default();
    let gap = match theirs.chars().last() {
        None => "",
        // A line feed would join it as one line end.
        Some('\r') => "\r\n\r\n",
        Some(_) => "\n\n",
    };
    let comment = format!("{theirs}{gap}{}", value::escape(&note));
    properties.set_raw("C", [comment]);
    properties.set_text(ADDED, &account);
}

pub fn remove(properties: &mut Properties) {
    let account = properties.text(ADDED).unwrap_or_default();
    properties.remove(ADDED);
    let [fingerprint, length, ref further @ ..] = account.split_whitespace().collect::<Vec<_>>()[..] else {
        return;
    };
    let raw = properties.values("C").next().unwrap_or_default();
    if let Some(theirs) = length.parse().ok().and_then(|length| before_note(raw, fingerprint, length)) {
        let is_kept = !theirs.is_empty() || further.first() == Some(&BLANK);
        properties.set_raw("C", is_kept.then(|| theirs.to_owned()));
    }
}

/// What stands before the note and its blank line, if the comment still ends in them.
fn before_note<'a>(raw: &'a str, fingerprint: &str, length: usize) -> Option<&'a str> {
    let letters = letters(raw);
    // Some programs end every comment with a line break.
    let end = letters.iter().rposition(|(_, letter)| !letter.is_whitespace())? + 1;
    let (before, note) = letters[..end].split_at(end.checked_sub(length)?);
    let note = String::from_iter(note.iter().map(|(_, letter)| letter));
    if Fingerprint::of_bytes(note.bytes()).to_string() != fingerprint {
        return None;
    }
    match before {
        [] => Some(""),
        [.., (gap, '\n'), (_, '\n')] => raw.get(..*gap),
        _ => None,
    }
}

/// Each character that [`value::unescape`] would give, with the place where it starts in `raw`.
fn letters(raw: &str) -> Vec<(usize, char)> {
    let (mut rest, mut letters) = (raw.char_indices().peekable(), Vec::new());
    while let Some((place, first)) = rest.next() {
        let is_escaped = first == '\\';
        let Some(mut letter) = (if is_escaped { rest.next().map(|(_, next)| next) } else { Some(first) })
        else {
            break;
        };
        if letter == '\r' {
            rest.next_if(|&(_, next)| next == '\n');
            letter = '\n';
        }
        if !(is_escaped && letter == '\n') {
            letters.push((place, letter));
        }
    }
    letters
}
