//! KataGo's commands that Lizzie, LizzieYzy and q5Go send, on the embedded network.

use assert_cmd::Command;

use crate::gtp::{converse, parlour_gtp, responses};

fn engine(options: &str) -> Command {
    let mut parlour = parlour_gtp();
    parlour.args(["--threads", "1", "--seed", "1"]).args(options.split_whitespace());
    parlour
}

/// The last report of each search in a script, which starts on 9×9.
fn reports(options: &str, script: &str) -> Vec<String> {
    let answers = responses(&mut engine(options), format!("boardsize 9\n{script}"));
    assert!(answers.iter().all(|answer| answer.starts_with('=')), "{answers:?}");
    let last_report =
        |answer: &String| answer.lines().rfind(|line| line.starts_with("info")).map(str::to_owned);
    answers.iter().filter_map(last_report).collect()
}

/// The word after each `key` of a report.
fn values<'a>(report: &'a str, key: &str) -> Vec<&'a str> {
    let words: Vec<_> = report.split(' ').collect();
    words.array_windows().filter(|[first, _]| *first == key).map(|&[_, value]| value).collect()
}

#[test]
fn a_size_may_be_two_numbers_and_no_argument_is_dropped() {
    let script = "boardsize 9:13
         is_legal b J13 -> = 1
         boardsize 13 9
         is_legal b N9 -> = 1
         is_legal b A10 -> ? invalid coordinate
         boardsize 9 26 -> ? unacceptable size
         boardsize 9 x -> ? syntax error
         boardsize 9 9 9 -> ? syntax error
         komi 6 5 -> ? syntax error
         play b A1 B1 -> ? syntax error
         get_komi -> = 6.5
         komi -7
         get_komi -> = -7";
    converse(&mut engine(""), script);
}

#[test]
fn katagos_own_description_of_each_ruleset_is_taken() {
    // As KataGo 1.16.4 answers `kata-get-rules`.
    for (name, friendly, ko, scoring, suicide, tax, bonus) in [
        ("chinese", true, "SIMPLE", "AREA", false, "NONE", "N"),
        ("chinese-ogs", true, "POSITIONAL", "AREA", false, "NONE", "N"),
        ("japanese", false, "SIMPLE", "TERRITORY", false, "SEKI", "0"),
        ("aga", true, "SITUATIONAL", "AREA", false, "NONE", "N-1"),
        ("new-zealand", true, "SITUATIONAL", "AREA", true, "NONE", "0"),
        ("tromp-taylor", false, "POSITIONAL", "AREA", true, "NONE", "0"),
    ] {
        let json = format!(
            r#"{{"friendlyPassOk":{friendly},"hasButton":false,"ko":"{ko}","scoring":"{scoring}","suicide":{suicide},"tax":"{tax}","whiteHandicapBonus":"{bonus}"}}"#
        );
        let script = format!("kata-set-rules {json}\nkata-get-rules\nkata-set-rules {name}\nkata-get-rules");
        let answers = responses(&mut engine(""), script);
        assert_eq!(answers[..2], answers[2..], "{name}");
    }
}

#[test]
fn one_rule_is_changed_if_that_gives_another_ruleset() {
    let script = "kata-get-rules\nkata-set-rules tromp-taylor\nkata-set-rule tax ALL\nkata-set-rule ko situational\nkata-get-rules";
    let answers = responses(&mut engine("--rules new-zealand"), script);
    assert_eq!(answers[1..], ["=", "? unknown rules", "=", &answers[0]]);
}

#[test]
fn a_position_replaces_the_game_unless_it_is_impossible() {
    let script = "boardsize 5
         play b C3
         set_position b A2 W A1 black E5
         undo -> ? cannot undo
         set_position b A2 w A1 b B1 -> ? illegal position
         set_position b A2 w A2 -> ? illegal position
         set_position b pass -> ? invalid coordinate
         set_position b -> ? syntax error
         list_stones b -> = E5 A2
         list_stones w -> = A1
         set_position
         list_stones b";
    converse(&mut engine(""), script);
}

