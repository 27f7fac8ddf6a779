//! What Parlour says, in each language. The window and the commands both speak from here.

mod catalogue;
pub mod moments;
mod numbers;
pub mod page;
pub mod results;

pub use catalogue::{Catalogue, MISSING, Value, sources};
