//! Why a picture is refused.

use std::fmt;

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

/// Refuses a size before anything is allocated for it.
pub fn check_size(width: u64, height: u64) -> Result<(), Corrupt> {
    let sides = 1..=u64::from(MAX_SIDE);
    if sides.contains(&width) && sides.contains(&height) {
        return Ok(());
    }
    Err(Corrupt(format!("it is {width} x {height} pixels, and each side must be 1 to {MAX_SIDE}")))
}
