//! The words that say which game a page is about.

use crate::games::go::Colour;
use crate::games::go::record::{Field, Record};
use crate::words::{Catalogue, results};

/// Such as "Ann (5k) – Bob (4k)", with Black first.
pub fn title(record: &Record, text: &Catalogue) -> String {
    let player = |colour: Colour| {
        let name = detail(record, Field::name_of(colour)).unwrap_or_else(|| text.get(colour.name()));
        match detail(record, Field::rank_of(colour)) {
            Some(rank) => format!("{name} ({rank})"),
            None => name,
        }
    };
    Colour::BOTH.map(player).join(" – ")
}

/// Such as "Black: Ann".
pub fn side(record: &Record, colour: Colour, text: &Catalogue) -> String {
    let side = text.get(colour.name());
    match detail(record, Field::name_of(colour)) {
        Some(name) => text.with("page-side", [("side", side.into()), ("name", name.into())]),
        None => side,
    }
}

/// The event, the date, the terms and the result, as far as the record gives them.
pub fn details(record: &Record, text: &Catalogue) -> Vec<String> {
    let (size, handicap) = (record.size(), record.handicap());
    let details = [
        detail(record, Field::Event),
        detail(record, Field::Date),
        Some(format!("{}×{}", size.width(), size.height())),
        (handicap >= 2).then(|| format!("{} {handicap}", text.get("handicap"))),
        detail(record, Field::Komi).map(|_| format!("{} {}", text.get("komi"), text.number(record.komi()))),
        record
            .outcome()
            .map(|outcome| results::outcome(outcome, text))
            .or_else(|| detail(record, Field::Result)),
    ];
    details.into_iter().flatten().collect()
}

/// Servers write a question mark for what they do not know.
fn detail(record: &Record, field: Field) -> Option<String> {
    record.detail(field).map(|text| text.trim().to_owned()).filter(|text| !matches!(text.as_str(), "" | "?"))
}
