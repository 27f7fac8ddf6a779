//! The answers to the last move that a playout tries, the most urgent kind first.

use super::Playout;
use super::patterns::PATTERNS;
use crate::games::go::engine::classic::board::{Cell, FastBoard, Vertex, VertexSet};

// How often each kind of answer is looked for. Short of certainty, a wrong rule cannot decide every playout.
const ATARI: f32 = 0.92;
const NAKADE_AFTER_CAPTURE: f32 = 0.97;
const CAPTURE: f32 = 0.5;
const TWO_LIBERTIES: f32 = 0.5;
const GOOD_REPLY: f32 = 0.7;
const RACE: f32 = 0.5;
const NAKADE: f32 = 0.3;
const PATTERN: f32 = 0.95;
const FOLLOW_UP: f32 = 0.5;
/// How often a chase is read out as a ladder, and not just started from the likelier side.
const LADDER: f32 = 0.5;

type Answers = VertexSet<8>;

impl Playout {
    pub(super) fn answer(&mut self, board: &FastBoard) -> Option<Vertex> {
        let [last, own_last] = board.recent();
        if board.head(last) == Vertex::PASS {
            return None;
        }
        // One bit for each number of liberties among the chains that the last move touched.
        let touched = last.neighbours().into_iter().chain([last]);
        let counts = touched.fold(0, |bits, at| bits | 1 << board.liberties(at).count().min(4));
        let some_chain_has = |liberties: u16| counts & 1 << liberties != 0;
        let mut answers = Answers::new();
        if some_chain_has(1) && self.rng.chance(ATARI) {
            self.answer_atari(board, last, &mut answers);
        }
        if answers.is_empty() && board.captured() >= 3 && self.rng.chance(NAKADE_AFTER_CAPTURE) {
            spoil_eye_space(board, last, &mut answers);
        }
        if answers.is_empty() && board.head(own_last) != Vertex::PASS && self.rng.chance(CAPTURE) {
            capture_beside(board, own_last, &mut answers);
        }
        if answers.is_empty() && some_chain_has(2) && self.rng.chance(TWO_LIBERTIES) {
            self.fight_for_liberties(board, last, &mut answers);
        }
        if answers.is_empty()
            && let Some(reply) = self.replies.recall(board)
            && self.rng.chance(GOOD_REPLY)
        {
            return Some(reply);
        }
        if answers.is_empty() && (some_chain_has(2) || some_chain_has(3)) && self.rng.chance(RACE) {
            keep_up_in_race(board, last, &mut answers);
        }
        if answers.is_empty() && self.rng.chance(NAKADE) {
            spoil_eye_space(board, last, &mut answers);
        }
        if answers.is_empty() && self.rng.chance(PATTERN) {
            match_patterns(board, last, &mut answers);
            if answers.is_empty() && own_last != Vertex::PASS && self.rng.chance(FOLLOW_UP) {
                match_patterns(board, own_last, &mut answers);
            }
        }
        self.rng.pick(&answers)
    }

    /// Takes the last stone if it is in atari, and saves the chains that it put in atari.
    fn answer_atari(&mut self, board: &FastBoard, last: Vertex, answers: &mut Answers) {
        if board.liberties(last).count() == 1 {
            offer_capture(board, last, answers);
        }
        for &chain in board.chains_beside(last, board.to_play()).iter() {
            if board.liberties(chain).count() == 1 {
                board.weak_attackers(chain, 1).for_each(|stone| offer_capture(board, stone, answers));
                if answers.is_empty() && self.ladders.escapes(board, chain) {
                    offer(board, board.liberties(chain).only(), answers);
                }
            }
        }
    }

