//! Built-in pictures in other colours, with which formats make many looks from a few pictures.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::Material;
use crate::texture::Art;

/// A built-in picture, perhaps in another colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint {
    /// The picture.
    pub art: Art,
    /// The `0xRRGGBB` that its mean colour is changed to, if any.
    pub tint: Option<u32>,
}

/// A picture in its own colours.
pub const fn own(art: Art) -> Paint {
    Paint { art, tint: None }
}

/// A picture in another colour.
pub const fn dyed(art: Art, tint: u32) -> Paint {
    Paint { art, tint: Some(tint) }
}

impl From<Art> for Paint {
    fn from(art: Art) -> Self {
        own(art)
    }
}

impl From<Paint> for Material {
    /// Only the program's own tables choose tints, so there are few, and each is made once for all maps.
    fn from(paint @ Paint { art, tint }: Paint) -> Self {
        static DYED: LazyLock<Mutex<HashMap<Paint, Material>>> = LazyLock::new(Mutex::default);
        let Some(tint) = tint else { return art.into() };
        let frames = || art.frames().iter().map(|frame| Arc::new(frame.recoloured(tint))).collect();
        let mut made = DYED.lock().unwrap_or_else(PoisonError::into_inner);
        made.entry(paint).or_insert_with(|| Self { frames: frames(), ..art.into() }).clone()
    }
}
