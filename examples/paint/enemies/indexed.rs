//! Writes a PNG with a palette, which makes an enemy's sheet about a quarter smaller.
//!
//! The `image` crate reads such files but cannot write them. Their pixels are stored just as a grey picture's are, so
//! the colour numbers are encoded as greys, and the header is then replaced by one that is followed by a palette.

use std::error::Error;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{GrayImage, Rgba, RgbaImage};

/// The length of the signature that opens every PNG.
const SIGNATURE: usize = 8;
/// What follows the size in the header: 8 bits a pixel, a palette, and the standard methods without interlacing.
const FORMAT: [u8; 5] = [8, 3, 0, 0, 0];

/// The bytes of the file, unless the picture has more than 256 colours.
pub fn encode(image: &RgbaImage) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut palette: Vec<Rgba<u8>> = Vec::new();
    let mut numbers = GrayImage::new(image.width(), image.height());
    for (colour, number) in image.pixels().zip(numbers.iter_mut()) {
        let index = palette.iter().position(|known| known == colour).unwrap_or(palette.len());
        if index == palette.len() {
            palette.push(*colour);
        }
        *number = u8::try_from(index).map_err(|_| "it has more than 256 colours")?;
    }
    let mut grey = Vec::new();
    // A filter stores the differences between neighbours, which mean nothing for colour numbers.
    numbers.write_with_encoder(PngEncoder::new_with_quality(
        &mut grey,
        CompressionType::Best,
        FilterType::NoFilter,
    ))?;

    let size = [image.width(), image.height()].map(u32::to_be_bytes).concat();
    let header = chunk(b"IHDR", size.into_iter().chain(FORMAT));
    let colours = chunk(b"PLTE", palette.iter().flat_map(|&Rgba([r, g, b, _])| [r, g, b]));
    let alphas = chunk(b"tRNS", palette.iter().map(|colour| colour[3]));
    Ok([&grey[..SIGNATURE], &header, &colours, &alphas, &grey[SIGNATURE + header.len()..]].concat())
}

/// One section of a PNG: its length, its name, its data and a checksum.
fn chunk(name: &[u8; 4], data: impl Iterator<Item = u8>) -> Vec<u8> {
    let body: Vec<u8> = name.iter().copied().chain(data).collect();
    let length = (body.len() - name.len()) as u32;
    [&length.to_be_bytes()[..], &body, &crc32(&body).to_be_bytes()].concat()
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| if crc & 1 == 1 { (crc >> 1) ^ 0xedb8_8320 } else { crc >> 1 };
    !bytes.iter().fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}
