//! Turns the walk through a network into the kernels' dispatches, for one size of board.

use std::rc::Rc;

use wgpu::BufferUsages;

use super::super::cpu::{InputLayer, LANES, PackedConvolution, PackedNorm, TERMS, TILE};
use super::super::walk::{Backend, Third, walk};
use super::card::Card;
use super::layer::{Ending, Layer, code_of};
use super::plan::{Dispatch, Emitted, GLOBAL_STRIDE, Plan, Purpose, Variant};
use super::template::Constants;
use super::weights::{GROUP_PANELS, Panels, Tables, Weights, interleaved, side_by_side};
use super::{Extensions, Gpu, GpuError, lock};
use crate::games::go::engine::neural::format::Attention;
use crate::games::go::engine::neural::tensors::{GLOBAL_FEATURES, METADATA_FEATURES, Output, Shape};

/// A head's queries and sums must fit in a thread's registers.
const LARGEST_HEAD: usize = 64;
/// The threads of a workgroup of attention.
const ATTENTION_THREADS: usize = 64;

pub fn record(gpu: &Gpu, purpose: Purpose) -> Result<Plan, GpuError> {
    let card = &gpu.card;
    let written = |values: usize| {
        card.buffer(purpose.batch * values * size_of::<f32>(), BufferUsages::STORAGE | BufferUsages::COPY_DST)
    };
    let plan = Plan {
        purpose,
        spatial: written(purpose.shape.points()),
        global: written(GLOBAL_STRIDE),
        metadata: gpu.network.is_human_style().then(|| written(METADATA_FEATURES)),
        dispatches: Vec::new(),
        emitted: Vec::new(),
    };
    let mut recorder = Recorder {
        card,
        extensions: gpu.extensions,
        weights: &mut lock(&gpu.weights),
        plan,
        buffers: Vec::new(),
        error: None,
    };
    walk(&mut recorder, &gpu.network, purpose.wants_trunk);
    recorder.error.map_or(Ok(recorder.plan), Err)
}

/// A layer's values for a whole batch.
#[derive(Clone)]
struct Planes {
    buffer: Rc<wgpu::Buffer>,
    shape: Shape,
    channels: usize,
    /// The kernel that reads the planes applies it.
    norm: Option<Norm>,
}

#[derive(Clone)]
struct Norm {
    tables: Tables,
    activation: u32,
    /// Those of an RMS norm, and the rows that share each.
    factors: Option<(Rc<wgpu::Buffer>, usize)>,
}

impl Planes {
    fn stride(&self) -> usize {
        self.channels.next_multiple_of(LANES)
    }
}

/// One kernel's work. Its workgroups lie across the channels, down the rows, and in depth through terms or heads.
struct Step<'a> {
    variants: Vec<Variant>,
    source: &'a Planes,
    output: &'a Planes,
    /// For each position.
    rows: usize,
    across: usize,
    depth: usize,
    weights: Option<Tables>,
    numbers: Option<wgpu::Buffer>,
    layer: Layer,
}

impl<'a> Step<'a> {
    /// With a row for each point of the output.
    fn new(variants: Vec<Variant>, source: &'a Planes, output: &'a Planes, across: usize) -> Step<'a> {
        let Shape { width, height } = if source.shape == Shape::SINGLE { output.shape } else { source.shape };
        let mut layer = Layer {
            width: width as u32,
            height: height as u32,
            channels: source.channels as u32,
            source_stride: source.stride() as u32,
            output_stride: output.stride() as u32,
            ..Layer::default()
        };
        let mut numbers = None;
        if let Some(norm) = &source.norm {
            layer.activation = norm.activation;
            if let Some((factors, rows)) = &norm.factors {
                (numbers, layer.rows_per_factor) = (Some((**factors).clone()), *rows as u32);
            }
        }
        Step {
            variants,
            source,
            output,
            rows: output.shape.points(),
            across,
            depth: 1,
            weights: None,
            numbers,
            layer,
        }
    }
}

struct Recorder<'a> {
    card: &'a Card,
    extensions: Extensions,
    weights: &'a mut Weights,
    plan: Plan,
    /// One that nothing else holds is free.
    buffers: Vec<Rc<wgpu::Buffer>>,
    error: Option<GpuError>,
}

