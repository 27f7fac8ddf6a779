//! The recorded steps of a network, and how a batch is sent through them.

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use bytemuck::cast_slice;

use super::super::cpu::LANES;
use super::{Gpu, GpuError, lock};
use crate::games::go::engine::neural::features::metadata;
use crate::games::go::engine::neural::tensors::{GLOBAL_FEATURES, Inputs, Output, Outputs, Shape};

pub const GLOBAL_STRIDE: usize = GLOBAL_FEATURES.next_multiple_of(LANES);
/// A kernel takes smaller tiles than its largest until there are so many workgroups, to keep a large card busy.
const ENOUGH_GROUPS: usize = 256;
/// Some drivers wait by spinning, and hold a lock meanwhile, so the card is only asked now and then.
const NAP: Duration = Duration::from_micros(100);
const PATIENCE: Duration = Duration::from_secs(60);

/// What a plan is recorded for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Purpose {
    pub shape: Shape,
    pub wants_trunk: bool,
    /// The most positions.
    pub batch: usize,
}

/// All threads share one, since the card takes their batches one after another.
pub struct Plan {
    pub purpose: Purpose,
    pub spatial: wgpu::Buffer,
    pub global: wgpu::Buffer,
    pub metadata: Option<wgpu::Buffer>,
    pub dispatches: Vec<Dispatch>,
    pub emitted: Vec<Emitted>,
}

/// One run of a kernel.
pub struct Dispatch {
    /// The one with the largest tiles is first.
    pub variants: Vec<Variant>,
    pub bind_group: wgpu::BindGroup,
    /// For each position.
    pub rows: usize,
    pub across: usize,
    pub depth: usize,
}

/// A compiled kernel, and the rows that one of its workgroups takes.
pub struct Variant {
    pub pipeline: wgpu::ComputePipeline,
    pub rows: usize,
}

/// Where an output ends up.
pub struct Emitted {
    pub output: Output,
    pub buffer: wgpu::Buffer,
    /// For each position.
    pub bytes: usize,
}

impl Dispatch {
    fn encode(&self, positions: usize, pass: &mut wgpu::ComputePass) {
        let rows = positions * self.rows;
        let is_enough = |variant: &&Variant| rows / variant.rows * self.across * self.depth >= ENOUGH_GROUPS;
        if let Some(variant) = self.variants.iter().find(is_enough).or(self.variants.last()) {
            pass.set_pipeline(&variant.pipeline);
            pass.set_bind_group(0, &self.bind_group, &[]);
            pass.dispatch_workgroups(
                self.across as u32,
                rows.div_ceil(variant.rows) as u32,
                self.depth as u32,
            );
        }
    }
}

/// One thread's use of a plan.
pub struct Lane {
    pub plan: Arc<Plan>,
    results: wgpu::Buffer,
}

impl Lane {
    pub fn new(gpu: &Gpu, plan: Arc<Plan>) -> Lane {
        let bytes = plan.purpose.batch * plan.emitted.iter().map(|emitted| emitted.bytes).sum::<usize>();
        Lane {
            plan,
            results: gpu.card.buffer(bytes, wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST),
        }
    }

    pub fn run(&self, gpu: &Gpu, inputs: &[Inputs], outputs: &mut [Outputs]) -> Result<(), GpuError> {
        self.submit(gpu, inputs);
        self.wait(gpu)?;
        let results = self.results.get_mapped_range(..).to_vec();
        self.results.unmap();
        let mut values = results.as_chunks().0.iter().map(|&bytes| f32::from_ne_bytes(bytes));
        let mut is_finite = true;
        for emitted in &self.plan.emitted {
            for outputs in &mut *outputs {
                let mut own = values.by_ref().take(emitted.bytes / size_of::<f32>());
                outputs.set(emitted.output, own.by_ref().inspect(|value| is_finite &= value.is_finite()));
                own.for_each(drop);
            }
        }
        if is_finite { Ok(()) } else { Err(GpuError::Overflow) }
    }

    fn submit(&self, gpu: &Gpu, inputs: &[Inputs]) {
        let (plan, queue) = (&*self.plan, &gpu.card.queue);
        let parts = (gpu.pace.parts * inputs.len()).div_ceil(plan.purpose.batch).max(1);
        let mut encoders = Vec::new();
        for dispatches in plan.dispatches.chunks(plan.dispatches.len().div_ceil(parts)) {
            let mut encoder = gpu.card.device.create_command_encoder(&Default::default());
            let mut pass = encoder.begin_compute_pass(&Default::default());
            dispatches.iter().for_each(|dispatch| dispatch.encode(inputs.len(), &mut pass));
            drop(pass);
            encoders.push(encoder);
        }
        if let Some(last) = encoders.last_mut() {
            let mut start = 0;
            for emitted in &plan.emitted {
                let bytes = (inputs.len() * emitted.bytes) as u64;
                last.copy_buffer_to_buffer(&emitted.buffer, 0, &self.results, start, bytes);
                start += bytes;
            }
        }
        let parts: Vec<_> = encoders.into_iter().map(wgpu::CommandEncoder::finish).collect();

        let spatial: Vec<f32> = inputs.iter().flat_map(|one| &one.spatial).map(|&bits| bits as f32).collect();
        let padded = |one: &Inputs| one.global.into_iter().chain([0.0; GLOBAL_STRIDE - GLOBAL_FEATURES]);
        let global: Vec<f32> = inputs.iter().flat_map(padded).collect();
        let _turn = lock(&gpu.turn);
        queue.write_buffer(&plan.spatial, 0, cast_slice(&spatial));
        queue.write_buffer(&plan.global, 0, cast_slice(&global));
        if let Some(buffer) = &plan.metadata {
            queue.write_buffer(
                buffer,
                0,
                cast_slice(&inputs.iter().flat_map(metadata::features).collect::<Vec<_>>()),
            );
        }
        // Between one submission and the next, the card is free to draw a frame.
        for part in parts {
            queue.submit([part]);
        }
    }

    fn wait(&self, gpu: &Gpu) -> Result<(), GpuError> {
        let (is_mapped, began) = (Arc::new(OnceLock::new()), Instant::now());
        let answer = is_mapped.clone();
        self.results.map_async(wgpu::MapMode::Read, .., move |mapped| _ = answer.set(mapped.is_ok()));
        while began.elapsed() < PATIENCE {
            gpu.card.device.poll(wgpu::PollType::Poll).map_err(|_| GpuError::Lost)?;
            gpu.card.check()?;
            match is_mapped.get() {
                Some(true) => return Ok(()),
                Some(false) => return Err(GpuError::Lost),
                None => thread::sleep(NAP),
            }
        }
        Err(GpuError::Lost)
    }
}
