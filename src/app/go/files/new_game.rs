//! The dialog that sets the terms of a new game. It opens on a fair one, which one press starts.

use std::collections::BTreeSet;

use super::actions::Load;
use super::more_settings;
use super::opponents::{Opponents, listed};
use crate::app::shell::core::Text;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::{
    Answer, Avatar, Button, Dialog, Element, Screen, buttons, cancel, caption, column, field, labelled, note,
    row, row_of, stepper,
};
use crate::engines::Factory;
use crate::games::go::Goal;
use crate::games::go::engine::EngineChoice;
use crate::games::go::engine::neural::Ranked;
use crate::games::go::go_match::{Ratings, Terms};
use crate::games::go::session::NewGame;
use crate::games::go::{ByColour, Colour, Size};
use crate::practice::{Pastime, PlayerId, Roster};

/// The terms as they are being set.
pub struct NewGameForm {
    terms: Terms,
    /// The other player, in a game between two. With none, names can be typed.
    guest: Option<PlayerId>,
    engines: Vec<EngineChoice>,
    ratings: Ratings,
    roster: Roster,
    shows_more: bool,
}

enum Choice {
    Change(Box<Terms>),
    Guest(Option<PlayerId>),
    Start,
    Fold,
    Cancel,
}

impl Dialog for NewGameForm {
    fn heading(&self) -> &'static str {
        "new-game"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (text, mut names) = (screen.text(), self.terms.game.names.clone());
        let opponents = Opponents { terms: &self.terms, ratings: &self.ratings, engines: &self.engines };
        let settings = match (self.shows_more, self.terms.opponent) {
            (true, _) => column![opponents.engine_and_teaching(text), more_settings::rows(&self.terms, text)]
                .gap(5.0)
                .map(change),
            (false, opponent) => {
                let players = match opponent {
                    Some(engine) => opponents.faces(engine, text).map(change),
                    None => self.people(&mut names, text),
                };
                // Its height is kept, so that the rows above stay under the pointer.
                let height = if opponents.styles().len() > 1 { 312.0 } else { 268.0 };
                column![self.kind_of_game(text).map(change), players.grow(1.0).height(height)].gap(10.0)
            }
        };
        let fold = text.get(if self.shows_more { "fewer-settings" } else { "more-settings" });
        let answers = buttons([
            Button::new("start", Choice::Start).shortcuts(&[Intent::Menu]).home(true),
            Button::new("more-settings", Choice::Fold).label(fold),
            cancel().map(|_| Choice::Cancel),
        ]);
        let chosen = screen.dialog("new-game", 700.0, column![settings, answers].gap(14.0));
        self.terms.game.names = names;
        match chosen? {
            Choice::Change(terms) => self.terms = *terms,
            Choice::Guest(guest) => (self.guest, self.terms.game.names) = (guest, ByColour::default()),
            Choice::Fold => self.shows_more ^= true,
            Choice::Start => return Some(Answer::Send(self.start().into())),
            Choice::Cancel => return Some(Answer::Close),
        }
        None
    }
}

impl NewGameForm {
    pub fn new(mut terms: Terms, factory: &Factory, ratings: &Ratings, roster: &Roster) -> NewGameForm {
        let engines = factory.opponents();
        if terms.opponent.is_some_and(|engine| !engines.contains(&listed(engine))) {
            terms.opponent = Some(EngineChoice::Ranked(Ranked::WEAKEST));
        }
        let another = roster.players().iter().find(|player| player.id != roster.current().id);
        NewGameForm {
            terms: terms.made_fair(ratings),
            guest: roster.guest(Pastime::Go).or(another).map(|player| player.id),
            engines,
            ratings: ratings.clone(),
            roster: roster.clone(),
            shows_more: false,
        }
    }

