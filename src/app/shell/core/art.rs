//! Art: SVG, from `assets/art` or drawn by code, rendered at the size it is shown.

use std::any::TypeId;
use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock};

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use crate::store::{self, BoardStyle, Felt, Theme};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The folders of `assets/art/skins` whose files stand in for the usual ones.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Skins {
    pub theme: Theme,
    pub board: BoardStyle,
    pub felt: Felt,
}

impl Skins {
    pub fn of(&store::Settings { theme, board, felt, .. }: &store::Settings) -> Skins {
        Skins { theme, board, felt }
    }

    /// The text of a file in `assets/art`.
    pub fn read(self, path: &str) -> Option<&'static str> {
        let skins = [self.theme.name(), self.board.name(), self.felt.name()];
        let own = skins.into_iter().find_map(|skin| FILES.get_file(format!("skins/{skin}/{path}")));
        own.or(FILES.get_file(path))?.contents_utf8()
    }
}

/// Something that can be written as SVG. `<image href="…">` in it names a file in `assets/art`.
pub trait Drawing: Send + Sync + 'static {
    /// The picture for this many pixels, which it is then stretched to fill.
    fn svg(&self, pixels: UVec2, skins: Skins) -> String;

    /// The pixels that are worth rendering, to show it at this size.
    fn resolution(&self, shown: UVec2) -> UVec2 {
        shown
    }
}

/// A file in `assets/art`, named without its ending.
#[derive(Hash)]
pub struct File(pub Cow<'static, str>);

impl Drawing for File {
    fn svg(&self, _: UVec2, skins: Skins) -> String {
        skins.read(&format!("{}.svg", self.0)).unwrap_or_default().to_owned()
    }

    /// A backdrop has no edges to keep sharp, and a 4K one would be slow to render.
    fn resolution(&self, shown: UVec2) -> UVec2 {
        if self.0.starts_with("backdrops/") { UVec2::new(640, 400) } else { shown }
    }
}

/// A drawing that can be compared and cached.
#[derive(Clone)]
pub struct Picture {
    pub key: u64,
    pub(super) drawing: Arc<dyn Drawing>,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Picture) -> bool {
        self.key == other.key
    }
}

impl Picture {
    /// Drawings that hash alike are rendered once.
    pub fn of<D: Drawing + Hash>(drawing: D) -> Picture {
        let mut hasher = DefaultHasher::new();
        (TypeId::of::<D>(), &drawing).hash(&mut hasher);
        Picture { key: hasher.finish(), drawing: Arc::new(drawing) }
    }

    /// A file in `assets/art`, named without its ending.
    pub fn file(name: impl Into<Cow<'static, str>>) -> Picture {
        Picture::of(File(name.into()))
    }

    /// Its pixels, with their colours multiplied by their alpha.
    pub fn pixmap(&self, pixels: UVec2, skins: Skins) -> Result<tiny_skia::Pixmap> {
        let mut options =
            usvg::Options { font_family: "DejaVu Sans".into(), fontdb: FONTS.clone(), ..default() };
        options.image_href_resolver.resolve_string = Box::new(move |path, options| {
            usvg::Tree::from_str(skins.read(path)?, options).ok().map(usvg::ImageKind::SVG)
        });
        let tree = usvg::Tree::from_str(&self.drawing.svg(pixels, skins), &options)?;
        let mut pixmap = tiny_skia::Pixmap::new(pixels.x, pixels.y).ok_or("a picture of no size")?;
        let stretch = pixels.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
        resvg::render(&tree, tiny_skia::Transform::from_scale(stretch.x, stretch.y), &mut pixmap.as_mut());
        Ok(pixmap)
    }

    pub fn render(&self, pixels: UVec2, skins: Skins) -> Result<Image> {
        let pixmap = self.pixmap(pixels, skins)?;
        let straight = pixmap.pixels().iter().map(tiny_skia::PremultipliedColorU8::demultiply);
        Ok(Image::new(
            Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 },
            TextureDimension::D2,
            straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        ))
    }
}

static FONTS: LazyLock<Arc<usvg::fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_data(dejavu::sans_condensed::bold().to_vec());
    Arc::new(fonts)
});

#[cfg(test)]
mod tests {
    use super::*;

    fn files(folder: &'static Dir) -> Vec<&'static include_dir::File<'static>> {
        folder.files().chain(folder.dirs().flat_map(files)).collect()
    }

    #[test]
    fn every_file_draws_something_and_finds_what_it_includes() {
        for file in files(&FILES) {
            let name = file.path().with_extension("").to_string_lossy().into_owned();
            let image = Picture::of(File(name.clone().into())).render(UVec2::splat(32), default()).unwrap();
            assert!(image.data.unwrap().iter().any(|&byte| byte > 0), "{name} is blank");
            for link in file.contents_utf8().unwrap().split("<image href=\"").skip(1) {
                assert!(
                    Skins::default().read(link.split('"').next().unwrap()).is_some(),
                    "{name} has a broken link"
                );
            }
        }
    }
}
