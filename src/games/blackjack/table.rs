//! The table: whose turn it is, what they may do, and who is paid.

use super::hand::is_natural;
use super::{Card, Chips, Hand, Shoe, Total};

const FIRST_BET: Chips = Chips::whole(10);
/// Also the smallest bet.
const BET_STEP: Chips = Chips::whole(5);
const DEALER_STANDS: u8 = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before the first bet can be placed.
    Opening,
    Betting,
    PlayerTurn {
        hand: usize,
    },
    DealerTurn,
    /// Paid, with the cards still on the table.
    Settled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    LowerBet,
    RaiseBet,
    Deal,
    Refill,
    Hit,
    Stay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    NotNow,
    SmallestBet,
    PotTooSmall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Dealer,
    Hand(usize),
}

/// A card on the table, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealt {
    pub seat: Seat,
    /// Its place among the seat's cards.
    pub place: usize,
    /// `None` while it lies face down.
    pub face: Option<Card>,
}

#[derive(Debug)]
pub struct Table {
    shoe: Shoe,
    phase: Phase,
    pot: Chips,
    bet: Chips,
    hands: Vec<Hand>,
    /// The hole card first.
    dealer: Vec<Card>,
    /// Where each card of the round went, in the order dealt.
    order: Vec<(Seat, usize)>,
    rounds_cleared: u64,
}

impl Table {
    pub const FULL_POT: Chips = Chips::whole(500);

    pub fn new(shoe: Shoe) -> Table {
        Table {
            shoe,
            phase: Phase::Opening,
            pot: Table::FULL_POT,
            bet: FIRST_BET,
            hands: Vec::new(),
            dealer: Vec::new(),
            order: Vec::new(),
            rounds_cleared: 0,
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn pot(&self) -> Chips {
        self.pot
    }

    pub fn bet(&self) -> Chips {
        self.bet
    }

    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }

    pub fn shoe(&self) -> &Shoe {
        &self.shoe
    }

    /// How many rounds have been taken off the table.
    pub fn rounds_cleared(&self) -> u64 {
        self.rounds_cleared
    }

    pub fn is_hole_card_up(&self) -> bool {
        matches!(self.phase, Phase::DealerTurn | Phase::Settled)
    }

    /// The cards on the table, in the order dealt.
    pub fn cards(&self) -> impl ExactSizeIterator<Item = Dealt> {
        self.order.iter().map(|&(seat, place)| {
            let face = match seat {
                Seat::Dealer => (place > 0 || self.is_hole_card_up()).then(|| self.dealer[place]),
                Seat::Hand(hand) => Some(self.hands[hand].cards[place]),
            };
            Dealt { seat, place, face }
        })
    }

    pub fn check(&self, action: Action) -> Result<(), Refused> {
        let between_rounds = matches!(self.phase, Phase::Betting | Phase::Settled);
        match action {
            Action::Hit | Action::Stay if matches!(self.phase, Phase::PlayerTurn { .. }) => Ok(()),
            Action::Hit | Action::Stay => Err(Refused::NotNow),
            _ if !between_rounds => Err(Refused::NotNow),
            Action::LowerBet if self.bet <= BET_STEP => Err(Refused::SmallestBet),
            Action::RaiseBet if self.bet + BET_STEP > self.pot => Err(Refused::PotTooSmall),
            Action::Deal if self.bet > self.pot => Err(Refused::PotTooSmall),
            Action::Refill if self.pot >= BET_STEP => Err(Refused::NotNow),
            _ => Ok(()),
        }
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refused> {
        self.check(action)?;
        if self.phase == Phase::Settled {
            self.clear();
        }
        match (action, self.phase) {
            (Action::LowerBet, _) => self.bet -= BET_STEP,
            (Action::RaiseBet, _) => self.bet += BET_STEP,
            (Action::Refill, _) => (self.pot, self.bet) = (Table::FULL_POT, FIRST_BET),
            (Action::Deal, _) => self.deal(),
            (Action::Hit, Phase::PlayerTurn { hand }) => {
                self.draw(Seat::Hand(hand));
                self.offer(hand);
            }
            (Action::Stay, Phase::PlayerTurn { hand }) => self.offer(hand + 1),
            (Action::Hit | Action::Stay, _) => return Err(Refused::NotNow),
        }
        Ok(())
    }

    /// Whether the table waits for the dealer's next step, not for the player.
    pub fn awaits_dealer(&self) -> bool {
        matches!(self.phase, Phase::Opening | Phase::DealerTurn)
    }

    /// The dealer does one thing: opens the table, draws a card, or settles.
    pub fn dealer_step(&mut self) {
        match self.phase {
            Phase::Opening => self.phase = Phase::Betting,
            Phase::DealerTurn if Total::of(&self.dealer).points < DEALER_STANDS => self.draw(Seat::Dealer),
            Phase::DealerTurn => self.settle(),
            _ => {}
        }
    }

    fn deal(&mut self) {
        self.pot -= self.bet;
        self.hands.push(Hand { cards: Vec::new(), stake: self.bet, outcome: None });
        for seat in [Seat::Dealer, Seat::Hand(0), Seat::Dealer, Seat::Hand(0)] {
            self.draw(seat);
        }
        if is_natural(&self.dealer) || is_natural(&self.hands[0].cards) {
            self.settle();
        } else {
            self.offer(0);
        }
    }

    fn draw(&mut self, seat: Seat) {
        let cards = match seat {
            Seat::Dealer => &mut self.dealer,
            Seat::Hand(hand) => &mut self.hands[hand].cards,
        };
        self.order.push((seat, cards.len()));
        cards.push(self.shoe.draw());
    }

    /// Gives the turn to the first hand from `first` on that is under 21, else to the dealer.
    fn offer(&mut self, first: usize) {
        match (first..self.hands.len()).find(|&hand| self.hands[hand].total().points < 21) {
            Some(hand) => self.phase = Phase::PlayerTurn { hand },
            None if self.hands.iter().all(|hand| hand.total().is_bust()) => self.settle(),
            None => self.phase = Phase::DealerTurn,
        }
    }

    fn settle(&mut self) {
        for hand in &mut self.hands {
            hand.outcome = Some(hand.against(&self.dealer));
            self.pot += hand.payout();
        }
        self.bet = self.bet.min(self.pot.in_steps_of(BET_STEP)).max(BET_STEP);
        self.phase = Phase::Settled;
    }

    fn clear(&mut self) {
        self.hands.clear();
        self.dealer.clear();
        self.order.clear();
        self.shoe.end_round();
        self.rounds_cleared += 1;
        self.phase = Phase::Betting;
    }
}
