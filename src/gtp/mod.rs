//! The Go Text Protocol, version 2.

mod server;
mod wire;

pub use server::Server;
