//! The message catalogues, which every word on screen and in a review comes from.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use crate::store::Language;

pub use fluent_bundle::FluentValue as Value;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// Stands before the name of a message that is missing or lacks an argument, for tests to find.
pub const MISSING: char = '¤';

/// One language's messages.
pub struct Catalogue {
    language: Language,
    messages: FluentBundle<FluentResource>,
}

impl Default for Catalogue {
    fn default() -> Catalogue {
        Catalogue::new(Language::English)
    }
}

impl Catalogue {
    pub fn new(language: Language) -> Catalogue {
        let mut messages = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Direction marks would end up in the window's title.
        messages.set_use_isolating(false);
        for source in sources(language) {
            let file = FluentResource::try_new(source.to_owned()).expect("an embedded catalogue parses");
            messages.add_resource(file).expect("no message is given twice");
        }
        Catalogue { language, messages }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn has(&self, name: &str) -> bool {
        self.messages.has_message(name)
    }

    /// The message of this name.
    pub fn get(&self, name: &str) -> String {
        self.with(name, [])
    }

    /// The message of this name, with its variables filled in.
    pub fn with<const N: usize>(&self, name: &str, arguments: [(&str, Value); N]) -> String {
        let arguments = FluentArgs::from_iter(arguments);
        let mut errors = Vec::new();
        let pattern = self.messages.get_message(name).and_then(|message| message.value());
        match pattern.map(|pattern| self.messages.format_pattern(pattern, Some(&arguments), &mut errors)) {
            Some(text) if errors.is_empty() => text.into_owned(),
            _ => format!("{MISSING}{name}"),
        }
    }
}

/// The text of each of a language's files.
pub fn sources(language: Language) -> impl Iterator<Item = &'static str> {
    LOCALES.get_dir(language.code()).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

    use super::*;

    fn variables(pattern: &Pattern<&'static str>, found: &mut BTreeSet<&'static str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
            if let InlineExpression::VariableReference { id } = inline {
                found.insert(id.name);
            }
            if let Expression::Select { variants, .. } = expression {
                variants.iter().for_each(|variant| variables(&variant.value, found));
            }
        }
    }

    /// Each message's name, with the variables that it uses.
    fn outline(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let entries = sources(language).flat_map(|source| fluent_syntax::parser::parse(source).unwrap().body);
        let mut outline = BTreeMap::new();
        for entry in entries {
            if let Entry::Message(message) = entry {
                let found = outline.entry(message.id.name).or_default();
                // A sentence about a move is given every fact, and each language takes those that it needs.
                if !["why-", "purpose-"].iter().any(|start| message.id.name.starts_with(start)) {
                    variables(&message.value.unwrap(), found);
                }
            }
        }
        outline
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        let english = outline(Language::English);
        assert!(english["to-move"].contains("player"));
        for language in Language::ALL {
            let own = outline(language);
            let names = english.keys().chain(own.keys());
            let differing: BTreeSet<_> = names.filter(|&name| own.get(name) != english.get(name)).collect();
            assert_eq!(differing, BTreeSet::new(), "{language:?}");
        }
    }

    #[test]
    fn russian_names_the_two_card_tables() {
        let text = Catalogue::new(Language::Russian);
        assert_eq!([text.get("blackjack"), text.get("ochko")], ["Блэкджек (21)", "Очко (36 карт)"]);
    }
}
