//! Pictures: reading and writing them, shrinking them, and the built-in set.

mod art;
pub mod colour;
pub mod font;
pub mod marks;
mod picture;
pub mod xpm;

use std::fmt;
use std::io::Cursor;

pub use art::Art;
use image::{DynamicImage, ImageDecoder, ImageReader};
pub use picture::Picture;

/// The longest side of a picture that is read, in pixels.
pub const MAX_SIDE: u32 = 8192;

/// Why some bytes are not a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corrupt(pub String);

impl fmt::Display for Corrupt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl From<image::ImageError> for Corrupt {
    fn from(error: image::ImageError) -> Self {
        Self(error.to_string().trim().to_owned())
    }
}

/// Reads an XPM, XPM42, PNG, JPEG or BMP picture, recognised by its content.
pub fn decode(bytes: &[u8]) -> Result<Picture, Corrupt> {
    match image::guess_format(bytes) {
        Ok(format) if format.reading_enabled() => {
            let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
            let (width, height) = decoder.dimensions();
            check_size(width.into(), height.into())?;
            let rgba = DynamicImage::from_decoder(decoder)?.into_rgba8();
            let pixels =
                rgba.pixels().map(|&image::Rgba([r, g, b, a])| u32::from_be_bytes([a, r, g, b]));
            Ok(Picture::new(width, height, pixels.collect()))
        }
        Ok(format) => {
            Err(Corrupt(format!("it is a {format:?} picture; save it as XPM, PNG, JPEG or BMP")))
        }
        Err(_) if bytes.is_empty() => Err(Corrupt("the file is empty".into())),
        Err(_) => xpm::decode(bytes),
    }
}

/// Refuses a size before anything is allocated for it.
fn check_size(width: u64, height: u64) -> Result<(), Corrupt> {
    let sides = 1..=u64::from(MAX_SIDE);
    if sides.contains(&width) && sides.contains(&height) {
        return Ok(());
    }
    Err(Corrupt(format!("it is {width} x {height} pixels, and each side must be 1 to {MAX_SIDE}")))
}
