//! Depth-first proof-number search, with weak proof numbers and the 1 + ε threshold.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::fight::{Fight, FightState};
use crate::games::go::Colour;

const INFINITE: u32 = u32::MAX / 2;

/// How far the side to play is from proving a win, and the other side from disproving it.
#[derive(Clone, Copy, Debug)]
struct Numbers {
    proof: u32,
    disproof: u32,
}

impl Numbers {
    const UNREAD: Numbers = Numbers { proof: 1, disproof: 1 };
    const WON: Numbers = Numbers { proof: 0, disproof: INFINITE };
    const LOST: Numbers = Numbers { proof: INFINITE, disproof: 0 };
}

struct Node {
    position: FightState,
    numbers: Numbers,
    /// Its part of `Search::children`, once it is expanded. Moves that plainly lose are left out.
    children: Option<Range<u32>>,
}

/// The child to read next, which is the one nearest to a proof.
struct Choice {
    child: u32,
    /// The proof number by way of the second best child. Once the best is well past it, the search switches.
    runner_up: u32,
    other_open_children: u32,
}

/// All that has been read of one fight. A state counts the captures, so none can repeat, and its
/// result does not depend on the moves that led to it.
pub struct Search {
    pub fight: Fight,
    nodes: Vec<Node>,
    children: Vec<u32>,
    known: FxHashMap<FightState, u32>,
}

impl Search {
    pub fn new(fight: Fight) -> Search {
        Search { fight, nodes: Vec::new(), children: Vec::new(), known: FxHashMap::default() }
    }

    /// `None` if `budget`, which counts the positions whose moves are tried, runs out first.
    pub fn winner(&mut self, position: FightState, budget: &mut u32) -> Option<Colour> {
        if let Some(winner) = self.fight.evident_winner(&position) {
            return Some(winner);
        }
        let root = self.node(position);
        self.search(root, Numbers { proof: INFINITE, disproof: INFINITE }, budget);
        match self.nodes[root as usize].numbers {
            Numbers { proof: 0, .. } => Some(position.to_play),
            Numbers { disproof: 0, .. } => Some(!position.to_play),
            _ => None,
        }
    }

    fn node(&mut self, position: FightState) -> u32 {
        *self.known.entry(position).or_insert_with(|| {
            self.nodes.push(Node { position, numbers: Numbers::UNREAD, children: None });
            self.nodes.len() as u32 - 1
        })
    }

    /// Reads below a node until one of its numbers reaches its limit.
    fn search(&mut self, id: u32, limit: Numbers, budget: &mut u32) {
        if self.nodes[id as usize].children.is_none() && *budget > 0 {
            *budget -= 1;
            self.expand(id);
        }
        while let Some(choice) = self.update(id) {
            let numbers = self.nodes[id as usize].numbers;
            if numbers.proof >= limit.proof || numbers.disproof >= limit.disproof || *budget == 0 {
                return;
            }
            let disproof = limit.proof.min(choice.runner_up + choice.runner_up / 4 + 1);
            let proof = limit.disproof - choice.other_open_children;
            self.search(choice.child, Numbers { proof, disproof }, budget);
        }
    }

    fn expand(&mut self, id: u32) {
        let (position, start) = (self.nodes[id as usize].position, self.children.len());
        let mut numbers = Numbers::LOST;
        for successor in self.fight.successors(position).collect::<Vec<_>>() {
            match self.fight.evident_winner(&successor) {
                None => {
                    let child = self.node(successor);
                    self.children.push(child);
                }
                Some(winner) if winner == position.to_play => {
                    numbers = Numbers::WON;
                    self.children.truncate(start);
                    break;
                }
                Some(_) => {}
            }
        }
        let children = Some(start as u32..self.children.len() as u32);
        self.nodes[id as usize] = Node { position, numbers, children };
    }

    /// Works out a node's numbers from its children's. `None` if there is nothing to read below it.
    fn update(&mut self, id: u32) -> Option<Choice> {
        let range = self.nodes[id as usize].children.clone()?;
        let children = &self.children[range.start as usize..range.end as usize];
        let mut choice = Choice { child: *children.first()?, runner_up: INFINITE, other_open_children: 0 };
        let (mut numbers, mut open) = (Numbers::LOST, 0_u32);
        for &child in children {
            let Numbers { proof, disproof } = self.nodes[child as usize].numbers;
            choice.runner_up = choice.runner_up.min(disproof.max(numbers.proof));
            if disproof < numbers.proof {
                (numbers.proof, choice.child) = (disproof, child);
            }
            numbers.disproof = numbers.disproof.max(proof);
            open += u32::from(proof > 0);
        }
        choice.other_open_children = open.saturating_sub(1);
        numbers.disproof = INFINITE.min(numbers.disproof + choice.other_open_children);
        self.nodes[id as usize].numbers = numbers;
        (numbers.proof > 0 && numbers.disproof > 0).then_some(choice)
    }
}
