//! The window's tests: each scene through a headless app with injected input, and the whole through X11.

mod blackjack;
mod blackjack_coach;
mod blackjack_counter;
mod blackjack_planner;
mod blackjack_together;
mod blackjack_train;
#[cfg(target_os = "linux")]
mod desktop;
mod devices;
mod endings;
#[path = "../commands/file_server.rs"]
mod file_server;
mod go;
mod go_computer;
mod go_count;
#[cfg(unix)]
mod go_engines;
mod go_lessons;
mod go_library;
mod go_moments;
mod go_network;
mod go_panel;
mod go_problems;
mod go_ranks;
mod go_records;
mod go_review;
mod go_study;
mod kills;
mod legibility;
mod menus;
mod monkey;
mod motion;
mod player;
mod players;
mod proofreader;
#[cfg(target_os = "linux")]
mod real;
mod saves;
mod settings;
mod shell;
mod sounds;
mod tictactoe;
#[path = "../commands/tiny_network.rs"]
mod tiny_network;
mod whole_games;
