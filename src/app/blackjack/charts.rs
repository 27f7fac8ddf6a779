//! Strategy charts, each worked out once and off the main thread.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::app::shell::core::{Task, Waker};
use crate::games::blackjack::Rules;
use crate::games::blackjack::odds::Chart;

const MOST_KEPT: usize = 64;

/// The charts that have been asked for, by their rules.
#[derive(Resource)]
pub struct Charts {
    charts: HashMap<Rules, (Task<Chart>, Option<Chart>)>,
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
        let (task, chart) = self.begin(rules);
        *chart = chart.take().or_else(|| task.poll());
        chart.as_ref()
    }

    pub fn wait_for(&mut self, rules: &Rules) -> &Chart {
        let (task, chart) = self.begin(rules);
        chart.get_or_insert_with(|| task.wait().unwrap_or_else(|| Chart::of(rules)))
    }

    fn begin(&mut self, rules: &Rules) -> &mut (Task<Chart>, Option<Chart>) {
        // A chart is for a fresh shoe, and for a player who never insures.
        let rules = Rules { penetration: 0, insurance: false, ..*rules };
        if self.charts.len() > MOST_KEPT {
            self.charts.clear();
        }
        let work_out = || (Task::spawn(&self.waker, move |answer| answer(Chart::of(&rules))), None);
        self.charts.entry(rules).or_insert_with(work_out)
    }
}
