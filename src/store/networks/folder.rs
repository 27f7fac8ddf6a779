//! The folder that downloaded networks are kept in.

use std::fs;
use std::path::{Path, PathBuf};

use super::offers::Offer;

/// How the name of a network's file ends.
const ENDINGS: [&str; 4] = [".bin.gz", ".txt.gz", ".bin", ".txt"];

/// `networks` in the data folder, with the networks that can be downloaded into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NetworkFolder {
    pub path: PathBuf,
    pub offers: Vec<Offer>,
}

impl NetworkFolder {
    pub fn within(data_folder: &Path) -> NetworkFolder {
        NetworkFolder { path: data_folder.join("networks"), offers: Offer::official() }
    }

    pub fn offer(&self, name: &str) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.name == name)
    }

    /// Where an offer's file is, once it has been downloaded.
    pub fn path_of(&self, offer: &Offer) -> PathBuf {
        self.path.join(offer.file)
    }

    /// Where its first part is, while a download is under way or broken off.
    pub fn partial_path_of(&self, offer: &Offer) -> PathBuf {
        self.path_of(offer).with_added_extension("part")
    }

    /// The name and path of each network here: the offers in their order, and then any that were put here by hand.
    pub fn at_hand(&self) -> Vec<(String, PathBuf)> {
        let named = |entry: fs::DirEntry| {
            let file = entry.file_name().into_string().ok().filter(|_| entry.path().is_file())?;
            let stem = ENDINGS.iter().find_map(|ending| file.strip_suffix(ending))?;
            let place = self.offers.iter().position(|offer| offer.file == file);
            let name = place.map_or(stem, |place| self.offers[place].name);
            Some((place.unwrap_or(usize::MAX), name.to_owned(), entry.path()))
        };
        let mut found: Vec<_> =
            fs::read_dir(&self.path).into_iter().flatten().flatten().filter_map(named).collect();
        found.sort();
        found.into_iter().map(|(_, name, path)| (name, path)).collect()
    }
}
