//! The grounds as they grow in.

use crate::games::mansion::rules::{Feature, Grounds};
use crate::physics::{Spring, Tuning};

const GROW: Tuning = Tuning::new(1.1, 0.72);
/// A tree that overshot would show the start of the next.
const GROW_TREE: Tuning = Tuning::new(1.4, 1.0);

#[derive(Default)]
pub struct Landscaping {
    pub wanted: Grounds,
    /// By `Feature`, each toward how many are owned.
    grown: [Spring; Feature::ALL.len()],
}

impl Landscaping {
    pub fn at_rest(grounds: Grounds) -> Self {
        Self {
            wanted: grounds,
            grown: Feature::ALL.map(|feature| Spring::at_rest(grounds.count(feature).into())),
        }
    }

    pub fn step(&mut self, calm: impl Fn(Tuning) -> Tuning) {
        for (feature, grown) in Feature::ALL.into_iter().zip(&mut self.grown) {
            grown.step(
                self.wanted.count(feature).into(),
                calm(if feature == Feature::Tree { GROW_TREE } else { GROW }),
            );
        }
    }

    pub fn is_still(&self) -> bool {
        Feature::ALL
            .into_iter()
            .zip(&self.grown)
            .all(|(feature, grown)| grown.rests_at(self.wanted.count(feature).into()))
    }

    pub fn grown(&self, blend: f32) -> [f32; Feature::ALL.len()] {
        self.grown.map(|grown| grown.at(blend))
    }
}
