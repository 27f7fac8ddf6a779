//! Downloading networks, and `parlour network`.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use parlour::internals::go::engine::Stop;
use parlour::internals::{DownloadError, NetworkFolder, Offer, Progress};

use crate::file_server::{FileServer, Reply};
use crate::proxy_server::ProxyServer;
use crate::tiny_network::TinyNetwork;

fn file() -> Vec<u8> {
    (0..200_000u32).map(|index| (index % 251) as u8).collect()
}

fn download(data: &Path, offer: &Offer) -> Result<PathBuf, DownloadError> {
    NetworkFolder::within(data).download(offer, &Stop::default(), &mut |_| {})
}

fn parlour(data: &Path, mirror: &str, line: &str) -> Command {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.env("PARLOUR_MIRROR", mirror).args(line.split(' ')).arg("--data-dir").arg(data);
    for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
        parlour.env_remove(name).env_remove(name.to_uppercase());
    }
    parlour
}

fn printed(mut command: Command, code: i32) -> String {
    let output = command.assert().code(code).get_output().clone();
    String::from_utf8(if code == 0 { output.stdout } else { output.stderr }).unwrap()
}

#[test]
fn a_download_goes_on_from_where_it_broke_off_and_is_not_repeated() {
    let replies = [
        Reply::BreakOffAfter(70_000),
        Reply::Status(503),
        Reply::BreakOffAfter(5),
        Reply::Redirect,
        Reply::Proper,
    ];
    let (server, data) = (FileServer::start(&file(), &replies), tempfile::tempdir().unwrap());
    let folder = NetworkFolder::within(data.path());
    for cause in [
        "the connection broke off",
        "the server answered 503 Service Unavailable",
        "the connection broke off",
    ] {
        assert_eq!(download(data.path(), &server.offer).unwrap_err().to_string(), cause);
        assert_eq!(folder.at_hand(), []);
    }
    let mut told = Vec::new();
    let path = folder.download(&server.offer, &Stop::default(), &mut |progress| told.push(progress)).unwrap();
    let ends = [70_005, 200_000].map(|done| Progress { done, total: 200_000 });
    assert_eq!([told[0], told[told.len() - 1]], ends);
    assert!(fs::read(&path).unwrap() == file());
    assert_eq!(download(data.path(), &server.offer).unwrap(), path);
    assert_eq!(server.starts(), [0, 70_000, 70_000, 70_005, 70_005]);
    assert_eq!(folder.at_hand(), [("g170e-b10c128".into(), path)]);
}

#[test]
fn a_server_that_cannot_resume_and_a_part_that_is_already_whole_both_give_the_file() {
    for (had, reply) in [(1000, Reply::IgnoreRange), (200_000, Reply::Proper)] {
        let (server, data) = (FileServer::start(&file(), &[reply]), tempfile::tempdir().unwrap());
        let folder = NetworkFolder::within(data.path());
        fs::create_dir(&folder.path).unwrap();
        fs::write(folder.partial_path_of(&server.offer), &file()[..had]).unwrap();
        assert!(fs::read(download(data.path(), &server.offer).unwrap()).unwrap() == file());
        assert!(!folder.partial_path_of(&server.offer).exists());
    }
}

#[test]
fn a_login_page_leaves_the_part_whole() {
    let pages = ["text/html; charset=utf-8", "text/plain"].map(Reply::LoginPage);
    let server =
        FileServer::start(&file(), &[Reply::BreakOffAfter(70_000), pages[0], pages[1], Reply::Proper]);
    let data = tempfile::tempdir().unwrap();
    let part = NetworkFolder::within(data.path()).partial_path_of(&server.offer);
    for cause in ["broke off", "web page", "SHA-256"] {
        let said = download(data.path(), &server.offer).unwrap_err().to_string();
        assert!(said.contains(cause) && fs::read(&part).unwrap() == file()[..70_000], "{said}");
    }
    assert!(fs::read(download(data.path(), &server.offer).unwrap()).unwrap() == file());
}

#[test]
fn a_download_takes_the_most_specific_proxy_unless_its_host_is_exempt() {
    for (variables, expected) in [
        (&[("all_proxy", "socks")][..], "socks"),
        (&[("HTTPS_PROXY", "socks")], "socks"),
        (&[("all_proxy", "socks"), ("HTTPS_PROXY", "http")], "http"),
        (&[("ALL_PROXY", "http"), ("http_proxy", "socks")], "socks"),
        (&[("ALL_PROXY", "socks"), ("https_proxy", "")], "socks"),
        (&[("ALL_PROXY", "socks"), ("HTTPS_PROXY", "http"), ("NO_PROXY", "127.0.0.1")], "none"),
    ] {
        let (server, data) = (FileServer::start(&file(), &[Reply::Proper]), tempfile::tempdir().unwrap());
        let [http, socks] = ["http", "socks5"].map(|scheme| ProxyServer::start(scheme, &server.offer.source));
        let mut get = parlour(data.path(), &server.offer.source, "network get g170e-b10c128");
        for &(name, value) in variables {
            let proxy = [&http, &socks]
                .into_iter()
                .find(|proxy| !value.is_empty() && proxy.address.starts_with(value));
            get.env(name, proxy.map_or(value, |proxy| &proxy.address));
        }
        // The whole file arrives, and is not the official one.
        assert!(printed(get, 1).contains("SHA-256"), "{variables:?}");
        assert_eq!(
            [http.is_used(), socks.is_used()],
            [expected == "http", expected == "socks"],
            "{variables:?}"
        );
    }
}

