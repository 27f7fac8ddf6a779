//! The options that describe a blackjack table.

use crate::games::blackjack::{Doubling, Payout, Rules};

/// The flags that the blackjack commands share, each a departure from the Las Vegas rules.
#[derive(clap::Args)]
#[command(next_help_heading = "Table")]
pub struct TableOptions {
    /// Decks in the shoe
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = up_to(Rules::MOST_DECKS))]
    decks: u8,
    /// What the dealer does on a soft 17
    #[arg(long, default_value = "stand")]
    soft17: Soft17,
    /// What a natural wins
    #[arg(long, default_value = "3:2")]
    pays: Pays,
    /// The most hands that splitting may make; 1 forbids it
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = up_to(Rules::MOST_HANDS))]
    split_hands: u8,
    /// Let a split ace that gets another ace be split again
    #[arg(long)]
    resplit_aces: bool,
    /// The two-card totals that may be doubled
    #[arg(long, default_value = "any")]
    double: Double,
    /// Forbid doubling a split hand
    #[arg(long)]
    no_double_after_split: bool,
    /// Forbid late surrender
    #[arg(long)]
    no_surrender: bool,
    /// The dealer's second card comes last, so a natural takes doubles and splits too
    #[arg(long)]
    no_hole_card: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Soft17 {
    Stand,
    Hit,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Pays {
    #[value(name = "3:2")]
    ThreeToTwo,
    #[value(name = "6:5")]
    SixToFive,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Double {
    Any,
    #[value(name = "9-11")]
    NineToEleven,
    #[value(name = "10-11")]
    TenOrEleven,
}

fn up_to(most: u8) -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=i64::from(most))
}

impl TableOptions {
    /// The Las Vegas table, as these options change it.
    pub fn rules(&self) -> Rules {
        Rules {
            decks: self.decks,
            hits_soft_17: self.soft17 == Soft17::Hit,
            payout: match self.pays {
                Pays::ThreeToTwo => Payout::ThreeToTwo,
                Pays::SixToFive => Payout::SixToFive,
            },
            hole_card: !self.no_hole_card,
            doubling: match self.double {
                Double::Any => Doubling::Any,
                Double::NineToEleven => Doubling::NineToEleven,
                Double::TenOrEleven => Doubling::TenOrEleven,
            },
            double_after_split: !self.no_double_after_split,
            split_hands: self.split_hands,
            resplit_aces: self.resplit_aces,
            surrender: !self.no_surrender,
            ..Rules::LAS_VEGAS
        }
    }
}
