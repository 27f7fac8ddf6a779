//! No file, however cut or edited, panics or gives a game that panics.

use serde_json::{Value, json};

use super::blackjack::step;
use super::*;
use crate::games::blackjack::train::Progress;
use crate::games::blackjack::{Chips, Rules, Table};
use crate::games::go;
use crate::games::go::go_match::{RatedBoard, RatedGame, Terms};
use crate::games::go::session::tests::random::{ACTIONS, act, check};
use crate::practice::{Pastime, Roster};

fn cuts_are_refused<S: Save>() {
    let text = fixture::<S>();
    for length in 0..text.len() {
        assert!(
            matches!(parse::<S>(&text.as_bytes()[..length]), Err(DocumentError::Malformed(_))),
            "{length}"
        );
    }
}

#[test]
fn a_save_cut_at_any_length_is_damaged() {
    cuts_are_refused::<Settings>();
    cuts_are_refused::<Roster>();
    cuts_are_refused::<TicTacToeSave>();
    cuts_are_refused::<BlackjackSave>();
    cuts_are_refused::<GoSave>();
    cuts_are_refused::<Progress>();
    cuts_are_refused::<go::Progress>();
}

fn pointers(value: &Value, at: String) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(name, child)| (name.clone(), child)).collect(),
        Value::Array(items) => {
            items.iter().zip(0..).map(|(child, index)| (index.to_string(), child)).collect()
        }
        _ => Vec::new(),
    };
    children
        .into_iter()
        .flat_map(|(name, child)| pointers(child, format!("{at}/{name}")))
        .chain([at.clone()])
        .collect()
}

fn others(value: &Value) -> Vec<Value> {
    let mut others = match value {
        Value::Bool(flag) => vec![json!(!flag)],
        Value::Number(_) => {
            let whole = [0, 1, 2, 5, 101, 255, 1_000_000_000, u32::MAX.into(), 10_000_000_000_000, u64::MAX];
            whole.map(Value::from).into_iter().chain([-5.0, 0.25, 1e308].map(Value::from)).collect()
        }
        Value::String(text) => {
            let half: String = text.chars().take(text.len() / 2).collect();
            ["", "é", "../x", "pass", "hand-9", "ochko", &half, &format!("{text} ").repeat(30)]
                .map(Value::from)
                .into()
        }
        Value::Array(items) => vec![
            json!([]),
            items.iter().chain(items).cloned().collect(),
            items.iter().rev().cloned().collect(),
        ],
        _ => vec![json!({})],
    };
    others.push(Value::Null);
    others
}

/// Changes each value of a file in turn, and uses whatever is still accepted.
fn mutate<S: Save>(text: &str, mut use_it: impl FnMut(S)) {
    let original: Value = serde_json::from_str(text).unwrap();
    for pointer in pointers(&original, String::new()) {
        for other in others(original.pointer(&pointer).unwrap()) {
            let mut edited = original.clone();
            *edited.pointer_mut(&pointer).unwrap() = other;
            if let Ok(save) = parse::<S>(edited.to_string()) {
                assert!(parse::<S>(text_of(&save)).is_ok(), "{pointer}");
                use_it(save);
            }
        }
    }
}

#[test]
fn edited_settings_are_refused_or_in_range() {
    mutate(&fixture::<Settings>(), |settings: Settings| {
        assert!(settings.volume <= 100 && Settings::SCALES.contains(&settings.interface_scale));
    });
}

#[test]
fn an_edited_roster_is_refused_or_can_be_added_to() {
    mutate(&fixture::<Roster>(), |mut roster: Roster| {
        let (before, current) = (roster.clone(), roster.current().id);
        let newcomer = roster.add("Newcomer", roster.free_token()).unwrap();
        assert!(before.get(newcomer).is_none());
        roster.note(Pastime::Go, current, Some(newcomer), 1.cmp(&0));
        assert_eq!(parse::<Roster>(text_of(&roster)).unwrap(), roster);
    });
}

#[test]
fn an_edited_series_is_refused_or_can_be_played_on() {
    mutate(&fixture::<TicTacToeSave>(), |mut save: TicTacToeSave| {
        let answer = save.one_player.computers_question().and_then(|question| question.answer(&mut rng(1)));
        answer.into_iter().for_each(|spot| save.one_player.play_computer(spot));
        save.one_player.undo();
        save.two_player.reset();
    });
}

#[test]
fn an_edited_table_is_refused_or_can_be_played_on() {
    let play_on = |mut save: BlackjackSave| {
        let (mut table, mut choices) = (Table::restore(save.table, rng(1)), rng(2));
        (0..30).for_each(|_| step(&mut table, &mut choices));
        save.ledgers.blackjack.note_round(Chips::whole(5), save.expected.unwrap_or(0.0));
        let mut practice = Table::new(Rules { decks: 1, ..save.preferences.rules }, rng(3));
        practice.dealer_step();
        save.drills.deal(&mut practice, &mut choices);
    };
    (1..=3).for_each(|version| mutate(&fixture_of_version(version, "blackjack.json"), play_on));
}

#[test]
fn an_edited_game_of_go_is_refused_or_can_be_played_on() {
    let mut choices = rng(1);
    for name in ["go.json", "large/go.json"] {
        mutate(&fixture_named(name), |save: GoSave| {
            for mut session in [Session::restore(save.session), Session::new(&save.terms.game)] {
                (0..12).for_each(|_| {
                    act(&mut session, choices.random_range(0..ACTIONS), choices.random_range(0..48))
                });
                session.stop_guessing();
                session.take_back();
                check(&session);
            }
        });
    }
}

#[test]
fn what_play_cannot_lead_to_is_refused() {
    fn is_refused<S: Save>(pointer: &str, value: Value) -> bool {
        let mut file: Value = serde_json::from_str(&fixture_named(S::Stored::FILE)).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        parse::<S>(file.to_string()).is_err()
    }
    assert!(is_refused::<TicTacToeSave>("/one_player/moves", json!("B2 B2")));
    assert!(is_refused::<BlackjackSave>("/table/rules/decks", json!(2)));
    assert!(is_refused::<BlackjackSave>("/table/discards", json!("AS AS AS AS")));
    assert!(is_refused::<BlackjackSave>("/table/phase", json!("betting")));
    assert!(is_refused::<BlackjackSave>("/table/pot", json!(-5)));
    assert!(is_refused::<BlackjackSave>("/table/hands/1/stake", json!(500)));
    assert!(is_refused::<BlackjackSave>("/drills/0/hand", json!("")));
    assert!(is_refused::<GoSave>("/state/place/node", json!(99)));
    assert!(is_refused::<GoSave>("/state/place/game", json!(1)));
    assert!(is_refused::<GoSave>("/state/kept_as", json!("../elsewhere")));
    assert!(is_refused::<GoSave>("/sgf", json!(["(;SZ[9];B[aa];W[bb];B[cc];W[];B[];W[dd]"])));
}

#[test]
fn edited_progress_in_go_is_refused_or_can_be_added_to() {
    mutate(&fixture::<go::Progress>(), |mut progress: go::Progress| {
        progress
            .ratings
            .note(RatedGame { board: RatedBoard::Nine, opposition: 0.0, result: 1.cmp(&0) }, 30_000);
        assert!(Terms::default().against_computer().made_fair(&progress.ratings).are_rated());
        let due: Vec<_> = progress.problems.due(u32::MAX).collect();
        due.into_iter().for_each(|id| progress.problems.note(id, true, u32::MAX));
        assert!(parse::<go::Progress>(text_of(&progress)).is_ok());
    });
}
