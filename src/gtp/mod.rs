//! The Go Text Protocol, version 2.

mod client;
mod deadline;
mod matches;
mod server;
mod wire;

pub use client::{Client, EngineSpec, Timeouts, find_gnugo};
pub use deadline::with_deadline;
pub use matches::Series;
pub use server::{EngineRequest, Parameters, Server};
