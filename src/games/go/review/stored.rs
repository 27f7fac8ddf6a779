//! A review in SGF: `PLRJ[judge]` in the root, and `PLRE[fingerprint win-rate lead best]` in each position.
//! A first look has a fifth field, `rough`. A review that was made in one go also has `PLRV[visits]` in the root.
//! One by Parlour's engine has `PLRN[embedded|file name hash]` there too, which says what its network was.
//! A finished one has `PLRM[fingerprint][moment][moment]` in the root, where the fingerprint is the main line's.

use std::fmt;

use super::{Evaluation, Judge, Review};
use crate::games::go::engine::{EngineName, NetworkChoice};
use crate::games::go::record::{NodeId, Properties, Record, value};
use crate::games::go::{Game, Move, Size};

const JUDGE: &str = "PLRJ";
const EVALUATION: &str = "PLRE";
const VISITS: &str = "PLRV";
const NETWORK: &str = "PLRN";
const MOMENTS: &str = "PLRM";
pub const PROPERTIES: [&str; 5] = [JUDGE, NETWORK, EVALUATION, VISITS, MOMENTS];
/// Stands for a field that the judge did not report.
const ABSENT: &str = "-";
const ROUGH: &str = "rough";
const EMBEDDED: &str = "embedded";
const FILE: &str = "file";

/// A hash of all that an evaluation depends on. It exposes one that an edit, in any program, has made stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u32);

impl Fingerprint {
    /// Saved records hold these, so neither the text nor the hash, FNV-1a, may ever change.
    pub fn of(game: &Game, judge: &Judge) -> Fingerprint {
        let (prisoners, ko) = (game.prisoners(), game.ko().map(|point| game.size().point_name(point)));
        let fields = [
            judge.name().to_owned(),
            game.rules().name().to_owned(),
            format!("{} {} {} {}", game.komi(), game.handicap(), prisoners.black, prisoners.white),
            value::letter(game.to_play()).to_owned(),
            if matches!(game.last_move(), Some((_, Move::Pass))) {
                "pass".into()
            } else {
                ko.unwrap_or_default()
            },
            game.board().rows().join("\n"),
        ];
        Fingerprint::of_bytes(fields.join("\n").bytes())
    }

    /// For all the positions of a line together. `None` if it has no judge.
    pub fn of_line(review: &Review) -> Option<Fingerprint> {
        let each: Option<Vec<_>> = review.positions.iter().map(|position| position.fingerprint).collect();
        Some(Fingerprint::of_bytes(each?.into_iter().flat_map(|one| one.0.to_be_bytes())))
    }

    pub fn of_bytes(bytes: impl Iterator<Item = u8>) -> Fingerprint {
        Fingerprint(bytes.fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:08x}", self.0)
    }
}

/// The engine that the root names, if the record was ever reviewed.
pub fn judge(record: &Record) -> Option<Judge> {
    let root = record.tree().properties(NodeId::ROOT);
    let named = Judge::new(EngineName::Given(root.text(JUDGE)?));
    // A program that does not know the network's property may have changed the judge and left that behind.
    Some(network(root).map(Judge::new).filter(|judge| judge.is_same_as(&named)).unwrap_or(named))
}

fn network(root: &Properties) -> Option<EngineName> {
    match root.text(NETWORK)?.split(' ').collect::<Vec<_>>()[..] {
        [EMBEDDED, name, hash] => Some(EngineName::of_network(NetworkChoice::Embedded, name, hash)),
        [FILE, name, hash] => Some(EngineName::of_network(NetworkChoice::File, name, hash)),
        _ => None,
    }
}

/// From then on, no other judge's evaluations count.
pub fn write_judge(record: &mut Record, judge: &Judge) {
    let root = record.tree_mut().properties_mut(NodeId::ROOT);
    root.set_text(JUDGE, judge.name());
    if let EngineName::Network { choice, name, hash } = judge.engine() {
        let word = if *choice == NetworkChoice::Embedded { EMBEDDED } else { FILE };
        root.set_text(NETWORK, &format!("{word} {name} {hash}"));
    } else {
        root.remove(NETWORK);
    }
}

