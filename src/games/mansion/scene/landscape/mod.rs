//! Draws all that lies round the tiles: the ground, the ornaments and the props.

use glam::Vec2;

use super::baked_models::{Patch, Placement};
use super::models::props::{FIRST_ORNAMENT, Prop};
use super::plan::{Grounds, Ornament, Plan};
use super::{Painter, Season};

/// The strength of a prop's shadow. It is faint, since the shadows of trees overlap.
const PROP_SHADOW: f32 = 0.7;
/// The glow about a lantern.
const HALO_COLOUR: u32 = 0xc88a30;
const HALO_HEIGHT_RODS: f32 = 0.585;
const HALO_RODS: f32 = 0.3;

/// What a prop spreads on the ground about it, and how far at a scale of 1.
fn patch(prop: Prop, season: Season) -> Option<(Patch, f32)> {
    Some(match (prop, season) {
        (Prop::Lamp, Season::Night) => (Patch::Light(0xa06614), 1.2),
        (Prop::GatesAlongCols | Prop::GatesAlongRows, Season::Night) => (Patch::Light(0x60400c), 1.2),
        (Prop::Fountain, Season::Night) => (Patch::Light(0x3c6a70), 1.35),
        (Prop::Blossom, Season::Summer) => (Patch::Litter(0xffd0e0), 0.55),
        (Prop::Blossom, Season::Autumn) => (Patch::Litter(0xe0582c), 0.65),
        (Prop::Tree, Season::Autumn) => (Patch::Litter(0xe08a28), 0.75),
        (Prop::GoldenTree, _) => (Patch::Litter(0xf4c440), 0.75),
        (Prop::RussetTree, _) => (Patch::Litter(0xc4522c), 0.75),
        _ => return None,
    })
}

impl Painter<'_> {
    /// Sets the camera, and draws everything but the tiles and what stands on them. A close-up has the
    /// season, and none of the features.
    pub fn draw_ground(&mut self) {
        self.draw_grounds(Plan::in_play(self.layout));
    }

    pub(super) fn draw_grounds(&mut self, plan: &'static Plan) {
        self.draw_meadow_for(plan);
        let (layout, scenery) = (self.layout, self.scenery);
        let grounds = Grounds { plan, size: layout.size };
        let ornaments = if layout.is_close_up { Default::default() } else { grounds.ornaments(scenery) };
        for &Ornament { prop, at, scale, growth } in &ornaments {
            self.draw_prop(prop, at, scale * growth);
        }
        let is_sparse = self.scene.prefers_coarse_meshes;
        for (prop, at, scale) in
            self.assets.surroundings.props(layout, grounds, scenery, &ornaments, is_sparse)
        {
            self.draw_prop(prop, at, Vec2::splat(scale));
        }
    }

    fn draw_prop(&mut self, prop: Prop, at: Vec2, scale: Vec2) {
        let shadow_strength = match prop {
            Prop::Daisies | Prop::SwansAndLilies => 0.0,
            _ if prop as usize >= FIRST_ORNAMENT => 1.0,
            _ => PROP_SHADOW,
        };
        let placement = Placement { scale, shadow_strength, ..Placement::at(at, 0.0, 1.0) };
        self.draw_model(&self.assets.props[prop as usize], &placement);
        if let Some((patch, radius)) = patch(prop, self.scenery.season) {
            self.draw_patch(patch, at, radius * scale.x);
        }
        if (prop, self.scenery.season) == (Prop::Lamp, Season::Night) {
            self.draw_patch(Patch::Halo(HALO_COLOUR, HALO_HEIGHT_RODS * scale.y), at, HALO_RODS * scale.x);
        }
    }
}

#[cfg(test)]
mod tests;
