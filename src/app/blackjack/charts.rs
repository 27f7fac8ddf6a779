//! Strategy charts and indices, each worked out once and off the main thread.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::shell::core::{Task, Waker};
use crate::games::blackjack::Rules;
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::counting::{Indices, System};
use crate::games::blackjack::odds::Chart;

const MOST_KEPT: usize = 64;

/// The charts and the indices that have been asked for.
#[derive(Resource)]
pub struct Charts {
    charts: Cache<Rules, Chart>,
    indices: Cache<(Rules, System), Arc<Indices>>,
}

impl FromWorld for Charts {
    fn from_world(world: &mut World) -> Charts {
        let waker = world.resource::<Waker>();
        Charts {
            charts: Cache { work_out: Chart::of, waker: waker.clone(), kept: HashMap::new() },
            indices: Cache {
                work_out: |(rules, system)| Arc::new(Indices::of(rules, system)),
                waker: waker.clone(),
                kept: HashMap::new(),
            },
        }
    }
}

impl Charts {
    /// The chart, if it is ready. The window is woken when it is.
    pub fn peek(&mut self, rules: &Rules) -> Option<&Chart> {
        self.charts.peek(charted(rules))
    }

    pub fn wait_for(&mut self, rules: &Rules) -> &Chart {
        self.charts.wait_for(charted(rules))
    }

    /// Those of the player's blackjack table and system, if they are ready.
    pub fn peek_indices(&mut self, preferences: &Preferences) -> Option<Arc<Indices>> {
        self.indices.peek((preferences.rules.heads_up(), preferences.system)).cloned()
    }
}

/// A chart is for a fresh shoe, and for a player who never insures.
fn charted(rules: &Rules) -> Rules {
    Rules { penetration: 0, insurance: false, ..rules.heads_up() }
}

struct Cache<K, V> {
    work_out: fn(&K) -> V,
    waker: Waker,
    kept: HashMap<K, (Task<V>, Option<V>)>,
}

impl<K: Copy + Eq + Hash + Send + 'static, V: Send + 'static> Cache<K, V> {
    fn peek(&mut self, key: K) -> Option<&V> {
        let (task, value) = self.begin(key);
        *value = value.take().or_else(|| task.poll());
        value.as_ref()
    }

    fn wait_for(&mut self, key: K) -> &V {
        let (work_out, (task, value)) = (self.work_out, self.begin(key));
        value.get_or_insert_with(|| task.wait().unwrap_or_else(|| work_out(&key)))
    }

    fn begin(&mut self, key: K) -> &mut (Task<V>, Option<V>) {
        if self.kept.len() > MOST_KEPT {
            self.kept.clear();
        }
        let work_out = self.work_out;
        let begin = || (Task::spawn(&self.waker, move |answer| answer(work_out(&key))), None);
        self.kept.entry(key).or_insert_with(begin)
    }
}
