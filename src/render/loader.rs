//! Builds a renderer in short steps, so that opening a game never holds a frame up for long.

use super::renderer::Uploads;
use super::{Gpu, Renderer, Scene};

/// It bakes the scene's meshes and textures, uploads them, and compiles post and then each material. It serves
/// one scene on one device, so replace it when either changes. It starts again by itself if the scene grows.
#[derive(Default)]
pub struct RendererLoader {
    steps_done: usize,
    /// How many steps the scene had when it began.
    step_count: usize,
    uploads: Option<Uploads>,
    renderer: Option<Renderer>,
}

fn step_count(scene: &Scene) -> usize {
    scene.bake_steps.count() + 2 + scene.lists.len()
}

impl RendererLoader {
    /// Takes a step, and more for as long as there is time. Returns the renderer once it is whole.
    pub fn load(
        &mut self,
        gpu: &Gpu,
        scene: &Scene,
        output_format: wgpu::TextureFormat,
        has_time: impl Fn() -> bool,
    ) -> Option<&mut Renderer> {
        if self.step_count != step_count(scene) {
            *self = Self { step_count: step_count(scene), ..Self::default() };
        }
        while !self.is_done(scene) {
            if self.steps_done < scene.bake_steps.count() {
                scene.bake_steps.run(self.steps_done);
            } else if let Some(renderer) = &mut self.renderer {
                renderer.add_next_material(gpu, scene);
            } else if let Some(uploads) = self.uploads.take() {
                self.renderer = Some(Renderer::without_materials(gpu, scene, uploads, output_format));
            } else {
                self.uploads = Some(Uploads::new(gpu, scene));
            }
            self.steps_done += 1;
            if !has_time() {
                break;
            }
        }
        if self.is_done(scene) { self.renderer.as_mut() } else { None }
    }

    pub fn is_done(&self, scene: &Scene) -> bool {
        self.steps_done == step_count(scene)
    }

    /// The share of the steps that are done.
    pub fn progress(&self, scene: &Scene) -> f32 {
        if self.step_count == step_count(scene) {
            self.steps_done as f32 / self.step_count as f32
        } else {
            0.0
        }
    }
}
