//! One move of the search tree. Threads share it without locks.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicU32, AtomicU64};

use crate::games::go::engine::classic::board::Vertex;

/// The real playouts that are worth as much as any number of RAVE ones.
const RAVE_EQUIVALENCE: f32 = 3000.0;
/// The RAVE playouts of average result that each move starts with.
const RAVE_PRIOR_VISITS: f32 = 20.0;
/// How hard a move is tried in proportion to its prior.
const EXPLORATION: f32 = 0.55;
/// The visits to a position by which the bias towards likely moves has noticeably faded.
const BIAS_SPAN: f32 = 600.0;
/// The reward that a wasteful move must gain over the others to be played.
const WASTE_PENALTY: f32 = 0.04;

/// A move, with the statistics of the playouts through it.
pub struct Node {
    pub vertex: Vertex,
    /// A stone in settled territory, or a pass with moves still to make. Set only below the root.
    pub is_wasteful: bool,
    prior: f32,
    log_prior: f32,
    /// The playouts through this move, with their rewards for the side that made it.
    real: Tally,
    /// The same for those in which that side was first to play here at any later time.
    rave: Tally,
    half_wins: AtomicU32,
    area_leads: AtomicI64,
    pub children: OnceLock<Box<[Node]>>,
}

impl Node {
    /// Half of what a tally can count, which leaves room for the visits in flight.
    pub const MAX_VISITS: u32 = 1 << (Tally::COUNT_BITS - 1);

    pub fn new(vertex: Vertex, prior: f32) -> Node {
        let mut node = Node {
            vertex,
            is_wasteful: false,
            prior: 0.0,
            log_prior: 0.0,
            real: Tally::default(),
            rave: Tally::default(),
            half_wins: AtomicU32::new(0),
            area_leads: AtomicI64::new(0),
            children: OnceLock::new(),
        };
        node.set_prior(prior);
        node
    }

    pub fn set_prior(&mut self, prior: f32) {
        (self.prior, self.log_prior) = (prior, prior.max(1e-4).ln());
    }

    pub fn children(&self) -> &[Node] {
        self.children.get().map_or(&[], |children| children)
    }

    /// The number of nodes below this one.
    pub fn descendants(&self) -> usize {
        self.children().iter().map(|child| 1 + child.descendants()).sum()
    }

    pub fn visits(&self) -> u32 {
        self.real.read().0 as u32
    }

    /// The mean reward for the side that made the move, less any penalty.
    pub fn value(&self) -> f32 {
        let (visits, rewards) = self.real.read();
        (rewards + 0.5) / (visits + 1.0) - self.penalty()
    }

    fn penalty(&self) -> f32 {
        if self.is_wasteful { WASTE_PENALTY } else { 0.0 }
    }

    /// Black's.
    pub fn win_rate(&self) -> f32 {
        (self.half_wins.load(Relaxed) as f32 / (2 * self.visits().max(1)) as f32).min(1.0)
    }

    /// Black's mean.
    pub fn area_lead(&self) -> f32 {
        self.area_leads.load(Relaxed) as f32 / self.visits().max(1) as f32
    }

    /// The child that the next playout should go through.
    ///
    /// `bias` is the reward that a move is first credited with for being e times as likely.
    pub fn select(&self, bias: f32) -> Option<&Node> {
        let (visits, rewards) = self.real.read();
        let prior_rewards = RAVE_PRIOR_VISITS * (1.0 - (rewards + 0.5) / (visits + 1.0));
        let exploration = EXPLORATION * visits.sqrt();
        let bias = bias * (BIAS_SPAN / (BIAS_SPAN + visits)).sqrt();
        let mut best = (None, f32::MIN);
        for child in self.children() {
            let ((visits, rewards), (rave_visits, rave_rewards)) = (child.real.read(), child.rave.read());
            let (rave_visits, rave_rewards) = (rave_visits + RAVE_PRIOR_VISITS, rave_rewards + prior_rewards);
            // Gelly and Silver's minimum-error blend, with the fractions cleared.
            let real_weight = 1.0 + rave_visits * (1.0 / RAVE_EQUIVALENCE);
            let value = (rewards * real_weight + rave_rewards) / (visits * real_weight + rave_visits);
            let urgency =
                value + exploration * child.prior / (visits + 1.0) + bias * child.log_prior - child.penalty();
            if urgency > best.1 {
                best = (Some(child), urgency);
            }
        }
        best.0
    }

    /// Counts a visit as a virtual loss until its result is in, which steers other threads elsewhere.
    pub fn enter(&self) {
        self.real.0.fetch_add(1, Relaxed);
    }

    /// Adds the result of a visit that [`Node::enter`] counted.
    pub fn leave(&self, reward: Reward, half_wins: u32, area_lead: i32) {
        self.real.0.fetch_add(reward.0, Relaxed);
        self.half_wins.fetch_add(half_wins, Relaxed);
        self.area_leads.fetch_add(area_lead.into(), Relaxed);
    }

    /// Two threads at once may lose one update, which matters less than the cost of preventing it.
    pub fn update_rave(&self, reward: Reward) {
        self.rave.0.store(self.rave.0.load(Relaxed) + reward.0 + 1, Relaxed);
    }
}

/// A count and a sum of rewards in one word, so that they are always read together.
#[derive(Default)]
struct Tally(AtomicU64);

impl Tally {
    const COUNT_BITS: u32 = 27;
    /// A reward of 1.
    const FULL: f32 = 512.0;

    fn read(&self) -> (f32, f32) {
        let word = self.0.load(Relaxed).cast_signed();
        ((word & ((1 << Tally::COUNT_BITS) - 1)) as f32, (word >> Tally::COUNT_BITS) as f32 / Tally::FULL)
    }
}

/// A reward as a tally holds it.
#[derive(Clone, Copy)]
pub struct Reward(u64);

impl Reward {
    /// `share` is from 0 to 1.
    pub fn new(share: f32) -> Reward {
        Reward(((share * Tally::FULL + 0.5) as u64) << Tally::COUNT_BITS)
    }
}
