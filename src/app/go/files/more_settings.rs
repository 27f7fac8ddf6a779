//! The terms that the New game dialog keeps folded away.

use std::time::Duration;

use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::Pane;
use crate::games::go::go_match::Terms;
use crate::games::go::session::{NewGame, Placement};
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

pub fn offer(pane: &mut Pane, terms: &mut Terms) {
    let (text, side) = (pane.text, terms.opponent.map(|_| &mut terms.side));
    let sides = [Some(Colour::Black), Some(Colour::White), None];
    offer_if_used(pane, ("your-colour", side), &sides, |side| side_name(side, text));
    offer_size(pane, &mut terms.game.size);
    offer_rules(pane, &mut terms.game);
    offer_clock(pane, &mut terms.game);
}

/// All of them in a line or two.
pub fn summary(terms: &Terms, text: &Text) -> String {
    let game = &terms.game;
    let named = |name, value: String| {
        text.with("setting-is", [("name", text.get(name).into()), ("value", value.into())])
    };
    let parts = [
        Some(words::game_terms(game.size, game.rules, game.handicap, text)),
        Some(named("komi", text.number(game.komi))),
        terms.opponent.map(|_| named("your-colour", side_name(terms.side, text))),
        (game.time != TimeControl::None).then(|| named("clock", text.get(kind_of(game.time).0))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn side_name(side: Option<Colour>, text: &Text) -> String {
    side.map_or_else(|| text.get("nigiri"), |side| words::side(side, text))
}

fn kind_of(time: TimeControl) -> (&'static str, TimeControl) {
    let kind = std::mem::discriminant::<TimeControl>;
    CLOCKS.into_iter().find(|(_, usual)| kind(usual) == kind(&time)).unwrap_or(CLOCKS[0])
}

fn offer_size(pane: &mut Pane, size: &mut Size) {
    let (mut width, mut height) = (size.width(), size.height());
    let lines: Vec<u8> = (Size::MIN..=Size::MAX).collect();
    pane.stepper("width", &mut width, &lines, |lines| lines.to_string());
    pane.stepper("height", &mut height, &lines, |lines| lines.to_string());
    *size = Size::new(width, height).unwrap_or(*size);
}

fn offer_rules(pane: &mut Pane, terms: &mut NewGame) {
    let text = pane.text;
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

fn offer_clock(pane: &mut Pane, terms: &mut NewGame) {
    let (time, text) = (&mut terms.time, pane.text);
    let mut kind = kind_of(*time);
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

/// A setting that does not apply keeps its row, so that the dialog does not jump under the pointer.
pub fn offer_if_used<T: Copy + PartialEq>(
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
