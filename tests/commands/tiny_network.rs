//! A network of one small block with seeded random weights, as a file in KataGo's text format.

use std::fs;
use std::path::PathBuf;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

/// The words of a version 8 file. `*N` stands for N weights, and `norm` for a batch norm and its activation.
const LAYOUT: &str = "
    tiny 8 22 19
    trunk 1 8 8 4 4 4
        conv 3 3 22 8 1 1 *1584  global 19 8 *152
        ordinary_block block  norm  conv 3 3 8 8 1 1 *576  norm  conv 3 3 8 8 1 1 *576
        norm
    policyhead
        conv 1 1 8 8 1 1 *64  conv 1 1 8 8 1 1 *64  norm  pooled 24 8 *192  norm  conv 1 1 8 1 1 1 *8  pass 24 1 *24
    valuehead
        conv 1 1 8 8 1 1 *64  norm  hidden 24 8 *192  bias 8 *8  relu
        value 8 3 *24  bias 3 *3  score 8 4 *32  bias 4 *4  ownership 1 1 8 1 1 1 *8";

/// The same for a human-style network, of version 15.
const HUMAN_STYLE_LAYOUT: &str = "
    tiny-human 15 22 19  20 20 20 20 40 0.25 150  1 0 0 0 0 0 0 0
    trunk 1 8 8 4 4 4  0 0 0 0 0 0
        conv 3 3 22 8 1 1 *1584  global 19 8 *152
        encoder 192  first 192 8 *1536  bias 8 *8  relu  second 8 8 *64  bias 8 *8  relu  third 8 8 *64
        ordinary_block block  norm  conv 3 3 8 8 1 1 *576  norm  conv 3 3 8 8 1 1 *576
        norm
    policyhead
        conv 1 1 8 8 1 1 *64  conv 1 1 8 8 1 1 *64  norm  pooled 24 8 *192  norm  conv 1 1 8 2 1 1 *16
        pass 24 8 *192  bias 8 *8  relu  pass 8 2 *16
    valuehead
        conv 1 1 8 8 1 1 *64  norm  hidden 24 8 *192  bias 8 *8  relu
        value 8 3 *24  bias 3 *3  score 8 6 *48  bias 6 *6  ownership 1 1 8 1 1 1 *8";

/// A folder that holds the file, and has room for whatever else a test writes.
pub struct TinyNetwork {
    pub folder: TempDir,
    pub path: PathBuf,
}

impl TinyNetwork {
    pub fn new() -> TinyNetwork {
        TinyNetwork::with_weights_up_to(0.3)
    }

    pub fn with_weights_up_to(most: f32) -> TinyNetwork {
        TinyNetwork::laid_out(LAYOUT, "relu", most)
    }

    /// Its weights are large enough for the rank to make a clear difference.
    pub fn human_style() -> TinyNetwork {
        TinyNetwork::laid_out(HUMAN_STYLE_LAYOUT, "relu ACTIVATION_RELU", 0.5)
    }

    fn laid_out(layout: &str, activation: &str, most: f32) -> TinyNetwork {
        let mut rng = StdRng::seed_from_u64(1);
        let norm = format!("norm 8 0.001 0 1 {} {} *8 relu", "0 ".repeat(8), "1 ".repeat(8));
        let mut text = String::new();
        for word in layout.replace("norm", &norm).replace("relu", activation).split_whitespace() {
            match word.strip_prefix('*').map(|count| count.parse().unwrap()) {
                Some(count) => text.extend((0..count).map(|_| format!("{} ", rng.random_range(-most..most)))),
                None => text += word,
            }
            text += "\n";
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tiny.txt");
        fs::write(&path, text).unwrap();
        TinyNetwork { folder, path }
    }

    /// What an engine with this network is to call itself.
    pub fn engine_name(&self) -> String {
        let sum = Sha256::digest(fs::read(&self.path).unwrap());
        format!("Parlour-neural tiny {:08x}", u32::from_be_bytes(sum[..4].try_into().unwrap()))
    }
}
