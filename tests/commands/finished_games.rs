//! Dead stones in positions that Online-Go.com labelled, which are not part of the project.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use serde::Deserialize;

use crate::gtp::{parlour_gtp, responses};
use crate::skipping::report_skipped;

#[derive(Deserialize)]
struct Labels {
    dead: BTreeSet<String>,
    /// May be marked or not.
    either: BTreeSet<String>,
}

#[test]
fn the_dead_stones_are_right_in_all_but_one_finished_position() {
    let Some(corpus) = env::var_os("PARLOUR_CORPUS") else {
        return report_skipped("finished positions, since PARLOUR_CORPUS is not set");
    };
    let folder = Path::new(&corpus).join("go/finished");
    let labels: BTreeMap<String, Labels> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(labels.len(), 12);
    let is_wrong = |(file, labels): &(&String, &Labels)| {
        let script = format!("loadsgf {file}\nfinal_status_list dead");
        let answer = responses(parlour_gtp().current_dir(&folder), script).pop().unwrap();
        let found = answer.strip_prefix('=').unwrap().split_whitespace().map(str::to_owned).collect();
        labels.dead.symmetric_difference(&found).any(|stone| !labels.either.contains(stone))
    };
    let wrong: Vec<_> = labels.iter().filter(is_wrong).map(|(file, _)| file).collect();
    assert!(wrong.len() <= 1, "{wrong:?}");
}