    /// The players' own names go into the record.
    fn start(&self) -> Load {
        let mut terms = self.terms.clone();
        let guest = self.guest.filter(|_| terms.opponent.is_none()).and_then(|id| self.roster.get(id));
        if terms.opponent.is_none() {
            let (own, names) =
                (self.roster.current().name.clone().unwrap_or_default(), &mut terms.game.names);
            let typed_as =
                Colour::BOTH.into_iter().find(|&colour| !own.is_empty() && names[colour].trim() == own);
            let side = typed_as.filter(|_| guest.is_none()).or(terms.side).unwrap_or(Colour::Black);
            if let Some(guest) = guest {
                (names[side], names[!side]) = (own, guest.name.clone().unwrap_or_default());
            }
            terms.side = Some(side);
        }
        Load::Start(terms, guest.map(|guest| guest.id))
    }

    /// Against whom, for what, and on which board. A change of any makes the game fair again.
    fn kind_of_game(&self, text: &Text) -> Element<'_, Terms> {
        let terms @ &Terms { opponent, game: NewGame { goal, size: chosen, .. }, .. } = &self.terms;
        let is_capture = goal == Goal::FirstCapture;
        let option = |name, is_on: bool, change: &dyn Fn(Terms) -> Terms| {
            let changed = if is_on { terms.clone() } else { change(terms.clone()).made_fair(&self.ratings) };
            Button::new(name, changed).on(is_on)
        };
        let opponents = row![
            option("computer", opponent.is_some(), &|terms| match is_capture {
                true => terms.capture_go(true),
                false => terms.against_computer(),
            }),
            option("two-players", opponent.is_none(), &|terms| match is_capture {
                true => terms.capture_go(false),
                false => terms.between_people(),
            }),
        ];
        let goals = row![
            option("go", !is_capture, &Terms::ordinary_go),
            option("capture-go", is_capture, &|terms| terms.capture_go(opponent.is_some())),
        ];
        let square = |lines: u8| {
            let (size, label) = (Size::square(lines)?, [("width", lines.into()), ("height", lines.into())]);
            let resize = |terms: Terms| Terms { game: terms.game.on_board(size), ..terms };
            Some(
                option("board-size", size == chosen, &resize)
                    .index(lines.into())
                    .label(text.with("board-size", label)),
            )
        };
        let advice = match chosen {
            _ if is_capture => "capture-go-explained",
            Size::SMALL => "small-board-explained",
            _ => "large-board-explained",
        };
        column![
            labelled("opponent", opponents).height(42.0),
            labelled("kind-of-game", goals).height(42.0),
            labelled("board", row_of([9, 13, 19].map(square))).height(42.0),
            caption(advice).right(),
        ]
        .gap(6.0)
    }

    fn people<'a>(&'a self, names: &'a mut ByColour<String>, text: &Text) -> Element<'a, Choice> {
        let (terms, roster) = (&self.terms, &self.roster);
        let name = |id: Option<PlayerId>| match id.and_then(|id| roster.get(id)) {
            Some(player) => Avatar::player(player, text).name,
            None => text.get("guest"),
        };
        let others = roster.players().iter().map(|player| player.id).filter(|&id| id != roster.current().id);
        let guest = (roster.players().len() > 1).then(|| {
            stepper("other-player", self.guest, others.map(Some).chain([None]), name).map(Choice::Guest)
        });
        let side = terms.side.unwrap_or(Colour::Black);
        let sides = match self.guest {
            None => column![field("black", &mut names.black, false), field("white", &mut names.white, false)]
                .gap(6.0)
                .map(|()| Choice::Start),
            guest => stepper("plays-black", side, Colour::BOTH, |side| {
                name(if side == Colour::Black { Some(roster.current().id) } else { guest })
            })
            .map(|side| change(Terms { side: Some(side), ..terms.clone() })),
        };
        let stones = [0].into_iter().chain(2..=terms.game.max_handicap()).chain([terms.game.handicap]);
        let head_start = stepper("head-start", terms.game.handicap, BTreeSet::from_iter(stones), |stones| {
            text.with("head-start-stones", [("count", stones.into())])
        });
        let head_start = head_start.map(more_settings::change(terms, |game, to| game.handicap = to));
        column![guest, sides, head_start.map(change), note("head-start-explained")].gap(6.0)
    }
}

fn change(terms: Terms) -> Choice {
    Choice::Change(Box::new(terms))
}
