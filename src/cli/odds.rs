//! `parlour odds`: the exact values of one blackjack hand, or of a whole table.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Outcome;
use super::table_options::TableOptions;
use super::table_words::{card, play_name};
use crate::games::blackjack::odds::{Chart, Row, Values, analyse};
use crate::games::blackjack::{Composition, Play, Rank, Rules, Situation};

const PLAYS: [Play; 5] = [Play::Stay, Play::Hit, Play::Double, Play::Split, Play::Surrender];

/// The table that `parlour odds` is asked about, and any hand at it.
#[derive(clap::Args)]
pub struct OddsOptions {
    /// The player's hand, such as 10,6. Without one, the whole game and its strategy chart
    #[arg(long, value_name = "CARDS", value_delimiter = ',', value_parser = rank, requires = "dealer")]
    player: Vec<Rank>,
    /// The dealer's up card
    #[arg(long, value_name = "CARD", value_parser = rank, requires = "player")]
    dealer: Option<Rank>,
    /// Other cards gone from the shoe, such as A,5,K
    #[arg(long, value_name = "CARDS", value_delimiter = ',', value_parser = rank, requires = "player")]
    removed: Vec<Rank>,
    /// Write JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    table: TableOptions,
}

/// Why the cards that were named cannot be on the table.
#[derive(Debug, thiserror::Error)]
enum HandError {
    #[error("{named} {name} are named, but the shoe holds only {held}")]
    TooMany { name: String, named: usize, held: usize },
    #[error("the player's hand needs at least two cards")]
    OneCard,
    #[error("the player's hand is bust, at {0}")]
    Bust(usize),
    #[error("no card is left for the dealer's hole card")]
    NoHoleCard,
    #[error("every card that is left gives the dealer a natural, which the peek would have found")]
    CertainNatural,
}

fn rank(text: &str) -> Result<Rank, &'static str> {
    let rank = Rank::ALL.into_iter().find(|rank| rank.index().eq_ignore_ascii_case(text.trim()));
    rank.ok_or("a card is A, 2 to 10, J, Q or K")
}

/// Prints the value of each play for a hand or, with no hand, the strategy chart.
pub fn run(options: OddsOptions) -> Outcome {
    let rules = options.table.rules();
    let text = match options.dealer {
        Some(dealer) => {
            let values = analyse(&situation(rules, &options.player, dealer, &options.removed)?);
            if options.json { format!("{:#}", hand_json(&values)) } else { hand_text(&values) }
        }
        None => {
            let chart = Chart::of(&rules);
            if options.json { format!("{:#}", chart_json(&chart)) } else { chart_text(&chart) }
        }
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn situation(rules: Rules, player: &[Rank], dealer: Rank, removed: &[Rank]) -> Result<Situation, HandError> {
    let points = |rank: &Rank| rules.variant.points(*rank);
    let named = [player, &[dealer], removed].concat();
    let mut unseen = Composition::full_shoe(&rules);
    for rank in &named {
        // A 10 stands for any card that counts ten.
        let is_like = |other: &&Rank| *other == rank || *rank == Rank::Ten && points(other) == 10;
        let (name, ranks) = match rank {
            Rank::Ace => ("aces".to_owned(), 1),
            Rank::Ten => ("cards that count ten".to_owned(), 4),
            _ => (format!("cards of rank {}", rank.index()), 1),
        };
        let (named, held) = (named.iter().filter(is_like).count(), ranks * 4 * usize::from(rules.decks));
        if named > held {
            return Err(HandError::TooMany { name, named, held });
        }
        unseen[points(rank)] = unseen[points(rank)].saturating_sub(1);
    }

    let hand: Vec<u8> = player.iter().map(points).collect();
    let total = hand.iter().copied().map(usize::from).sum();
    let naturals = match points(&dealer) {
        1 => unseen[10],
        10 => unseen[1],
        _ => 0,
    };
    if hand.len() < 2 {
        Err(HandError::OneCard)
    } else if total > 21 {
        Err(HandError::Bust(total))
    } else if rules.hole_card && unseen.total() == 0 {
        Err(HandError::NoHoleCard)
    } else if rules.hole_card && unseen.total() == naturals {
        Err(HandError::CertainNatural)
    } else {
        let mut discards = Composition::default();
        removed.iter().for_each(|rank| discards[points(rank)] += 1);
        Ok(Situation { rules, hand, dealer: points(&dealer), hands: 1, unseen, discards })
    }
}

fn heading(row: Row) -> (&'static str, String) {
    match row {
        Row::Hard(total) => ("hard", total.to_string()),
        Row::Soft(total) => ("soft", total.to_string()),
        Row::Pair(points) => ("pair", card(points).to_owned()),
    }
}

fn hand_json(values: &Values) -> Value {
    let mut object = json!({ "best": play_name(values.best()) });
    PLAYS.into_iter().for_each(|play| object[play_name(play)] = json!(values.get(play)));
    object
}

fn hand_text(values: &Values) -> String {
    let line = |play| {
        let mark = if play == values.best() { "  best" } else { "" };
        Some(format!("{:<10}{:+.6}{mark}", play_name(play), values.get(play)?))
    };
    PLAYS.into_iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

fn chart_json(chart: &Chart) -> Value {
    let mut cells = json!({ "hard": {}, "soft": {}, "pair": {} });
    for &row in chart.rows() {
        let (section, name) = heading(row);
        for &dealer in chart.columns() {
            cells[section][&name][card(dealer)] =
                chart.cell(row, dealer).iter().copied().map(play_name).collect();
        }
    }
    json!({ "ev": chart.ev(), "chart": cells })
}

fn chart_text(chart: &Chart) -> String {
    let letter = |play: &Play| match play {
        Play::Stay => 'S',
        Play::Hit => 'H',
        Play::Double => 'D',
        Play::Split => 'P',
        Play::Surrender => 'R',
    };
    let line = |name: String, cell: &dyn Fn(u8) -> String| {
        let cells: String = chart.columns().iter().map(|&dealer| format!("{:<5}", cell(dealer))).collect();
        format!("{name:<9}{}\n", cells.trim_end())
    };
    let mut text = format!("Expected value: {:+.4}% of the bet\n\n", 100.0 * chart.ev());
    text += &line("dealer".to_owned(), &|dealer| card(dealer).to_owned());
    for &row in chart.rows() {
        let (section, name) = heading(row);
        text += &line(format!("{section} {name}"), &|dealer| {
            chart.cell(row, dealer).iter().map(letter).collect()
        });
    }
    text + "\nH hit, S stand, D double, P split, R surrender. Make the first play that is allowed."
}
