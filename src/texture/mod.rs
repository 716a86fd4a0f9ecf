//! Pictures: reading and writing them, shrinking them, and the built-in set.

mod art;
pub mod colour;
mod corrupt;
pub mod font;
mod indexed;
pub mod marks;
mod picture;
mod quirks;
pub mod xpm;

use std::io::Cursor;
use std::path::Path;

pub use art::Art;
pub use corrupt::Corrupt;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
pub use picture::Picture;
pub use quirks::Quirks;

use self::corrupt::check_size;
use crate::files;

/// The most pixels in all the pictures of one map: one of the largest size, and a quarter more.
pub const MAX_TOTAL_PIXELS: usize = 80 << 20;

/// The extensions of the files that [`decode`] reads.
pub const EXTENSIONS: [&str; 6] = ["xpm", "xpm42", "png", "jpg", "jpeg", "bmp"];

/// The most memory that a picture's own samples take. The largest fills it at 8 bits a channel.
const MAX_SAMPLE_BYTES: u64 = 256 << 20;

/// Whether a file has one of the [`EXTENSIONS`], in any letter case.
pub fn is_picture(path: &Path) -> bool {
    EXTENSIONS.contains(&files::extension(path).as_str())
}

/// Reads an XPM, XPM42, PNG, JPEG or BMP picture, recognised by its content.
pub fn decode(bytes: &[u8]) -> Result<Picture, Corrupt> {
    Ok(decode_with_quirks(bytes)?.0)
}

/// The same, and what else was noticed about the file.
pub fn decode_with_quirks(bytes: &[u8]) -> Result<(Picture, Quirks), Corrupt> {
    let Some(decoder) = binary_decoder(bytes)? else { return xpm::decode(bytes) };
    let quirks = Quirks::of(match image::guess_format(bytes)? {
        ImageFormat::Png => "PNG",
        ImageFormat::Jpeg => "JPEG",
        _ => "BMP",
    });
    let rgba = DynamicImage::from_decoder(decoder)?.into_rgba8();
    let pixels = rgba.pixels().map(|&image::Rgba([r, g, b, a])| u32::from_be_bytes([a, r, g, b]));
    Ok((Picture::new(rgba.width(), rgba.height(), pixels.collect()), quirks))
}

/// The number of pixels that [`decode`] would give, from the header alone.
pub fn pixel_count(bytes: &[u8]) -> Result<usize, Corrupt> {
    let Some(decoder) = binary_decoder(bytes)? else { return xpm::pixel_count(bytes) };
    let (width, height) = decoder.dimensions();
    Ok(width as usize * height as usize)
}

/// A decoder that has read a header within the limits; nothing if the bytes can only be XPM.
fn binary_decoder(bytes: &[u8]) -> Result<Option<impl ImageDecoder>, Corrupt> {
    match image::guess_format(bytes) {
        Ok(format) if format.reading_enabled() => {
            let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
            let (width, height) = decoder.dimensions();
            check_size(width.into(), height.into())?;
            if decoder.total_bytes() > MAX_SAMPLE_BYTES {
                return Err(Corrupt(
                    "it is too large for 16 bits a channel; save it with 8".into(),
                ));
            }
            Ok(Some(decoder))
        }
        Ok(format) => {
            Err(Corrupt(format!("it is a {format:?} picture; save it as XPM, PNG, JPEG or BMP")))
        }
        Err(_) if bytes.is_empty() => Err(Corrupt("the file is empty".into())),
        Err(_) => Ok(None),
    }
}
