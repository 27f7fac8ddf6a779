//! Finding a graphics card, opening it, and noticing when it fails.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use wgpu::{BindingType, BufferBindingType, DeviceType, Features};

use super::template::{Constants, expand};
use super::{Extensions, GpuError, lock};

/// A graphics card, as its driver offers it.
#[derive(Clone, Debug)]
pub struct Adapter(wgpu::Adapter);

impl Adapter {
    /// The best that is real hardware. A machine with no device file for one is not made to load its drivers.
    pub fn hardware() -> Option<Adapter> {
        let has_device_file =
            ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"].iter().any(|path| Path::new(path).exists());
        (has_device_file || !cfg!(target_os = "linux")).then(Adapter::any)?.filter(Adapter::is_hardware)
    }

    /// The best, even if it is only a program that stands in for a card.
    pub fn any() -> Option<Adapter> {
        let backends = wgpu::Backends::PRIMARY;
        let find = || {
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
                backends,
                flags: wgpu::InstanceFlags::empty(),
                ..wgpu::InstanceDescriptor::new_without_display_handle()
            });
            pollster::block_on(instance.enumerate_adapters(backends))
        };
        let order =
            [DeviceType::DiscreteGpu, DeviceType::IntegratedGpu, DeviceType::VirtualGpu, DeviceType::Other];
        let place = |adapter: &wgpu::Adapter| {
            order.iter().position(|kind| *kind == adapter.get_info().device_type).unwrap_or(order.len())
        };
        panic::catch_unwind(find).ok()?.into_iter().min_by_key(place).map(Adapter)
    }

    pub fn name(&self) -> String {
        self.0.get_info().name
    }

    pub fn is_hardware(&self) -> bool {
        matches!(self.0.get_info().device_type, DeviceType::DiscreteGpu | DeviceType::IntegratedGpu)
    }

    /// The ways in which it can run a network, the plainest first.
    pub fn ways_to_run(&self) -> Vec<Extensions> {
        let is_offered = |extensions: &Extensions| self.0.features().contains(extensions.features());
        let best = [(true, true), (true, false), (false, true)]
            .into_iter()
            .map(|(f16, subgroups)| Extensions { f16, subgroups })
            .find(is_offered);
        [Extensions::default()].into_iter().chain(best).collect()
    }
}

impl Extensions {
    fn features(self) -> Features {
        let mut features = Features::empty();
        features.set(Features::SHADER_F16, self.f16);
        features.set(Features::SUBGROUP, self.subgroups);
        features
    }
}

/// An open device. After its first failure nothing that it gives is trusted.
pub struct Card {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// Every kernel has the same bindings: those of `kernels/common.wgsl`.
    pub bindings: wgpu::BindGroupLayout,
    pipelines: Mutex<HashMap<(&'static str, Box<Constants>), wgpu::ComputePipeline>>,
    failure: Arc<OnceLock<GpuError>>,
}

impl Card {
    pub fn open(adapter: &Adapter, extensions: Extensions) -> Result<Card, GpuError> {
        let descriptor = wgpu::DeviceDescriptor {
            required_features: extensions.features(),
            required_limits: adapter.0.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = panic::catch_unwind(AssertUnwindSafe(|| {
            pollster::block_on(adapter.0.request_device(&descriptor))
        }))
        .map_err(|_| GpuError::Lost)?
        .map_err(|error| GpuError::Driver(error.to_string()))?;
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error| {
            on_error.get_or_init(|| match error {
                wgpu::Error::OutOfMemory { .. } => GpuError::OutOfMemory,
                error => GpuError::Driver(error.to_string().split_whitespace().collect::<Vec<_>>().join(" ")),
            });
        }));
        device.set_device_lost_callback(move |_, _| drop(on_loss.set(GpuError::Lost)));

        let [read, written] = [true, false].map(|read_only| BufferBindingType::Storage { read_only });
        let entries =
            (0..).zip([BufferBindingType::Uniform, read, read, read, read, written]).map(|(binding, ty)| {
                wgpu::BindGroupLayoutEntry {
                    binding,
                    visibility: wgpu::ShaderStages::COMPUTE,
                    ty: BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None },
                    count: None,
                }
            });
        let entries: Vec<_> = entries.collect();
        let bindings = device
            .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries });
        Ok(Card { device, queue, bindings, pipelines: Mutex::default(), failure })
    }

    pub fn check(&self) -> Result<(), GpuError> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// Does `work` unless the card has failed, and gives its first failure. wgpu panics in some calls on a lost device.
    pub fn guard<T>(&self, work: impl FnOnce() -> Result<T, GpuError>) -> Result<T, GpuError> {
        self.check()?;
        let done = panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(GpuError::Lost));
        let done = done.map_err(|error| self.failure.get_or_init(|| error).clone())?;
        self.check().map(|()| done)
    }

    pub fn buffer(&self, bytes: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let descriptor =
            wgpu::BufferDescriptor { label: None, size: bytes as u64, usage, mapped_at_creation: false };
        self.device.create_buffer(&descriptor)
    }

    pub fn upload(&self, bytes: &[u8], usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let buffer = self.buffer(bytes.len(), usage | wgpu::BufferUsages::COPY_DST);
        self.queue.write_buffer(&buffer, 0, bytes);
        buffer
    }

    /// Compiles a kernel the first time that it is asked for with these constants.
    pub fn pipeline(&self, kernel: &'static str, constants: &Constants) -> wgpu::ComputePipeline {
        let compile = || {
            let text = expand(&[include_str!("kernels/common.wgsl"), kernel].concat(), constants);
            let source = wgpu::ShaderSource::Wgsl(text.into());
            let layout = wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&self.bindings)],
                ..Default::default()
            };
            self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: None,
                layout: Some(&self.device.create_pipeline_layout(&layout)),
                module: &self
                    .device
                    .create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
                entry_point: None,
                compilation_options: wgpu::PipelineCompilationOptions {
                    zero_initialize_workgroup_memory: false,
                    ..Default::default()
                },
                cache: None,
            })
        };
        lock(&self.pipelines).entry((kernel, constants.into())).or_insert_with(compile).clone()
    }
}
