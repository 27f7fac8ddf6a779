//! `--device` and `network bench`, on whatever adapter there is. Without a card that is Mesa's software Vulkan.

use std::fs;

use assert_cmd::Command;
use serde_json::Value;

use crate::gtp::responses;
use crate::tiny_network::TinyNetwork;

fn parlour(network: &TinyNetwork, line: &str) -> Command {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.current_dir(&network.folder).args(line.split(' '));
    parlour
}

fn json(mut command: Command) -> Value {
    serde_json::from_slice(&command.assert().success().get_output().stdout).unwrap()
}

#[test]
fn a_search_in_batches_makes_just_the_visits_that_were_asked_for() {
    let network = TinyNetwork::new();
    let mut engine = parlour(&network, "gtp --device gpu --network tiny.txt --visits 150");
    let answers = responses(&mut engine, "boardsize 7\nkata-genmove_analyze b 10000 rootInfo true");
    assert!(answers[1].contains("rootInfo visits 150 ") && answers[1].contains("\nplay "), "{answers:?}");
}

#[test]
fn a_review_in_batches_finds_what_the_processor_finds() {
    let network = TinyNetwork::new();
    // White's three in a row along the edge live only by the middle point.
    let record =
        "(;SZ[7]KM[-12]RU[Chinese]AB[ac:ec][ea:eb][ad:gd]AW[ab:db][da]PL[W];W[gg];B[ba];W[ff];B[ee])";
    fs::write(network.folder.path().join("a.sgf"), record).unwrap();
    for (visits, most) in [(1, 0.15), (40, 8.0)] {
        let [card, processor] = ["gpu", "cpu"].map(|device| {
            let games = json(parlour(
                &network,
                &format!("review a.sgf --json --moments 0 --visits {visits} --device {device}"),
            ));
            Vec::from_iter(
                games[0]["moves"].as_array().unwrap().iter().map(|one| one["lead"].as_f64().unwrap()),
            )
        });
        let is_alike = card.iter().zip(&processor).all(|(one, other)| (one - other).abs() <= most);
        assert!(card.len() == 4 && is_alike, "{card:?} for {processor:?}");
    }
}

#[test]
fn a_shard_that_is_labelled_in_batches_has_as_many_rows() {
    let network = TinyNetwork::new();
    let [card, processor] = ["gpu", "cpu"].map(|device| {
        let line = format!(
            "label --network tiny.txt --shards 1 --positions 21 --trunk --out {device} --device {device}"
        );
        parlour(&network, &line).assert().success();
        let shard = fs::read_dir(network.folder.path().join(device)).unwrap().next().unwrap().unwrap();
        fs::read(shard.path()).unwrap()
    });
    // A gzip file ends with the length of what it holds.
    assert!(card.last_chunk::<4>() == processor.last_chunk() && card != processor);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_adapter_gpu_fails_and_auto_plays_on_without_a_word() {
    let network = TinyNetwork::new();
    fs::write(network.folder.path().join("a.sgf"), "(;SZ[5];B[cc])").unwrap();
    for line in [
        "gtp --visits 2",
        "review a.sgf --seconds 0.2",
        "label --network tiny.txt --shards 1 --positions 2 --out o",
    ] {
        let run = |device| {
            let mut command = parlour(&network, &format!("{line} --device {device}"));
            command.env("VK_ICD_FILENAMES", "absent.json").env("VK_DRIVER_FILES", "absent.json");
            command.write_stdin("genmove b\n").assert()
        };
        run("gpu")
            .code(1)
            .stdout("")
            .stderr("parlour: cannot use a graphics card: no graphics card was found\n");
        assert!(!String::from_utf8_lossy(&run("auto").success().get_output().stderr).contains("card"));
    }
}

#[test]
fn the_benchmark_gives_each_devices_name_and_speed() {
    let devices = json(parlour(&TinyNetwork::new(), "network bench tiny.txt --json"));
    for (device, kind) in [(&devices[0], "cpu"), (&devices[1], "gpu")] {
        assert!(device["device"] == kind && device["name"].is_string(), "{device}");
        assert!(device["visits_per_second"].as_f64() > Some(0.0), "{device}");
    }
    assert!(devices[1]["difference"]["policy"].as_f64().unwrap() < 0.02);
}
