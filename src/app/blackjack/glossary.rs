//! What each play does, for someone who has not met the words.

use super::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::{Element, column, column_of, line, note};
use crate::games::blackjack::{Action, Play};

/// Those that are allowed just now.
pub fn glossary<'a, A: 'a>(allows: impl Fn(Play) -> bool, text: &Text) -> Element<'a, A> {
    let entries = Play::ALL.into_iter().filter(|&play| allows(play)).map(|play| {
        let name = words::name_of(Action::Play(play));
        column![line(name).strong(), note(text.get(&format!("{name}-explained")))].gap(0.0)
    });
    column_of(entries).gap(5.0)
}
