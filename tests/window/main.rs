//! The window's tests: each scene through a headless app with injected input, and the whole through X11.

mod blackjack;
mod blackjack_coach;
#[cfg(target_os = "linux")]
mod desktop;
mod devices;
mod go;
mod go_computer;
mod go_lessons;
mod go_records;
mod go_study;
mod keeping;
mod kills;
mod legibility;
mod monkey;
mod player;
mod proofreader;
#[cfg(target_os = "linux")]
mod real;
mod settings;
mod shell;
mod sounds;
mod tictactoe;
mod whole_games;
