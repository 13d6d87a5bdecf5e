//! One material's instances in the order that they are drawn.

use super::Depth;
use super::scene::{DrawList, Geometry, Instances, MeshId};

const QUAD_VERTICES: usize = 4;

pub struct Batch {
    /// Each instance's mesh and its place in the scene's list.
    pub order: Vec<(MeshId, usize)>,
    pub sorted_bytes: Vec<u8>,
    last: Instances,
}

impl Batch {
    pub fn new(list: &DrawList) -> Self {
        let capacity = list.material.capacity;
        Self {
            order: Vec::with_capacity(capacity),
            sorted_bytes: Vec::with_capacity(Self::capacity_bytes(list)),
            last: Instances::with_capacity(capacity, list.instance_bytes),
        }
    }

    pub fn capacity_bytes(list: &DrawList) -> usize {
        list.material.capacity * list.instance_bytes * copies(list)
    }

    /// Takes in a new frame. Returns whether it differs from the last.
    pub fn update(&mut self, list: &DrawList) -> bool {
        let DrawList { material, instance_bytes, instances, .. } = list;
        if self.last == *instances {
            return false;
        }
        self.last.bytes.clone_from(&instances.bytes);
        self.last.meshes.clone_from(&instances.meshes);
        self.order.clear();
        self.order.extend(instances.meshes.iter().copied().zip(0..));
        if material.passes.iter().any(|pass| pass.depth == Depth::NearestSurface) {
            self.order.reverse();
        } else {
            self.order.sort_unstable();
        }
        self.sorted_bytes.clear();
        for &(_, index) in &self.order {
            let bytes = &instances.bytes[index * instance_bytes..][..*instance_bytes];
            (0..copies(list)).for_each(|_| self.sorted_bytes.extend_from_slice(bytes));
        }
        true
    }
}

/// A sprite's instance is repeated for each corner, so that all sprites are one plain mesh.
fn copies(list: &DrawList) -> usize {
    if list.geometry == Geometry::Sprites { QUAD_VERTICES } else { 1 }
}
