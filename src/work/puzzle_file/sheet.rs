//! A surface to draw a card on, which becomes a PNG with a palette.

use super::tiles::Rgb;

pub struct Sheet {
    width: usize,
    indices: Vec<u8>,
    /// A card has the sixteen colors of its picture and about ten of its own.
    palette: Vec<Rgb>,
}

impl Sheet {
    pub fn new(width: usize, height: usize, ground: Rgb) -> Self {
        Self { width, indices: vec![0; width * height], palette: vec![ground] }
    }

    pub fn fill(
        &mut self,
        (left, top): (usize, usize),
        (width, height): (usize, usize),
        color: Rgb,
    ) {
        let index = self.palette.iter().position(|&known| known == color).unwrap_or_else(|| {
            self.palette.push(color);
            self.palette.len() - 1
        });
        for y in top..top + height {
            self.indices[y * self.width + left..][..width].fill(index as u8);
        }
    }

    pub fn to_png(&self) -> Vec<u8> {
        let encode = || -> Result<Vec<u8>, png::EncodingError> {
            let mut file = Vec::new();
            let height = self.indices.len() / self.width;
            let mut encoder = png::Encoder::new(&mut file, self.width as u32, height as u32);
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(self.palette.as_flattened());
            encoder.set_filter(png::Filter::NoFilter);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&self.indices)?;
            writer.finish().map(|()| file)
        };
        encode().expect("a card can always be encoded into memory")
    }
}
