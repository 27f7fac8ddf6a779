//! The window's tests: each scene through a headless app with injected input, and the whole through X11.

mod blackjack;
mod blackjack_coach;
mod devices;
mod go;
mod go_computer;
mod go_lessons;
mod go_records;
mod go_study;
mod monkey;
mod player;
#[cfg(target_os = "linux")]
mod real;
mod shell;
mod tictactoe;