#[test]
fn each_candidate_has_what_the_front_ends_read() {
    let found = reports(
        "--visits 50",
        "kata-genmove_analyze b 1000 pvVisits true movesOwnership true\nlz-genmove_analyze w 1000",
    );
    for (report, keys) in
        found.iter().zip(["scoreMean scoreStdev lcb prior pvVisits movesOwnership", "lcb prior"])
    {
        for key in keys.split(' ') {
            let numbers = values(report, key).into_iter().filter(|value| value.parse::<f32>().is_ok());
            assert_eq!(numbers.count(), values(report, "move").len(), "{key}: {report}");
        }
    }
}

#[test]
fn allow_and_avoid_hold_for_one_search_even_at_a_rank() {
    let (free, allowing) =
        ("lz-genmove_analyze b 1000", "kata-genmove_analyze b 1000 allow b A1,B1, 1 allow w J9 2");
    let found = reports("--visits 50", &format!("{allowing}\nundo\n{free}"));
    let [allowed, liked] = [0, 1].map(|index| values(&found[index], "move"));
    assert!(
        allowed.iter().all(|name| ["A1", "B1"].contains(name)) && found[0].contains("1 J9"),
        "{}",
        found[0]
    );
    assert!(liked.iter().all(|name| !allowed.contains(name)), "{liked:?}");
    let found = reports("--visits 50", &format!("{free} avoid b {} 1", liked.join(",")));
    assert!(values(&found[0], "move").iter().all(|name| !liked.contains(name)), "{}", found[0]);
    assert_eq!(responses(&mut engine("--rank 5k"), "lz-genmove_analyze b allow b A1 1"), ["=\nplay A1"]);
}

#[test]
fn stop_ends_an_analysis() {
    let answers = responses(&mut engine(""), "kata-analyze 1\n7 stop");
    assert!(answers[0].starts_with("=\ninfo move ") && answers[1] == "=7", "{answers:?}");
}

#[test]
fn the_limits_on_visits_hold_and_clearing_the_cache_drops_the_tree() {
    let search = "kata-genmove_analyze b 1000 rootInfo true\nundo";
    let steps = [
        "kata-set-param maxVisits 30",
        r#"kata-set-params {"maxVisits": 35, "maxPlayouts": 19}"#,
        "",
        "clear_cache",
    ];
    let found = reports("", &steps.map(|step| format!("{step}\n{search}\n")).concat());
    let visits: Vec<_> = found.iter().filter_map(|report| values(report, "visits").pop()).collect();
    assert_eq!(visits, ["30", "20", "35", "20"]);
}

#[test]
fn a_parameter_reads_back_and_a_bad_one_changes_nothing() {
    let script = r#"kata-get-param maxVisits -> = 500
         kata-set-param analysisWideRootNoise 0.04
         kata-get-param analysisWideRootNoise -> = 0.04
         kata-set-param numSearchThreads 2
         kata-set-param maxTime 0.05
         kata-set-param maxVisits 1125899906842624
         kata-set-param maxVisits 1.5 -> ? invalid value
         kata-set-param maxTime NaN -> ? invalid value
         kata-set-param antiMirror true -> ? unknown parameter
         kata-set-params {"maxTime": 9, "playoutDoublingAdvantage": 4} -> ? invalid value
         kata-get-params -> = {"analysisWideRootNoise":0.04,"maxPlayouts":1125899906842624,"maxTime":0.05,"maxVisits":1125899906842624,"numSearchThreads":2,"playoutDoublingAdvantage":0.0,"rootPolicyTemperature":1.0}"#;
    converse(&mut engine(""), script);
}

#[test]
fn each_of_katagos_time_limits_ends_a_search() {
    for limit in [
        "kata-time_settings fischer 1 0.1",
        "kata-time_settings fischer-capped 9000 9000 -1 0.1",
        "kata-time_settings byoyomi 0 0.1 3",
        "kata-set-param maxTime 0.1",
    ] {
        let found = reports("--visits 20000", &format!("{limit}\nkata-genmove_analyze b 1000 rootInfo true"));
        let visits: u32 = values(&found[0], "visits").pop().unwrap().parse().unwrap();
        assert!(visits < 20_000, "{limit}: {visits}");
    }
    converse(&mut engine(""), "kata-time_settings fischer 1 -> ? syntax error");
}
