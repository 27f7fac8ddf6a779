//! The palette and the type.

use bevy_egui::egui::{self, Color32, FontFamily, FontId, Painter, Rect, Stroke, StrokeKind, vec2};

pub const CREAM: Color32 = Color32::from_rgb(0xf4, 0xea, 0xd6);
pub const MUTED: Color32 = Color32::from_rgb(0xab, 0xa0, 0x8e);
pub const FAINT: Color32 = Color32::from_rgb(0x90, 0x87, 0x79);
pub const GOLD: Color32 = Color32::from_rgb(0xe0, 0xb2, 0x5a);
pub const RED: Color32 = Color32::from_rgb(0xf8, 0x76, 0x6c);
pub const GREEN: Color32 = Color32::from_rgb(0x6f, 0xcf, 0x97);
pub const BLUE: Color32 = Color32::from_rgb(0x7c, 0xc4, 0xd6);
pub const INK: Color32 = Color32::from_rgb(0x22, 0x1a, 0x0e);
pub const NIGHT: Color32 = Color32::from_rgb(0x0e, 0x0c, 0x0a);
pub const PANEL: Color32 = Color32::from_rgb(0x22, 0x1e, 0x1b);
pub const RAISED: Color32 = Color32::from_rgb(0x33, 0x2d, 0x27);
pub const HOVERED: Color32 = Color32::from_rgb(0x48, 0x3f, 0x35);

pub const RADIUS: f32 = 10.0;
pub const GAP: f32 = 9.0;
pub const HINT_BAR: f32 = 44.0;
/// What a line may shrink to for want of room.
pub const SMALLEST: f32 = 15.0;
/// 12 pixels in an 800×600 window.
pub const SMALL: f32 = 16.0;
pub const BODY: f32 = 17.0;

pub(super) const STRONG: &str = "strong";
pub(super) const SERIF: &str = "serif";

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

pub fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SERIF.into()))
}

/// The pale ring that marks the focus.
pub fn focus_ring(painter: &Painter, rect: Rect, radius: f32) {
    painter.rect_stroke(rect.expand(3.0), radius + 3.0, Stroke::new(2.0, CREAM), StrokeKind::Outside);
}

pub(super) fn apply(context: &egui::Context) {
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.animation_time = 0.0;
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.interaction.selectable_labels = false;
        // A click beside a control must not be taken for one on it.
        style.interaction.interact_radius = 0.0;
        style.visuals.override_text_color = Some(CREAM);
        style.visuals.selection.bg_fill = GOLD.gamma_multiply(0.4);
        style.visuals.selection.stroke.color = CREAM;
        // A blinking cursor would keep the window awake.
        style.visuals.text_cursor.blink = false;
        style.visuals.text_cursor.stroke = Stroke::new(2.0, GOLD);
    });
}