impl Recorder<'_> {
    /// With room for `copies` times as many values.
    fn planes_times(&mut self, shape: Shape, channels: usize, copies: usize) -> Planes {
        let bytes = self.plan.purpose.batch
            * shape.points()
            * copies
            * channels.next_multiple_of(LANES)
            * size_of::<f32>();
        let free = self
            .buffers
            .iter()
            .filter(|buffer| Rc::strong_count(buffer) == 1 && buffer.size() >= bytes as u64);
        let buffer = free.min_by_key(|buffer| buffer.size()).cloned().unwrap_or_else(|| {
            let buffer = Rc::new(self.card.buffer(bytes, BufferUsages::STORAGE));
            self.buffers.push(buffer.clone());
            buffer
        });
        Planes { buffer, shape, channels, norm: None }
    }

    fn planes(&mut self, shape: Shape, channels: usize) -> Planes {
        self.planes_times(shape, channels, 1)
    }

    /// A kernel whose workgroup takes so many rows.
    fn kernel(&self, text: &'static str, constants: &Constants, rows: usize) -> Vec<Variant> {
        vec![Variant { pipeline: self.card.pipeline(text, constants), rows }]
    }

    fn push(&mut self, step: Step) {
        let Step { variants, source, output, rows, across, depth, weights, numbers, mut layer } = step;
        layer.rows = (rows * self.plan.purpose.batch) as u32;
        layer.second_table = weights.as_ref().map_or(0, |tables| tables.second);
        // The source stands in for what a kernel does not read.
        let buffers = [
            &self.card.upload(bytemuck::bytes_of(&layer), BufferUsages::UNIFORM),
            &*source.buffer,
            source.norm.as_ref().map_or(&*source.buffer, |norm| &norm.tables.buffer),
            numbers.as_ref().unwrap_or(&source.buffer),
            weights.as_ref().map_or(&*source.buffer, |tables| &tables.buffer),
            &*output.buffer,
        ];
        let entry = |(binding, buffer)| wgpu::BindGroupEntry {
            binding,
            resource: wgpu::Buffer::as_entire_binding(buffer),
        };
        let entries: Vec<_> = (0..).zip(buffers).map(entry).collect();
        let descriptor =
            wgpu::BindGroupDescriptor { label: None, layout: &self.card.bindings, entries: &entries };
        let bind_group = self.card.device.create_bind_group(&descriptor);
        self.plan.dispatches.push(Dispatch { variants, bind_group, rows, across, depth });
    }

    fn multiply(
        &mut self,
        first: &PackedConvolution,
        panels: &Panels,
        source: &Planes,
        ending: Ending,
        output: &Planes,
    ) {
        let terms = if first.is_pointwise { 1 } else { TERMS };
        let variant = |rows: usize| {
            let constants = [("ROWS", rows), ("FETCHES", rows / 2), ("HALF", self.extensions.f16.into())];
            self.kernel(include_str!("kernels/product.wgsl"), &constants, 16 * rows)
        };
        let mut step = Step::new(
            [8, 4, 2].into_iter().flat_map(variant).collect(),
            source,
            output,
            panels.len() / GROUP_PANELS,
        );
        step.weights = Some(self.weights.product(self.card, first, terms, panels));
        (step.depth, step.layer.terms, step.layer.ending) = (terms, terms as u32, ending);
        self.push(step);
    }

    fn convolve_into(
        &mut self,
        convolution: &PackedConvolution,
        input: &Planes,
        ending: Ending,
        output: &Planes,
    ) {
        let panels = side_by_side(&[convolution]);
        if convolution.is_pointwise {
            return self.multiply(convolution, &panels, input, ending, output);
        }
        let Shape { width, height } = input.shape;
        let tiles = Shape { width: width.div_ceil(TILE), height: height.div_ceil(TILE) };
        let [terms, products] =
            [input, output].map(|planes| self.planes_times(tiles, planes.channels, TERMS));
        let transform = |this: &mut Self, source, output: &Planes, is_input: bool| {
            let kernel =
                this.kernel(include_str!("kernels/winograd.wgsl"), &[("IS_INPUT", is_input.into())], 4);
            let mut step = Step::new(kernel, source, output, output.stride().div_ceil(32));
            step.rows = tiles.points();
            step.layer = Layer { width: width as u32, height: height as u32, ending, ..step.layer };
            this.push(step);
        };
        transform(self, input, &terms, true);
        self.multiply(convolution, &panels, &terms, Ending::Replace, &products);
        transform(self, &products, output, false);
    }
}

