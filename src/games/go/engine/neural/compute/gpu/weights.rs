//! A network's weights on the card. Each layer's are uploaded once, for every board and batch.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::ptr;

use bytemuck::cast_slice;

use super::super::cpu::{InputLayer, LANES, PackedConvolution, PackedNorm};
use super::card::Card;
use crate::games::go::engine::neural::format::Attention;

/// The panels of 16 columns that a workgroup of the product takes.
pub const GROUP_PANELS: usize = 4;

/// Two tables in one buffer.
#[derive(Clone)]
pub struct Tables {
    pub buffer: wgpu::Buffer,
    /// Where the second begins, in fours.
    pub second: u32,
}

/// A product's columns: for each panel, the convolution that it is from and its number there. `None` is zeros.
pub type Panels<'a> = Vec<Option<(&'a PackedConvolution, usize)>>;

/// The columns of each, one after another.
pub fn side_by_side<'a>(convolutions: &[&'a PackedConvolution]) -> Panels<'a> {
    let mut panels: Panels = convolutions
        .iter()
        .flat_map(|&one| (0..one.matrices.panels).map(move |at| Some((one, at))))
        .collect();
    panels.resize(panels.len().next_multiple_of(GROUP_PANELS), None);
    panels
}

/// Half a workgroup's columns from each in turn.
pub fn interleaved<'a>(both: [&'a PackedConvolution; 2]) -> Panels<'a> {
    let (count, half) = (both[0].matrices.panels, GROUP_PANELS / 2);
    let run = |one, first| (first..first + half).map(move |at| (at < count).then_some((one, at)));
    (0..count).step_by(half).flat_map(|first| both.into_iter().flat_map(move |one| run(one, first))).collect()
}

/// Tables by the address of a part of the network that they are made from.
#[derive(Default)]
pub struct Weights(HashMap<usize, Tables>);

impl Weights {
    fn tables<T>(&mut self, card: &Card, of: &T, make: impl FnOnce() -> [Vec<u8>; 2]) -> Tables {
        let upload = || {
            let tables = make();
            let second = (tables[0].len() / size_of::<[f32; 4]>()) as u32;
            Tables { buffer: card.upload(&tables.concat(), wgpu::BufferUsages::STORAGE), second }
        };
        self.0.entry(ptr::from_ref(of).addr()).or_insert_with(upload).clone()
    }

    /// The spatial weights, and the global ones.
    pub fn input(&mut self, card: &Card, layer: &InputLayer) -> Tables {
        self.tables(card, layer, || [&layer.spatial, &layer.global].map(|table| cast_slice(table).to_vec()))
    }

    /// The scales, and the biases.
    pub fn norm(&mut self, card: &Card, norm: &PackedNorm) -> Tables {
        self.tables(card, norm, || [&norm.scale, &norm.bias].map(|table| cast_slice(table).to_vec()))
    }

    /// The 16-bit weights as the processor has them, and their columns' scales. `first` is the first of `panels`.
    pub fn product(
        &mut self,
        card: &Card,
        first: &PackedConvolution,
        terms: usize,
        panels: &Panels,
    ) -> Tables {
        let length = first.matrices.depth * LANES / 2;
        self.tables(card, first, || {
            let (mut pairs, mut scales) = (Vec::new(), Vec::new());
            for (term, panel) in (0..terms).flat_map(|term| panels.iter().map(move |panel| (term, panel))) {
                if let Some((PackedConvolution { matrices, .. }, at)) = panel {
                    let at = term * matrices.panels + at;
                    pairs.extend_from_slice(cast_slice(&matrices.pairs[at * length..][..length]));
                    scales.extend_from_slice(cast_slice(&matrices.scales[at]));
                } else {
                    pairs.resize(pairs.len() + length * size_of::<[i32; LANES]>(), 0);
                    scales.extend([0; size_of::<[f32; LANES]>()]);
                }
            }
            [pairs, scales]
        })
    }

    /// In turns, with each head filled up to whole fours of channels. They are 0 for a block without the embedding.
    pub fn frequencies<C, N>(&mut self, card: &Card, block: &Attention<C, N>) -> Tables {
        self.tables(card, &block.frequencies, || {
            let (pairs, padded) = (block.key_size / 2, block.key_size.next_multiple_of(4) / 2);
            let mut turns = vec![[0.0; 2]; block.key_heads * padded];
            for (at, angles) in block.frequencies.iter().enumerate() {
                turns[at / pairs * padded + at % pairs] = angles.map(|angle| angle / TAU);
            }
            [cast_slice(&turns).to_vec(), Vec::new()]
        })
    }
}
