//! How the player has chosen to decorate the showroom.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Plain,
    Checker,
    Stripes,
    Dots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    Metal,
    Neon,
    Dashed,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellStyle {
    Square,
    Rounded,
    Round,
}

/// The showroom's style. Colours are sRGB, as `0xRRGGBB`. `floor.wgsl` relies on the order of the patterns
/// and the borders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub backdrop_top: u32,
    pub backdrop_bottom: u32,
    pub floor: u32,
    pub cell: u32,
    pub border: u32,
    pub pattern: Pattern,
    pub border_style: Border,
    pub cell_style: CellStyle,
}

impl Look {
    pub const DEFAULT: Self = Self {
        backdrop_top: 0x1a2336,
        backdrop_bottom: 0x2c3950,
        floor: 0x38445a,
        cell: 0x252e40,
        border: 0x7686a0,
        pattern: Pattern::Plain,
        border_style: Border::Metal,
        cell_style: CellStyle::Rounded,
    };
}