impl Backend for Recorder<'_> {
    type Planes = Planes;

    fn input(&mut self, layer: &InputLayer) -> Planes {
        let trunk = self.planes(self.plan.purpose.shape, layer.channels);
        let global = Planes {
            buffer: self.plan.global.clone().into(),
            shape: Shape::SINGLE,
            channels: GLOBAL_FEATURES,
            norm: None,
        };
        let constants = [("SIZE", layer.size), ("GLOBAL_FEATURES", GLOBAL_FEATURES)];
        let kernel = self.kernel(include_str!("kernels/input.wgsl"), &constants, 4);
        let mut step = Step::new(kernel, &global, &trunk, trunk.stride().div_ceil(128));
        (step.weights, step.numbers) =
            (Some(self.weights.input(self.card, layer)), Some(self.plan.spatial.clone()));
        self.push(step);
        trunk
    }

    fn metadata(&mut self) -> Planes {
        let buffer = self.plan.metadata.as_ref().unwrap_or(&self.plan.global).clone().into();
        Planes { buffer, shape: Shape::SINGLE, channels: METADATA_FEATURES, norm: None }
    }

    fn normalise(&mut self, norm: &PackedNorm, input: &Planes) -> Planes {
        let factors = norm.rms.map(|rms| {
            let factors = self.planes(if rms.is_of_board { Shape::SINGLE } else { input.shape }, 1);
            let rows = input.shape.points() / factors.shape.points();
            let kernel = self.kernel(
                include_str!("kernels/rms.wgsl"),
                &[("SUBGROUPS", self.extensions.subgroups.into())],
                8,
            );
            let mut step = Step::new(kernel, input, &factors, 1);
            (step.layer.rows_per_factor, step.layer.epsilon) = (rows as u32, rms.epsilon);
            self.push(step);
            (factors.buffer, rows)
        });
        let tables = self.weights.norm(self.card, norm);
        Planes { norm: Some(Norm { tables, activation: code_of(norm.activation), factors }), ..input.clone() }
    }

    fn convolve(&mut self, convolution: &PackedConvolution, input: &Planes) -> Planes {
        let output = self.planes(input.shape, convolution.outputs);
        self.convolve_into(convolution, input, Ending::Replace, &output);
        output
    }

    fn convolve_onto(&mut self, convolution: &PackedConvolution, input: &Planes, sum: &mut Planes) {
        self.convolve_into(convolution, input, Ending::Add, sum);
    }

    fn swiglu(&mut self, hidden: &PackedConvolution, gate: &PackedConvolution, input: &Planes) -> Planes {
        let output = self.planes(input.shape, hidden.outputs);
        self.multiply(hidden, &interleaved([hidden, gate]), input, Ending::SwiGlu, &output);
        output
    }

    fn attend(&mut self, block: &Attention<PackedConvolution, PackedNorm>, input: &Planes) -> Planes {
        let &Attention { heads, key_heads, key_size, value_size, .. } = block;
        let output = self.planes(input.shape, heads * value_size);
        if key_size.max(value_size) > LARGEST_HEAD {
            self.error = Some(GpuError::LargeHeads(LARGEST_HEAD));
            return output;
        }
        let matrices = [&block.query, &block.key, &block.value];
        let [queries, keys, values] = matrices.map(|matrix| matrix.outputs.next_multiple_of(LANES));
        let all = self.planes(input.shape, queries + keys + values);
        self.multiply(&block.query, &side_by_side(&matrices), input, Ending::Replace, &all);

        let each_thread = if key_size + value_size <= LARGEST_HEAD { 2 } else { 1 };
        let constants = [
            ("QUERIES", each_thread),
            ("HEADS", heads),
            ("SHARING", heads / key_heads),
            ("KEY_SIZE", key_size),
            ("KEY_VECTORS", key_size.div_ceil(4)),
            ("KEY_FETCHES", key_size.div_ceil(8)),
            ("KEYS_START", queries),
            ("VALUE_SIZE", value_size),
            ("VALUE_VECTORS", value_size.div_ceil(4)),
            ("VALUE_FETCHES", value_size.div_ceil(8)),
            ("VALUES_START", queries + keys),
            ("IS_ALIGNED", (key_size.is_multiple_of(4) && value_size.is_multiple_of(4)).into()),
        ];
        let kernel = self.kernel(include_str!("kernels/attention.wgsl"), &constants, 1);
        let step =
            Step::new(kernel, &all, &output, input.shape.points().div_ceil(ATTENTION_THREADS * each_thread));
        let weights = Some(self.weights.frequencies(self.card, block));
        self.push(Step { rows: 1, depth: heads, weights, ..step });
        output
    }

    fn pool(&mut self, input: &Planes, third: Third) -> Planes {
        let output = self.planes(Shape::SINGLE, 3 * input.channels);
        let kernel = self.kernel(include_str!("kernels/pool.wgsl"), &[], 1);
        let mut step = Step::new(kernel, input, &output, input.stride() / 16);
        if third == Third::Quadratic {
            step.layer.ending = Ending::Quadratic;
        }
        self.push(step);
        output
    }

    fn add_bias(&mut self, bias: &Planes, planes: &mut Planes) {
        let kernel = self.kernel(include_str!("kernels/add_bias.wgsl"), &[], 8);
        self.push(Step::new(kernel, bias, planes, planes.stride().div_ceil(64)));
    }

    fn emit(&mut self, output: Output, planes: &Planes) {
        let channels = output.channels(planes.channels);
        let bytes = planes.shape.points() * channels * size_of::<f32>();
        let buffer =
            self.card.buffer(self.plan.purpose.batch * bytes, BufferUsages::STORAGE | BufferUsages::COPY_SRC);
        let emitted = Planes { buffer: buffer.clone().into(), shape: planes.shape, channels, norm: None };
        let mut step =
            Step::new(self.kernel(include_str!("kernels/emit.wgsl"), &[], 64), planes, &emitted, channels);
        step.layer.output_stride = channels as u32;
        self.push(step);
        self.plan.emitted.push(Emitted { output, buffer, bytes });
    }
}
