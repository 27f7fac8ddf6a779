//! Tiny network files with seeded random weights, for tests.

use std::fmt::Display;

/// The kinds of block that a sample can have.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Plain,
    Pooling,
    Bottleneck(&'static [Kind]),
    Attention(Rotary),
    FeedForward,
}

/// The rotary position embedding of an attention block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rotary {
    None,
    Fixed,
    Learned,
}

/// The norm at the end of the trunk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Last {
    Batch,
    RmsOfPoint,
    RmsOfBoard,
}

/// What a sample file is to hold.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub version: u32,
    pub channels: usize,
    pub blocks: &'static [Kind],
    /// The channels of an attention head's keys, and of its values.
    pub head_sizes: [usize; 2],
    pub last: Last,
    pub is_human_style: bool,
    pub is_binary: bool,
    pub seed: u64,
}

impl Sample {
    pub const CONVOLUTIONAL: Sample = Sample {
        version: 15,
        channels: 20,
        blocks: &[Kind::Plain, Kind::Pooling, Kind::Bottleneck(&[Kind::Pooling, Kind::Plain])],
        head_sizes: [12, 6],
        last: Last::Batch,
        is_human_style: false,
        is_binary: true,
        seed: 1,
    };

    pub const TRANSFORMER: Sample = Sample {
        version: 17,
        blocks: &[
            Kind::Attention(Rotary::Fixed),
            Kind::FeedForward,
            Kind::Bottleneck(&[Kind::Attention(Rotary::Learned), Kind::FeedForward]),
            Kind::Attention(Rotary::None),
        ],
        last: Last::RmsOfPoint,
        ..Sample::CONVOLUTIONAL
    };

    pub const HUMAN_STYLE: Sample = Sample { is_human_style: true, ..Sample::CONVOLUTIONAL };

    pub fn file(self) -> Vec<u8> {
        let mut writer = Writer { sample: self, bytes: Vec::new(), state: self.seed, activations: 0 };
        writer.trunk();
        writer.heads();
        writer.bytes
    }
}

struct Writer {
    sample: Sample,
    bytes: Vec<u8>,
    state: u64,
    activations: usize,
}

impl Writer {
    fn line(&mut self, words: impl Display) {
        self.bytes.extend(format!("{words}\n").bytes());
    }

    fn since(&mut self, version: u32, words: impl Display) {
        if self.sample.version >= version {
            self.line(words);
        }
    }

    /// The generator is written out, as outputs that KataGo gave for these weights are kept in tests.
    fn weights(&mut self, count: usize, middle: f32, spread: f32) {
        if self.sample.is_binary {
            self.bytes.extend(b"@BIN@");
        }
        for _ in 0..count {
            self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let weight = middle + spread * ((self.state >> 48) as f32 / 32768.0 - 1.0);
            if self.sample.is_binary {
                self.bytes.extend(weight.to_le_bytes());
            } else {
                self.bytes.extend(format!("{weight} ").bytes());
            }
        }
        self.line("");
    }

    fn convolution(&mut self, size: usize, inputs: usize, outputs: usize) {
        self.line(format!("convolution {size} {size} {inputs} {outputs} 1 1"));
        self.weights(size * size * inputs * outputs, 0.0, (3.0 / (size * size * inputs) as f32).sqrt());
    }

    fn matrix(&mut self, inputs: usize, outputs: usize) {
        self.line(format!("matrix {inputs} {outputs}"));
        self.weights(inputs * outputs, 0.0, (3.0 / inputs as f32).sqrt());
    }

    fn bias(&mut self, channels: usize) {
        self.line(format!("bias {channels}"));
        self.weights(channels, 0.0, 0.5);
    }

    /// Takes each kind in turn.
    fn activation(&mut self) {
        let kinds = ["RELU", "MISH", "IDENTITY", "SILU"];
        self.activations += 1;
        self.line("activation");
        self.since(11, format!("ACTIVATION_{}", kinds[self.activations % kinds.len()]));
    }

    fn batch_norm(&mut self, channels: usize) {
        let has_scale = self.activations.is_multiple_of(2);
        self.line(format!("norm {channels} 0.001 {} 1", u8::from(has_scale)));
        self.weights(channels, 0.0, 0.3);
        self.weights(channels, 1.0, 0.5);
        if has_scale {
            self.weights(channels, 1.0, 0.3);
        }
        self.weights(channels, 0.0, 0.3);
        self.activation();
    }

    fn transformer_norm(&mut self, channels: usize) {
        self.line(format!("norm {channels} 1e-6"));
        self.weights(channels, 1.0, 0.3);
    }

