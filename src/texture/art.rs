//! The built-in pictures: the files of `textures/`, embedded and decoded on first use.

use std::sync::{Arc, OnceLock};

use super::Picture;

macro_rules! art {
    ($($variant:ident = $file:literal $(* $frames:literal)?,)*) => {
        /// A built-in picture, or a set of animation frames stored side by side.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Art {
            $(#[doc = concat!("`textures/", $file, "`")] $variant,)*
        }

        impl Art {
            /// Every built-in picture.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            fn entry(self) -> (&'static str, &'static [u8], u32) {
                match self {
                    $(Self::$variant => ($file, include_bytes!(concat!("../../textures/", $file)), 1 $(+ $frames - 1)?),)*
                }
            }
        }
    };
}

art! {
    Doom = "doom.xpm",
    Doom2 = "doom2.xpm",
    Doom3 = "doom3.xpm",
    Doom4 = "doom4.xpm",
    Eagle = "eagle.xpm",
    Pizza = "pizza.xpm",
    Greystone = "greystone.xpm",
    Purplestone = "purplestone.xpm",
    Gang = "gang.xpm",
    BlenTextura = "blen_textura.xpm",
    Paving = "paving.png",
}

impl Art {
    /// The file's path below `textures/`.
    pub fn file(self) -> &'static str {
        self.entry().0
    }

    /// The classic texture with this file name, such as `doom.xpm`.
    pub fn classic(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|art| name.ends_with(".xpm") && art.file() == name)
    }

    /// The animation frames; a still picture has one.
    pub fn frames(self) -> &'static [Arc<Picture>] {
        static DECODED: [OnceLock<Vec<Arc<Picture>>>; Art::ALL.len()] =
            [const { OnceLock::new() }; Art::ALL.len()];
        DECODED[self as usize].get_or_init(|| {
            let (_, bytes, count) = self.entry();
            let strip = super::decode(bytes).expect("a test decodes every built-in picture");
            if count == 1 {
                return vec![Arc::new(strip)];
            }
            let width = strip.width() / count;
            let frame = |index: u32| {
                Picture::from_fn(width, strip.height(), |x, y| strip.get(index * width + x, y))
            };
            (0..count).map(frame).map(Arc::new).collect()
        })
    }

    /// The first frame.
    pub fn picture(self) -> &'static Arc<Picture> {
        &self.frames()[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_picture_decodes_into_whole_frames() {
        for art in Art::ALL {
            let (file, bytes, count) = art.entry();
            assert_eq!(
                art.picture().width() * count,
                crate::texture::decode(bytes).unwrap().width(),
                "{file}"
            );
        }
    }
}
