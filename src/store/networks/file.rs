//! Opening the file of a neural network.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::games::go::engine::neural::{Network, NetworkError};

/// A network as it was read from a file. Clones share its weights.
#[derive(Clone)]
pub struct NetworkFile {
    pub network: Arc<Network>,
    /// Of the file as it is, packed or not, in hexadecimal.
    pub sha256: String,
}

/// Why a network cannot be opened.
#[derive(Debug, thiserror::Error)]
pub enum NetworkFileError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot open {}: {cause}", path.display())]
    Refused { path: PathBuf, cause: NetworkError },
}

impl NetworkFile {
    /// Reads the file once, and never holds the whole of it.
    pub fn open(path: &Path) -> Result<NetworkFile, NetworkFileError> {
        let unreadable = |cause| NetworkFileError::Unreadable { path: path.into(), cause };
        let file = File::open(path).map_err(unreadable)?;
        let mut reader = BufReader::with_capacity(1 << 16, Hashing { file, hasher: Sha256::new() });
        let network = Network::read(&mut reader)
            .map_err(|cause| NetworkFileError::Refused { path: path.into(), cause })?;
        io::copy(&mut reader, &mut io::sink()).map_err(unreadable)?;
        let sha256 = reader.into_inner().hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(NetworkFile { network: Arc::new(network), sha256 })
    }
}

/// Hashes what is read through it.
struct Hashing {
    file: File,
    hasher: Sha256,
}

impl Read for Hashing {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&count| self.hasher.update(&buffer[..count]))
    }
}
