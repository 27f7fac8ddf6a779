//! The players, and the change from one player's saves to another's.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::saves::Saves;
use super::step::Step;
use super::wake::Wake;
use crate::practice::{PlayerId, Roster};

/// Everyone who plays here. It is saved whenever it changes.
#[derive(Resource, Deref, DerefMut)]
pub struct Players(pub Roster);

/// Runs at launch and after each change of player, for every game to load that player's saves.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct LoadPlayer;

/// The players as the saves know them.
#[derive(Resource)]
struct Saved(Roster);

pub fn plugin(app: &mut App) {
    let mut saves = app.world_mut().resource_mut::<Saves>();
    let roster: Roster = saves.load().unwrap_or_default();
    saves.switch_to(roster.current().id);
    app.insert_resource(Saved(roster.clone())).insert_resource(Players(roster)).init_schedule(LoadPlayer);
    // Each game has saved the last player's doings by then.
    app.add_systems(Update, save.pipe(load).after(Step::Finish).run_if(resource_changed::<Players>));
}

/// Says whether it is another player's turn.
fn save(players: Res<Players>, mut saved: ResMut<Saved>, mut saves: ResMut<Saves>, mut wake: Wake) -> bool {
    if players.0 == saved.0 {
        return false;
    }
    let before = std::mem::replace(&mut saved.0, players.0.clone());
    saves.save(players.0.clone());
    let is_gone = |id: &PlayerId| players.get(*id).is_none();
    before.players().iter().map(|player| player.id).filter(is_gone).for_each(|id| saves.remove_player(id));
    let is_another = before.current().id != players.current().id;
    if is_another {
        saves.switch_to(players.current().id);
    }
    wake.again();
    is_another
}

fn load(In(is_another): In<bool>, world: &mut World) {
    if is_another {
        world.run_schedule(LoadPlayer);
    }
}
