//! The Welcome screen: a tile for each game that is registered.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2};

use crate::app::shell::core::{Layer, Layout, Picture, Piece, PiecePool, Quit, Scene, Settings, Step};
use crate::app::shell::registry::{Entry, Game, Games, Tile};
use crate::app::shell::ui::{Button, Grid, Navigate, Overlay, Screen, buttons, column, heading, row_of};
use crate::store;

/// The part of the scene that the tiles share.
pub const TILES: &str = "tiles";
const BETWEEN_TILES: f32 = 26.0;
/// Of a tile's height.
const PICTURE_SHARE: f32 = 0.6;

enum Choice {
    Enter(Entry),
    Open(Overlay),
    Quit,
}

pub fn plugin(app: &mut App) {
    let on_screen = (gather_tiles.pipe(show_tiles).in_set(Step::Panels), place_art.in_set(Step::Show));
    app.add_systems(Update, note_last_played.in_set(Step::Act).run_if(state_changed::<Scene>))
        .add_systems(Update, on_screen.run_if(in_state(Scene::WELCOME)));
}

/// Each game's card. These are sprites, which are rendered before there is any text to lay out.
fn cards(games: Games, area: Rect) -> impl Iterator<Item = (&'static Game, Rect)> {
    let margin = Vec2::X * BETWEEN_TILES / 2.0;
    let grid = Grid { rect: area.expand2(margin), cells: IVec2::new(games.len() as i32, 1) };
    games.0.iter().zip(0..).map(move |(game, place)| (game, grid.cell(IVec2::new(place, 0)).shrink2(margin)))
}

/// Each tile's card and picture.
pub fn pieces(games: Games, area: Rect, settings: &store::Settings) -> Vec<Piece> {
    let of_tile = |(game, card): (&Game, Rect)| {
        let top = card.split_top_bottom_at_fraction(PICTURE_SHARE).0;
        let square =
            Rect::from_center_size(top.center(), Vec2::splat(0.86 * top.height().min(0.94 * top.width())));
        let background = Piece::new(Picture::file("welcome/tile"), card, Layer::Furniture);
        [background].into_iter().chain((game.picture)(square, settings))
    };
    cards(games, area).flat_map(of_tile).collect()
}

fn place_art(layout: Layout, games: Res<Games>, settings: Res<Settings>, mut pool: PiecePool) {
    pool.show(pieces(*games, layout.rect(TILES), &settings));
}

fn gather_tiles(world: &World) -> Vec<Tile> {
    world.resource::<Games>().iter().map(|game| (game.tile)(world)).collect()
}

fn show_tiles(
    In(tiles): In<Vec<Tile>>,
    mut screen: Screen,
    games: Res<Games>,
    settings: Res<Settings>,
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
        games.guides().next().map(|guide| Button::new("how-to-play", Choice::Open(Overlay::Guide(guide, 0))));
    let (mut footer, mut chosen) = (Vec::from_iter(guide), None);
    screen.write("title", heading("parlour", 72.0).centred());
    for ((game, card), tile) in cards(*games, screen.layout.rect(TILES)).zip(tiles) {
        let rows = tile.rows.map(|row| buttons(row.into_iter().map(choose)));
        let contents =
            column![heading(game.name, 28.0).centred().grow(1.0), Vec::from(rows)].padding(16.0, 22.0);
        chosen =
            screen.panel_at(card.split_top_bottom_at_fraction(PICTURE_SHARE - 0.03).1, contents).or(chosen);
        footer.extend(tile.in_footer.map(choose));
    }
    footer.extend([
        Button::new("settings", Choice::Open(Overlay::Settings)),
        Button::new("quit", Choice::Quit),
    ]);
    match screen.panel("footer", row_of(footer)).or(chosen) {
        Some(Choice::Enter(Entry { scene, message })) => {
            screen.send(message);
            screen.send(Some(Navigate::To(scene).into()));
        }
        Some(Choice::Open(overlay)) => screen.send(Some(Navigate::Open(overlay).into())),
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
