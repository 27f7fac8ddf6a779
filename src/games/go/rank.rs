//! Kyu and dan ranks.

use std::fmt;
use std::ops::RangeInclusive;

/// From 30 kyu to 9 dan. The stronger is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(i8);

impl Rank {
    const LOWEST: Rank = Rank::kyu(30);
    const HIGHEST: Rank = Rank::dan(9);
    pub const RATINGS: RangeInclusive<f32> = Rank::LOWEST.rating()..=Rank::HIGHEST.rating();

    pub const fn kyu(number: i8) -> Rank {
        Rank(1 - number)
    }

    pub const fn dan(number: i8) -> Rank {
        Rank(number)
    }

    /// From the weakest up.
    pub fn all() -> impl Iterator<Item = Rank> {
        (Rank::LOWEST.0..=Rank::HIGHEST.0).map(Rank)
    }

    /// Reads `8k` or `1d`, in either case.
    pub fn from_name(name: &str) -> Option<Rank> {
        Rank::all().find(|rank| rank.to_string().eq_ignore_ascii_case(name))
    }

    /// Reads a rank as servers write it, such as `8k?`, `2 dan`, `5级` or `3p`. A professional counts as 9 dan.
    pub fn from_record(text: &str) -> Option<Rank> {
        let text = text.trim();
        let (digits, rest) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit())?);
        let number = f32::from(digits.parse::<u8>().ok()?);
        match rest.trim_start().chars().next()?.to_ascii_lowercase() {
            'k' | '级' | '級' | '급' => Some(Rank::nearest(1.0 - number)),
            'd' | '段' | '단' => Some(Rank::nearest(number)),
            'p' => Some(Rank::HIGHEST),
            _ => None,
        }
    }

    /// The ranks by which it is stronger than 1 kyu.
    pub const fn rating(self) -> f32 {
        self.0 as f32
    }

    pub fn nearest(rating: f32) -> Rank {
        Rank(rating.round() as i8).clamp(Rank::LOWEST, Rank::HIGHEST)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            dan @ 1.. => write!(formatter, "{dan}d"),
            below => write!(formatter, "{}k", 1 - below),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_dan_follows_one_kyu_and_nothing_lies_beyond_the_ends() {
        let names = [-99.0, -7.4, 0.4, 0.6, 99.0].map(|rating| Rank::nearest(rating).to_string());
        assert_eq!(names, ["30k", "8k", "1k", "1d", "9d"]);
        assert_eq!(["8K", "1d"].map(Rank::from_name), [Some(Rank::kyu(8)), Some(Rank::dan(1))]);
        assert_eq!(["0k", "0d", "31k", "10d", "-1k", "1p", "k", ""].map(Rank::from_name), [None; 8]);
    }

    #[test]
    fn a_rank_is_read_as_servers_write_it() {
        let read = ["8k?", " 2 dan", "5级", "3p", "40K", "?", "12", "1x"].map(Rank::from_record);
        let known = [Rank::kyu(8), Rank::dan(2), Rank::kyu(5), Rank::dan(9), Rank::kyu(30)].map(Some);
        assert_eq!(read[..], [&known[..], &[None; 3]].concat());
    }
}
