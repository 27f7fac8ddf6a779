//! Simulations against the analyser, and a counter's figures against bankrolls that are played out.

use super::*;
use crate::games::blackjack::Payout;
use crate::games::blackjack::Rank::{Ace, Nine, Six, Ten};
use crate::games::blackjack::counting::{PlayersRamp, Ramp};

fn run(simulation: &Simulation, rounds: u64, seed: u64, threads: usize) -> Winnings {
    let told = AtomicU64::new(0);
    let winnings = simulation.run(rounds.try_into().unwrap(), seed, threads.try_into().unwrap(), |more| {
        told.fetch_add(more, Ordering::Relaxed);
    });
    assert_eq!((winnings.rounds(), told.into_inner()), (rounds, rounds));
    winnings
}

fn counting(rules: Rules, system: System) -> Simulation {
    Simulation::new(rules, Some(Counter { system, indices: None }))
}

fn open_table(rules: Rules) -> Table {
    let mut table = Table::for_simulation(rules, StdRng::seed_from_u64(1)).with_pot(POT);
    table.dealer_step();
    table
}

#[test]
fn a_seed_gives_the_same_winnings_on_any_number_of_threads() {
    let simulation = counting(Rules::LAS_VEGAS, System::HI_LO);
    let alone = run(&simulation, 250_001, 7, 1);
    assert_eq!(run(&simulation, 250_001, 7, 2), alone);
    assert_eq!(run(&simulation, 250_001, 7, 64), alone);
    assert_ne!(run(&simulation, 250_001, 8, 2), alone);
}

#[test]
fn the_table_pays_what_the_analyser_expects() {
    let one_deck = Rules { decks: 1, hits_soft_17: true, payout: Payout::SixToFive, ..Rules::LAS_VEGAS };
    for rules in [one_deck, Rules::EUROPE, Rules::SIMPLE, Rules::OCHKO] {
        let simulation = Simulation::new(Rules { penetration: 0, ..rules }, None);
        let flat = run(&simulation, 1_000_000, 1, 2).prospects(&Ramp::flat());
        assert!((0.9..1.2).contains(&flat.deviation), "{flat:?} for {rules:?}");
        assert!(
            (flat.ev - simulation.strategy.ev()).abs() < 0.004 * flat.deviation,
            "{flat:?} for {rules:?}"
        );
    }
}

#[test]
fn aces_are_resplit_with_and_without_indices() {
    let rules = Rules { decks: 1, resplit_aces: true, ..Rules::LAS_VEGAS };
    let counter = Counter { system: System::HI_LO, indices: Some(Indices::of(&rules, &System::HI_LO)) };
    for simulation in [Simulation::new(rules, None), Simulation::new(rules, Some(counter))] {
        let mut table = open_table(rules);
        table.stack(&[Ten, Ace, Six, Ace, Ace, Nine, Nine, Nine]);
        simulation.play_round(&mut table, &RunningCount::default());
        assert_eq!(Vec::from_iter(table.hands().iter().map(|hand| hand.total().points)), [20; 3]);
    }
}

#[test]
fn the_running_count_is_that_of_the_unseen_cards_through_every_kind_of_shuffle() {
    for (system, (penetration, hole_card)) in
        System::ALL.into_iter().cycle().zip([(0, true), (100, false), (100, true), (75, true)])
    {
        let rules = Rules { decks: 2, penetration, hole_card, ..Rules::LAS_VEGAS };
        let (mut table, mut running) = (open_table(rules), RunningCount::default());
        let counted =
            |table: &Table| system.count(system.running(&table.unseen()), table.unseen().total().into());
        for _ in 0..2000 {
            let count = running.before_round(&system, &table);
            table.stack(&[]);
            assert_eq!(count, counted(&table));
            table.act(Action::Deal).unwrap();
            while table.is_mid_round() {
                assert!(table.awaits_dealer() || running.in_round(&system, &table) == counted(&table));
                if table.act(Action::Insure(false)).or_else(|_| table.act(Action::Play(Play::Hit))).is_err() {
                    table.dealer_step();
                }
            }
        }
    }
}

