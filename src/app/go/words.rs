//! The game's state in words.

use std::time::Duration;

use crate::app::shell::core::{Text, Value};
use crate::games::go::Goal;
use crate::games::go::engine::{EngineChoice, EngineName, NetworkChoice};
use crate::games::go::go_match::{Match, Ratings};
use crate::games::go::record::{Field, Record};
use crate::games::go::review::{Judge, Kind};
use crate::games::go::session::{Phase, Refusal, Session};
use crate::games::go::{Colour, Illegal, Margin, Move, Outcome, Rank, Rules, Size};
use crate::words::moments::Voice;
pub use crate::words::rank_name as rank;
pub use crate::words::results::outcome;

/// The last seconds on a clock are counted down large, and aloud.
pub const COUNTDOWN: u64 = 10;

pub fn side(colour: Colour, text: &Text) -> String {
    text.get(colour.name())
}

/// A message about one side, which it knows as `$side`.
pub fn about(name: &str, colour: Colour, text: &Text) -> String {
    text.with(name, [("side", side(colour, text).into())])
}

/// The player's name, or else the side's, with the record's rank or else the `known` one.
pub fn player(record: &Record, colour: Colour, known: Option<Rank>, text: &Text) -> String {
    let name = record.detail(Field::name_of(colour)).unwrap_or_else(|| side(colour, text));
    let rank = record.detail(Field::rank_of(colour)).or(known.map(|rank| rank.to_string()));
    rank.map_or(name.clone(), |rank| format!("{name} {rank}"))
}

pub fn rules(rules: Rules, text: &Text) -> String {
    text.get(&format!("rules-{}", rules.name()))
}

/// The board, the rules and any handicap.
pub fn game_terms(size: Size, its_rules: Rules, handicap: u16, text: &Text) -> String {
    let (width, height, rules) = (size.width().into(), size.height().into(), rules(its_rules, text).into());
    text.with(
        "game-terms",
        [("width", width), ("height", height), ("rules", rules), ("handicap", handicap.into())],
    )
}

/// Whose turn it is, or how the game stands.
pub fn standing(session: &Session, text: &Text) -> String {
    match session.phase() {
        Phase::PlacingHandicap { left } => text.with("placing-handicap", [("left", left.into())]),
        Phase::Playing => about("to-play", session.side_to_guess().unwrap_or(session.game().to_play()), text),
        Phase::Counting => text.get("counting"),
        Phase::Finished(result) => outcome(result, text),
    }
}

/// By how much a game was won, as a line of its own.
pub fn margin(outcome: Outcome, goal: Goal, text: &Text) -> Option<String> {
    let Outcome::Win(_, margin) = outcome else { return None };
    Some(match margin {
        Margin::Points(points) => text.with("by-points", [("points", text.number(points).into())]),
        Margin::Resignation => text.get("by-resignation"),
        Margin::Time => text.get("by-time"),
        Margin::Unknown if goal == Goal::FirstCapture => text.get("by-first-capture"),
        Margin::Forfeit | Margin::Unknown => return None,
    })
}

/// Who is ahead in a count that is not final.
pub fn lead(outcome: Outcome, text: &Text) -> String {
    match outcome {
        Outcome::Win(leader, Margin::Points(points)) => {
            by_points("leads-by", leader, text.number(points).into(), text)
        }
        _ => text.get("level-score"),
    }
}

fn by_points(name: &str, colour: Colour, points: Value, text: &Text) -> String {
    text.with(name, [("side", side(colour, text).into()), ("points", points)])
}

pub fn refusal(refusal: Refusal, text: &Text) -> String {
    let cause = match refusal {
        Refusal::Illegal(cause) => illegal(cause, text),
        Refusal::PlacingHandicap => text.get("refused-handicap"),
        Refusal::Counting => text.get("refused-counting"),
        Refusal::NoPassing => text.get("refused-pass"),
        Refusal::Finished => text.get("refused-finished"),
        Refusal::ComputersTurn => return text.get("computers-turn"),
        Refusal::Guessing => text.get("refused-guessing"),
        Refusal::NothingToGuess => text.get("refused-nothing-to-guess"),
    };
    text.with("refused", [("cause", cause.into())])
}

/// The same in words that need no lesson.
pub fn why_not(refusal: Refusal, text: &Text) -> String {
    match refusal {
        Refusal::Illegal(Illegal::Occupied) => text.get("why-not-occupied"),
        Refusal::Illegal(Illegal::Suicide) => text.get("why-not-suicide"),
        Refusal::Illegal(Illegal::Ko) => text.get("why-not-ko"),
        _ => self::refusal(refusal, text),
    }
}

