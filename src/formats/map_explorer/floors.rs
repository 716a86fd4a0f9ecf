//! The floor of each square: ground, then terrain, then zones, then the lines of the grid.

use std::collections::HashMap;
use std::sync::Arc;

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

/// The side of a square that is cut from the map's picture, in pixels.
const CUT_SIDE: u32 = 64;

/// The grid, for pale ground and for dark.
const DARK_LINE: Ink = Ink::new(0x08_08_10, 170);
const PALE_LINE: Ink = Ink::new(0xe8_dc_d0, 105);

/// All that tells one square's floor from another's.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Design {
    features: Features,
    /// The sides on which a pit or a pool of lava ends.
    rims: [bool; 4],
    /// Every other square is darker, as on a chessboard. That still shows where lines are too far
    /// away to be seen.
    is_dark: bool,
}

/// Makes each different floor once.
pub struct Floors {
    ground: Slab,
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
        let mut ground = Slab::new(&art.recoloured(tint));
        // The art's own cracks and joints are faded, or they would be taken for the grid.
        ground.wash(Ink::new(tint, 135));
        let line = if colour::to_vector(tint).max_element() < 0.42 { PALE_LINE } else { DARK_LINE };
        let picture = picture.map(|it| shrunk(it, board.size()));
        Self { ground, line, picture, emblems: Emblems::default(), made: HashMap::new() }
    }

    /// The floor of a square of the board.
    pub fn of_square(
        &mut self,
        board: &Board,
        cell: IVec2,
        materials: &mut Materials,
    ) -> MaterialId {
        let mut features = board.features[cell];
        if let Some(picture) = &self.picture {
            // The picture has its own terrain, and needs only the zones and the grid.
            let size = board.size().as_vec2().recip();
            let mut slab = Slab::cut(picture, cell.as_vec2() * size, size, CUT_SIDE);
            self.emblems.mark(&mut slab, &Vec::from_iter(features.iter()), false);
            rule(&mut slab, DARK_LINE, 2);
            let glows = features.has(Terrain::Lava);
            return materials.add(Material { glows, ..slab.finish().into() });
        }
        let sunken =
            [Terrain::Pit, Terrain::Lava].into_iter().find(|&terrain| features.has(terrain));
        let ends = |side: Side| {
            sunken
                .zip(board.features.get(cell + side.step()))
                .is_some_and(|(terrain, next)| !next.has(terrain))
        };
        let is_dark = (cell.x + cell.y) % 2 == 1 && sunken.is_none();
        let mut design = Design { features, rims: Side::ALL.map(ends), is_dark };
        if self.made.len() > MAX_FLOORS && !self.made.contains_key(&design) {
            let (zones, terrain): (Vec<_>, _) = features.iter().partition(|it| it.zone().is_some());
            features = terrain.last().into_iter().chain(zones.last()).copied().collect();
            design = Design { features, rims: [false; 4], is_dark };
        }
        self.get(design, materials)
    }

    /// A floor with one feature, for the plan's legend; nothing if the map's picture stands for it.
    pub fn sample(&mut self, feature: Feature, materials: &mut Materials) -> Option<MaterialId> {
        let design = Design { features: [feature].into_iter().collect(), ..Design::default() };
        (self.picture.is_none() || feature.zone().is_some()).then(|| self.get(design, materials))
    }

    fn get(&mut self, design: Design, materials: &mut Materials) -> MaterialId {
        if let Some(&floor) = self.made.get(&design) {
            return floor;
        }
        let arts = design.features.terrains().filter_map(|terrain| layer(terrain).1);
        let count = arts.map(|art| art.frames().len()).fold(1, usize::max);
        let frames = (0..count).map(|frame| Arc::new(self.paint(design, frame))).collect();
        let glows = design.features.has(Terrain::Lava);
        let floor = materials.add(Material { glows, ..Material::animated(frames) });
        self.made.insert(design, floor);
        floor
    }

    fn paint(&mut self, Design { features, rims, is_dark }: Design, frame: usize) -> Picture {
        let mut slab = self.ground.clone();
        for (wash, art) in features.terrains().map(layer) {
            slab.wash(wash);
            if let Some(frames) = art.map(Art::frames) {
                slab.stamp(&frames[frame % frames.len()], [0, 0]);
            }
        }
        if rims.contains(&true) {
            bank(&mut slab, &self.ground.clone().finish(), rims);
        }
        if is_dark {
            slab.wash(Ink::new(0x08_08_18, 38));
        }
        let is_bare = features.terrains().next().is_none();
        self.emblems.mark(&mut slab, &Vec::from_iter(features.iter()), is_bare);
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
    slab.paint_edges(|from_sides, [x, y]| {
        let from_rims = from_sides.into_iter().zip(rims).filter(|&(_, is_rim)| is_rim);
        let Some((inwards, _)) = from_rims.min() else { return Ink::default() };
        let inwards = inwards + (x / 7 * 5 + y / 9 * 3) % 3;
        let shadow = if inwards < 6 { 0 } else { (110 + 5 * inwards).min(255) };
        let opacity = (255 + 13 * 14u32).saturating_sub(14 * inwards).min(255);
        Ink::new(colour::mix(ground.get(x, y), 0, shadow), opacity)
    });
}

/// Rules a square's half of each line of the grid. The faint lip inside it shows where the line
/// itself is lost, as in a pit.
fn rule(slab: &mut Slab, line: Ink, width: u32) {
    slab.paint_edges(|from_sides, _| match from_sides.into_iter().fold(u32::MAX, u32::min) {
        inwards if inwards < width => line,
        inwards if inwards < width + 2 => Ink::new(0xff_ff_ff, 24),
        _ => Ink::default(),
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
