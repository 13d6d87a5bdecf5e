//! The part of drawing that needs no GPU: what has changed since the last frame, and the order of draws.

use glam::UVec2;

use super::bounds::{Bounds, Region};
use super::scene::{DrawList, Geometry, Instances, MeshId, Pass};

pub const QUAD_VERTICES: usize = 4;

/// One material's instances, as the GPU has them.
pub struct Batch {
    /// Each instance's mesh and its place in the scene's list, in the order to draw them.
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

    /// Takes in a new frame. Returns where the picture may differ from the last, if anywhere.
    pub fn update(&mut self, list: &DrawList) -> Option<Bounds> {
        let changed = self.changed(list)?;
        self.last.copy_from(&list.instances);
        self.order.clear();
        self.order.extend(list.instances.meshes.iter().copied().zip(0..));
        match list.material.pass {
            Pass::SeeThrough => self.order.reverse(),
            _ => self.order.sort_unstable(),
        }
        self.sorted_bytes.clear();
        for &(_, index) in &self.order {
            let (_, bytes) = list.instances.get(index, list.instance_bytes);
            (0..copies(list)).for_each(|_| self.sorted_bytes.extend_from_slice(bytes));
        }
        Some(changed)
    }

    fn changed(&self, list: &DrawList) -> Option<Bounds> {
        let (before, now) = (&self.last, &list.instances);
        let in_both = before.meshes.len().min(now.meshes.len());
        let added_or_removed = before.bounds[in_both..].iter().chain(&now.bounds[in_both..]);
        let mut changed = added_or_removed.copied().reduce(Bounds::union);
        for index in 0..in_both {
            let bounds = before.bounds[index].union(now.bounds[index]);
            // An instance inside the changed bounds cannot grow them, so its bytes need no comparing.
            let grown = changed.map_or(bounds, |changed| changed.union(bounds));
            if changed != Some(grown)
                && before.get(index, list.instance_bytes) != now.get(index, list.instance_bytes)
            {
                changed = Some(grown);
            }
        }
        changed
    }
}

/// A sprite's instance is repeated for each corner, so that all sprites are one plain mesh.
fn copies(list: &DrawList) -> usize {
    if list.geometry == Geometry::Sprites { QUAD_VERTICES } else { 1 }
}

/// A frame bypasses the kept picture only if more than this share of the screen has changed.
const BYPASS_SCREEN_SHARE: f32 = 0.33;
/// The change must also fill this share of the redrawn region. Otherwise most of that region has stopped
/// moving, and it is cheaper to update the kept picture once than to redraw it in every frame.
const BYPASS_REDRAW_SHARE: f32 = 0.9;

/// Tracks which part of the kept picture is out of date, and decides what each frame redraws.
#[derive(Default)]
pub struct DamageTracker {
    stale: Region,
}

#[derive(Debug, PartialEq)]
pub struct Redraw {
    pub region: Region,
    /// Whether the region is drawn into the kept picture, and not straight to the output.
    pub is_kept: bool,
}

impl DamageTracker {
    /// Plans a frame's redraw. `changed` is `None` if anything may have changed, the size included.
    pub fn plan(&mut self, changed: Option<Region>, size_px: UVec2) -> Redraw {
        let whole = Region::whole(size_px);
        let region = changed.map_or(whole, |changed| self.stale.union(changed));
        let fills =
            |of: Region, share| changed.unwrap_or(whole).area_px() as f32 > share * of.area_px() as f32;
        // While a large region keeps changing, the next frame would overwrite the kept pixels unused.
        let is_kept = !(fills(whole, BYPASS_SCREEN_SHARE) && fills(region, BYPASS_REDRAW_SHARE));
        self.stale = if is_kept { Region::default() } else { region };
        Redraw { region, is_kept }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_part_skips_the_kept_picture_and_is_caught_up_once_it_calms() {
        let size_px = UVec2::splat(100);
        let columns = |from, to| Region { min: UVec2::new(from, 0), max: UVec2::new(to, 100) };
        let (whole, nothing) = (Region::whole(size_px), Region::default());
        let mut damage = DamageTracker::default();
        for (changed, region, is_kept) in [
            (None, whole, false),
            (Some(columns(20, 80)), whole, true),
            (Some(columns(20, 80)), columns(20, 80), false),
            (Some(columns(22, 82)), columns(20, 82), false),
            (Some(columns(90, 95)), columns(20, 95), true),
            (Some(columns(90, 95)), columns(90, 95), true),
            (Some(nothing), nothing, true),
        ] {
            assert_eq!(damage.plan(changed, size_px), Redraw { region, is_kept });
        }
    }
}
