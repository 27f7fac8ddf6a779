//! The folder of labelled positions that `parlour label` fills.

use std::path::{Path, PathBuf};
use std::{fs, io};

use zlib_rs::{DeflateConfig, ReturnCode, Strategy};

use super::file::replace;

/// The largest window, and 16 more to ask for gzip's header.
const GZIP_WINDOW_BITS: i32 = 15 + 16;
/// More than gzip's header and checksum take beyond zlib's.
const GZIP_OVERHEAD: usize = 32;

/// The shards of one seed. Those of other seeds may share the folder.
pub struct ShardFolder {
    folder: PathBuf,
    seed: u64,
}

/// Why a shard, or its folder, is not on disk.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", path.display())]
pub struct ShardError {
    path: PathBuf,
    cause: io::Error,
}

impl ShardFolder {
    /// Makes the folder if it is not there.
    pub fn create(folder: &Path, seed: u64) -> Result<ShardFolder, ShardError> {
        fs::create_dir_all(folder).map_err(|cause| ShardError { path: folder.into(), cause })?;
        Ok(ShardFolder { folder: folder.into(), seed })
    }

    pub fn has(&self, number: u32) -> bool {
        self.path(number).is_file()
    }

    /// Packs a `.npy` file with gzip. It has its name only once it is whole.
    pub fn write(&self, number: u32, npy: &[u8]) -> Result<(), ShardError> {
        let path = self.path(number);
        let mut buffer = vec![0; zlib_rs::compress_bound(npy.len()) + GZIP_OVERHEAD];
        // A search for repeats would take ten times as long, and pack a trunk's values less tightly.
        let config = DeflateConfig {
            window_bits: GZIP_WINDOW_BITS,
            strategy: Strategy::HuffmanOnly,
            ..DeflateConfig::default()
        };
        match zlib_rs::compress_slice(&mut buffer, npy, config) {
            (packed, ReturnCode::Ok) => replace(&path, packed),
            _ => Err(io::ErrorKind::OutOfMemory.into()),
        }
        .map_err(|cause| ShardError { path, cause })
    }

    fn path(&self, number: u32) -> PathBuf {
        self.folder.join(format!("{}-{number:06}.npy.gz", self.seed))
    }
}
