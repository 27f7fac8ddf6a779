//! A node while it is being read.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::games::go::record::{Properties, value};

type Values<'a> = Vec<Cow<'a, str>>;

/// Collects a node's properties, merging those that are repeated.
#[derive(Default)]
pub struct NodeBuilder<'a> {
    properties: Vec<(Cow<'a, str>, Values<'a>)>,
    index: BTreeMap<Cow<'a, str>, usize>,
}

impl<'a> NodeBuilder<'a> {
    pub fn is_empty(&self) -> bool {
        self.properties.is_empty()
    }

    /// Whether this property would be the node's second move, which shows that a `;` is missing.
    pub fn has_another_move(&self, name: &str, values: &Values) -> bool {
        let Some(colour) = value::mover(name) else { return false };
        self.index.contains_key(value::letter(!colour))
            || self.index.get(name).is_some_and(|&earlier| self.properties[earlier].1 != *values)
    }

    /// FF[4] allows a name once in a node, so a repeat adds its values to the first.
    pub fn add(&mut self, name: Cow<'a, str>, values: Values<'a>) {
        let Some(&earlier) = self.index.get(&name) else {
            self.index.insert(name.clone(), self.properties.len());
            return self.properties.push((name, values));
        };
        let earlier = &mut self.properties[earlier].1;
        if *earlier != values {
            earlier.extend(values);
        }
    }

    pub fn build(mut self) -> Properties {
        // Programs show only a comment's first value.
        if let Some(&comment) = self.index.get("C") {
            let values = &mut self.properties[comment].1;
            *values = vec![values.join("\n").into()];
        }
        Properties::from_raw(self.properties.iter().map(|(name, values)| (&**name, values)))
    }
}

/// Before FF[4], small letters in a name were only there for people: `SiZe` is `SZ`.
pub fn short_name(word: &str) -> Cow<'_, str> {
    if !word.contains(|letter: char| letter.is_ascii_lowercase()) {
        return word.into();
    }
    let capitals: String = word.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() { word.to_ascii_uppercase().into() } else { capitals.into() }
}
