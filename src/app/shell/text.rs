//! The message catalogue, which every word on screen comes from.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

pub use fluent_bundle::FluentValue as Value;

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales/en");

/// Stands before the name of a message that is missing or lacks an argument, for tests to find.
pub const MISSING: char = '¤';

#[derive(Resource)]
pub struct Text(FluentBundle<FluentResource>);

impl Default for Text {
    fn default() -> Text {
        let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
        // Direction marks would end up in the window's title.
        bundle.set_use_isolating(false);
        for source in ENGLISH.files().filter_map(|file| file.contents_utf8()) {
            let messages = FluentResource::try_new(source.to_owned()).expect("an embedded catalogue parses");
            bundle.add_resource(messages).expect("no message is given twice");
        }
        Text(bundle)
    }
}

impl Text {
    pub fn get(&self, name: &str) -> String {
        self.with(name, [])
    }

    pub fn with<const N: usize>(&self, name: &str, arguments: [(&str, Value); N]) -> String {
        let arguments = FluentArgs::from_iter(arguments);
        let mut errors = Vec::new();
        let pattern = self.0.get_message(name).and_then(|message| message.value());
        match pattern.map(|pattern| self.0.format_pattern(pattern, Some(&arguments), &mut errors)) {
            Some(text) if errors.is_empty() => text.into_owned(),
            _ => format!("{MISSING}{name}"),
        }
    }
}
