//! What a move does to the chains and their liberties.

use super::{Cell, FastBoard, Liberties, Vertex};
use crate::games::go::Colour;

impl FastBoard {
    /// Plays a pass or a legal move.
    pub fn play(&mut self, vertex: Vertex) {
        let colour = self.to_play();
        self.turn.to_play = !colour;
        (self.turn.ko, self.turn.captured) = (Vertex::PASS, 0);
        if vertex == Vertex::PASS {
            return;
        }
        self.put(vertex, colour);
        let before = self.turn.vacancies;
        for next in vertex.neighbours() {
            if (self.cell(next) == Cell::from(!colour)) & (self.liberties(next).count() == 0) {
                self.capture(next);
            }
        }
        self.turn.captured = self.turn.vacancies - before;
        if self.turn.captured == 1 && self.length(vertex) == 1 && self.liberties(vertex).count() == 1 {
            self.turn.ko = self.liberties(vertex).only();
        }
    }

    /// Gives `colour` the next move, to see what it threatens.
    pub fn give_turn_to(&mut self, colour: Colour) {
        if self.to_play() != colour {
            self.play(Vertex::PASS);
        }
    }

    /// Adds a stone, and captures nothing.
    pub(super) fn put(&mut self, vertex: Vertex, colour: Colour) {
        self.cells[vertex] = colour.into();
        self.turn.vacancies -= 1;
        let (slot, moved) = (self.slots[vertex], self.vacant[Vertex(self.turn.vacancies)]);
        self.vacant[Vertex(slot)] = moved;
        self.slots[moved] = slot;

        self.change_chains_beside(vertex, Liberties::without);
        self.heads[vertex] = vertex;
        self.next[vertex] = vertex;
        self.lengths[vertex] = 1;
        self.liberties[vertex] = vertex.neighbours().into_iter().fold(Liberties::default(), |found, next| {
            std::hint::select_unpredictable(self.cell(next) == Cell::Empty, found.with(next), found)
        });
        for next in vertex.neighbours() {
            if (self.cell(next) == colour.into()) & (self.heads[next] != self.heads[vertex]) {
                self.join(self.heads[next], self.heads[vertex]);
            }
        }
    }

    pub(super) fn vacate(&mut self, vertex: Vertex) {
        self.cells[vertex] = Cell::Empty;
        self.heads[vertex] = Vertex::PASS;
        self.slots[vertex] = self.turn.vacancies;
        self.vacant[Vertex(self.turn.vacancies)] = vertex;
        self.turn.vacancies += 1;
    }

    /// Applies `change` once to each chain beside `vertex`.
    fn change_chains_beside(&mut self, vertex: Vertex, change: impl Fn(Liberties, Vertex) -> Liberties) {
        let heads = vertex.neighbours().map(|next| self.heads[next]);
        // Reading all four before writing any changes a chain once, however often it is met.
        let changed = heads.map(|head| change(self.liberties[head], vertex));
        for (head, liberties) in heads.into_iter().zip(changed) {
            self.liberties[head] = liberties;
        }
        self.liberties[Vertex::PASS] = Liberties::default();
    }

    fn join(&mut self, one: Vertex, other: Vertex) {
        let (kept, absorbed) =
            if self.lengths[one] >= self.lengths[other] { (one, other) } else { (other, one) };
        let mut liberties = self.liberties[kept];
        let mut stone = absorbed;
        for _ in 0..self.lengths[absorbed] {
            for next in stone.neighbours() {
                let shared =
                    next.neighbours().into_iter().fold(false, |any, at| any | (self.heads[at] == kept));
                let is_new = (self.cell(next) == Cell::Empty) & !shared;
                liberties = std::hint::select_unpredictable(is_new, liberties.with(next), liberties);
            }
            self.heads[stone] = kept;
            stone = self.next[stone];
        }
        self.liberties[kept] = liberties;
        self.lengths[kept] += self.lengths[absorbed];
        (self.next[kept], self.next[absorbed]) = (self.next[absorbed], self.next[kept]);
    }

    fn capture(&mut self, mut stone: Vertex) {
        for _ in 0..self.length(stone) {
            self.vacate(stone);
            self.change_chains_beside(stone, Liberties::with);
            stone = self.next[stone];
        }
    }
}