#[test]
fn a_download_does_not_go_round_a_proxy_that_it_cannot_use() {
    let (server, data) = (FileServer::start(&file(), &[Reply::Proper]), tempfile::tempdir().unwrap());
    let mut get = parlour(data.path(), &server.offer.source, "network get g170e-b10c128");
    get.env("HTTPS_PROXY", server.offer.source.replace("http", "gopher"));
    assert!(printed(get, 1).contains("proxy") && server.starts().is_empty());
}

#[test]
fn a_cancelled_download_keeps_what_has_arrived() {
    let server = FileServer::start(&file(), &[Reply::TrickleAfter(1000), Reply::Proper]);
    let (data, stop) = (tempfile::tempdir().unwrap(), Stop::default());
    let cancel = &mut |Progress { done, .. }| {
        if done >= 1000 {
            stop.cancel()
        }
    };
    let cancelled = NetworkFolder::within(data.path()).download(&server.offer, &stop, cancel);
    assert!(matches!(cancelled, Err(DownloadError::Cancelled)), "{cancelled:?}");
    assert!(fs::read(download(data.path(), &server.offer).unwrap()).unwrap() == file());
    assert!(server.starts()[1] >= 1000);
}

#[test]
fn two_downloads_at_once_fetch_the_file_once() {
    let (server, data) = (FileServer::start(&file(), &[Reply::Proper; 2]), tempfile::tempdir().unwrap());
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                assert!(fs::read(download(data.path(), &server.offer).unwrap()).unwrap() == file())
            });
        }
    });
    assert_eq!(server.starts(), [0]);
}

#[test]
fn a_server_cannot_fill_the_disk() {
    let (server, data) =
        (FileServer::start(&vec![0; 3_000_000], &[Reply::Proper]), tempfile::tempdir().unwrap());
    let offer = Offer { megabytes: 1, ..server.offer };
    assert!(matches!(download(data.path(), &offer), Err(DownloadError::TooLarge)));
    assert!(
        fs::metadata(NetworkFolder::within(data.path()).partial_path_of(&offer)).unwrap().len() <= 2_000_000
    );
}

#[test]
fn a_file_with_another_sum_is_neither_used_nor_deleted_and_the_failure_gives_the_address() {
    let (server, data) = (FileServer::start(&file(), &[Reply::Proper]), tempfile::tempdir().unwrap());
    let run = |line, code| printed(parlour(data.path(), &server.offer.source, line), code);
    let path = NetworkFolder::within(data.path()).path_of(&server.offer);
    let kept = path.with_added_extension("unverified");
    let said = run("network get g170e-b10c128", 1);
    assert!(said.contains("SHA-256") && said.contains(kept.to_str().unwrap()), "{said}");
    assert!(said.contains(&server.offer.address()), "{said}");
    assert!(run("network list", 0).ends_with("At hand: none\n"));
    assert!(run("gtp --network g170e-b10c128", 1).contains("run `parlour network get g170e-b10c128`"));
    assert!(run("network get b10", 2).contains("g170e-b10c128"));

    fs::rename(kept, &path).unwrap();
    assert!(run("network get g170e-b10c128", 1).contains("is there already"));
    assert!(fs::read(path).unwrap() == file());
}

#[test]
fn a_network_that_was_put_in_the_folder_is_listed_and_goes_by_its_name() {
    let (network, data) = (TinyNetwork::new(), tempfile::tempdir().unwrap());
    fs::create_dir(data.path().join("networks")).unwrap();
    fs::copy(&network.path, data.path().join("networks/mine.txt")).unwrap();
    let list = printed(parlour(data.path(), "", "network list"), 0);
    assert!(list.contains("kata1-b18c384nbt    98 MB") && list.contains("At hand:\n  mine "), "{list}");
    let mut gtp = parlour(data.path(), "", "gtp --network mine");
    gtp.write_stdin("name\n");
    assert_eq!(printed(gtp, 0).trim(), format!("= {}", network.engine_name()));
}

#[test_with::env(PARLOUR_B10C128)]
#[test]
fn the_official_file_has_the_pinned_sum_and_plays_under_its_name() {
    let official = fs::read(std::env::var_os("PARLOUR_B10C128").unwrap()).unwrap();
    let (server, data) = (FileServer::start(&official, &[Reply::Proper]), tempfile::tempdir().unwrap());
    let path = printed(parlour(data.path(), &server.offer.source, "network get g170e-b10c128"), 0);
    assert!(fs::read(path.trim_end()).unwrap() == official);
    let mut gtp = parlour(data.path(), "", "gtp --network g170e-b10c128");
    gtp.write_stdin("name\n");
    assert!(printed(gtp, 0).contains(" 1a8e05a4"));
}