/// The visits for each position, if the record says.
pub fn visits(record: &Record) -> Option<u32> {
    record.tree().properties(NodeId::ROOT).text(VISITS)?.parse().ok()
}

pub fn write_visits(record: &mut Record, visits: u32) {
    record.tree_mut().properties_mut(NodeId::ROOT).set_text(VISITS, &visits.to_string());
}

/// Takes the judge, the moments and the evaluations of every line out of a record.
pub fn forget(record: &mut Record) {
    for node in Vec::from_iter(record.tree().nodes()) {
        PROPERTIES.into_iter().for_each(|name| record.tree_mut().properties_mut(node).remove(name));
    }
}

/// Gives `record` the review that `reviewed`, a copy of the same game, has of its main line.
///
/// Whatever does not fit, as when the copy is mirrored, has the wrong fingerprint and does not count.
pub fn copy(reviewed: &Record, record: &mut Record) {
    let line = |record| Vec::from_iter(Review::of(record).positions.iter().map(|position| position.node));
    for (from, to) in line(reviewed).into_iter().zip(line(record)) {
        for name in PROPERTIES {
            let values = reviewed.tree().properties(from).values(name).map(str::to_owned);
            record.tree_mut().properties_mut(to).set_raw(name, values);
        }
    }
}

/// Whether the root holds moments, which may yet be stale.
pub fn has_moments(record: &Record) -> bool {
    record.tree().properties(NodeId::ROOT).has(MOMENTS)
}

/// The text of each moment, if they were found for this `line`.
pub fn moments(record: &Record, line: Fingerprint) -> Option<impl Iterator<Item = String>> {
    let mut values = record.tree().properties(NodeId::ROOT).values(MOMENTS).map(value::unescape);
    (values.next()? == line.to_string()).then_some(values)
}

pub fn write_moments(record: &mut Record, line: Fingerprint, moments: Vec<String>) {
    let values = [line.to_string()].into_iter().chain(moments);
    record.tree_mut().properties_mut(NodeId::ROOT).set_raw(MOMENTS, values);
}

/// Whether the node holds an evaluation, which may yet be stale.
pub fn has_evaluation(properties: &Properties) -> bool {
    properties.has(EVALUATION)
}

/// The node's evaluation, if it is sound and has the `expected` fingerprint. Further fields are ignored.
pub fn evaluation(properties: &Properties, size: Size, expected: Fingerprint) -> Option<Evaluation> {
    let text = properties.text(EVALUATION)?;
    let [fingerprint, win_rate, lead, best, ref further @ ..] =
        text.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    if Fingerprint(u32::from_str_radix(fingerprint, 16).ok()?) != expected {
        return None;
    }
    Some(Evaluation {
        win_rate: win_rate.parse().ok().filter(|rate| (0.0..=1.0).contains(rate))?,
        lead: lead.parse().ok().filter(|lead: &f32| lead.abs() < 1e7),
        best: size.parse_move(best),
        is_rough: further.first() == Some(&ROUGH),
    })
}

/// Puts an evaluation in its node, and the judge's name in the root.
pub fn write(record: &mut Record, node: NodeId, judge: &Judge, fingerprint: Fingerprint, found: Evaluation) {
    let lead = found.lead.map_or(ABSENT.to_owned(), |lead| format!("{lead:.1}"));
    let best = found.best.map_or(ABSENT.to_owned(), |best| record.size().move_name(best));
    let mut text = format!("{fingerprint} {:.3} {lead} {best}", found.win_rate);
    if found.is_rough {
        text = format!("{text} {ROUGH}");
    }
    write_judge(record, judge);
    record.tree_mut().properties_mut(node).set_text(EVALUATION, &text);
}
