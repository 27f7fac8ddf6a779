//! Opening the file of a neural network.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use sha2::{Digest, Sha256};

use crate::games::go::engine::neural::{Network, NetworkError};
use crate::games::go::engine::{NetworkChoice, Stop};

/// A network as it was read from a file. Clones share its weights.
#[derive(Clone)]
pub struct NetworkFile {
    pub network: Arc<Network>,
    /// Of the file as it is, packed or not, in hexadecimal.
    pub sha256: String,
    pub choice: NetworkChoice,
}

/// What a network is trained to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkKind {
    /// The best moves.
    Ordinary,
    /// The moves of people of a given rank.
    HumanStyle,
}

/// Why a network cannot be opened.
#[derive(Debug, thiserror::Error)]
pub enum NetworkFileError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot open {}: {cause}", path.display())]
    Refused { path: PathBuf, cause: NetworkError },
    #[error("{} is a human-style network: it imitates people, and cannot search or judge", path.display())]
    HumanStyle { path: PathBuf },
    #[error("{} is not a human-style network", path.display())]
    NotHumanStyle { path: PathBuf },
}

impl NetworkFile {
    /// Reads the file once, and never holds the whole of it.
    pub fn open(path: &Path) -> Result<NetworkFile, NetworkFileError> {
        NetworkFile::open_as(path, NetworkKind::Ordinary, &Stop::default())
    }

    /// A large network takes seconds to load, which a window that is closing must not wait for.
    pub fn open_as(path: &Path, kind: NetworkKind, stop: &Stop) -> Result<NetworkFile, NetworkFileError> {
        let file = File::open(path).map_err(NetworkError::Io);
        let path = path.to_owned();
        match (file.and_then(|file| NetworkFile::read(file, stop)), kind) {
            (Err(NetworkError::Io(cause)), _) => Err(NetworkFileError::Unreadable { path, cause }),
            (Err(cause), _) => Err(NetworkFileError::Refused { path, cause }),
            (Ok(file), NetworkKind::Ordinary) if file.network.is_human_style() => {
                Err(NetworkFileError::HumanStyle { path })
            }
            (Ok(file), NetworkKind::HumanStyle) if !file.network.is_human_style() => {
                Err(NetworkFileError::NotHumanStyle { path })
            }
            (Ok(file), _) => Ok(file),
        }
    }

    /// Parlour's own network, which is in the program. It is unpacked once.
    pub fn embedded() -> Result<NetworkFile, NetworkError> {
        static UNPACKED: OnceLock<NetworkFile> = OnceLock::new();
        if let Some(file) = UNPACKED.get() {
            return Ok(file.clone());
        }
        let file =
            NetworkFile::read(&include_bytes!("../../../network/parlour.bin.gz")[..], &Stop::default())?;
        Ok(UNPACKED.get_or_init(|| NetworkFile { choice: NetworkChoice::Embedded, ..file }).clone())
    }

    fn read(file: impl Read, stop: &Stop) -> Result<NetworkFile, NetworkError> {
        let mut reader = Hashing::buffered(file, stop);
        let network = Arc::new(Network::read(&mut reader)?);
        Ok(NetworkFile { network, sha256: Hashing::finish(reader)?, choice: NetworkChoice::File })
    }
}

/// A file's SHA-256, in hexadecimal.
pub(super) fn sha256(path: &Path, stop: &Stop) -> io::Result<String> {
    Hashing::finish(Hashing::buffered(File::open(path)?, stop))
}

/// Hashes what is read through it.
struct Hashing<'a, R> {
    file: R,
    hasher: Sha256,
    stop: &'a Stop,
}

impl<'a, R: Read> Hashing<'a, R> {
    fn buffered(file: R, stop: &'a Stop) -> BufReader<Self> {
        BufReader::with_capacity(1 << 16, Hashing { file, hasher: Sha256::new(), stop })
    }

    fn finish(mut reader: BufReader<Self>) -> io::Result<String> {
        io::copy(&mut reader, &mut io::sink())?;
        Ok(reader.into_inner().hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl<R: Read> Read for Hashing<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stop.check().map_err(io::Error::other)?;
        self.file.read(buffer).inspect(|&count| self.hasher.update(&buffer[..count]))
    }
}
