//! The collection's pictures.

use crate::render::Scene;

pub struct Exhibits;

impl Exhibits {
    pub fn new(_: &mut Scene) -> Self {
        Self
    }
}
