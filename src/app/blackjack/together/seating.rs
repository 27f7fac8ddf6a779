//! The dialog that asks who sits at the table.

use super::state::{PartyAction, SCENE, avatar};
use crate::app::shell::ui::{
    Answer, Button, Dialog, Navigate, Screen, buttons, cancel, column, note, paragraph, row, spacer, stepper,
};
use crate::games::blackjack::{Party, Sitter};
use crate::practice::Roster;

const SEATS: [&str; Party::MOST_SEATS] = ["first-seat", "second-seat", "third-seat", "fourth-seat"];

pub struct Seating {
    seats: [Option<Sitter>; Party::MOST_SEATS],
    roster: Roster,
    /// Beginning would end a match that is under way.
    has_match: bool,
}

impl Seating {
    /// It suggests everyone who has a name, from the one who is playing, and a guest if that is one alone.
    pub fn new(roster: &Roster, has_match: bool) -> Seating {
        let others = roster.players().iter().filter(|player| player.id != roster.current().id);
        let mut everyone =
            [roster.current()].into_iter().chain(others).map(|player| Sitter::Person(player.id.number()));
        let mut seats = [(); Party::MOST_SEATS].map(|()| everyone.next());
        seats[1].get_or_insert(Sitter::Guest);
        Seating { seats, roster: roster.clone(), has_match }
    }
}

enum Choice {
    Seat(usize, Option<Sitter>),
    Answer(Answer),
}

impl Dialog for Seating {
    fn heading(&self) -> &'static str {
        "blackjack-together"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (text, seats) = (screen.text(), self.seats);
        let rows = (0..seats.len()).map(|seat| {
            let people = self.roster.players().iter().map(|player| Some(Sitter::Person(player.id.number())));
            let free = people.filter(|person| *person == seats[seat] || !seats.contains(person));
            let choices = [None].into_iter().chain(free).chain([Some(Sitter::Guest), Some(Sitter::Computer)]);
            let place = seats[..seat].iter().flatten().count();
            let shown = seats[seat].map(|sitter| avatar(sitter, place, &self.roster, text));
            let choose = stepper(SEATS[seat], seats[seat], choices, |sitter| match (sitter, &shown) {
                (Some(Sitter::Computer), Some(shown)) => format!("{} · {}", shown.name, text.get("computer")),
                (_, shown) => shown.as_ref().map_or_else(|| text.get("nobody"), |shown| shown.name.clone()),
            });
            let face = shown.map_or(spacer().width(36.0), |shown| shown.portrait(36.0));
            row![choose.map(move |sitter| Choice::Seat(seat, sitter)), face]
        });
        let sitters = Vec::from_iter(seats.into_iter().flatten());
        let is_a_match =
            sitters.len() >= Party::FEWEST_SEATS && sitters.iter().any(|&one| one != Sitter::Computer);
        let begin = Button::new("start", Answer::CloseWith(PartyAction::Begin(sitters).into()));
        let go_on = Button::new("continue-match", Answer::CloseWith(Navigate::To(SCENE).into()));
        let answers =
            [Some(begin.enabled(is_a_match).home(true)), self.has_match.then_some(go_on), Some(cancel())];
        let contents = column![
            paragraph("match-explained"),
            Vec::from_iter(rows),
            note(if !is_a_match {
                "match-needs-two"
            } else if self.has_match {
                "match-would-end"
            } else {
                "match-by-pads"
            })
            .lines(2),
            buttons(answers.into_iter().flatten()).map(Choice::Answer),
        ];
        match screen.dialog(self.heading(), 660.0, contents)? {
            Choice::Seat(seat, sitter) => self.seats[seat] = sitter,
            Choice::Answer(answer) => return Some(answer),
        }
        None
    }
}
