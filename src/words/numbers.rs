//! Numbers and the system's errors, as the language writes them.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use super::Catalogue;

impl Catalogue {
    pub fn number(&self, number: impl Display) -> String {
        number.to_string().replace('.', &self.get("decimal-mark"))
    }

    /// Such as 36,685.
    pub fn grouped(&self, number: u64) -> String {
        let mut digits = number.to_string();
        for at in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert_str(at, &self.get("thousands-separator"));
        }
        digits
    }

    /// With a sign, unless it rounds to zero.
    pub fn signed(&self, value: f64, decimals: usize) -> String {
        let digits = format!("{:.decimals$}", value.abs());
        let sign = match digits.trim_matches(['0', '.']) {
            "" => "",
            _ if value < 0.0 => "−",
            _ => "+",
        };
        self.number(format_args!("{sign}{digits}"))
    }

    pub fn percent(&self, share: f64, decimals: usize) -> String {
        let number = self.signed(share * 100.0, decimals);
        self.with("percent", [("number", number.trim_start_matches('+').into())])
    }

    pub fn part_of(&self, part: u64, whole: u64) -> String {
        self.with("part-of", [("part", part.into()), ("whole", whole.into())])
    }

    /// A rarer cause is left in the system's own words.
    pub fn cause(&self, error: &io::Error) -> String {
        self.get(match error.kind() {
            ErrorKind::NotFound => "cause-not-found",
            ErrorKind::PermissionDenied => "cause-denied",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "cause-full",
            ErrorKind::ReadOnlyFilesystem => "cause-read-only",
            _ => return error.to_string(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Language;

    #[test]
    fn numbers_have_a_sign_unless_they_round_to_zero_and_a_comma_in_russian() {
        let written = |language| [0.26, -1.5, -0.04].map(|value| Catalogue::new(language).signed(value, 1));
        assert_eq!(written(Language::English), ["+0.3", "−1.5", "0.0"]);
        assert_eq!(written(Language::Russian), ["+0,3", "−1,5", "0,0"]);
    }
}
