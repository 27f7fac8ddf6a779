//! The palette and the type.

use bevy_egui::egui::{self, Color32, FontFamily, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};

use crate::store::Theme;

/// A colour in each of the two themes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    /// Also for the felt, which is dark in either theme.
    pub dark: Color32,
    pub light: Color32,
}

impl Tone {
    const fn new(dark: u32, light: u32) -> Tone {
        const fn colour(hex: u32) -> Color32 {
            let [_, red, green, blue] = hex.to_be_bytes();
            Color32::from_rgb(red, green, blue)
        }
        Tone { dark: colour(dark), light: colour(light) }
    }

    pub fn of(self, theme: Theme) -> Color32 {
        if theme == Theme::Dark { self.dark } else { self.light }
    }

    /// In the theme that this painter paints in.
    pub fn on(self, painter: &Painter) -> Color32 {
        if painter.ctx().theme() == egui::Theme::Dark { self.dark } else { self.light }
    }
}

/// The same in both themes.
impl From<Color32> for Tone {
    fn from(colour: Color32) -> Tone {
        Tone { dark: colour, light: colour }
    }
}

pub const TEXT: Tone = Tone::new(0xf4ead6, 0x2b2218);
pub const MUTED: Tone = Tone::new(0xaba08e, 0x5c5040);
pub const FAINT: Tone = Tone::new(0x908779, 0x6e6250);
pub const GOLD: Tone = Tone::new(0xe0b25a, 0x7d5000);
pub const RED: Tone = Tone::new(0xf8766c, 0xac261c);
pub const GREEN: Tone = Tone::new(0x6fcf97, 0x166638);
pub const BLUE: Tone = Tone::new(0x7cc4d6, 0x0f6078);
/// The main action's button, which is written on in [`INK`].
pub const MAIN: Tone = Tone::new(0xe0b25a, 0xe8b44e);
pub const INK: Color32 = Color32::from_rgb(0x22, 0x1a, 0x0e);

pub const WELL: Tone = Tone::new(0x0e0c0a, 0xfffdf8);
pub const PANEL: Tone = Tone::new(0x221e1b, 0xfbf6ea);
pub const DISABLED: Tone = Tone::new(0x221e1b, 0xefe8da);
pub const RAISED: Tone = Tone::new(0x332d27, 0xe6dac1);
pub const HOVERED: Tone = Tone::new(0x483f35, 0xd9c9a8);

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

/// The ring that marks the focus.
pub fn focus_ring(painter: &Painter, rect: Rect, radius: f32) {
    // The light theme's ring is dark, and needs a rim on the felt.
    let rim = Tone { dark: Color32::TRANSPARENT, ..PANEL }.on(painter);
    painter.rect_stroke(rect.expand(1.5), radius + 1.5, Stroke::new(5.0, rim), StrokeKind::Outside);
    painter.rect_stroke(
        rect.expand(3.0),
        radius + 3.0,
        Stroke::new(2.0, TEXT.on(painter)),
        StrokeKind::Outside,
    );
}

pub fn tick(painter: &Painter, centre: Pos2, colour: Color32) {
    let corners = [vec2(-4.5, 0.0), vec2(-1.5, 3.5), vec2(4.5, -3.5)].map(|corner| centre + corner);
    painter.line(corners.into(), Stroke::new(2.0, colour));
}

pub(super) fn apply(context: &egui::Context, theme: Theme) {
    context.set_theme(if theme == Theme::Dark { egui::Theme::Dark } else { egui::Theme::Light });
    let [text, gold] = [TEXT, GOLD].map(|tone| tone.of(theme));
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.animation_time = 0.0;
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.interaction.selectable_labels = false;
        // A click beside a control must not be taken for one on it.
        style.interaction.interact_radius = 0.0;
        style.visuals.override_text_color = Some(text);
        style.visuals.selection.bg_fill = MAIN.dark.gamma_multiply(0.4);
        style.visuals.selection.stroke.color = text;
        // A blinking cursor would keep the window awake.
        style.visuals.text_cursor.blink = false;
        style.visuals.text_cursor.stroke = Stroke::new(2.0, gold);
    });
}