pub fn illegal(cause: Illegal, text: &Text) -> String {
    text.get(match cause {
        Illegal::OffBoard => "illegal-off-board",
        Illegal::Occupied => "illegal-occupied",
        Illegal::Ko => "illegal-ko",
        Illegal::Superko => "illegal-superko",
        Illegal::Suicide => "illegal-suicide",
    })
}

/// Whole seconds, rounded up so that a clock shows 0:00 only once it has run out.
pub fn seconds(time: Duration) -> u64 {
    time.as_secs() + u64::from(time.subsec_nanos() > 0)
}

pub fn clock_face(time: Duration) -> String {
    let seconds = seconds(time);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn engine(engine: EngineChoice, text: &Text) -> String {
    text.get(match engine {
        EngineChoice::Ranked(_) => "computer",
        EngineChoice::HumanStyle(_) => "human-style-engine",
        EngineChoice::NETWORK_FILE => "neural-engine",
        EngineChoice::EMBEDDED => "embedded-engine",
        EngineChoice::GNU_GO => "gnu-go",
        EngineChoice::KATAGO => "katago",
        EngineChoice::OTHER_PROGRAM => "other-engine",
    })
}

/// An engine's own name, short enough for a panel. A network goes by its shape and its hash.
pub fn engine_name(name: &EngineName, text: &Text) -> String {
    match name {
        EngineName::Given(name) => name.clone(),
        EngineName::Network { choice: NetworkChoice::Embedded, hash, .. } => {
            text.with("embedded-name", [("hash", format!("{hash:.4}").into())])
        }
        EngineName::Network { name, hash, .. } => {
            // KataGo's names end in how many samples and rows of data the network was trained on.
            let is_count = |part: &str| {
                part.strip_prefix(['s', 'd']).is_some_and(|digits| digits.parse::<u64>().is_ok())
            };
            format!("{} {hash}", Vec::from_iter(name.split('-').filter(|part| !is_count(part))).join("-"))
        }
    }
}

pub fn judged_by(judge: &Judge, text: &Text) -> String {
    text.with("judged-by", [("engine", engine_name(judge.engine(), text).into())])
}

pub fn visits(visits: u32, text: &Text) -> String {
    text.with("visits", [("visits", visits.into())])
}

/// Such as "8 kyu".
/// The player's rating on a board, if there is one.
pub fn rating(ratings: &Ratings, size: Size, text: &Text) -> Option<String> {
    let own = rank(ratings.rank_on(size)?, text);
    Some(text.with("your-rating", [("lines", size.width().into()), ("rank", own.into())]))
}

/// A message about a number of games, which may be thousands.
pub fn games(name: &str, count: usize, text: &Text) -> String {
    text.with(name, [("count", count.into()), ("shown", text.grouped(count as u64).into())])
}

/// Such as "Groups that die".
pub fn kind(kind: Kind, text: &Text) -> String {
    text.get(&format!("weakness-{}", kind.name()))
}

pub fn play(play: Move, size: Size, text: &Text) -> String {
    match play {
        Move::Pass => text.get("pass"),
        Move::Place(point) => size.point_name(point),
    }
}

/// Such as +1.4 or −12.
pub fn points(points: f32, text: &Text) -> String {
    text.signed(points.into(), usize::from(points.abs() < 9.95))
}

/// Who is likelier to win, by a win rate from Black's side.
fn chance(win_rate: f32, text: &Text) -> String {
    let leader = if win_rate >= 0.5 { Colour::Black } else { Colour::White };
    let percent = (leader.chance(win_rate) * 100.0).round();
    text.with("chance-to-win", [("side", side(leader, text).into()), ("percent", percent.into())])
}

/// The chance, with the same side's lead if the engine gives one.
pub fn outlook(win_rate: f32, lead: Option<f32>, text: &Text) -> String {
    let leader = if win_rate >= 0.5 { Colour::Black } else { Colour::White };
    let lead = lead.map(|lead| format!(" · {}", points(leader.lead(lead), text)));
    chance(win_rate, text) + &lead.unwrap_or_default()
}

/// How one side stands, by a lead from Black's side.
pub fn estimated_lead(side: Colour, lead: f32, text: &Text) -> String {
    let name = if side.lead(lead) > 0.0 { "leads-by" } else { "trails-by" };
    match points(lead.abs(), text).strip_prefix('+') {
        Some(points) => by_points(name, side, points.into(), text),
        None => text.get("level-score"),
    }
}

/// Speaks of the game on the board, to the player if there is one.
pub fn voice<'a>(go: &Match, text: &'a Text) -> Voice<'a> {
    Voice { text, size: go.size(), listener: go.player() }
}
