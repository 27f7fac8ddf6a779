//! The stage: the area that scenes are laid out in, scaled and centred to fit the window.

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy_egui::egui::{self, Pos2, Rect, vec2};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use super::settings::Settings;

/// The window's, before the system scales it.
pub const FIRST_SIZE: UVec2 = UVec2::new(1280, 800);
/// The stage's size in points. Its width follows the window between 4:3 and 16:10.
pub const HEIGHT: f32 = 800.0;
pub const WIDEST: f32 = 1280.0;
const NARROWEST: f32 = HEIGHT * 4.0 / 3.0;
const MOST_OVERHANG: f32 = 300.0;
/// The interface scales that the layouts have room for, in percent.
pub const SCALES: [u8; 4] = [90, 100, 115, 130];
/// Under this, text would shrink to no pixels at all, so a tiny window crops the stage instead.
const SMALLEST_SCALE: f32 = 0.25;

/// How the stage lies in the window.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// Physical pixels to a point.
    pub scale: f32,
    /// The whole window, in points.
    pub window: Rect,
    pub rect: Rect,
    /// The interface scale, for type and dialogs. Boards and tables already fill the stage.
    pub zoom: f32,
}

impl Default for Stage {
    fn default() -> Stage {
        Stage::fitting(FIRST_SIZE, 100)
    }
}

impl Stage {
    fn fitting(pixels: UVec2, percent: u8) -> Stage {
        let pixels = pixels.max(UVec2::ONE).as_vec2();
        let scale = (pixels.x / NARROWEST).min(pixels.y / HEIGHT).max(SMALLEST_SCALE);
        let window = Rect::from_min_size(Pos2::ZERO, vec2(pixels.x, pixels.y) / scale);
        let size = vec2(window.width().clamp(NARROWEST, WIDEST), HEIGHT);
        Stage {
            scale,
            window,
            rect: Rect::from_center_size(window.center(), size),
            zoom: f32::from(percent.clamp(SCALES[0], SCALES[SCALES.len() - 1])) / 100.0,
        }
    }

    /// From 0 on the widest stage to 1 on the narrowest.
    pub fn narrowness(&self) -> f32 {
        (WIDEST - self.rect.width()) / (WIDEST - NARROWEST)
    }

    /// How far the window reaches past either side, as far as a scene may use that.
    pub fn overhang(&self) -> f32 {
        ((self.window.width() - WIDEST) / 2.0).clamp(0.0, MOST_OVERHANG).floor()
    }

    /// Carries each edge that touches the stage's own out to the window's.
    pub fn bleed(&self, rect: Rect) -> Rect {
        let (inner, window) = (self.rect.shrink(1.0), self.window);
        let edge = |touches: bool, far: f32, own: f32| if touches { far } else { own };
        Rect::from_x_y_ranges(
            edge(rect.min.x < inner.min.x, window.min.x, rect.min.x)
                ..=edge(rect.max.x > inner.max.x, window.max.x, rect.max.x),
            edge(rect.min.y < inner.min.y, window.min.y, rect.min.y)
                ..=edge(rect.max.y > inner.max.y, window.max.y, rect.max.y),
        )
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn_camera)
        .add_systems(
            PreUpdate,
            (limit_window, fit_stage)
                .chain()
                .after(EguiPreUpdateSet::InitContexts)
                .before(EguiPreUpdateSet::ProcessInput),
        );
}

fn spawn_camera(mut commands: Commands) {
    // All art is drawn with smooth edges already, and multisampling would halve a slow machine's frame rate.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, EguiContext::default()));
}

/// A window is one texture, and the renderer gives up on one that is larger than the adapter allows.
fn limit_window(mut window: Single<&mut Window>, device: Option<Res<RenderDevice>>) {
    let most = device.map_or(u32::MAX, |device| device.limits().max_texture_dimension_2d);
    let size = window.physical_size().min(UVec2::splat(most));
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

/// Makes a world unit one physical pixel, and an egui point one stage point.
fn fit_stage(
    window: Single<&Window>,
    settings: Res<Settings>,
    mut stage: ResMut<Stage>,
    camera: Single<(&mut Projection, &mut EguiContext, &mut EguiInput)>,
) {
    let (mut projection, mut context, mut input) = camera.into_inner();
    if stage.set_if_neq(Stage::fitting(window.physical_size(), settings.interface_scale))
        || projection.is_added()
    {
        let egui::Vec2 { x: width, y: height } = stage.window.size() * stage.scale;
        *projection = Projection::Orthographic(OrthographicProjection {
            scaling_mode: ScalingMode::Fixed { width: width.round(), height: height.round() },
            ..OrthographicProjection::default_2d()
        });
    }
    context.get_mut().options_mut(|options| options.zoom_factor = stage.scale / window.scale_factor());
    input.screen_rect = Some(stage.window);
}
