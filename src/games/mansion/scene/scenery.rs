//! What the player has made of the land round the site.

use crate::games::mansion::rules::Feature;

/// `season.wgsl` relies on this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Season {
    #[default]
    Summer,
    Autumn,
    Snow,
    Night,
}

/// The default is a bare building site in summer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scenery {
    pub season: Season,
    /// Each `Feature` before the trees: 0 until bought, then a spring that runs to 1 and may overshoot.
    pub grown: [f32; Feature::Tree as usize],
    /// Blossom trees, 0 to 12. The fraction is the growth of the newest.
    pub trees: f32,
}

impl Scenery {
    pub(super) fn growth(&self, feature: Feature) -> f32 {
        self.grown[feature as usize].max(0.0)
    }

    /// Its growth without the overshoot, for what fades or leaves as it arrives.
    pub(super) fn share(&self, feature: Feature) -> f32 {
        self.growth(feature).min(1.0)
    }

    /// How far the builders' road has given way to the drive. Everything but the lawn and the pond either
    /// stands by the drive or needs the road's room.
    pub(super) fn drive_share(&self) -> f32 {
        use Feature::*;
        let shares = [Paths, Hedges, Lamps, Gates, Fountain].map(|feature| self.share(feature));
        shares.into_iter().fold(self.trees.clamp(0.0, 1.0), f32::max)
    }

    /// How many of the seven features are there.
    pub(super) fn features(&self) -> f32 {
        self.grown.iter().map(|grown| grown.clamp(0.0, 1.0)).sum()
    }
}
