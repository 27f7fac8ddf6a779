//! The window's title, by which a task bar, a screen reader or a script follows the game.

use bevy::prelude::*;

use super::saves::Saves;
use super::scene::Scene;
use super::step::Step;
use super::text::Text;
use crate::store::Ticket;

/// What the window's title says of the scene.
#[derive(Resource, Default)]
pub struct Status {
    /// A message to stand in place of the scene's name.
    pub table: Option<&'static str>,
    pub words: String,
}

pub fn plugin(app: &mut App) {
    let clear = |mut status: ResMut<Status>| *status = default();
    app.init_resource::<Status>()
        .add_systems(Update, clear.in_set(Step::Panels).run_if(state_changed::<Scene>))
        .add_systems(Update, write_title.in_set(Step::Finish));
}

/// Sets the title once the saves so far are written, so that whatever the title says has already been saved.
fn write_title(
    mut window: Single<&mut Window>,
    scene: Res<State<Scene>>,
    status: Res<Status>,
    text: Res<Text>,
    saves: Res<Saves>,
    mut waiting: Local<Option<(String, Vec<Ticket>)>>,
) {
    let mut parts =
        vec![text.get("parlour"), text.get(status.table.unwrap_or(scene.name)), status.words.clone()];
    parts.retain(|part| !part.is_empty());
    let title = parts.join(" — ");
    if let Some((told, _)) = waiting.take_if(|(_, tickets)| saves.are_settled(tickets)) {
        window.title = told;
    }
    if waiting.is_none() && window.title != title {
        match saves.so_far() {
            tickets if saves.are_settled(&tickets) => window.title = title,
            tickets => *waiting = Some((title, tickets)),
        }
    }
}
