//! Small copies of a picture, which do for a chart what mip levels do for the view.

use std::sync::OnceLock;

use crate::texture::Picture;

/// The longest side of the largest copy of a picture that a chart keeps.
const THUMBNAIL_SIDE: u32 = 1024;

/// Ever smaller copies of one picture, made when it is first drawn.
#[derive(Debug, Default)]
pub struct Thumbnails(OnceLock<Vec<Picture>>);

impl Thumbnails {
    /// The smallest copy of `whole` that needs little or no enlarging to be `side` pixels across.
    pub fn get(&self, whole: &Picture, side: f64) -> &Picture {
        let longest = |picture: &Picture| picture.width().max(picture.height());
        let sizes = self.0.get_or_init(|| {
            let halves = std::iter::successors(Some(whole.halved()), |last| {
                (longest(last) > 1).then(|| last.halved())
            });
            let whole = (longest(whole) <= THUMBNAIL_SIDE).then(|| whole.clone());
            whole.into_iter().chain(halves.filter(|half| longest(half) <= THUMBNAIL_SIDE)).collect()
        });
        sizes.iter().rfind(|picture| f64::from(longest(picture)) >= side * 0.8).unwrap_or(&sizes[0])
    }
}
