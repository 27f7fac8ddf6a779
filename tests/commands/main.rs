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
mod skipping;
mod train;
mod usage;
