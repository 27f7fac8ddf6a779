//! Which moves are legal, and what a move does.

use super::super::board::Removal;
use super::illegal::{Illegal, check_vacant};
use super::steps::Action;
use super::{Colour, Game, Move, Point};

impl Game {
    /// Whether the player to move may play this.
    pub fn check(&self, play: Move) -> Result<(), Illegal> {
        self.check_as(self.to_play(), play)
    }

    /// Whether `colour` may play this, whoever's turn it is.
    pub fn check_as(&self, colour: Colour, play: Move) -> Result<(), Illegal> {
        let Move::Place(point) = play else { return Ok(()) };
        check_vacant(&self.board, point)?;
        if self.state.ko == Some((colour, point)) {
            return Err(Illegal::Ko);
        }
        let removal = self.board.removal(colour, point);
        match &removal {
            // A lone stone's suicide would only be a pass in disguise, and engines refuse it.
            Removal::Suicide(own) if own.len() == 1 || !self.rules.allows_suicide() => Err(Illegal::Suicide),
            _ if self.breaks_superko(self.board.hash_after(colour, point, &removal), !colour) => {
                Err(Illegal::Superko)
            }
            _ => Ok(()),
        }
    }

    /// Plays for the player to move.
    pub fn play(&mut self, play: Move) -> Result<(), Illegal> {
        self.play_as(self.to_play(), play)
    }

    /// Plays for `colour`, whoever's turn it is. The turn then goes to the other side.
    pub fn play_as(&mut self, colour: Colour, play: Move) -> Result<(), Illegal> {
        self.check_as(colour, play)?;
        self.force(colour, play)
    }

    /// Plays a record's move even if it is a ko, a superko or a suicide. It still needs a vacant point.
    pub fn force(&mut self, colour: Colour, play: Move) -> Result<(), Illegal> {
        if let Move::Place(point) = play {
            check_vacant(&self.board, point)?;
        }
        self.step(Action::Move(colour, play), |game| {
            game.state.move_count += 1;
            game.state.last_move = Some((colour, play));
            game.state.to_play = !colour;
            game.state.ko = None;
            match play {
                Move::Place(point) => game.place(colour, point),
                Move::Pass => game.pass(colour),
            }
        });
        Ok(())
    }

    fn pass(&mut self, colour: Colour) {
        self.state.passes[colour] += 1;
        self.state.passes_in_a_row += 1;
    }

    fn place(&mut self, colour: Colour, point: Point) {
        let (removed, taker) = match self.board.removal(colour, point) {
            Removal::Capture(stones) => (stones, colour),
            Removal::Suicide(stones) => (stones, !colour),
        };
        let hemmed_in = self.size().neighbours(point).all(|next| self.board.get(next) == Some(!colour));
        if let [taken] = removed[..]
            && taker == colour
            && hemmed_in
        {
            self.state.ko = Some((!colour, taken));
        }
        self.change(point, Some(colour), self.state.move_count);
        for stone in removed {
            self.change(stone, None, 0);
            self.state.captures[taker] += 1;
        }
        self.state.passes_in_a_row = 0;
    }
}
