//! The surfaces that `car.wgsl` knows, and the paints that many models share.

use crate::shapes::Paint;

/// The tag of parts that stay on the ground when the body moves on its suspension. Any other tag is
/// a print's layer.
pub const UNSPRUNG: u8 = 255;

/// Bodywork, which takes its shine and its wear from the car's `Finish`.
pub const fn bodywork(colour: u32) -> Paint {
    Paint::new(colour, 0)
}

pub const fn matte(colour: u32) -> Paint {
    Paint::new(colour, 1)
}

pub const fn gloss(colour: u32) -> Paint {
    Paint::new(colour, 2)
}

pub const fn alloy(colour: u32) -> Paint {
    Paint::new(colour, 3)
}

pub const fn chrome(colour: u32) -> Paint {
    Paint::new(colour, 4)
}

pub const fn lamp(colour: u32) -> Paint {
    Paint::new(colour, 5)
}

/// Dark glass, through which seats of this colour show.
pub const fn glass(upholstery: u32) -> Paint {
    Paint::new(upholstery, 6)
}

/// Bars of this colour over a dark hollow.
pub const fn slats(colour: u32) -> Paint {
    Paint::new(colour, 7)
}

/// A mirror of this colour, such as gold.
pub const fn polished(colour: u32) -> Paint {
    Paint::new(colour, 9)
}

/// Its hue shifts about this one with the angle of view.
pub const PEARL: Paint = Paint::new(0xe4d8f2, 10);
/// This colour at the nose, cooling to red toward the tail.
pub const FLAME: Paint = Paint::new(0xffe23a, 11);
pub const GOLD: Paint = polished(0xffd463);
pub const CARBON: Paint = Paint::new(0x4a4e58, 8);
pub const CHROME: Paint = chrome(0xf2f5fa);
pub const SILVER: Paint = alloy(0xdde2ea);
pub const BLACK: Paint = gloss(0x14161b);
pub const PLASTIC: Paint = matte(0x33353a);
pub const HOLLOW: Paint = matte(0x0c0c0e);
pub const SEAM: Paint = matte(0x16161a);
pub const RUBBER: Paint = matte(0x3a3c42);
pub const VENT: Paint = slats(0x3a3d44);
pub const PLATE: Paint = gloss(0xe8e6da);
pub const HALOGEN: Paint = lamp(0xd9c898);
pub const XENON: Paint = lamp(0xe6f3ff);
pub const AMBER: Paint = lamp(0xd9800f);
pub const TAIL_LAMP: Paint = lamp(0xc80408);
