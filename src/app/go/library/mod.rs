//! The library: its list of games, My play, and Positions, which has a scene of its own for the board.

mod books;
mod explorer;
mod listing;
mod opening;
mod reviews;
mod screen;
mod shelf;
mod shelf_job;

use bevy::prelude::*;

pub use books::Books;
pub use explorer::SearchBoard;
pub use opening::Visit;
pub use shelf::GoLibrary;

pub fn plugin(app: &mut App) {
    app.add_plugins((shelf::plugin, listing::plugin, opening::plugin, reviews::plugin));
    app.add_plugins((books::plugin, explorer::plugin, screen::plugin));
}
