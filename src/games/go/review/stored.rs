//! A review in SGF: `PLRJ[judge]` in the root, and `PLRE[fingerprint win-rate lead best]` in each position.
//! A first look has a fifth field, `rough`. A review that was made in one go also has `PLRV[visits]` in the root.
//! One by Parlour's engine has `PLRN[embedded|file name hash]` there too, which says what its network was.

use super::{Evaluation, Judge};
use crate::games::go::engine::{EngineName, NetworkChoice};
use crate::games::go::record::{Collection, NodeId, Properties, Record, value};
use crate::games::go::{Game, Move, Size};

const JUDGE: &str = "PLRJ";
const EVALUATION: &str = "PLRE";
const VISITS: &str = "PLRV";
const NETWORK: &str = "PLRN";
pub const PROPERTIES: [&str; 4] = [JUDGE, NETWORK, EVALUATION, VISITS];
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
        let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Fingerprint(fields.join("\n").bytes().fold(0x811C_9DC5, step))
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

fn write_judge(root: &mut Properties, judge: &Judge) {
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

/// Without a judge, none of the record's evaluations counts.
pub fn forget_judge(record: &mut Record) {
    record.tree_mut().properties_mut(NodeId::ROOT).remove(JUDGE);
}

/// Takes the judge and the evaluations of every line out of a record.
pub fn remove(record: &mut Record) {
    for node in Vec::from_iter(record.tree().nodes()) {
        PROPERTIES.into_iter().for_each(|name| record.tree_mut().properties_mut(node).remove(name));
    }
}

/// The same games, as they were before any review.
pub fn without_reviews(collection: &Collection) -> Collection {
    let mut plain = collection.clone();
    plain.games_mut().iter_mut().for_each(remove);
    plain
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
    let mut text = format!("{:08x} {:.3} {lead} {best}", fingerprint.0, found.win_rate);
    if found.is_rough {
        text = format!("{text} {ROUGH}");
    }
    write_judge(record.tree_mut().properties_mut(NodeId::ROOT), judge);
    record.tree_mut().properties_mut(node).set_text(EVALUATION, &text);
}