    /// Chases the last stone if it has two liberties, and helps the chains that it left with two.
    fn fight_for_liberties(&mut self, board: &FastBoard, last: Vertex, answers: &mut Answers) {
        if board.liberties(last).count() == 2 {
            self.chase(board, last, answers);
        }
        for &chain in board.chains_beside(last, board.to_play()).iter() {
            if board.liberties(chain).count() == 2 {
                board.weak_attackers(chain, 1).for_each(|stone| offer_capture(board, stone, answers));
                for liberty in board.liberties(chain).pair() {
                    if board.liberties_after(liberty, board.to_play()) > 2 && !board.is_eye(liberty) {
                        offer(board, liberty, answers);
                    }
                }
            }
        }
    }

    /// Gives atari to the chain of `prey`, from a side that keeps it short of liberties.
    fn chase(&mut self, board: &FastBoard, prey: Vertex, answers: &mut Answers) {
        let [one, other] = board.liberties(prey).pair();
        let room = |liberty| board.liberties_after(liberty, !board.to_play());
        let reads = self.rng.chance(LADDER);
        for (atari, exit) in [(one, other), (other, one)] {
            let works = if reads {
                self.ladders.catches(board, prey, atari)
            } else {
                room(exit) <= room(atari).min(2)
            };
            if works {
                offer(board, atari, answers);
            }
        }
    }
}

/// Where the last move has levelled a capturing race, takes a liberty in return.
fn keep_up_in_race(board: &FastBoard, last: Vertex, answers: &mut Answers) {
    for &chain in board.chains_beside(last, board.to_play()).iter() {
        let liberties = board.liberties(chain).count();
        if (2..=3).contains(&liberties) && board.length(chain) > 1 {
            let mut rivals = VertexSet::<4>::new();
            board.weak_attackers(chain, liberties).for_each(|stone| rivals.add(board.head(stone)));
            for &rival in rivals.iter().filter(|&&rival| board.length(rival) > 1) {
                let beside = board.chain(rival).flat_map(Vertex::neighbours);
                beside
                    .filter(|&next| board.cell(next) == Cell::Empty)
                    .for_each(|next| offer(board, next, answers));
            }
        }
    }
}

/// Carries out the threat of a stone that gave atari and was not answered.
fn capture_beside(board: &FastBoard, stone: Vertex, answers: &mut Answers) {
    for next in stone.neighbours() {
        if (board.liberties(next).count() == 1) & (board.cell(next) == (!board.to_play()).into()) {
            offer_capture(board, next, answers);
        }
    }
}

fn spoil_eye_space(board: &FastBoard, last: Vertex, answers: &mut Answers) {
    for next in last.neighbours() {
        if board.cell(next) == Cell::Empty
            && let Some(vital) = board.vital_point(next)
        {
            offer(board, vital, answers);
        }
    }
}

fn match_patterns(board: &FastBoard, centre: Vertex, answers: &mut Answers) {
    let patterns = &*PATTERNS;
    let mut matches = Vertex::AROUND.into_iter().enumerate().fold(0_u8, |bits, (index, step)| {
        let vertex = centre.step(step);
        bits | u8::from((board.cell(vertex) == Cell::Empty) & patterns.matches(board.surroundings(vertex)))
            << index
    });
    while matches != 0 {
        offer(board, centre.step(Vertex::AROUND[matches.trailing_zeros() as usize]), answers);
        matches &= matches - 1;
    }
}

/// Offers to take the chain of `stone`, unless that is barred by ko or walks into a snapback.
fn offer_capture(board: &FastBoard, stone: Vertex, answers: &mut Answers) {
    let vertex = board.liberties(stone).only();
    if vertex != board.ko()
        && (!board.is_self_atari(vertex) || board.chains_beside(vertex, board.to_play()).is_empty())
    {
        answers.add(vertex);
    }
}

/// Offers the empty `vertex`, unless it is barred by ko or a self-atari.
fn offer(board: &FastBoard, vertex: Vertex, answers: &mut Answers) {
    if vertex != board.ko() && !board.is_self_atari(vertex) {
        answers.add(vertex);
    }
}
