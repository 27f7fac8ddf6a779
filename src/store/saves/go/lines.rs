//! A long text as a JSON list of its lines, so that a person can read it.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A text that is stored as a list of strings. Every line of it ends in a line feed.
pub struct Lines(pub String);

impl Serialize for Lines {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.split_terminator('\n'))
    }
}

impl<'de> Deserialize<'de> for Lines {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Lines, D::Error> {
        deserializer.deserialize_seq(Lines(String::new()))
    }
}

/// Joins the lines as they come: a list of millions of strings would take many times the file's size.
impl<'de> Visitor<'de> for Lines {
    type Value = Lines;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of lines")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut lines: A) -> Result<Lines, A::Error> {
        while let Some(line) = lines.next_element::<String>()? {
            self.0.extend([&line, "\n"]);
        }
        Ok(self)
    }
}
