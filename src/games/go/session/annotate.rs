//! Comments, game details, marks and set-up stones.

use std::collections::{BTreeMap, HashSet};

use super::Session;
use crate::games::go::record::{Field, Mark, MoveAnnotation, Properties, value};
use crate::games::go::{BadScore, Colour, Komi, Point};

impl Session {
    /// The current node's comment, which may be empty.
    pub fn comment(&self) -> String {
        self.properties().text("C").unwrap_or_default()
    }

    pub fn set_comment(&mut self, text: &str) {
        self.edit(|session| session.change_node(session.node(), |node| node.set_text("C", text)));
    }

    /// Says what the current node's move is, or with `None` nothing.
    pub fn set_move_annotation(&mut self, annotation: Option<MoveAnnotation>) {
        if self.properties().mover().is_some() {
            self.edit(|session| {
                session.change_node(session.node(), |node| node.set_move_annotation(annotation))
            });
        }
    }

    /// A detail of the game, which may be empty.
    pub fn detail(&self, field: Field) -> String {
        self.record().detail(field).unwrap_or_default()
    }

    /// One edit. Empty text removes a detail. Only a komi can be refused, and then nothing is changed.
    pub fn set_details(&mut self, details: &[(Field, impl AsRef<str>)]) -> Result<(), BadScore> {
        let written = details.iter().map(|(field, text)| match (*field, text.as_ref()) {
            (Field::Komi, text) if !text.trim().is_empty() => {
                Ok((*field, self.record().komi_text(text.parse::<Komi>()?)))
            }
            (field, text) => Ok((field, text.to_owned())),
        });
        let written = written.collect::<Result<Vec<_>, BadScore>>()?;
        self.edit(|session| written.iter().for_each(|(field, text)| session.write_detail(*field, text)));
        Ok(())
    }

    /// The current node's marks and labels.
    pub fn marks(&self) -> BTreeMap<Point, Mark> {
        self.properties().marks(self.size())
    }

    /// Replaces whatever is on `point`. `None` or an empty label erases it.
    pub fn set_mark(&mut self, point: Point, mark: Option<Mark>) {
        let (size, mark) = (self.size(), mark.filter(|mark| *mark != Mark::Label(String::new())));
        if size.contains(point) {
            self.edit(|session| {
                session.change_node(session.node(), |node| node.set_mark(size, point, mark.as_ref()));
            });
        }
    }

    /// Puts `mark` on `point`, or erases one of its kind. Any two labels are of one kind.
    pub fn toggle_mark(&mut self, point: Point, mark: Mark) {
        let kind = std::mem::discriminant;
        let is_there = self.marks().get(&point).is_some_and(|there| kind(there) == kind(&mark));
        self.set_mark(point, (!is_there).then_some(mark));
    }

    /// The first label of A to Z, AA, AB and so on that the current node lacks.
    pub fn next_letter(&self) -> Mark {
        self.first_free_label(|index| {
            let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
            (index / 26).checked_sub(1).map(letter).into_iter().chain([letter(index)]).collect()
        })
    }

    /// The first label of 1, 2, 3 and so on that the current node lacks.
    pub fn next_number(&self) -> Mark {
        self.first_free_label(|index| (index + 1).to_string())
    }

    /// Sets up a stone, or with `None` erases one. Nothing is captured.
    pub fn set_stone(&mut self, point: Point, stone: Option<Colour>) {
        let size = self.size();
        if !size.contains(point) || self.game().board().get(point) == stone {
            return;
        }
        self.set_up(|session| {
            let node = session.node();
            for (name, _) in value::SET_UP {
                session.change_node(node, |node| node.set_listed(name, size, point, false));
            }
            // The point is now as the node found it, which may be what is wanted.
            session.step_to(node);
            let differs = session.game().board().get(point) != stone;
            for (name, left) in value::SET_UP {
                session
                    .change_node(node, |node| node.set_listed(name, size, point, differs && left == stone));
            }
        });
    }

    /// Gives `colour` the turn, as a set-up edit.
    pub fn set_to_play(&mut self, colour: Colour) {
        if self.game().to_play() != colour {
            self.set_up(|session| {
                session.change_node(session.node(), |node| node.set_text("PL", value::letter(colour)));
            });
        }
    }

    pub(super) fn write_detail(&mut self, field: Field, text: &str) {
        self.change_node(self.record().node_holding(field.property()), |node| {
            node.set_text(field.property(), text)
        });
    }

    /// SGF keeps set-up and moves in separate nodes, so `change` may be given a new one.
    fn set_up(&mut self, change: impl FnOnce(&mut Session)) {
        let is_live = self.is_live();
        self.edit(|session| {
            if session.properties().mover().is_some() || (session.is_at_end() && !is_live) {
                let node = session.add_child(Properties::default());
                session.step_to(node);
            }
            change(session);
            if is_live {
                session.end_game_at(session.node());
            }
        });
    }

    fn first_free_label(&self, label: impl Fn(usize) -> String) -> Mark {
        let used: HashSet<_> = self.marks().into_values().collect();
        let label = |index| Mark::Label(label(index));
        (0..used.len()).map(label).find(|mark| !used.contains(mark)).unwrap_or_else(|| label(used.len()))
    }
}
