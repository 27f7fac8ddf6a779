//! Tests that run the program's commands.

mod devices;
mod file_server;
mod finished_games;
mod gtp;
#[cfg(unix)]
mod gtp_client;
mod gtp_engine;
mod gtp_front_ends;
mod gtp_neural;
mod gtp_oracle;
mod gtp_real_engines;
mod human_style;
mod indices;
mod label;
mod library;
#[cfg(unix)]
mod matches;
mod network_agreement;
mod networks;
mod odds;
mod odds_figures;
mod plain_search;
mod plan;
mod problems;
mod proxy_server;
mod record_files;
mod reported;
mod review;
mod review_copies;
mod sgf;
mod sgf_corpus;
mod sgf_diagram;
mod simulate;
mod tiny_network;

mod usage;

// Whether a test is ignored is decided as it is built. Naming these has Cargo build again when they change.
const _: [Option<&str>; 4] = [
    option_env!("PARLOUR_CORPUS"),
    option_env!("PARLOUR_KATAGO"),
    option_env!("PARLOUR_KATAGO_NETWORK"),
    option_env!("PARLOUR_B10C128"),
];

/// The folder of public test files, for a test that is ignored without it.
fn corpus() -> std::path::PathBuf {
    std::env::var_os("PARLOUR_CORPUS").unwrap().into()
}
