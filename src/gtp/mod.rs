//! The Go Text Protocol, version 2.

mod client;
mod contest;
mod server;
mod wire;

pub use client::{Client, EngineSpec, Patience, find_gnugo};
pub use contest::Match;
pub use server::{EngineOptions, Server};
