//! The floor of each square: ground, then terrain, then zones, then the lines of the grid.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use glam::IVec2;

use super::board::Board;
use super::emblems::Emblems;
use super::feature::{Feature, Features, Terrain};
use super::slab::Slab;
use super::theme::Theme;
use crate::texture::colour::{self, Ink};
use crate::texture::{Art, Picture};
use crate::world::{Material, MaterialId, Materials, Side};

/// After this many different floors, a square shows only its uppermost terrain and one zone.
const MAX_FLOORS: usize = 250;

/// Once this many painted frames are kept for later maps, which is 32 MiB, they are all forgotten.
const MAX_KEPT_FRAMES: usize = 512;

/// The side of a square that is cut from the map's picture, in pixels.
const CUT_SIDE: u32 = 64;

/// The grid, for pale ground and for dark.
const DARK_LINE: Ink = Ink::new(0x08_08_10, 170);
const PALE_LINE: Ink = Ink::new(0xe8_dc_d0, 105);

/// The built-in picture that a board's bare ground is made from, and the colour that it is given.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Ground {
    art: Art,
    tint: u32,
}

/// All that tells one square's floor from another's on the same ground.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Design {
    features: Features,
    /// The sides on which a pit or a pool of lava ends.
    rims: [bool; 4],
    /// Every other square is darker, as on a chessboard. That still shows where lines are too far
    /// away to be seen.
    is_dark: bool,
}

impl Design {
    fn of(board: &Board, cell: IVec2) -> Self {
        let features = board.features[cell];
        let sunken =
            [Terrain::Pit, Terrain::Lava].into_iter().find(|&terrain| features.has(terrain));
        let is_rim = |side: Side| {
            let next = board.features.get(cell + side.step());
            sunken.zip(next).is_some_and(|(terrain, next)| !next.has(terrain))
        };
        let is_dark = (cell.x + cell.y) % 2 == 1 && sunken.is_none();
        Self { features, rims: Side::ALL.map(is_rim), is_dark }
    }

    /// With only its uppermost terrain and one zone, and no rims.
    fn simplified(self) -> Self {
        let terrain = self.features.terrains().last().map(Feature::from);
        let zone = self.features.iter().filter(|feature| feature.zone().is_some()).last();
        Self { features: terrain.into_iter().chain(zone).collect(), rims: [false; 4], ..self }
    }
}

/// The pictures of a floor. There are several if it is animated.
type Frames = Vec<Arc<Picture>>;

/// Makes each different floor once.
pub struct Floors {
    ground: Ground,
    /// The ground with nothing on it.
    bare: Slab,
    line: Ink,
    /// The map's own picture, if it has one.
    picture: Option<Arc<Picture>>,
    emblems: Emblems,
    made: HashMap<Design, MaterialId>,
}

impl Floors {
    pub fn new(board: &Board, theme: &Theme, picture: Option<Arc<Picture>>) -> Self {
        let art = theme.floor.picture();
        let mean = colour::mean(art.pixels().iter().copied());
        // Base colours were picked for a flat diagram, and are too strong unless mixed with the art.
        let tint = colour::mix(mean, board.colour.unwrap_or(mean), theme.dye);
        let mut bare = Slab::new(&art.recoloured(tint));
        // The art's own cracks and joints are faded, or they would be taken for the grid.
        bare.wash(Ink::new(tint, 135));
        let is_dark = colour::to_vector(tint).max_element() < 0.42;
        Self {
            ground: Ground { art: theme.floor, tint },
            bare,
            line: if is_dark { PALE_LINE } else { DARK_LINE },
            picture: picture.map(|picture| shrunk(picture, board.size())),
            emblems: Emblems::default(),
            made: HashMap::new(),
        }
    }

    /// The floor of a square of the board.
    pub fn of_square(
        &mut self,
        board: &Board,
        cell: IVec2,
        materials: &mut Materials,
    ) -> MaterialId {
        if let Some(picture) = &self.picture {
            // The picture has its own terrain, and needs only the zones and the grid.
            let (features, size) = (board.features[cell], board.size().as_vec2().recip());
            let mut slab = Slab::cut(picture, cell.as_vec2() * size, size, CUT_SIDE);
            self.emblems.mark(&mut slab, features, false);
            rule(&mut slab, DARK_LINE, 2);
            let glows = features.has(Terrain::Lava);
            return materials.add(Material { glows, ..slab.finish().into() });
        }
        let design = Design::of(board, cell);
        let has_room = self.made.len() <= MAX_FLOORS || self.made.contains_key(&design);
        self.material(if has_room { design } else { design.simplified() }, materials)
    }

    /// A floor with one feature, for the plan's legend; nothing if the map's picture stands for it.
    pub fn sample(&mut self, feature: Feature, materials: &mut Materials) -> Option<MaterialId> {
        let design = Design { features: [feature].into_iter().collect(), ..Design::default() };
        let is_painted = self.picture.is_none() || feature.zone().is_some();
        is_painted.then(|| self.material(design, materials))
    }

