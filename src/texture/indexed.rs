//! Writes a PNG with a palette, which is far smaller than one without.

use std::collections::HashMap;

use png::{ColorType, Compression, Encoder, EncodingError, Filter};

use super::Picture;

impl Picture {
    /// The picture as such a file, unless it has more than 256 colours.
    pub fn to_indexed_png(&self) -> Option<Vec<u8>> {
        let (mut palette, mut known) = (Vec::new(), HashMap::new());
        let mut numbers = Vec::with_capacity(self.pixels().len());
        for run in self.pixels().chunk_by(PartialEq::eq) {
            let number = *known.entry(run[0]).or_insert_with(|| {
                palette.push(run[0].to_be_bytes());
                palette.len() - 1
            });
            numbers.resize(numbers.len() + run.len(), u8::try_from(number).ok()?);
        }
        self.write_indexed(&palette, &numbers).ok()
    }

    fn write_indexed(&self, palette: &[[u8; 4]], numbers: &[u8]) -> Result<Vec<u8>, EncodingError> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.width(), self.height());
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(Vec::from_iter(palette.iter().flat_map(|&[_, r, g, b]| [r, g, b])));
        encoder.set_trns(Vec::from_iter(palette.iter().map(|&[alpha, ..]| alpha)));
        encoder.set_compression(Compression::High);
        // A filter stores the differences between neighbours, which mean nothing for colour numbers.
        encoder.set_filter(Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(numbers)?;
        writer.finish()?;
        Ok(file)
    }
}
