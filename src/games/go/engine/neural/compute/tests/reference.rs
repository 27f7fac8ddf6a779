//! The forward pass as it is defined, in `f64` and with no thought for speed: the oracle for the tuned one.

use super::super::super::features::metadata;
use super::super::super::format::{Activation, Attention, Block, Convolution, Model, Norm, Pooling};
use super::super::super::tensors::{Inputs, Outputs, SPATIAL_FEATURES};

/// The channels of each point.
type Values = Vec<Vec<f64>>;

fn activate(activation: Activation, x: f64) -> f64 {
    match activation {
        Activation::Identity => x,
        Activation::Relu => x.max(0.0),
        Activation::Mish => x * x.exp().ln_1p().tanh(),
        Activation::Silu => x / (1.0 + (-x).exp()),
    }
}

fn normalise(norm: &Norm, input: &Values) -> Values {
    let mean_square = |values: &[f64]| values.iter().map(|x| x * x).sum::<f64>() / values.len() as f64;
    let of_board = mean_square(&input.concat());
    let point = |point: &Vec<f64>| {
        let divisor = norm.rms.map_or(1.0, |rms| {
            (f64::from(rms.epsilon) + if rms.is_of_board { of_board } else { mean_square(point) }).sqrt()
        });
        let channel = |c: usize| point[c] / divisor * f64::from(norm.scale[c]) + f64::from(norm.bias[c]);
        (0..point.len()).map(|c| activate(norm.activation, channel(c))).collect()
    };
    input.iter().map(point).collect()
}

/// Combines each point with the same point of `other`, or with its only one.
fn combine(values: &Values, other: &Values, by: impl Fn(f64, f64) -> f64) -> Values {
    let points = values.iter().zip(other.iter().cycle());
    points.map(|(a, b)| a.iter().zip(b).map(|(&a, &b)| by(a, b)).collect()).collect()
}

fn add(values: &Values, other: &Values) -> Values {
    combine(values, other, |a, b| a + b)
}

fn pool(input: &Values, is_for_value: bool) -> Values {
    let offset = (input.len() as f64).sqrt() - 14.0;
    let channels = || (0..input[0].len()).map(|c| input.iter().map(move |point| point[c]));
    let means = |factor: f64| channels().map(|all| all.sum::<f64>() / input.len() as f64 * factor).collect();
    let maxima = channels().map(|all| all.fold(-1.0, f64::max)).collect();
    let third: Vec<f64> = if is_for_value { means(offset * offset / 100.0 - 0.1) } else { maxima };
    vec![[means(1.0), means(offset / 10.0), third].concat()]
}

struct Board {
    width: usize,
}

impl Board {
    fn convolve(&self, layer: &Convolution, input: &Values) -> Values {
        let mut output = vec![vec![0.0; layer.outputs]; input.len()];
        for (to, sums) in output.iter_mut().enumerate() {
            for (from, values) in input.iter().enumerate() {
                let x = (from % self.width + layer.size / 2).wrapping_sub(to % self.width);
                let y = (from / self.width + layer.size / 2).wrapping_sub(to / self.width);
                if x < layer.size && y < layer.size {
                    let tap = &layer.weights[(y * layer.size + x) * layer.inputs * layer.outputs..];
                    for (value, weights) in values.iter().zip(tap.chunks(layer.outputs)) {
                        sums.iter_mut()
                            .zip(weights)
                            .for_each(|(sum, &weight)| *sum += value * f64::from(weight));
                    }
                }
            }
        }
        output
    }

    fn pooled(&self, pooling: &Pooling<Convolution, Norm>, input: &Values) -> Values {
        pool(&normalise(&pooling.norm, &self.convolve(&pooling.convolution, input)), false)
    }

