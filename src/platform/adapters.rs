//! Which of the machine's graphics adapters to draw with.

use std::iter::once_with;

use wgpu::{Adapter, Backends, Instance, InstanceDescriptor};

/// Every adapter with its instance, best first. A real GPU on any back end comes before a software one.
pub fn candidates(describe: impl Fn() -> InstanceDescriptor) -> impl Iterator<Item = (Instance, Adapter)> {
    let list = move |backends| {
        let flags = wgpu::InstanceFlags::empty();
        let instance = Instance::new(InstanceDescriptor { backends, flags, ..describe() }.with_env());
        let adapters = pollster::block_on(instance.enumerate_adapters(Backends::all()));
        adapters.into_iter().map(|adapter| (instance.clone(), adapter)).collect()
    };
    best_first(list, |(_, adapter)| adapter.get_info().device_type == wgpu::DeviceType::Cpu)
}

/// OpenGL is opened only if its turn comes, since that takes time.
fn best_first<T>(
    list: impl Fn(Backends) -> Vec<T>,
    is_software: impl Fn(&T) -> bool + Copy,
) -> impl Iterator<Item = T> {
    let (software, hardware): (Vec<_>, Vec<_>) = list(Backends::PRIMARY).into_iter().partition(is_software);
    let rest = once_with(move || {
        let (gl_software, gl_hardware): (Vec<_>, Vec<_>) =
            list(Backends::GL).into_iter().partition(is_software);
        [gl_hardware, software, gl_software].into_iter().flatten()
    });
    hardware.into_iter().chain(rest.flatten())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_gpu_on_any_back_end_comes_before_software() {
        let list = |backends| match backends {
            Backends::GL => vec!["gl software", "gl gpu"],
            _ => vec!["vulkan software", "dx12 gpu"],
        };
        let order: Vec<_> = best_first(list, |name| name.ends_with("software")).collect();
        assert_eq!(order, ["dx12 gpu", "gl gpu", "vulkan software", "gl software"]);
    }

    #[test]
    fn opengl_is_left_alone_when_there_is_a_better_gpu() {
        let list = |backends| if backends == Backends::GL { panic!("it was opened") } else { vec!["gpu"] };
        assert_eq!(best_first(list, |_| false).next(), Some("gpu"));
    }
}
