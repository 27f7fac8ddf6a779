//! The engines at the table's disposal: the built-in one, and those that the player has set up.

mod hired;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use bevy::prelude::*;
use rand::RngExt;
use rand::rngs::StdRng;

use crate::app::shell::core::{Options, Saves, Seed, Waker};
use crate::games::go::engine::Level;
use crate::games::go::terms::Brand;
use crate::gtp::{EngineSpec, find_gnugo};
use crate::store::{AnalystChoice, EngineSetup, SetupError, typed_path};

pub use hired::{Hired, Recipe, Task};

/// Each has an engine of its own, so that none waits for another.
#[derive(Clone, Copy)]
pub enum Post {
    Opponent,
    Analyst,
    /// Proposes the dead stones.
    Scorer,
}

#[derive(Resource)]
pub struct Engines {
    pub setup: EngineSetup,
    /// Why the stored set-up could not be read.
    pub trouble: Option<SetupError>,
    pub rng: StdRng,
    folder: PathBuf,
    threads: NonZeroUsize,
    waker: Waker,
    posts: [Option<Hired>; 3],
}

impl FromWorld for Engines {
    fn from_world(world: &mut World) -> Engines {
        let options = world.resource::<Options>();
        let folder = options.data_folder();
        // One core is left for the window. Only a single thread repeats exactly, as a seed promises.
        let spare =
            std::thread::available_parallelism().ok().and_then(|cores| NonZeroUsize::new(cores.get() - 1));
        let threads = spare.filter(|_| options.seed.is_none()).unwrap_or(NonZeroUsize::MIN);
        let (setup, trouble) =
            EngineSetup::load(&folder).map_or_else(|error| (default(), Some(error)), |setup| (setup, None));
        let (rng, waker) = (world.resource::<Seed>().rng(), world.resource::<Waker>().clone());
        Engines { setup, trouble, rng, folder, threads, waker, posts: default() }
    }
}

impl Engines {
    pub fn set_up(&mut self, setup: EngineSetup, saves: &Saves) -> Result<(), SetupError> {
        (self.setup, self.trouble) = (setup, None);
        if saves.is_second_window() { Ok(()) } else { self.setup.save(&self.folder) }
    }

    /// Those that are installed or set up.
    pub fn brands(&self) -> Vec<Brand> {
        let all = [Brand::BuiltIn, Brand::GnuGo, Brand::KataGo, Brand::Other];
        all.into_iter().filter(|&brand| brand == Brand::BuiltIn || self.spec(brand).is_some()).collect()
    }

    /// The built-in engine stands in for one that is not there.
    pub fn recipe(&self, brand: Brand, level: Level) -> Recipe {
        self.spec(brand).map_or(Recipe::BuiltIn(level), Recipe::Outside)
    }

    pub fn analyst_recipe(&self) -> Recipe {
        let brand = match self.setup.analyst {
            AnalystChoice::Best => Brand::KataGo,
            AnalystChoice::BuiltIn => Brand::BuiltIn,
            AnalystChoice::Command => Brand::Other,
        };
        self.recipe(brand, Level::Strongest)
    }

    pub fn analyst(&mut self) -> &Hired {
        self.hire(Post::Analyst, self.analyst_recipe())
    }

    /// The engine in a post, which is replaced if it is of another recipe. It starts with its first task.
    pub fn hire(&mut self, post: Post, recipe: Recipe) -> &Hired {
        let slot = &mut self.posts[post as usize];
        if let Some(replaced) = slot.take_if(|hired| hired.recipe != recipe) {
            replaced.dismissal.cancel();
        }
        slot.get_or_insert_with(|| {
            Hired::new(recipe, self.folder.clone(), self.threads, self.rng.random(), self.waker.clone())
        })
    }

    /// Ends every engine. Their tasks must have been dropped.
    pub fn dismiss(&mut self) {
        self.posts.iter_mut().filter_map(Option::take).for_each(Hired::dismiss);
    }

    fn spec(&self, brand: Brand) -> Option<EngineSpec> {
        let given = |text: &str| !text.trim().is_empty();
        let EngineSetup { katago_program, katago_network, command, .. } = &self.setup;
        match brand {
            Brand::BuiltIn => None,
            Brand::GnuGo => find_gnugo().map(|_| EngineSpec::GnuGo),
            Brand::KataGo => (given(katago_program) && given(katago_network)).then(|| EngineSpec::KataGo {
                program: typed_path(katago_program),
                network: typed_path(katago_network),
            }),
            Brand::Other => given(command).then(|| EngineSpec::Command(command.clone())),
        }
    }
}
