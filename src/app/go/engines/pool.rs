//! The running engines, one for each role.

use std::num::NonZeroUsize;

use bevy::prelude::*;
use rand::RngExt;
use rand::rngs::StdRng;

use super::handle::EngineHandle;
use crate::app::shell::core::{Options, Saves, Seed, Waker};
use crate::engines::{Device, Factory};
use crate::games::go::engine::EngineChoice;
use crate::games::threads::cores;

/// What an engine is running for. Each role has an engine of its own, so that none waits for another.
#[derive(Clone, Copy)]
pub enum Role {
    Opponent,
    Analyst,
    /// Proposes the dead stones.
    Scorer,
    /// Checks a move of a teaching game, or answers one in a problem.
    Teacher,
    /// Reviews the game on the board.
    Judge,
    /// Finishes reviewing one that has left it.
    LateJudge,
    /// Reviews the player's games in the library.
    Librarian,
}

/// The engines that are set up, and those that are running.
#[derive(Resource)]
pub struct Engines {
    pub factory: Factory,
    /// For the engines' seeds, and for nigiri.
    pub rng: StdRng,
    /// Then nothing may depend on the clock.
    pub is_seeded: bool,
    waker: Waker,
    running: [Option<EngineHandle>; 7],
}

impl FromWorld for Engines {
    fn from_world(world: &mut World) -> Engines {
        let options = world.resource::<Options>();
        // One core is left for the window. Only a single thread repeats exactly, as a seed promises.
        let spare = NonZeroUsize::new(cores().get() - 1);
        let threads = spare.filter(|_| options.seed.is_none()).unwrap_or(NonZeroUsize::MIN);
        let setup = world.resource::<Saves>().load().unwrap_or_default();
        let (rng, waker) = (world.resource::<Seed>().rng(), world.resource::<Waker>().clone());
        let mut factory = Factory::new(setup, options.data_folder(), threads);
        factory.adopt_network();
        factory.device = if options.seed.is_some() { Device::Cpu } else { Device::Auto };
        let on_failure = waker.clone();
        factory.on_card_failure(move |_| _ = on_failure.wake());
        Engines { factory, rng, is_seeded: options.seed.is_some(), waker, running: default() }
    }
}

impl Engines {
    pub fn analyst(&mut self) -> &mut EngineHandle {
        self.get(Role::Analyst, self.factory.analyst())
    }

    /// The engine in a role. One that is running is replaced if it is another, or was set up otherwise.
    pub fn get(&mut self, role: Role, choice: EngineChoice) -> &mut EngineHandle {
        let mut factory = self.factory.clone();
        // The embedded network gives a hint or a count sooner than a graphics card is made ready.
        if choice == EngineChoice::EMBEDDED
            && !matches!(role, Role::Judge | Role::LateJudge | Role::Librarian)
        {
            factory.device = Device::Cpu;
        }
        let (source, slot) = ((choice, factory), &mut self.running[role as usize]);
        slot.take_if(|handle| handle.source != source);
        slot.get_or_insert_with(|| EngineHandle::new(source, self.rng.random(), self.waker.clone()))
    }

    /// Ends every engine, so that none outlives the window.
    pub(super) fn shut_down(&mut self) {
        self.running.iter_mut().filter_map(Option::take).for_each(EngineHandle::shut_down);
    }
}
