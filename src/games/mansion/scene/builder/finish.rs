//! What a part is made of.

/// A surface pattern. `pattern_of` in `patterns.wgsl` relies on this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Plain,
    Timber,
    /// Upright planks.
    Boards,
    Decking,
    Siding,
    Brick,
    Stone,
    Paving,
    Tiles,
    Slates,
    Tin,
    Thatch,
    Lawn,
    Leaves,
    Gold,
    Water,
    Glass,
    Lit,
}

/// The way that courses or grain run over a part. `pattern_place` in `patterns.wgsl` follows it.
#[derive(Clone, Copy)]
pub enum PatternAxis {
    AlongX,
    Upright,
    AlongZ,
    RoundWalls,
    OverFloor,
    EavesAlongX,
    EavesAlongZ,
    AcrossPicture,
}

#[derive(Clone, Copy)]
pub struct Finish {
    /// sRGB, as `0xRRGGBB`.
    pub colour: u32,
    pub surface: Surface,
}

impl Surface {
    pub const fn of(self, colour: u32) -> Finish {
        Finish { colour, surface: self }
    }
}

impl Finish {
    /// The same finish, this many times as bright.
    pub fn toned(self, brightness: f32) -> Self {
        let bytes = self.colour.to_le_bytes().map(|byte| (f32::from(byte) * brightness) as u8);
        Self { colour: u32::from_le_bytes(bytes), ..self }
    }
}

pub const WHITE: Finish = Surface::Plain.of(0xfbf6ea);
pub const IRON: Finish = Surface::Plain.of(0x3b3c45);
pub const STEEL: Finish = Surface::Plain.of(0xc2cbd4);
pub const GOLD: Finish = Surface::Gold.of(0xffc53d);
pub const LAMPLIGHT: Finish = Surface::Lit.of(0xffcb5c);
pub const PALE_STONE: Finish = Surface::Plain.of(0xd8d0c0);
pub const TERRACOTTA: Finish = Surface::Plain.of(0xc9693f);
pub const BARK: Finish = Surface::Timber.of(0x7a5234);
pub const LAWN: Finish = Surface::Lawn.of(0x76b64a);
pub const LEAVES: Finish = Surface::Leaves.of(0x62ae40);
pub const HEDGE: Finish = Surface::Leaves.of(0x459440);
pub const WATER: Finish = Surface::Water.of(0x35b9dd);