    fn material(&mut self, design: Design, materials: &mut Materials) -> MaterialId {
        if let Some(&floor) = self.made.get(&design) {
            return floor;
        }
        let glows = design.features.has(Terrain::Lava);
        let floor = materials.add(Material { glows, ..Material::animated(self.frames(design)) });
        self.made.insert(design, floor);
        floor
    }

    /// Painting is most of the work of loading a map, and a map that is being edited is loaded
    /// again and again. So frames are kept from one map to the next.
    fn frames(&mut self, design: Design) -> Frames {
        static KEPT: LazyLock<Mutex<HashMap<(Ground, Design), Frames>>> =
            LazyLock::new(Mutex::default);
        let lock = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(frames) = lock().get(&(self.ground, design)) {
            return frames.clone();
        }
        let arts = design.features.terrains().filter_map(|terrain| layer(terrain).1);
        let count = arts.map(|art| art.frames().len()).fold(1, usize::max);
        let frames: Frames = (0..count).map(|frame| Arc::new(self.paint(design, frame))).collect();

        let mut kept = lock();
        if kept.values().map(Vec::len).sum::<usize>() >= MAX_KEPT_FRAMES {
            kept.clear();
        }
        kept.insert((self.ground, design), frames.clone());
        frames
    }

    fn paint(&mut self, Design { features, rims, is_dark }: Design, frame: usize) -> Picture {
        let mut slab = self.bare.clone();
        for (wash, art) in features.terrains().map(layer) {
            slab.wash(wash);
            if let Some(frames) = art.map(Art::frames) {
                slab.stamp(&frames[frame % frames.len()], [0, 0]);
            }
        }
        if rims.contains(&true) {
            bank(&mut slab, &self.bare.clone().finish(), rims);
        }
        if is_dark {
            slab.wash(Ink::new(0x08_08_18, 38));
        }
        let is_bare = features.terrains().next().is_none();
        self.emblems.mark(&mut slab, features, is_bare);
        rule(&mut slab, self.line, 3);
        slab.finish()
    }
}

/// What a terrain does to the ground: an ink that is spread over it, and then a picture.
fn layer(terrain: Terrain) -> (Ink, Option<Art>) {
    let picture = |art: Art| (Ink::default(), Some(art));
    match terrain {
        Terrain::Forest => (Ink::new(0x14_48_1c, 150), None),
        Terrain::Smoke => (Ink::new(0x20_20_2a, 150), None),
        Terrain::ElementalWall => (Ink::new(0x50_1c_08, 190), None),
        Terrain::Statue => (Ink::new(0x10_10_18, 60), None),
        Terrain::Waterfall => picture(Art::Water),
        Terrain::Lava => picture(Art::Lava),
        Terrain::SteepSlope => picture(Art::SteepSlope),
        Terrain::Bloodrock => picture(Art::Bloodrock),
        Terrain::DeathZone => picture(Art::DeathZone),
        Terrain::Haunted => picture(Art::Haunted),
        Terrain::Difficult => picture(Art::Difficult),
        Terrain::Spikestones => picture(Art::Spikestones),
        Terrain::Risky => picture(Art::Risky),
        Terrain::Pit => picture(Art::Pit),
        Terrain::Magic => picture(Art::Magic),
        Terrain::Summoning => picture(Art::Summoning),
        Terrain::Teleporter => picture(Art::Teleporter),
    }
}

/// A ragged rim of ground that darkens inwards makes a pit look deep.
fn bank(slab: &mut Slab, ground: &Picture, rims: [bool; 4]) {
    slab.paint_border(32, |from_sides, [x, y]| {
        let from_rims = from_sides.into_iter().zip(rims).filter(|&(_, is_rim)| is_rim);
        let Some((from_rim, _)) = from_rims.min() else { return Ink::default() };
        // Each patch of 7 x 9 units is shifted by up to 2, which makes the rim ragged.
        let inwards = from_rim + (x / 7 * 5 + y / 9 * 3) % 3;
        // The lip is lit. Below it the bank darkens, and from 13 units in to 32 it fades away.
        let shadow = if inwards < 6 { 0 } else { (110 + 5 * inwards).min(255) };
        let opacity = 255u32.saturating_sub(14 * inwards.saturating_sub(13));
        Ink::new(colour::mix(ground.get(x, y), 0, shadow), opacity)
    });
}

/// Rules a square's half of each line of the grid. A faint pale stripe inside it keeps the grid in
/// sight where the line itself is lost, as in a pit.
fn rule(slab: &mut Slab, line: Ink, width: u32) {
    slab.paint_border(width + 2, |from_sides, _| {
        let is_line = from_sides.iter().any(|&distance| distance < width);
        if is_line { line } else { Ink::new(0xff_ff_ff, 24) }
    });
}

/// A picture halved until it is less than twice as fine as the squares, so that no pixel is skipped.
fn shrunk(mut picture: Arc<Picture>, squares: IVec2) -> Arc<Picture> {
    let [width, height] = squares.to_array().map(|count| count as u32 * CUT_SIDE);
    loop {
        let too_long = [picture.width() >= 2 * width, picture.height() >= 2 * height];
        if too_long == [false; 2] {
            return picture;
        }
        picture = Arc::new(picture.halved_along(too_long));
    }
}
