//! The words, numbers and runs of weights that a network file is made of.

use std::io::{BufRead, BufReader, Read};
use std::str::FromStr;

use flate2::bufread::GzDecoder;

use super::error::NetworkError;

pub type Result<T> = std::result::Result<T, NetworkError>;

/// Each limit is well above what any published network needs.
const MOST_CHANNELS: usize = 8192;
const MOST_WEIGHTS: u64 = 1 << 29;
const LONGEST_WORD: usize = 256;

/// No network's name starts with this.
const GZIP_FIRST_BYTE: u8 = 0x1f;
/// Comes before little-endian weights. Without it, they are words.
const BINARY_MARK: &[u8; 5] = b"@BIN@";

/// A place in a network file.
pub struct Reader<'a> {
    bytes: BufReader<Box<dyn Read + 'a>>,
    word: String,
    /// The name of the layer that is being read, for messages.
    layer: String,
    weights: u64,
    pub version: u32,
}

impl<'a> Reader<'a> {
    pub fn new(mut file: impl BufRead + 'a) -> Result<Reader<'a>> {
        let is_packed = file.fill_buf()?.first() == Some(&GZIP_FIRST_BYTE);
        let bytes: Box<dyn Read> = if is_packed { Box::new(GzDecoder::new(file)) } else { Box::new(file) };
        let bytes = BufReader::with_capacity(1 << 18, bytes);
        Ok(Reader { bytes, word: String::new(), layer: "the header".into(), weights: 0, version: 0 })
    }

    pub fn damaged(&self, fault: impl std::fmt::Display) -> NetworkError {
        NetworkError::Damaged(format!("{} has {fault}", self.layer))
    }

    pub fn absurd(&self, size: impl std::fmt::Display) -> NetworkError {
        NetworkError::Size(format!("{size} in {}", self.layer))
    }

    /// Skips white space, and shows the byte after it.
    fn peek(&mut self) -> Result<Option<u8>> {
        for _ in 0..LONGEST_WORD {
            match self.bytes.fill_buf()?.first() {
                Some(byte) if byte.is_ascii_whitespace() => self.bytes.consume(1),
                byte => return Ok(byte.copied()),
            }
        }
        Err(self.damaged("a long gap"))
    }

    pub fn word(&mut self) -> Result<&str> {
        self.peek()?.ok_or(NetworkError::CutShort)?;
        self.word.clear();
        // White space ends even the last word, so a file that is cut within a number is not taken as whole.
        loop {
            let byte = *self.bytes.fill_buf()?.first().ok_or(NetworkError::CutShort)?;
            if byte.is_ascii_whitespace() {
                return Ok(&self.word);
            }
            if !byte.is_ascii_graphic() || self.word.len() == LONGEST_WORD {
                return Err(self.damaged("other data in place of a word"));
            }
            self.word.push(byte.into());
            self.bytes.consume(1);
        }
    }

    /// Reads the name that each layer starts with.
    pub fn begin_layer(&mut self) -> Result<()> {
        self.layer = self.word()?.into();
        Ok(())
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T> {
        self.word()?.parse().map_err(|_| self.damaged(format_args!("“{}” in place of a number", self.word)))
    }

    pub fn positive(&mut self) -> Result<f32> {
        let number: f32 = self.number()?;
        if number > 0.0 && number.is_finite() {
            return Ok(number);
        }
        Err(self.damaged(format_args!("{number} in place of a positive number")))
    }

    pub fn flag(&mut self) -> Result<bool> {
        match self.number::<i64>()? {
            0 => Ok(false),
            1 => Ok(true),
            other => Err(NetworkError::Unsupported(format!("option {other} in {}", self.layer))),
        }
    }

    /// Reads options that are kept for later kinds of network, and are 0 in all that we know.
    pub fn reserved(&mut self, count: usize) -> Result<()> {
        (0..count).try_for_each(|_| match self.number::<i64>()? {
            0 => Ok(()),
            other => Err(NetworkError::Unsupported(format!("option {other} in {}", self.layer))),
        })
    }

    /// Reads a count of channels, heads or blocks.
    pub fn size(&mut self) -> Result<usize> {
        let size: i128 = self.number()?;
        let sensible = usize::try_from(size).ok().filter(|size| (1..=MOST_CHANNELS).contains(size));
        sensible.ok_or_else(|| self.absurd(size))
    }

    /// Reads a size that the layers before have settled, if they have.
    pub fn size_of(&mut self, expected: impl Into<Option<usize>>) -> Result<usize> {
        match (self.size()?, expected.into()) {
            (size, Some(expected)) if size != expected => {
                Err(self.damaged(format_args!("a size of {size} where {expected} is needed")))
            }
            (size, _) => Ok(size),
        }
    }

    /// Reads the weights of a convolution or a matrix. However few its channels are, it is counted as having a
    /// whole vector of them, since that is the memory which it will take.
    pub fn layer_weights(&mut self, taps: usize, inputs: usize, outputs: usize) -> Result<Vec<f32>> {
        self.weights += (taps * inputs.max(16)) as u64 * outputs.max(16) as u64;
        if self.weights > MOST_WEIGHTS {
            return Err(self.absurd(format_args!("more than {MOST_WEIGHTS} weights")));
        }
        self.weights(taps * inputs * outputs)
    }

    /// Reads a run of weights. Memory is taken as they arrive, not as they are declared.
    pub fn weights(&mut self, count: usize) -> Result<Vec<f32>> {
        let weights = if self.peek()? == Some(BINARY_MARK[0]) {
            self.binary_weights(count)?
        } else {
            (0..count).map(|_| self.number()).collect::<Result<_>>()?
        };
        // Without an early exit, this check is vectorised.
        if weights.iter().fold(false, |is_bad, weight| is_bad | !weight.is_finite()) {
            return Err(self.damaged("a weight that is not a finite number"));
        }
        Ok(weights)
    }

    fn binary_weights(&mut self, count: usize) -> Result<Vec<f32>> {
        let mut mark = [0; BINARY_MARK.len()];
        self.bytes.read_exact(&mut mark)?;
        if mark != *BINARY_MARK {
            return Err(self.damaged("other data in place of its weights"));
        }
        let mut weights = Vec::new();
        let mut batch = [[0; 4]; 4096];
        while weights.len() < count {
            let batch = &mut batch[..(count - weights.len()).min(4096)];
            self.bytes.read_exact(batch.as_flattened_mut())?;
            weights.extend(batch.iter().map(|&bytes| f32::from_le_bytes(bytes)));
        }
        Ok(weights)
    }

    /// Reads to the end, which is where a packed file has its checksum.
    pub fn finish(mut self) -> Result<()> {
        match self.peek()? {
            None => Ok(()),
            Some(_) => Err(NetworkError::Damaged("there is more after its last layer".into())),
        }
    }
}
