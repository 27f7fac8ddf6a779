//! The elements that are only words: lines, headings, paragraphs and figures.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Align2};

use super::element::{Element, row};
use super::flex::Node;
use super::theme::{self, BODY, MUTED, SMALL, Tone};
use super::typeset::{Flow, Run, Words};
use crate::app::shell::input::Role;

/// One line. If it is too long it shrinks a little, and is then cut short.
pub fn line<'a, A: 'a>(words: impl Into<Words>) -> Element<'a, A> {
    label(words.into(), Flow::Line, Role::Text)
}

/// A small, quiet line.
pub fn caption<'a, A: 'a>(words: impl Into<Words>) -> Element<'a, A> {
    line(words).type_size(SMALL).colour(MUTED)
}

pub fn heading<'a, A: 'a>(words: impl Into<Words>, size: f32) -> Element<'a, A> {
    label(words.into(), Flow::Line, Role::Heading).styled(|run| run.font = theme::serif(size))
}

/// Text that wraps.
pub fn paragraph<'a, A: 'a>(words: impl Into<Words>) -> Element<'a, A> {
    label(words.into(), Flow::Wraps, Role::Text)
}

/// A small, quiet paragraph.
pub fn note<'a, A: 'a>(words: impl Into<Words>) -> Element<'a, A> {
    paragraph(words).type_size(SMALL).colour(MUTED)
}

/// A name on the left, and its value on the right.
pub fn figure<'a, A: 'a>(name: impl Into<Words>, value: String) -> Element<'a, A> {
    row![caption(name), line(value).strong().type_size(SMALL).right()]
}

fn label<'a, A: 'a>(words: Words, flow: Flow, role: Role) -> Element<'a, A> {
    Element::new(Node { run: Some(Run::new(words, flow)), ..Node::default() }, move |pane, node| {
        let run = node.run.as_ref().filter(|run| !run.string.is_empty())?;
        pane.add(run.widget(role, node.rect));
        if run.flow == Flow::Line {
            let align = Align2([run.align, Align::Center]);
            pane.draw_line(
                node.rect,
                align,
                &run.string,
                run.scaled_font.clone(),
                run.tone.on(pane.painter()),
            );
        } else {
            let mut galley = run.wrap(pane.painter(), node.rect.width());
            if run.align != Align::Min {
                galley = pane.painter().layout_job(LayoutJob { halign: run.align, ..(*galley.job).clone() });
            }
            let corner = Align2([run.align, Align::Min]).pos_in_rect(&node.rect);
            pane.painter().galley(corner, galley, run.tone.on(pane.painter()));
        }
        None
    })
}

impl<'a, A: 'a> Element<'a, A> {
    pub fn colour(self, tone: impl Into<Tone>) -> Self {
        self.styled(|run| run.tone = tone.into())
    }

    pub fn type_size(self, size: f32) -> Self {
        self.styled(|run| run.font.size = size)
    }

    pub fn strong(self) -> Self {
        self.styled(|run| run.font.family = theme::strong(BODY).family)
    }

    pub fn right(self) -> Self {
        self.styled(|run| run.align = Align::Max)
    }

    pub fn centred(self) -> Self {
        self.styled(|run| run.align = Align::Center)
    }

    /// Goes on to another line where it would shrink.
    pub fn wrapping(self) -> Self {
        self.styled(|run| run.flow = Flow::Wraps)
    }

    /// Keeps room for so many lines, so that what follows a paragraph stays put as it changes.
    pub fn lines(self, count: u8) -> Self {
        self.styled(|run| run.least_lines = count)
    }

    /// All its words keep their colours of the dark theme, for a ground that is dark in both.
    pub fn on_dark_ground(mut self) -> Self {
        fn darken(node: &mut Node) {
            node.run.iter_mut().for_each(|run| run.tone = run.tone.dark.into());
            node.children.iter_mut().for_each(darken);
        }
        darken(&mut self.node);
        self
    }

    fn styled(mut self, change: impl FnOnce(&mut Run)) -> Self {
        self.node.run.as_mut().map(change);
        self
    }
}
