//! The Welcome screen: a tile for each game.

use bevy::prelude::*;

use super::blackjack::{self, Blackjack};
use super::go::{self, Go, Question, Study};
use super::shell::piece::Piece;
use super::shell::scene::Layout;
use super::shell::ui::theme::{self, CREAM};
use super::shell::ui::{Button, Screen};
use super::shell::{Scene, Step};
use crate::games::blackjack::{Card, Rank, Suit, Variant};
use crate::games::go::session::Phase;

enum Choice {
    Enter(Scene),
    InGo(go::Action),
    Sit(Variant),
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
    mut table_actions: MessageWriter<blackjack::Action>,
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
    let ask = |name, question| Button::new(name, Choice::InGo(go::Action::Ask(question)));
    let lessons = Button::new("lessons", Choice::InGo(go::Action::Study(Study::Resume)));
    let go_rows = if go.is_begun() {
        let is_over = matches!(go.phase(), Phase::Finished(_));
        let label = screen.text.with("continue-at", [("move", (go.move_number() + 1).into())]);
        let resume = enter("continue", Scene::Go).home(!is_over);
        [
            vec![if is_over { resume } else { resume.label(label) }],
            vec![ask("new-game", Question::NewGame), lessons],
        ]
    } else {
        [
            vec![ask("play-computer", Question::NewGameAgainstComputer)],
            vec![enter("two-players", Scene::Go), lessons],
        ]
    };
    let sit = |name, variant| Button::new(name, Choice::Sit(variant));
    let blackjack_rows = if table.is_mid_round() {
        [vec![enter("continue", Scene::Blackjack).home(true)], vec![]]
    } else {
        [vec![sit("play", Variant::Blackjack)], vec![sit("ochko", Variant::Ochko)]]
    };
    let tictactoe_rows =
        [vec![enter("one-player", Scene::OnePlayer).home(true)], vec![enter("two-player", Scene::TwoPlayer)]];
    let tiles = [
        ("tictactoe-buttons", tictactoe_rows),
        ("go-buttons", go_rows),
        ("blackjack-buttons", blackjack_rows),
    ];

    let choice = tiles.into_iter().fold(None, |choice, (part, rows)| {
        screen.pane(part, |pane| pane.rows_at(pane.ui.max_rect(), rows)).or(choice)
    });
    match screen.buttons("footer", [Button::new("quit", Choice::Quit)]).or(choice) {
        Some(Choice::Enter(scene)) => screen.go_to(scene),
        Some(Choice::InGo(action)) => {
            go_actions.write(action);
            screen.go_to(Scene::Go);
        }
        Some(Choice::Sit(variant)) => {
            table_actions.write(blackjack::Action::Sit(variant));
            screen.go_to(Scene::Blackjack);
        }
        Some(Choice::Quit) => _ = go_actions.write(go::Action::File(go::Request::Quit)),
        None => {}
    }
}
