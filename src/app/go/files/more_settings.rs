//! The terms that the New game dialog keeps folded away.

use std::time::Duration;

use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::{Element, column, stepper, unused};
use crate::games::go::Goal;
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

/// Each row gives the terms as its change would leave them.
pub fn rows<'a>(terms: &'a Terms, text: &Text) -> Element<'a, Terms> {
    let NewGame { size, handicap, placement, rules, komi, .. } = terms.game;
    let sides = [Some(Colour::Black), Some(Colour::White), None];
    let lines = |name, count: u8| stepper(name, count, Size::MIN..=Size::MAX, |lines| lines.to_string());
    let resize =
        move |game: &mut NewGame, width, height| game.size = Size::new(width, height).unwrap_or(size);
    let stones = |stones: u16| text.with("handicap-stones", [("count", stones.into())]);
    let placements = [Placement::Fixed, Placement::Free];
    let placed = |placement| if placement == Placement::Fixed { "placement-fixed" } else { "placement-free" };
    let scoring = match terms.game.goal {
        Goal::FirstCapture => vec![unused("rules"), unused("komi")],
        Goal::Territory => vec![
            stepper("rules", rules, Rules::ALL, |rules| words::rules(rules, text))
                .map(change(terms, |game, to| game.rules = to)),
            stepper("komi", komi, (-300..=300).map(Komi::from_halves), |komi| text.number(komi))
                .map(change(terms, |game, to| game.komi = to)),
        ],
    };
    column![
        match terms.opponent {
            None => unused("your-colour"),
            Some(_) => stepper("your-colour", terms.side, sides, |side| side_name(side, text))
                .map(|side| Terms { side, ..terms.clone() }),
        },
        lines("width", size.width()).map(change(terms, move |game, width| resize(
            game,
            width,
            size.height()
        ))),
        lines("height", size.height()).map(change(terms, move |game, height| resize(
            game,
            size.width(),
            height
        ))),
        stepper("handicap", handicap, 0..=terms.game.max_handicap(), stones)
            .map(change(terms, |game, to| game.handicap = to)),
        stepper("placement", placement, placements, placed)
            .map(change(terms, |game, to| game.placement = to)),
        scoring,
        clock_rows(terms.game.time).map(change(terms, |game, to| game.time = to)),
    ]
    .gap(5.0)
}

/// Applies one setting. The handicap is kept within the board's, and the komi follows its usual value.
pub fn change<'a, T>(
    terms: &'a Terms,
    set: impl FnOnce(&mut NewGame, T) + 'a,
) -> impl FnOnce(T) -> Terms + 'a {
    move |value| {
        let mut game = terms.game.clone();
        set(&mut game, value);
        game.handicap = game.handicap.min(game.max_handicap());
        if game.usual_komi() != terms.game.usual_komi() {
            game.komi = game.usual_komi();
        }
        Terms { game, ..terms.clone() }
    }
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

fn clock_rows<'a>(time: TimeControl) -> Element<'a, TimeControl> {
    use TimeControl::{Absolute, ByoYomi, Canadian, Fischer};

    // Only a clock with overtime can do without main time.
    let has_overtime = matches!(time, ByoYomi { .. } | Canadian { .. });
    let minutes = MINUTES.into_iter().skip(usize::from(!has_overtime)).map(Duration::from_mins);
    let main_time = |main| stepper("main-time", main, minutes.clone(), words::clock_face);
    let seconds = |name, time| stepper(name, time, SECONDS.map(Duration::from_secs), words::clock_face);
    let count = |name, count: u32| stepper(name, count, COUNTS, |count| count.to_string());
    let rows = match time {
        TimeControl::None => ["main-time", "period", "periods"].map(unused),
        Absolute { main } => {
            [main_time(main).map(|main| Absolute { main }), unused("period"), unused("periods")]
        }
        Fischer { main, increment } => [
            main_time(main).map(move |main| Fischer { main, increment }),
            seconds("increment", increment).map(move |increment| Fischer { main, increment }),
            unused("periods"),
        ],
        ByoYomi { main, periods, period } => [
            main_time(main).map(move |main| ByoYomi { main, periods, period }),
            seconds("period", period).map(move |period| ByoYomi { main, periods, period }),
            count("periods", periods).map(move |periods| ByoYomi { main, periods, period }),
        ],
        Canadian { main, stones, period } => [
            main_time(main).map(move |main| Canadian { main, stones, period }),
            seconds("period", period).map(move |period| Canadian { main, stones, period }),
            count("stones-a-period", stones).map(move |stones| Canadian { main, stones, period }),
        ],
    };
    column![stepper("clock", kind_of(time), CLOCKS, |kind| kind.0).map(|kind| kind.1), Vec::from(rows)]
        .gap(5.0)
}