#[test]
fn the_risk_of_ruin_is_the_share_of_bankrolls_that_are_lost() {
    const PLAYERS: u32 = 2000;
    let (rules, ramp, bankroll) =
        (Rules { decks: 1, ..Rules::LAS_VEGAS }, "0,0,1".parse::<Ramp>().unwrap(), 30.0);
    let simulation = counting(rules, System::HI_LO);
    let risk = run(&simulation, 10_000_000, 1, 2).prospects(&ramp).risk_of_ruin(bankroll);
    let (mut table, mut running) = (open_table(rules), RunningCount::default());
    let is_ruined = |_: &u32| {
        let mut units = bankroll;
        // From four times as much, hardly anyone is ruined.
        while units > 0.0 && units < 4.0 * bankroll {
            let (before, bet) = (table.pot(), ramp.bet(running.before_round(&System::HI_LO, &table)));
            simulation.play_round(&mut table, &running);
            units += f64::from(bet) * (table.pot() - before).halves() as f64 / table.bet().halves() as f64;
        }
        units <= 0.0
    };
    let ruined = (0..PLAYERS).filter(is_ruined).count() as f64 / f64::from(PLAYERS);
    assert!(
        (0.1..0.5).contains(&risk) && (ruined - risk).abs() < 0.03,
        "{ruined} were ruined, at a risk of {risk}"
    );
}

#[test]
fn a_kelly_ramp_rises_with_the_edge_and_a_shoe_shuffled_every_round_cannot_be_beaten() {
    let dealt = run(&counting(Rules::LAS_VEGAS, System::HI_LO), 6_000_000, 1, 2);
    let usual = PlayersRamp::usual(&System::HI_LO, 6);
    // At +4 the edge is known to be about 1.7%, and a round's variance 1.3.
    let ramp = dealt.kelly_ramp(usual, 500.0, 0).unwrap();
    let units = Vec::from_iter(ramp.steps().iter().map(|step| step.units));
    assert!(units[0] == 0 && units.is_sorted() && (5..=9).contains(&units[4]), "{ramp}");
    assert_eq!(
        dealt.kelly_ramp(usual, 1e6, 1).map(|ramp| [0, 7].map(|count| ramp.bet(count))),
        Some([1, 50])
    );
    assert!(matches!(dealt.outlook(&usual, 100.0), Outlook::Wins(risk) if risk > 0.5));
    assert_eq!(dealt.outlook(&usual.with_units(0, 8), 100.0), Outlook::Loses);
    let shuffled =
        run(&counting(Rules { penetration: 0, ..Rules::LAS_VEGAS }, System::HI_LO), 1_000_000, 1, 2);
    assert_eq!(shuffled.outlook(&usual, 100.0), Outlook::CannotBeBeaten);
}

#[test]
fn no_ramp_is_proposed_for_a_bankroll_that_is_too_small() {
    let rules = Rules { hits_soft_17: true, surrender: false, ..Rules::LAS_VEGAS };
    let (dealt, usual) =
        (run(&counting(rules, System::HI_LO), 6_000_000, 1, 2), PlayersRamp::usual(&System::HI_LO, 6));
    assert_eq!(
        [100.0, 5_000.0].map(|bankroll| dealt.kelly_ramp(usual, bankroll, 1).is_some()),
        [false, true]
    );
}

#[test]
fn the_edge_changes_sides_at_the_key_count_of_ko() {
    for decks in [1, 2, 6, 8] {
        let dealt = run(
            &counting(Rules { decks, surrender: false, ..Rules::LAS_VEGAS }, System::KO),
            6_000_000,
            1,
            2,
        );
        let ramp = PlayersRamp::usual(&System::KO, decks);
        let key = ramp.steps()[1].from;
        let [below, from] = [key - 6..=key - 2, key..=key + 4].map(|counts| dealt.pooled(counts).unwrap().ev);
        assert!(below < 0.0 && from > 0.0, "{decks} decks: {below} and {from}");
        assert_eq!([key - 1, key].map(|count| ramp.bet(count)), [1, 2]);
    }
}
