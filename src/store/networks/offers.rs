//! The official networks that Parlour can download.

use std::env;

/// A network that KataGo's authors publish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What `network get` and `--network` take.
    pub name: &'static str,
    /// What it is good for. The window has its own words, by the name.
    pub purpose: &'static str,
    /// Rounded.
    pub megabytes: u64,
    pub licence: &'static str,
    /// Its file's name, there and here.
    pub file: &'static str,
    /// The address of the folder that has the file.
    pub source: String,
    pub sha256: String,
}

impl Offer {
    /// The one that a review offers, since its first look already beats the embedded network's search.
    pub const JUDGE: &str = "b10c384h6nbttflrs";

    /// The one that imitates people, and is no judge.
    pub const HUMAN_STYLE: &str = "b18c384nbt-humanv0";

    /// The quickest first. `PARLOUR_MIRROR` may give the address of one folder that has all their files.
    pub fn official() -> Vec<Offer> {
        let source = |usual: &str| env::var("PARLOUR_MIRROR").unwrap_or_else(|_| usual.into());
        vec![
            Offer {
                name: "g170e-b10c128",
                purpose: "Quick, and a strong amateur with search",
                megabytes: 11,
                licence: "CC0",
                file: "g170e-b10c128-s1141046784-d204142634.bin.gz",
                source: source("https://katagoarchive.org/g170/neuralnets"),
                sha256: "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04".into(),
            },
            Offer {
                name: Offer::JUDGE,
                purpose: "A transformer, far stronger and slower",
                megabytes: 38,
                licence: "MIT-style",
                file: "b10c384h6nbttflrs.bin.gz",
                source: source("https://github.com/lightvector/KataGo/releases/download/v1.17.1"),
                sha256: "0ba27eced5180b3e3d0b898b280c541112989765e789d1eb6cd0d31b2b2c1229".into(),
            },
            Offer {
                name: "kata1-b18c384nbt",
                purpose: "Beyond any person, for a graphics card",
                megabytes: 98,
                licence: "MIT-style",
                file: "kata1-b18c384nbt-s9996604416-d4316597426.bin.gz",
                source: source("https://media.katagotraining.org/uploaded/networks/models/kata1"),
                sha256: "9d7a6afed8ff5b74894727e156f04f0cd36060a24824892008fbb6e0cba51f1d".into(),
            },
            Offer {
                name: Offer::HUMAN_STYLE,
                purpose: "Plays like people of any rank, for --human-network",
                megabytes: 99,
                licence: "MIT-style",
                file: "b18c384nbt-humanv0.bin.gz",
                source: source("https://github.com/lightvector/KataGo/releases/download/v1.15.0"),
                sha256: "637746e44f0efe00ad1245a50aa9bbf0716efe364c43965ead97bd6835d84ab5".into(),
            },
        ]
    }

    pub fn address(&self) -> String {
        format!("{}/{}", self.source.trim_end_matches('/'), self.file)
    }
}
