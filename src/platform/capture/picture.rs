//! A frame in memory, and what is done to one after it is drawn.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use glam::UVec2;

/// Near enough to sRGB's curve for mixing neighbours.
const GAMMA: f32 = 2.2;

pub struct Picture {
    pub size_px: UVec2,
    /// Top row first.
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// Takes any kind of PNG, and drops its alpha.
    pub fn read(path: &Path) -> Result<Self, png::DecodingError> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let size_px = UVec2::from(reader.info().size());
        let length = reader.output_buffer_size().filter(|_| size_px.max_element() <= super::MAX_SIDE_PX);
        let mut bytes = vec![0; length.ok_or(png::DecodingError::LimitsExceeded)?];
        let samples = reader.next_frame(&mut bytes)?.color_type.samples();
        let rgb = |pixel: &[u8]| if samples < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
        Ok(Self { size_px, pixels: bytes.chunks_exact(samples).map(rgb).collect() })
    }

    /// Averages the light of each square of `factor` pixels a side.
    pub fn downsampled(self, factor: u32) -> Self {
        if factor == 1 {
            return self;
        }
        let light: [f32; 256] = std::array::from_fn(|level| libm::powf(level as f32, GAMMA));
        let size_px = self.size_px / factor;
        let mean = |index: u32| {
            let corner = UVec2::new(index % size_px.x, index / size_px.x) * factor;
            let places =
                (0..factor * factor).map(|sample| corner + UVec2::new(sample % factor, sample / factor));
            let samples = places.map(|at| self.pixels[(at.y * self.size_px.x + at.x) as usize]);
            [0, 1, 2].map(|channel| {
                let sum: f32 = samples.clone().map(|sample| light[usize::from(sample[channel])]).sum();
                libm::powf(sum / (factor * factor) as f32, 1.0 / GAMMA).round() as u8
            })
        };
        Self { size_px, pixels: (0..size_px.element_product()).map(mean).collect() }
    }

    pub fn to_png(&self) -> Vec<u8> {
        encode_png(self.size_px, self.pixels.as_flattened())
    }
}

pub fn encode_png(size_px: UVec2, rgb: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size_px.x, size_px.y);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(rgb));
    written.expect("the pixels match the size, and memory takes any write");
    bytes
}
