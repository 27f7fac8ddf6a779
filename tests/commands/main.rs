//! Tests that run the program's commands.

mod finished_games;
mod gtp;
#[cfg(unix)]
mod gtp_client;
mod gtp_engine;
mod gtp_oracle;
mod gtp_real_engines;
#[cfg(unix)]
mod matches;
mod odds;
mod odds_figures;
mod reported;
mod sgf;
mod sgf_corpus;
mod simulate;
mod train;
mod usage;

// Whether a test is ignored is decided as it is built. Naming these has Cargo build again when they change.
const _: [Option<&str>; 3] =
    [option_env!("PARLOUR_CORPUS"), option_env!("PARLOUR_KATAGO"), option_env!("PARLOUR_KATAGO_NETWORK")];

/// The folder of public test files, for a test that is ignored without it.
fn corpus() -> std::path::PathBuf {
    std::env::var_os("PARLOUR_CORPUS").unwrap().into()
}
