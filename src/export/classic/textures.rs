//! The texture files of a converted map, and how to know them again.

use crate::texture::{self, Picture, xpm};

/// What kind of file the textures are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum TextureFormat {
    /// For MiniLibX
    Xpm,
    /// For MLX42
    Png,
}

impl TextureFormat {
    pub(super) fn extension(self) -> &'static str {
        match self {
            Self::Xpm => "xpm",
            Self::Png => "png",
        }
    }

    /// The file for a wall's picture.
    pub fn encode(self, picture: &Picture) -> Vec<u8> {
        match self {
            Self::Xpm => {
                let reduced = picture.reduced(xpm::MAX_COLOURS);
                signed(xpm::encode(reduced.as_ref().unwrap_or(picture), "wall")).into_bytes()
            }
            Self::Png => picture.to_png(),
        }
    }

    /// Whether a file is just as [`Self::encode`] wrote it. No other program, and no edit, gives the
    /// very same bytes for its pixels.
    pub fn wrote(self, file: &[u8]) -> bool {
        // The first release did not sign its files.
        let is_unsigned = |picture: &Picture| xpm::encode(picture, "wall").as_bytes() == file;
        texture::decode(file).is_ok_and(|it| self.encode(&it) == file || is_unsigned(&it))
    }
}

/// An XPM is text, in which a pixel can be changed by hand. A checksum shows that.
fn signed(xpm: String) -> String {
    let sum = xpm.bytes().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    format!("{xpm}/* Written by cub3d convert, {sum:08x} */\n")
}

/// The folder for the textures of the map called `name`. It has no spaces, at which students'
/// programs often end a path, and no two names have the same one.
pub fn folder_name(name: &str) -> String {
    let escaped = |character: char| match character.is_alphanumeric() || "-.+_".contains(character)
    {
        true => character.to_string(),
        false => character.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
    };
    name.chars().map(escaped).collect::<String>() + "_textures"
}

/// The folder of textures that a `.cub` file names, if it begins as a converted map does.
pub fn folder_named_in(map: &str) -> Option<&str> {
    let (folder, _) = map.lines().next()?.strip_prefix("NO ./")?.split_once("/north.")?;
    folder.ends_with("_textures").then_some(folder)
}
