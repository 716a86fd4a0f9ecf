//! Makes materials of the pictures that a map names: stills, animations and sprites.

use std::collections::HashMap;
use std::sync::Arc;

use super::entry::Entry;
use super::lookup::{Found, Lookup};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::ReadContext;
use crate::texture::{Art, Picture, colour};
use crate::world::{Material, MaterialId, Materials};

/// The most pixels in all the animations of one map. One file can be cut or repeated in many ways.
const MAX_ANIMATED_PIXELS: usize = 32 << 20;

/// The pictures that a material is to be made of, and how.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    /// One picture, or a file for each frame. Those after one that is missing are left out.
    pub pictures: &'a [Entry],
    /// The `frames=` that makes one picture a strip of frames.
    pub strip: Option<&'a Entry>,
    /// Whether it is one of the four walls that the classic format needs.
    pub is_classic: bool,
    pub is_sprite: bool,
}

/// A picture that can be drawn.
#[derive(Clone, Copy, Debug)]
pub enum Look {
    BuiltIn(Art),
    Own(MaterialId),
}

/// What tells one material from another: its pictures, the frames in each, and whether it is a
/// sprite. The context holds one picture for each file, so their addresses identify them.
type Recipe = (Vec<*const Picture>, u32, bool);

pub struct MaterialLoader<'a, 'b> {
    pub context: &'a mut ReadContext<'b>,
    pub materials: Materials,
    /// Many lines may name one large file, and each material takes memory of its own.
    made: HashMap<Recipe, MaterialId>,
    animated_pixels: usize,
}

impl<'a, 'b> MaterialLoader<'a, 'b> {
    pub fn new(context: &'a mut ReadContext<'b>) -> Self {
        Self { context, materials: Materials::default(), made: HashMap::new(), animated_pixels: 0 }
    }

    pub fn material(&mut self, wanted: Wanted<'_>) -> Option<MaterialId> {
        Some(match self.look(wanted)? {
            Look::BuiltIn(art) => self.materials.art(art),
            Look::Own(material) => material,
        })
    }

    /// Nothing if no picture is named, or its absence has been reported.
    pub fn look(&mut self, wanted: Wanted<'_>) -> Option<Look> {
        let mut files: Vec<Arc<Picture>> = Vec::new();
        for entry in wanted.pictures {
            match (Lookup { entry, is_classic: wanted.is_classic, context: self.context }).find() {
                Some(Found::BuiltIn(art)) if files.is_empty() => return Some(Look::BuiltIn(art)),
                Some(Found::File(picture)) => files.push(picture),
                _ => break,
            }
        }
        let width = files.first()?.width();
        let count = wanted.strip.and_then(|entry| self.frame_count(entry, width)).unwrap_or(1);
        let recipe = (files.iter().map(Arc::as_ptr).collect(), count, wanted.is_sprite);
        if let Some(&material) = self.made.get(&recipe) {
            return Some(Look::Own(material));
        }
        let mut frames = self.frames(files, count, &wanted.pictures[0]);
        if wanted.is_sprite {
            for frame in &mut frames {
                if let Some(cut_out) = without_background(frame) {
                    *frame = Arc::new(cut_out);
                }
            }
        }
        let material = self.materials.add(Material::animated(frames));
        self.made.insert(recipe, material);
        Some(Look::Own(material))
    }

    fn frame_count(&mut self, entry: &Entry, width: u32) -> Option<u32> {
        let count = entry.value.parse().ok().filter(|&count| width.is_multiple_of(count));
        if count.is_none() {
            let message =
                format!("The picture's {width} columns do not make this many equal frames");
            let fault = Diagnostic::warning(Code::Definition, message).at(entry.span);
            self.context.report.add(fault.help("put the frames side by side, all of one width"));
        }
        count
    }

    /// The files, each cut into `count`, and all at the size of the first frame.
    fn frames(
        &mut self,
        mut files: Vec<Arc<Picture>>,
        count: u32,
        entry: &Entry,
    ) -> Vec<Arc<Picture>> {
        if count == 1 && files.len() == 1 {
            return files;
        }
        let (width, height) = (files[0].width(), files[0].height());
        let room = (MAX_ANIMATED_PIXELS - self.animated_pixels) / files[0].pixels().len();
        if files.len() > room {
            let message = format!("The animations have over {MAX_ANIMATED_PIXELS} pixels");
            let fault = Diagnostic::warning(Code::TooLarge, message).at(entry.span);
            self.context.report.add(fault.label("this one is cut short"));
            files.truncate(room.max(1));
            if room == 0 {
                return files;
            }
        }
        self.animated_pixels += files.len() * files[0].pixels().len();
        let cut =
            |file: &Arc<Picture>| Vec::from_iter(file.resized(width, height).frames(count, 1));
        files.iter().flat_map(cut).map(Arc::new).collect()
    }
}

/// MiniLibX has no transparency, so its sprites stand on a plain colour that programs skip. If a
/// wholly opaque picture has one colour in its upper corners, this is the picture without it.
fn without_background(picture: &Picture) -> Option<Picture> {
    let (background, pixels) = (picture.get(0, 0), picture.pixels());
    let is_keyed = background == picture.get(picture.width() - 1, 0)
        && pixels.iter().all(|&pixel| pixel >= colour::OPAQUE)
        && pixels.iter().any(|&pixel| pixel != background);
    let cut = |&pixel: &u32| if pixel == background { 0 } else { pixel };
    is_keyed
        .then(|| Picture::new(picture.width(), picture.height(), pixels.iter().map(cut).collect()))
}
