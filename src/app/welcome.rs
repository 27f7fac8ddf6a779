//! The Welcome screen: a tile for each game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::blackjack::{self, Blackjack};
use super::go::{self, Go, Question, Study};
use super::shell::piece::Piece;
use super::shell::scene::Layout;
use super::shell::settings::Settings;
use super::shell::text::Text;
use super::shell::ui::theme::{self, CREAM};
use super::shell::ui::{Button, Overlay, Screen};
use super::shell::{Scene, Step};
use super::tictactoe::{self, TicTacToe};
use crate::games::blackjack::{Card, Rank, Suit, Variant};
use crate::games::go::session::Phase;
use crate::games::tictactoe::{Board, Series};

enum Choice {
    Enter(Scene),
    InGo(go::Action),
    Sit(Variant),
    Show(Overlay),
    Quit,
}

/// A card in the blackjack tile, with the name of its part.
#[derive(Component)]
struct ShownCard(&'static str, Card);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Welcome), spawn_cards).add_systems(
        Update,
        (offer_games.in_set(Step::Offer), (place_cards, write_names).in_set(Step::Show))
            .run_if(in_state(Scene::Welcome)),
    );
}

fn spawn_cards(mut commands: Commands) {
    for (part, rank, suit) in [("ace", Rank::Ace, Suit::Spades), ("ten", Rank::Ten, Suit::Hearts)] {
        let card = ShownCard(part, Card { rank, suit });
        commands.spawn((card, Piece::default(), DespawnOnExit(Scene::Welcome)));
    }
}

fn place_cards(layout: Layout, settings: Res<Settings>, mut cards: Query<(&ShownCard, &mut Piece)>) {
    for (&ShownCard(part, card), mut piece) in &mut cards {
        let mut placed = blackjack::card_piece(Some(card), layout.rect(part), layout.turn(part), &settings);
        placed.order = card.rank as u8;
        piece.set_if_neq(placed);
    }
}

fn write_names(mut screen: Screen) {
    for (part, name, size) in [
        ("title", "parlour", 72.0),
        ("tictactoe-name", "tic-tac-toe", 28.0),
        ("go-name", "go", 28.0),
        ("blackjack-name", "blackjack", 28.0),
    ] {
        let name = screen.text.get(name);
        screen.write(part, &name, theme::serif(size), CREAM);
    }
}

fn offer_games(
    mut screen: Screen,
    games: Games,
    mut go_actions: MessageWriter<go::Action>,
    mut table_actions: MessageWriter<blackjack::Action>,
) {
    let tiles = [
        ("tictactoe-buttons", games.tictactoe_rows()),
        ("go-buttons", games.go_rows(&screen.text)),
        ("blackjack-buttons", games.blackjack_rows()),
    ];
    let choice = tiles.into_iter().fold(None, |choice, (part, rows)| {
        screen.pane(part, |pane| pane.rows_at(pane.ui.max_rect(), rows)).or(choice)
    });
    let footer = [
        Button::new("how-to-play", Choice::Show(Overlay::Guide(tictactoe::GUIDE, 0))),
        ask("finished-go-games", Question::FinishedGames),
        Button::new("settings", Choice::Show(Overlay::Settings)),
        Button::new("quit", Choice::Quit),
    ];
    match screen.buttons("footer", footer).or(choice) {
        Some(Choice::Enter(scene)) => screen.go_to(scene),
        Some(Choice::InGo(action)) => {
            go_actions.write(action);
            screen.go_to(Scene::Go);
        }
        Some(Choice::Sit(variant)) => {
            table_actions.write(blackjack::Action::Sit(variant));
            screen.go_to(Scene::Blackjack);
        }
        Some(Choice::Show(overlay)) => *screen.overlay = overlay,
        Some(Choice::Quit) => _ = go_actions.write(go::Action::File(go::Request::Quit)),
        None => {}
    }
}

fn ask(name: &'static str, question: Question) -> Button<Choice> {
    Button::new(name, Choice::InGo(go::Action::Ask(question)))
}

#[derive(SystemParam)]
struct Games<'w> {
    tictactoe: Res<'w, TicTacToe>,
    go: Res<'w, Go>,
    table: Res<'w, Blackjack>,
    settings: Res<'w, Settings>,
}

type Rows = [Vec<Button<Choice>>; 2];

impl Games<'_> {
    fn can_continue(&self, scene: Scene) -> bool {
        let is_under_way =
            |series: &Series| series.board() != Board::default() && series.board().outcome().is_none();
        match scene {
            Scene::Welcome => false,
            Scene::OnePlayer => is_under_way(&self.tictactoe.one_player),
            Scene::TwoPlayer => is_under_way(&self.tictactoe.two_player),
            Scene::Go => {
                self.go.is_begun()
                    && !self.go.is_finished_here()
                    && !matches!(self.go.phase(), Phase::Finished(_))
            }
            Scene::Blackjack => self.table.is_begun(),
        }
    }

    /// The focus starts on the game that was played last, of those that can be continued.
    fn enter(&self, name: &'static str, scene: Scene) -> Button<Choice> {
        let open = Scene::ALL.into_iter().filter(|&scene| self.can_continue(scene));
        let home = open.max_by_key(|scene| self.settings.last_played.as_deref() == Some(scene.name()));
        Button::new(name, Choice::Enter(scene))
            .index(scene as usize)
            .home(scene == home.unwrap_or(Scene::OnePlayer))
    }

    fn tictactoe_rows(&self) -> Rows {
        [(Scene::OnePlayer, "continue-one-player"), (Scene::TwoPlayer, "continue-two-player")].map(
            |(scene, resume)| {
                vec![self.enter(if self.can_continue(scene) { resume } else { scene.name() }, scene)]
            },
        )
    }

    fn go_rows(&self, text: &Text) -> Rows {
        let lessons = Button::new("lessons", Choice::InGo(go::Action::Study(Study::Resume)));
        if !self.go.is_begun() {
            let against_computer = ask("play-computer", Question::NewGameAgainstComputer);
            return [vec![against_computer], vec![self.enter("two-players", Scene::Go), lessons]];
        }
        let mut resume = self.enter("last-game", Scene::Go);
        if self.can_continue(Scene::Go) {
            resume = resume.label(text.with("continue-at", [("move", (self.go.move_number() + 1).into())]));
        }
        [vec![resume], vec![ask("new-game", Question::NewGame), lessons]]
    }

    fn blackjack_rows(&self) -> Rows {
        let sit = |name, variant| Button::new(name, Choice::Sit(variant)).enabled(!self.table.is_mid_round());
        if !self.can_continue(Scene::Blackjack) {
            return [vec![sit("play", Variant::Blackjack)], vec![sit("ochko", Variant::Ochko)]];
        }
        let (resume, other) = match self.table.rules().variant {
            Variant::Blackjack => ("continue", sit("ochko", Variant::Ochko)),
            Variant::Ochko => ("continue-ochko", sit("blackjack", Variant::Blackjack)),
        };
        [vec![self.enter(resume, Scene::Blackjack)], vec![other]]
    }
}