    fn attention(&self, block: &Attention<Convolution, Norm>, input: &Values) -> Values {
        let [queries, keys, values] =
            [&block.query, &block.key, &block.value].map(|layer| self.convolve(layer, input));
        let mut output = vec![Vec::new(); input.len()];
        for head in 0..block.heads {
            let shared = head / (block.heads / block.key_heads);
            let rotated = |all: &Values, head: usize, point: usize| {
                let mut channels = all[point][head * block.key_size..][..block.key_size].to_vec();
                let frequencies = block.frequencies.iter().skip(shared * block.key_size / 2);
                for (pair, &[x, y]) in channels.chunks_mut(2).zip(frequencies) {
                    let angle = (point % self.width) as f64 * f64::from(x)
                        + (point / self.width) as f64 * f64::from(y);
                    let (sin, cos) = angle.sin_cos();
                    (pair[0], pair[1]) = (pair[0] * cos - pair[1] * sin, pair[0] * sin + pair[1] * cos);
                }
                channels
            };
            let keys: Values = (0..input.len()).map(|point| rotated(&keys, shared, point)).collect();
            for (point, output) in output.iter_mut().enumerate() {
                let query = rotated(&queries, head, point);
                let score = |key: &Vec<f64>| key.iter().zip(&query).map(|(a, b)| a * b).sum::<f64>();
                let weights: Vec<f64> =
                    keys.iter().map(|key| (score(key) / (block.key_size as f64).sqrt()).exp()).collect();
                let total: f64 = weights.iter().sum();
                for c in shared * block.value_size..(shared + 1) * block.value_size {
                    output.push(
                        weights.iter().zip(&values).map(|(weight, value)| weight * value[c]).sum::<f64>()
                            / total,
                    );
                }
            }
        }
        self.convolve(&block.output, &output)
    }

    fn blocks(&self, blocks: &[Block<Convolution, Norm>], trunk: Values) -> Values {
        blocks.iter().fold(trunk, |trunk, block| add(&trunk, &self.residual(block, &trunk)))
    }

    fn residual(&self, block: &Block<Convolution, Norm>, trunk: &Values) -> Values {
        match block {
            Block::Plain { norm, first, pooling, middle, second } => {
                let input = normalise(norm, trunk);
                let mut inner = self.convolve(first, &input);
                if let Some(pooling) = pooling {
                    inner = add(&inner, &self.convolve(&pooling.to_bias, &self.pooled(pooling, &input)));
                }
                self.convolve(second, &normalise(middle, &inner))
            }
            Block::Bottleneck { norm, down, blocks, last, up } => {
                let inner = self.blocks(blocks, self.convolve(down, &normalise(norm, trunk)));
                self.convolve(up, &normalise(last, &inner))
            }
            Block::Attention(block) => self.attention(block, &normalise(&block.norm, trunk)),
            Block::FeedForward { norm, hidden, gate, output } => {
                let input = normalise(norm, trunk);
                let (hidden, gate) = (self.convolve(hidden, &input), self.convolve(gate, &input));
                self.convolve(
                    output,
                    &combine(&hidden, &gate, |hidden, gate| activate(Activation::Silu, hidden) * gate),
                )
            }
        }
    }
}

pub fn run(model: &Model, inputs: &Inputs) -> Outputs {
    let board = Board { width: inputs.shape.width };
    let features = |bits: &u32| (0..SPATIAL_FEATURES).map(|at| f64::from(bits >> at & 1)).collect();
    let spatial = inputs.spatial.iter().map(features).collect();
    let global = vec![inputs.global.map(f64::from).to_vec()];
    let mut trunk = add(&board.convolve(&model.spatial, &spatial), &board.convolve(&model.global, &global));
    if let Some(encoder) = &model.metadata {
        let told = vec![metadata::features(inputs).map(f64::from).to_vec()];
        let hidden = encoder
            .hidden
            .iter()
            .fold(told, |values, (matrix, bias)| normalise(bias, &board.convolve(matrix, &values)));
        trunk = add(&trunk, &board.convolve(&encoder.to_bias, &hidden));
    }
    let trunk = normalise(&model.last, &board.blocks(&model.blocks, trunk));

    let head = &model.policy;
    let pooled = board.pooled(&head.pooling, &trunk);
    let inner = add(&board.convolve(&head.first, &trunk), &board.convolve(&head.pooling.to_bias, &pooled));
    let points = board.convolve(&head.points, &normalise(&head.norm, &inner));
    let mut pass = board.convolve(&head.pass, &pooled);
    if let Some((bias, output)) = &head.pass_output {
        pass = board.convolve(output, &normalise(bias, &pass));
    }

    let head = &model.value;
    let inner = normalise(&head.norm, &board.convolve(&head.first, &trunk));
    let hidden = normalise(&head.hidden_bias, &board.convolve(&head.hidden, &pool(&inner, true)));
    let value = normalise(&head.value_bias, &board.convolve(&head.value, &hidden));
    let score = normalise(&head.score_bias, &board.convolve(&head.score, &hidden));
    Outputs {
        policy: points.iter().chain(&pass).map(|point| point[0] as f32).collect(),
        value: std::array::from_fn(|c| value[0][c] as f32),
        score: std::array::from_fn(|c| score[0].get(c).map_or(0.0, |&score| score as f32)),
        ownership: board.convolve(&head.ownership, &inner).iter().map(|point| point[0] as f32).collect(),
        trunk: Vec::new(),
    }
}
