//! What the better move plainly does, where the reason speaks only of the move played, of size or of weakness.

use super::Evidence;
use super::evidence::Future;
use crate::games::go::review::{Aim, Deed, Reason};

impl Evidence<'_> {
    pub fn aim(&self, reason: Reason) -> Option<Aim> {
        use Reason::*;
        match reason {
            WeakGroup | GroupInDanger | AttackMissed => self.tactic(),
            TooSmall | AlreadyDead | AlreadySafe | OnTheEdge | Overplay | StoneWasted => {
                self.pressure().or_else(|| self.tactic())
            }
            _ => None,
        }
    }

    /// The weak stones that it attacks or strengthens.
    fn pressure(&self) -> Option<Aim> {
        let shaken = |deed, colour| Some(Aim { deed, stones: self.shaken(colour)? });
        let both = [shaken(Deed::Attacks, !self.mover()), shaken(Deed::Strengthens, self.mover())];
        both.into_iter()
            .flatten()
            .max_by(|one, other| self.weight(&one.stones).total_cmp(&self.weight(&other.stones)))
    }

    /// The most stones that it captures, puts in atari or keeps out of atari, if the move played does not.
    fn tactic(&self) -> Option<Aim> {
        let liberties =
            |stone| [self.played, self.better].map(|future| future.board().liberties_of(stone).len());
        let theirs = self.chains(!self.mover()).into_iter().filter_map(|chain| {
            let is_taken = |future: &&Future| future.board().get(chain[0]).is_none();
            let deed = match liberties(chain[0]) {
                _ if is_taken(&self.played) => return None,
                _ if is_taken(&self.better) => Deed::Captures,
                [(2..), 1] => Deed::Ataris,
                _ => return None,
            };
            Some(Aim { deed, stones: self.named(chain) })
        });
        let guarded = self.open_to_atari().map(|chain| Aim { deed: Deed::Guards, stones: self.named(chain) });
        guarded.into_iter().chain(theirs).max_by_key(|aim| aim.stones.len())
    }
}
