//! Strategy charts, each worked out once and off the main thread.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use crate::app::shell::wake::Waker;
use crate::games::blackjack::Rules;
use crate::games::blackjack::odds::Chart;

const MOST_KEPT: usize = 64;

#[derive(Resource)]
pub struct Charts {
    charts: HashMap<Rules, Arc<OnceLock<Chart>>>,
    waker: Waker,
}

impl FromWorld for Charts {
    fn from_world(world: &mut World) -> Charts {
        Charts { charts: HashMap::new(), waker: world.resource::<Waker>().clone() }
    }
}

impl Charts {
    /// The chart, if it is ready. The window is woken when it is.
    pub fn peek(&mut self, rules: &Rules) -> Option<&Chart> {
        self.begin(rules).get()
    }

    pub fn wait_for(&mut self, rules: &Rules) -> &Chart {
        self.begin(rules).get_or_init(|| Chart::of(rules))
    }

    fn begin(&mut self, rules: &Rules) -> &OnceLock<Chart> {
        // A chart is for a fresh shoe, and for a player who never insures.
        let rules = Rules { penetration: 0, insurance: false, ..*rules };
        if self.charts.len() > MOST_KEPT {
            self.charts.clear();
        }
        self.charts.entry(rules).or_insert_with(|| {
            let (chart, waker) = (Arc::<OnceLock<Chart>>::default(), self.waker.clone());
            let filled = chart.clone();
            std::thread::spawn(move || {
                filled.get_or_init(|| Chart::of(&rules));
                waker.wake();
            });
            chart
        })
    }
}
