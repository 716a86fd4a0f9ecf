//! Reads where the player is from a picture of the window.
//!
//! Each pixel of the test textures says which wall it is on, and its own column and row. The flat
//! look shows those pixels unchanged. Only the middle of the window is read, clear of the HUD.

use cub3d::internals::render::Camera;
use cub3d::internals::texture::Picture;

/// The keys of the walls. A texture's red is [`FIRST_RED`] plus its place here.
pub const WALLS: [&str; 4] = ["NO", "SO", "WE", "EA"];
const FIRST_RED: u8 = 200;

/// The texture for a place in [`WALLS`].
pub fn texture(wall: u8) -> Picture {
    Picture::from_fn(256, 256, |x, y| u32::from_be_bytes([255, FIRST_RED + wall, x as u8, y as u8]))
}

/// A pixel of a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Texel {
    pub wall: &'static str,
    pub column: u8,
    pub row: u8,
}

/// What the window shows.
pub struct View(pub Picture);

impl View {
    /// From the output of `xwd` on a little-endian display of 32 bits a pixel. `None` for any other
    /// layout, which `xwd` can give for a window that is changing size.
    pub fn from_xwd(dump: &[u8]) -> Option<Self> {
        let word = |at: usize| <[u8; 4]>::try_from(&dump[at..at + 4]).unwrap();
        let field = |index: usize| u32::from_be_bytes(word(4 * index));
        let (header, width, height, stride, colours) =
            (field(0), field(4), field(5), field(12), field(19));
        let (byte_order, bits_per_pixel) = (field(7), field(11));
        if (byte_order, bits_per_pixel) != (0, 32) {
            return None;
        }
        Some(Self(Picture::from_fn(width, height, |x, y| {
            let at = header + 12 * colours + y * stride + 4 * x;
            u32::from_le_bytes(word(at as usize)) | 0xff00_0000
        })))
    }

    pub fn size(&self) -> (u32, u32) {
        (self.0.width(), self.0.height())
    }

    /// The wall's pixel some rows below the middle, if a wall is there.
    fn texel(&self, below: u32) -> Option<Texel> {
        let pixel = self.0.get(self.0.width() / 2, self.0.height() / 2 + below);
        let [_, red, column, row] = pixel.to_be_bytes();
        Some(Texel { wall: WALLS.get(usize::from(red.checked_sub(FIRST_RED)?))?, column, row })
    }

    /// The point straight ahead. It is read a little low, to miss anything drawn at the centre.
    pub fn ahead(&self) -> Option<Texel> {
        self.texel(12)
    }

    /// Degrees to the right of north, for a player in the middle of a room of one cell.
    pub fn bearing(&self) -> Option<f64> {
        let texel = self.ahead()?;
        let quarter = ["WE", "NO", "EA", "SO"].iter().position(|&wall| wall == texel.wall)?;
        Some(
            90.0 * (quarter as f64 - 1.0)
                + ((f64::from(texel.column) - 127.5) / 128.0).atan().to_degrees(),
        )
    }

    /// The distance in cells to the wall ahead, from how much its texture is magnified.
    pub fn distance(&self) -> Option<f64> {
        let focal =
            f64::from(self.0.width()) / 2.0 / (Camera::DEFAULT_FOV / 2.0).to_radians().tan();
        let mut rows = (1..self.0.height() / 4).rev();
        let (below, texel) = rows.find_map(|below| Some((below, self.texel(below)?)))?;
        Some((f64::from(texel.row) - 127.5) / 256.0 * focal / (f64::from(below) + 0.5))
    }

    /// Whether the wall ahead is this many cells away, within what a picture can tell.
    pub fn is_at(&self, cells: f64) -> bool {
        self.distance().is_some_and(|distance| (distance / cells - 1.0).abs() < 0.06)
    }

    /// The share of the middle ninth of the picture that differs from another's.
    pub fn change_from(&self, other: &Self) -> f64 {
        let (width, height) = (self.0.width() / 3, self.0.height() / 3);
        let points = (width..2 * width).flat_map(|x| (height..2 * height).map(move |y| (x, y)));
        let changed = points.filter(|&(x, y)| self.0.get(x, y) != other.0.get(x, y)).count();
        changed as f64 / f64::from(width * height)
    }
}
