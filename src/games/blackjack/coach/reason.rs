//! Why a choice is right, in terms that a child can follow.

use super::super::{Action, Card, Play, Total, Variant};
use super::Verdict;

/// Something that is true of a hand, and speaks for its best choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// To stay or to double: the dealer shows 2 to 6, and often busts.
    DealerIsWeak,
    /// To hit: the dealer shows 7 or more, or an ace.
    DealerIsStrong,
    /// To hit: no card can bust the hand.
    CannotBust,
    /// To hit: the hand is under 17, and wins only if the dealer busts.
    TooLow,
    /// To stay: the hand has 17 or more.
    HighEnough,
    /// To stay: another card could bust the hand.
    MightBust,
    /// To double: the hand has 9, 10 or 11.
    GoodTotalToDouble,
    PairIsBetterApart,
    /// Not to split, for a player who did.
    PairIsBetterTogether,
    /// To surrender: the hand loses so often that half the bet is worth keeping.
    LikelyToLose,
    /// To decline: insurance loses more than it wins.
    InsuranceLoses,
    /// The cards that have been dealt make an unusual choice right.
    CardsSeen,
    /// None of the others fits.
    BestOnAverage,
}

impl Reason {
    /// For the right choice of a verdict on a hand with this total.
    pub fn of(verdict: &Verdict, total: Total, up_card: Card, variant: Variant) -> Reason {
        let (right, split) = (verdict.right(), Action::Play(Play::Split));
        match right {
            _ if right != verdict.by_chart => Reason::CardsSeen,
            _ if verdict.chosen == split && right != split => Reason::PairIsBetterTogether,
            Action::Play(play) => Reason::for_play(play, total, up_card, variant),
            Action::Insure(false) => Reason::InsuranceLoses,
            _ => Reason::BestOnAverage,
        }
    }

    /// For the chart's play. Only blackjack's up cards are called weak or strong.
    pub fn for_play(play: Play, total: Total, up_card: Card, variant: Variant) -> Reason {
        let is_blackjack = variant == Variant::Blackjack;
        let is_weak = is_blackjack && (2..=6).contains(&variant.points(up_card.rank));
        let may_bust =
            !total.soft && variant.deck().any(|card| total.points + variant.points(card.rank) > 21);
        match play {
            Play::Split => Reason::PairIsBetterApart,
            Play::Surrender => Reason::LikelyToLose,
            Play::Double if (9..=11).contains(&total.points) => Reason::GoodTotalToDouble,
            Play::Stay if total.points >= 17 => Reason::HighEnough,
            Play::Stay | Play::Double if is_weak => Reason::DealerIsWeak,
            Play::Stay if may_bust => Reason::MightBust,
            Play::Hit if !may_bust => Reason::CannotBust,
            Play::Hit if is_blackjack && !is_weak => Reason::DealerIsStrong,
            Play::Hit if total.points < 17 => Reason::TooLow,
            Play::Hit | Play::Stay | Play::Double => Reason::BestOnAverage,
        }
    }

    /// Whether a beginner would make that choice unaided. A soft hand puzzles one up to 18.
    pub fn is_obvious(self, total: Total) -> bool {
        match self {
            Reason::CannotBust => !total.soft,
            Reason::HighEnough => !total.soft || total.points > 18,
            Reason::InsuranceLoses => true,
            _ => false,
        }
    }
}
