//! The Welcome screen: a tile for each game that is registered.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::app::shell::core::{Layer, Layout, Picture, Piece, PiecePool, Quit, Scene, Settings, Step};
use crate::app::shell::registry::{Entry, Game, Games, Tile};
use crate::app::shell::ui::theme::{self, CREAM};
use crate::app::shell::ui::{Button, Overlay, Screen};
use crate::store;

/// The part of the scene that the tiles share.
pub const TILES: &str = "tiles";
const BETWEEN_TILES: f32 = 26.0;
const WIDEST_BUTTONS: f32 = 304.0;
const WIDEST_PICTURE: f32 = 250.0;

enum Choice {
    Enter(Entry),
    Show(Overlay),
    Quit,
}

/// Where a tile and its contents are.
struct TileLayout {
    card: Rect,
    picture: Rect,
    name: Rect,
    buttons: Rect,
}

pub fn plugin(app: &mut App) {
    let on_screen =
        (gather_tiles.pipe(offer_tiles).in_set(Step::Offer), (place_art, write_names).in_set(Step::Show));
    app.add_systems(Update, note_last_played.in_set(Step::Act).run_if(state_changed::<Scene>))
        .add_systems(Update, on_screen.run_if(in_state(Scene::WELCOME)));
}

fn lay_out(games: Games, area: Rect) -> impl Iterator<Item = (&'static Game, TileLayout)> {
    let pitch = (area.width() + BETWEEN_TILES) / games.len() as f32;
    let width = (pitch - BETWEEN_TILES - 32.0).min(WIDEST_BUTTONS);
    (0..).zip(games.0).map(move |(place, game): (u8, _)| {
        let corner = area.min + vec2(pitch * f32::from(place), 0.0);
        let card = Rect::from_min_size(corner, vec2(pitch - BETWEEN_TILES, area.height()));
        let at = |down: f32, size| Rect::from_center_size(card.center_top() + vec2(0.0, down), size);
        let picture = at(150.0, Vec2::splat(WIDEST_PICTURE.min(0.9 * width)));
        (
            game,
            TileLayout {
                card,
                picture,
                name: at(316.0, vec2(width, 40.0)),
                buttons: at(403.0, vec2(width, 104.0)),
            },
        )
    })
}

/// Each tile's card and picture.
pub fn pieces(games: Games, area: Rect, settings: &store::Settings) -> Vec<Piece> {
    let of_tile = |(game, tile): (&Game, TileLayout)| {
        let card = Piece::new(Picture::file("welcome/tile"), tile.card, Layer::Furniture);
        [card].into_iter().chain((game.picture)(tile.picture, settings))
    };
    lay_out(games, area).flat_map(of_tile).collect()
}

fn place_art(layout: Layout, games: Res<Games>, settings: Res<Settings>, mut pool: PiecePool) {
    pool.show(pieces(*games, layout.rect(TILES), &settings));
}

fn write_names(mut screen: Screen, games: Res<Games>) {
    let title = screen.text.get("parlour");
    screen.write("title", &title, theme::serif(72.0), CREAM);
    for (game, TileLayout { name, .. }) in lay_out(*games, screen.layout.rect(TILES)) {
        screen.pane_at(game.name, name, |pane| {
            pane.write_centred(name, &pane.text.get(game.name), theme::serif(28.0), CREAM)
        });
    }
}

fn gather_tiles(world: &World) -> Vec<Tile> {
    world.resource::<Games>().iter().map(|game| (game.tile)(world)).collect()
}

fn offer_tiles(
    In(tiles): In<Vec<Tile>>,
    mut screen: Screen,
    (games, settings): (Res<Games>, Res<Settings>),
    mut quit: ResMut<Quit>,
) {
    // The focus starts on the game that was played last, of those that can be continued.
    let under_way = tiles.iter().flat_map(|tile| tile.under_way.iter().copied());
    let home = under_way.max_by_key(|scene| settings.last_played.as_deref() == Some(scene.name));
    let home = home.or(games.scenes().nth(1));
    let choose = |button: Button<Entry>| {
        let is_home = button.action.message.is_none() && Some(button.action.scene) == home;
        button.home(is_home).map(Choice::Enter)
    };

    let guide =
        games.guides().next().map(|guide| Button::new("how-to-play", Choice::Show(Overlay::Guide(guide, 0))));
    let (mut footer, mut chosen) = (Vec::from_iter(guide), None);
    for ((game, layout), tile) in lay_out(*games, screen.layout.rect(TILES)).zip(tiles) {
        let rows = tile.rows.map(|row| row.into_iter().map(choose).collect());
        chosen =
            screen.pane_at(game.name, layout.buttons, |pane| pane.rows_at(layout.buttons, rows)).or(chosen);
        footer.extend(tile.in_footer.map(choose));
    }
    footer.extend([
        Button::new("settings", Choice::Show(Overlay::Settings)),
        Button::new("quit", Choice::Quit),
    ]);
    match screen.buttons("footer", footer).or(chosen) {
        Some(Choice::Enter(Entry { scene, message })) => {
            screen.send(message);
            screen.go_to(scene);
        }
        Some(Choice::Show(overlay)) => *screen.overlay = overlay,
        Some(Choice::Quit) => quit.is_wanted = true,
        None => {}
    }
}

fn note_last_played(scene: Res<State<Scene>>, mut settings: ResMut<Settings>) {
    if **scene != Scene::WELCOME {
        let last_played = Some(scene.name.into());
        settings.set_if_neq(Settings(store::Settings { last_played, ..settings.0.clone() }));
    }
}
