//! The tiles of the games, and the buttons around them.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2};

use super::players::{self, PlayerAction};
use crate::app::shell::core::{
    BoxedMessage, Layer, Layout, Picture, Piece, PiecePool, Players, Quit, Settings,
};
use crate::app::shell::registry::{Entry, Game, Games, Tile};
use crate::app::shell::ui::{
    Button, Grid, Navigate, Overlay, Screen, button, buttons, column, column_of, heading, note, row_of,
    spacer,
};
use crate::store;

/// The part of the scene that the tiles share.
pub const TILES: &str = "tiles";
const BETWEEN_TILES: f32 = 26.0;
/// Of a tile's height.
const PICTURE_SHARE: f32 = 0.52;

#[derive(Clone)]
enum Choice {
    Enter(Entry),
    Send(BoxedMessage),
    Quit,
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

pub fn place_art(layout: Layout, games: Res<Games>, settings: Res<Settings>, mut pool: PiecePool) {
    pool.show(pieces(*games, layout.rect(TILES), &settings));
}

pub fn gather(world: &World) -> Vec<Tile> {
    world.resource::<Games>().iter().map(|game| (game.tile)(world)).collect()
}

pub fn show(
    In(tiles): In<Vec<Tile>>,
    mut screen: Screen,
    games: Res<Games>,
    settings: Res<Settings>,
    players: Res<Players>,
    mut quit: ResMut<Quit>,
) {
    // The focus starts on the game that was played last, of those that can be continued.
    let under_way = tiles.iter().flat_map(|tile| tile.under_way.iter().copied());
    let home = under_way.max_by_key(|scene| settings.last_played.as_deref() == Some(scene.name));
    let home = home.or(games.scenes().nth(1));
    let choose = |button: Button<Entry>| {
        let Entry { scene, message, host } = &button.action;
        let is_home = message.is_none() && host.is_none() && *scene == home;
        button.home(is_home).map(Choice::Enter)
    };
    let open = |name, overlay| button(name, Navigate::Open(overlay)).map(Choice::Send);
    let guide = games.guides().next().map(|guide| open("how-to-play", Overlay::Guide(guide, 0)));
    let (mut footer, mut chosen) = (Vec::from_iter(guide), None);

    screen.write("title", heading("parlour", 64.0));
    for ((game, card), tile) in cards(*games, screen.layout.rect(TILES)).zip(tiles) {
        let (pressed, mut others) =
            (Choice::Enter(tile.main.action.clone()), tile.others.into_iter().peekable());
        let rows = std::iter::from_fn(|| {
            others.peek()?;
            Some(buttons(others.by_ref().take(2).map(|link| choose(link).main(false).quiet())).height(40.0))
        });
        let face = column![spacer(), heading(game.name, 30.0).centred(), note(tile.progress).centred()];
        let contents = column![
            face.gap(2.0).grow(1.0).pressable(game.name, pressed),
            buttons([choose(tile.main)]).height(52.0),
            column_of(rows).gap(2.0).height(82.0),
        ];
        chosen = screen.panel_at(card, contents.gap(12.0).padding(16.0, 14.0)).or(chosen);
        footer.extend(tile.in_footer.into_iter().map(choose));
    }
    footer.extend([open("settings", Overlay::Settings), Button::new("quit", Choice::Quit)]);
    let footer = screen.panel("footer", row_of(footer.into_iter().map(Button::quiet)));
    let player = screen.panel("player", players::chip(&players, screen.text()).map(Choice::Send));
    match footer.or(player).or(chosen) {
        Some(Choice::Enter(Entry { scene, message, host })) => {
            screen.send(host.map(|host| PlayerAction::Visit(host).into()));
            screen.send(message);
            screen.send(scene.map(|scene| Navigate::To(scene).into()));
        }
        Some(Choice::Send(message)) => screen.send(Some(message)),
        Some(Choice::Quit) => quit.is_wanted = true,
        None => {}
    }
}
