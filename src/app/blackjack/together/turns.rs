//! Carries the players' choices to the match, lets the dealer act, and saves each step before it is shown.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::seating::Seating;
use super::state::{Pair, PartyAction, SCENE, Sofa, Watched};
use crate::app::blackjack::pace::Dealing;
use crate::app::blackjack::state::Blackjack;
use crate::app::shell::core::{Notices, Players, Saves, Scene, Sound, Wake};
use crate::app::shell::input::Controls;
use crate::app::shell::ui::{Dialogs, Navigate};
use crate::games::blackjack::{Action, Chips, Party, Phase, Sitter};
use crate::practice::{Pastime, PlayerId};

/// Long enough to read a bust, so that another Hit is not taken for the next player's.
const LINGER: Duration = Duration::from_millis(1300);

/// Whose hand is on the controls.
#[derive(SystemParam)]
pub struct Hands<'w, 's> {
    controls: Res<'w, Controls>,
    pads: Query<'w, 's, (), With<Gamepad>>,
    notices: Notices<'w>,
}

pub fn apply_actions(
    mut actions: MessageReader<PartyAction>,
    mut sofa: ResMut<Sofa>,
    mut players: ResMut<Players>,
    mut hands: Hands,
    mut dialogs: ResMut<Dialogs>,
    mut navigate: MessageWriter<Navigate>,
    wake: Wake,
) {
    for action in actions.read() {
        let (sofa, device) = (&mut *sofa, hands.controls.device);
        match (action, sofa.party.turn()) {
            (PartyAction::AtTable(_), _) if !sofa.pace.is_still(wake.now()) || sofa.lingering.is_some() => {}
            (PartyAction::AtTable(_), Some(seat)) if !sofa.pads.may_play(device, seat, &hands.pads) => {
                hands.notices.say("other-pads-turn");
            }
            (&PartyAction::AtTable(action), turn) => {
                let cards = sofa.party.cards().len();
                if step(sofa, &mut players, &wake, |party| party.act(action).is_ok()) {
                    turn.into_iter().for_each(|seat| sofa.pads.note_move(device, seat));
                    // A press too many must not choose for the next player.
                    if matches!(action, Action::Deal | Action::Play(_)) && sofa.party.cards().len() <= cards {
                        sofa.pace.pause(wake.now());
                    }
                }
            }
            (PartyAction::AskWhoPlays, _) => dialogs.open(Seating::new(&players, sofa.is_under_way())),
            (PartyAction::Begin(sitters), _) => {
                sofa.party.begin_again(sitters);
                sofa.pace.show_at_once(Dealing::of(&sofa.party));
                (sofa.pads, sofa.lingering) = default();
                navigate.write(Navigate::To(SCENE));
            }
            (PartyAction::Rematch, _) => {
                _ = step(sofa, &mut players, &wake, |party| {
                    party.rematch();
                    true
                })
            }
            (PartyAction::SwitchHint, _) => sofa.shows_hint ^= true,
        }
    }
}

/// Changes the match, if `change` says that it did. A match that this ends goes into the running score.
fn step(
    sofa: &mut Sofa,
    players: &mut Players,
    wake: &Wake,
    change: impl FnOnce(&mut Party) -> bool,
) -> bool {
    let (turn, cards) =
        (sofa.party.turn().filter(|_| sofa.party.phase() != Phase::Betting), sofa.party.cards().len());
    if !change(&mut sofa.party) {
        return false;
    }
    let is_ended_by_a_card =
        sofa.party.cards().len() > cards && sofa.party.turn().is_some() && sofa.party.turn() != turn;
    sofa.lingering = turn.filter(|_| is_ended_by_a_card).map(|seat| (seat, wake.now() + LINGER));
    sofa.pace.follow(Dealing::of(&sofa.party), wake.now());
    sofa.shows_hint = false;
    if let Some(Pair { seats: [own, other], host, guest }) = sofa.pair().filter(|_| sofa.party.is_over()) {
        let seats = sofa.party.seats();
        players.note(Pastime::Blackjack, host, guest, seats[own].chips.cmp(&seats[other].chips));
    }
    true
}

pub fn pace_dealer(
    mut sofa: ResMut<Sofa>,
    mut players: ResMut<Players>,
    session: Res<Blackjack>,
    mut wake: Wake,
) {
    if sofa.lingering.is_some_and(|(_, until)| wake.is_due(until)) {
        sofa.lingering = None;
        wake.again();
    }
    if sofa.party.awaits_dealer()
        && sofa.lingering.is_none()
        && !sofa.pace.is_held
        && wake.is_due(sofa.pace.last_step + session.preferences.beat)
    {
        step(&mut sofa, &mut players, &wake, |party| {
            party.dealer_step();
            true
        });
        wake.again();
    }
    if !sofa.pace.is_held && !sofa.pace.is_still(wake.now()) {
        wake.again();
    }
}

pub fn wait_a_beat(mut sofa: ResMut<Sofa>, wake: Wake) {
    sofa.pace.last_step = sofa.pace.last_step.max(wake.now());
}

pub fn unseat_removed(mut sofa: ResMut<Sofa>, players: Res<Players>) {
    for sitter in sofa.party.sitters() {
        if let Sitter::Person(number) = sitter
            && players.get(PlayerId::from_number(number)).is_none()
        {
            sofa.party.unseat(number);
        }
    }
}

/// New cards are shown once they are saved.
pub fn save(mut sofa: ResMut<Sofa>, mut saves: ResMut<Saves>, mut wake: Wake) {
    if let Some(snapshot) =
        sofa.is_changed().then(|| sofa.party.snapshot()).filter(|now| *now != sofa.saved.0)
    {
        sofa.saved = (snapshot.clone(), saves.save(snapshot));
    }
    if sofa.pace.is_held && saves.is_settled(sofa.saved.1) {
        let dealing = Dealing::of(&sofa.party);
        sofa.pace.release(dealing, wake.now());
        wake.again();
    }
}

/// A round's sound goes by whoever did best, of the people.
pub fn sound_result(
    watched: Watched,
    scene: Res<State<Scene>>,
    mut was_paid: Local<bool>,
    mut sounds: MessageWriter<Sound>,
) {
    let party = &watched.sofa.party;
    if !std::mem::replace(&mut *was_paid, watched.is_paid()) && watched.is_paid() && !scene.is_changed() {
        let best = party.people().map(|seat| party.net(seat).cmp(&Chips::ZERO)).max();
        sounds.write_batch(if party.is_over() { Some(party.result()) } else { best }.map(Sound::of_result));
    }
}
