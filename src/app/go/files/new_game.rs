//! The dialog that sets the terms of a new game.

use std::time::Duration;

use super::actions::Load;
use crate::app::go::words;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::{Answer, Button, Dialog, Pane, cancel};
use crate::engines::Factory;
use crate::games::go::engine::{EngineId, Level};
use crate::games::go::go_match::Terms;
use crate::games::go::session::Placement;
use crate::games::go::{Colour, Komi, Rules, Size, TimeControl};

const MINUTES: [u64; 19] = [0, 1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 45, 50, 60, 75, 90, 120, 180, 240];
const SECONDS: [u64; 17] = [1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 45, 60, 120, 180, 300, 600, 900];
const COUNTS: [u32; 13] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 25, 30];

/// Each kind of clock, with its usual settings.
const CLOCKS: [(&str, TimeControl); 5] = {
    const fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }
    [
        ("clock-none", TimeControl::None),
        ("clock-absolute", TimeControl::Absolute { main: seconds(1800) }),
        ("clock-fischer", TimeControl::Fischer { main: seconds(600), increment: seconds(10) }),
        ("clock-byo-yomi", TimeControl::ByoYomi { main: seconds(600), periods: 5, period: seconds(30) }),
        ("clock-canadian", TimeControl::Canadian { main: seconds(600), stones: 25, period: seconds(300) }),
    ]
};

/// The terms as they are being set.
pub struct NewGameForm {
    terms: Terms,
    opponents: Vec<Option<EngineId>>,
}

impl Dialog for NewGameForm {
    fn frame(&self) -> (&'static str, f32) {
        ("new-game", 560.0)
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        pane.ui.spacing_mut().item_spacing.y = 5.0;
        let entered = self.offer_players(pane);
        self.offer_size(pane);
        self.offer_rules(pane);
        self.offer_clock(pane);
        pane.ui.add_space(6.0);
        let start = || Answer::Send(Load::Start(self.terms.clone()).into());
        pane.row([Button::new("start", start()).shortcuts(&[Intent::Menu]).home(true), cancel()])
            .or(entered.then(start))
    }
}

impl NewGameForm {
    pub fn new(mut terms: Terms, factory: &Factory) -> NewGameForm {
        let engines = EngineId::OPPONENTS.into_iter().filter(|&id| factory.has(id));
        let opponents: Vec<_> = [None].into_iter().chain(engines.map(Some)).collect();
        if !opponents.contains(&terms.opponent) {
            terms.opponent = Some(EngineId::Classic);
        }
        NewGameForm { terms, opponents }
    }

    /// Says whether Enter was pressed in a name.
    fn offer_players(&mut self, pane: &mut Pane) -> bool {
        let (terms, text) = (&mut self.terms, pane.text);
        pane.stepper("opponent", &mut terms.opponent, &self.opponents, |engine| {
            engine.map_or_else(|| text.get("two-players"), |engine| words::engine(engine, text))
        });
        let Some(engine) = terms.opponent else {
            let names = &mut terms.game.names;
            return pane.field("black", &mut names.black, false)
                | pane.field("white", &mut names.white, false);
        };
        let level = ("strength", (engine == EngineId::Classic).then_some(&mut terms.level));
        offer_if_used(pane, level, &Level::ALL, |level| words::level(level, text));
        pane.stepper(
            "your-colour",
            &mut terms.side,
            &[Some(Colour::Black), Some(Colour::White), None],
            |side| side.map_or_else(|| text.get("nigiri"), |side| words::side(side, text)),
        );
        false
    }

    fn offer_size(&mut self, pane: &mut Pane) {
        let (mut width, mut height) = (self.terms.game.size.width(), self.terms.game.size.height());
        let square = |lines: u8| {
            let label = pane.text.with("board-size", [("width", lines.into()), ("height", lines.into())]);
            Button::new("board-size", lines)
                .index(lines.into())
                .label(label)
                .on((width, height) == (lines, lines))
        };
        let squares = [9, 13, 19].map(square);
        let row = pane.labelled_row("board", true);
        if let Some(lines) = pane.row_at(row, squares) {
            (width, height) = (lines, lines);
        }
        let lines: Vec<u8> = (Size::MIN..=Size::MAX).collect();
        pane.stepper("width", &mut width, &lines, |lines| lines.to_string());
        pane.stepper("height", &mut height, &lines, |lines| lines.to_string());
        self.terms.game.size = Size::new(width, height).unwrap_or(self.terms.game.size);
    }

    fn offer_rules(&mut self, pane: &mut Pane) {
        let (terms, text) = (&mut self.terms.game, pane.text);
        let usual_komi = terms.usual_komi();
        terms.handicap = terms.handicap.min(terms.max_handicap());
        let handicaps: Vec<u16> = (0..=terms.max_handicap()).collect();
        pane.stepper("handicap", &mut terms.handicap, &handicaps, |stones| {
            text.with("handicap-stones", [("count", stones.into())])
        });
        pane.choice(
            "placement",
            &mut terms.placement,
            &[(Placement::Fixed, "placement-fixed"), (Placement::Free, "placement-free")],
        );
        pane.stepper("rules", &mut terms.rules, &Rules::ALL, |rules| words::rules(rules, text));
        if terms.usual_komi() != usual_komi {
            terms.komi = terms.usual_komi();
        }
        let komis: Vec<Komi> = (-300..=300).map(Komi::from_halves).collect();
        pane.stepper("komi", &mut terms.komi, &komis, |komi| text.number(komi));
    }

    fn offer_clock(&mut self, pane: &mut Pane) {
        let (time, text) = (&mut self.terms.game.time, pane.text);
        let is_same_kind =
            |other: &TimeControl| std::mem::discriminant(other) == std::mem::discriminant(time);
        let mut kind = CLOCKS.into_iter().find(|(_, usual)| is_same_kind(usual)).unwrap_or(CLOCKS[0]);
        if pane.stepper("clock", &mut kind, &CLOCKS, |(name, _)| text.get(name)) {
            *time = kind.1;
        }

        let (main, period, count) = match time {
            TimeControl::None => (None, ("period", None), ("periods", None)),
            TimeControl::Absolute { main } => (Some(main), ("period", None), ("periods", None)),
            TimeControl::Fischer { main, increment } => {
                (Some(main), ("increment", Some(increment)), ("periods", None))
            }
            TimeControl::ByoYomi { main, periods, period } => {
                (Some(main), ("period", Some(period)), ("periods", Some(periods)))
            }
            TimeControl::Canadian { main, stones, period } => {
                (Some(main), ("period", Some(period)), ("stones-a-period", Some(stones)))
            }
        };
        // Only a clock with overtime can do without main time.
        let mains = &MINUTES.map(Duration::from_mins)[usize::from(count.1.is_none())..];
        offer_if_used(pane, ("main-time", main), mains, words::clock_face);
        offer_if_used(pane, period, &SECONDS.map(Duration::from_secs), words::clock_face);
        offer_if_used(pane, count, &COUNTS, |count| count.to_string());
    }
}

/// A setting that does not apply keeps its row, so that the dialog does not jump under the pointer.
fn offer_if_used<T: Copy + PartialEq>(
    pane: &mut Pane,
    setting: (&str, Option<&mut T>),
    values: &[T],
    describe: impl Fn(T) -> String,
) {
    match setting {
        (name, Some(value)) => pane.stepper(name, value, values, describe),
        (name, None) => pane.stepper(name, &mut (), &[], |()| String::new()),
    };
}
