//! The Welcome screen: a tile for each game.

use bevy::prelude::*;

use super::blackjack::{self, Blackjack};
use super::go::{self, Go};
use super::shell::piece::Piece;
use super::shell::scene::Layout;
use super::shell::ui::theme::{self, CREAM};
use super::shell::ui::{Button, Screen};
use super::shell::{Scene, Step};
use crate::games::blackjack::{Card, Rank, Suit};

#[derive(Clone, Copy)]
enum Choice {
    Enter(Scene),
    NewGo,
    Quit,
}

/// A card in the blackjack tile, with the name of its part.
#[derive(Component)]
struct ShownCard(&'static str, Card);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Welcome), spawn_cards).add_systems(
        Update,
        (offer_games.in_set(Step::Offer), place_cards.in_set(Step::Show)).run_if(in_state(Scene::Welcome)),
    );
}

fn spawn_cards(mut commands: Commands) {
    for (part, rank, suit) in [("ace", Rank::Ace, Suit::Spades), ("ten", Rank::Ten, Suit::Hearts)] {
        let card = ShownCard(part, Card { rank, suit });
        commands.spawn((card, Piece::default(), DespawnOnExit(Scene::Welcome)));
    }
}

fn place_cards(layout: Layout, mut cards: Query<(&ShownCard, &mut Piece)>) {
    for (&ShownCard(part, card), mut piece) in &mut cards {
        let mut placed = blackjack::card_piece(Some(card), layout.rect(part), layout.turn(part));
        placed.order = card.rank as u8;
        piece.set_if_neq(placed);
    }
}

fn offer_games(
    mut screen: Screen,
    go: Res<Go>,
    table: Res<Blackjack>,
    mut go_actions: MessageWriter<go::Action>,
) {
    for (part, name, size) in [
        ("title", "parlour", 72.0),
        ("tictactoe-name", "tic-tac-toe", 28.0),
        ("go-name", "go", 28.0),
        ("blackjack-name", "blackjack", 28.0),
    ] {
        let name = screen.text.get(name);
        screen.write(part, &name, theme::serif(size), CREAM);
    }

    let enter = |name, scene: Scene| Button::new(name, Choice::Enter(scene)).index(scene as usize);
    let play_go = match go.move_to_continue() {
        Some(number) => {
            let label = screen.text.with("continue-at", [("move", number.into())]);
            enter("continue", Scene::Go).label(label).home(true)
        }
        None => enter("play", Scene::Go),
    };
    let mid_round = table.is_mid_round();
    let play_blackjack = enter(if mid_round { "continue" } else { "play" }, Scene::Blackjack).home(mid_round);
    let tiles = [
        (
            "tictactoe-buttons",
            vec![enter("one-player", Scene::OnePlayer).home(true), enter("two-player", Scene::TwoPlayer)],
        ),
        ("go-buttons", vec![play_go, Button::new("new-game", Choice::NewGo)]),
        ("blackjack-buttons", vec![play_blackjack]),
    ];

    let mut choice = None;
    for (part, buttons) in tiles {
        screen.pane(part, |pane| {
            for button in buttons {
                choice = pane.row([button]).or(choice);
                pane.ui.add_space(3.0);
            }
        });
    }
    match screen.buttons("footer", [Button::new("quit", Choice::Quit)]).or(choice) {
        Some(Choice::Enter(scene)) => screen.go_to(scene),
        Some(Choice::NewGo) => {
            go_actions.write(go::Action::Ask(go::Question::NewGame));
            screen.go_to(Scene::Go);
        }
        Some(Choice::Quit) => _ = go_actions.write(go::Action::File(go::Request::Quit)),
        None => {}
    }
}
