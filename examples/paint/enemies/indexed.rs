//! Writes a PNG with a palette, which makes an enemy's sheet about a quarter smaller.

use std::error::Error;

use image::{Rgba, RgbaImage};
use png::{ColorType, Compression, Encoder, Filter};

/// The bytes of the file, unless the picture has more than 256 colours.
pub fn encode(image: &RgbaImage) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut palette: Vec<Rgba<u8>> = Vec::new();
    let mut numbers = vec![0; image.pixels().len()];
    for (colour, number) in image.pixels().zip(numbers.iter_mut()) {
        let index = palette.iter().position(|known| known == colour).unwrap_or(palette.len());
        if index == palette.len() {
            palette.push(*colour);
        }
        *number = u8::try_from(index).map_err(|_| "it has more than 256 colours")?;
    }
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, image.width(), image.height());
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(Vec::from_iter(palette.iter().flat_map(|&Rgba([r, g, b, _])| [r, g, b])));
    encoder.set_trns(Vec::from_iter(palette.iter().map(|colour| colour[3])));
    encoder.set_compression(Compression::High);
    // A filter stores the differences between neighbours, which mean nothing for colour numbers.
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&numbers)?;
    writer.finish()?;
    Ok(file)
}