    fn pooling(&mut self, size: usize, inputs: usize, outputs: usize) {
        self.convolution(size, inputs, 5);
        self.batch_norm(5);
        self.matrix(15, outputs);
    }

    fn block(&mut self, kind: Kind, channels: usize) {
        let fewer = channels * 3 / 4;
        match kind {
            Kind::Plain | Kind::Pooling => {
                let has_pooling = matches!(kind, Kind::Pooling);
                self.line(if has_pooling { "gpool_block block" } else { "ordinary_block block" });
                self.batch_norm(channels);
                self.convolution(3, channels, fewer);
                if has_pooling {
                    self.pooling(3, channels, fewer);
                }
                self.batch_norm(fewer);
                self.convolution(3, fewer, channels);
            }
            Kind::Bottleneck(blocks) => {
                self.line(format!("nested_bottleneck_block block {}", blocks.len()));
                self.batch_norm(channels);
                self.convolution(1, channels, fewer);
                blocks.iter().for_each(|&kind| self.block(kind, fewer));
                self.batch_norm(fewer);
                self.convolution(1, fewer, channels);
            }
            Kind::Attention(rotary) => {
                let flags = [rotary != Rotary::None, rotary == Rotary::Learned].map(u8::from);
                let [keys, values] = self.sample.head_sizes;
                self.line(format!(
                    "transformer_attention_block block 4 2 {keys} {values} {} {}",
                    flags[0], flags[1]
                ));
                self.transformer_norm(channels);
                for outputs in [4 * keys, 2 * keys, 2 * values] {
                    self.matrix(channels, outputs);
                }
                self.matrix(4 * values, channels);
                match rotary {
                    Rotary::None => {}
                    Rotary::Fixed => self.line("theta 100"),
                    Rotary::Learned => {
                        self.line(format!("frequencies 2 {} 2", keys / 2));
                        self.weights(2 * keys, 0.0, 1.0);
                    }
                }
            }
            Kind::FeedForward => {
                self.line(format!("transformer_ffn_block block {channels} 40 1"));
                self.transformer_norm(channels);
                self.matrix(channels, 40);
                self.matrix(channels, 40);
                self.matrix(40, channels);
            }
        }
    }

    fn trunk(&mut self) {
        let Sample { version, channels, blocks, last, is_human_style, .. } = self.sample;
        self.line(format!("sample {version} 22 19"));
        self.since(13, "19 21 22 23 41 0.5 150");
        self.since(15, format!("{} 0 0 0 0 0 0 0", u8::from(is_human_style)));
        self.line(format!("trunk {} {channels} {channels} 5 5 5", blocks.len()));
        self.since(15, format!("{} 0 0 0 0 0", u8::from(last != Last::Batch)));
        self.convolution(if version == 8 { 5 } else { 3 }, 22, channels);
        self.matrix(19, channels);
        if is_human_style {
            self.line("encoder 192");
            for (inputs, outputs) in [(192, 24), (24, 10)] {
                self.matrix(inputs, outputs);
                self.bias(outputs);
                self.activation();
            }
            self.matrix(10, channels);
        }
        blocks.iter().for_each(|&kind| self.block(kind, channels));
        if last == Last::Batch {
            return self.batch_norm(channels);
        }
        self.line(format!("norm {channels} 1e-6 {} 0", u8::from(last == Last::RmsOfBoard)));
        self.weights(channels, 1.0, 0.3);
        self.weights(channels, 0.0, 0.3);
        self.activation();
    }

    fn heads(&mut self) {
        let Sample { version, channels, .. } = self.sample;
        let policies = match version {
            ..12 => 1,
            16 => 4,
            _ => 2,
        };
        self.line("policy");
        self.since(17, "2 0 0 0");
        self.convolution(1, channels, 7);
        self.pooling(1, channels, 7);
        self.batch_norm(7);
        self.convolution(1, 7, policies);
        if version >= 15 {
            self.matrix(15, 7);
            self.bias(7);
            self.activation();
            self.matrix(7, policies);
        } else {
            self.matrix(15, policies);
        }

        self.line("value");
        self.since(17, "0 0 0");
        self.convolution(1, channels, 6);
        self.batch_norm(6);
        self.matrix(18, 17);
        self.bias(17);
        self.activation();
        for outputs in [3, if version == 8 { 4 } else { 6 }] {
            self.matrix(17, outputs);
            self.bias(outputs);
        }
        self.convolution(1, 6, 1);
    }
}
