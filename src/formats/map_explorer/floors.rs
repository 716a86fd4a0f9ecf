//! The floor of each square: the base, tinted, with its features laid over it and a faint grid.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::board::{Board, WHITE};
use super::feature::{Feature, Features, Team, Terrain, Zone};
use crate::diagnostic::{Code, Diagnostic};
use crate::files;
use crate::formats::ReadContext;
use crate::formats::pictures::PictureError;
use crate::texture::colour::{self, Ink, OPAQUE};
use crate::texture::{Art, Picture};
use crate::world::{Material, MaterialId, Materials, Side};

/// The side of a square's picture.
const SIDE: u32 = 128;

/// After this many different floors, a square shows only its uppermost feature.
const MAX_FLOORS: usize = 150;

impl Team {
    pub(super) fn colour(self) -> u32 {
        match self {
            Self::A => 0x3f_9b_ff,
            Self::B => 0xff_5a_3c,
        }
    }
}

/// Makes each different floor once.
pub struct Floors {
    base: Picture,
    /// By features, and by the sides on which a pit or a pool of lava ends.
    made: HashMap<(Features, [bool; 4]), MaterialId>,
}

impl Floors {
    pub fn new(base: Art, tint: u32) -> Self {
        let base = base.picture();
        let mean = colour::mean(base.pixels().iter().copied());
        // Base colours were picked for a flat diagram, and are too strong unless mixed with the art.
        let base = if tint == WHITE {
            Picture::clone(base)
        } else {
            base.recoloured(colour::mix(mean, tint, 120))
        };
        Self { base, made: HashMap::new() }
    }

    /// The floor of a square of the board.
    pub fn of_square(
        &mut self,
        board: &Board,
        cell: IVec2,
        materials: &mut Materials,
    ) -> MaterialId {
        let mut features = board.features[cell];
        let sunken =
            [Terrain::Pit, Terrain::Lava].into_iter().find(|&terrain| features.has(terrain));
        let ends = |side: Side| {
            sunken
                .zip(board.features.get(cell + side.step()))
                .is_some_and(|(terrain, next)| !next.has(terrain))
        };
        if self.made.len() > MAX_FLOORS {
            features = features.iter().last().into_iter().collect();
        }
        self.get(features, Side::ALL.map(ends), materials)
    }

    /// A floor with one feature, for the plan's legend.
    pub fn sample(&mut self, feature: Feature, materials: &mut Materials) -> MaterialId {
        self.get([feature].into_iter().collect(), [false; 4], materials)
    }

    fn get(
        &mut self,
        features: Features,
        rims: [bool; 4],
        materials: &mut Materials,
    ) -> MaterialId {
        *self.made.entry((features, rims)).or_insert_with(|| {
            let layers: Vec<Layer> = features.iter().map(Layer::of).collect();
            let count = layers.iter().map(|layer| layer.frames.len()).fold(1, usize::max);
            let frames =
                (0..count).map(|frame| Arc::new(paint(&self.base, &layers, frame, rims))).collect();
            materials
                .add(Material { glows: features.has(Terrain::Lava), ..Material::animated(frames) })
        })
    }
}

/// What one feature does to a floor.
struct Layer {
    /// Spread over the square first.
    wash: Ink,
    frames: Vec<Arc<Picture>>,
    /// Which half, of a square that both players share, the frames go on.
    half: Option<Team>,
}

impl Layer {
    fn of(feature: Feature) -> Self {
        let (wash, art) = match feature {
            Feature::Zone(zone, player) => {
                let mark = [Art::StartMark, Art::VictoryMark, Art::ExitMark][zone as usize]
                    .picture()
                    .recoloured(player.colour());
                let wash = Ink::new(player.colour(), if zone == Zone::Start { 26 } else { 0 });
                return Self { wash, frames: vec![Arc::new(mark)], half: Some(player) };
            }
            Feature::Terrain(terrain) => match terrain {
                Terrain::Forest => (Ink::new(0x14_48_1c, 150), None),
                Terrain::Smoke => (Ink::new(0x20_20_2a, 150), None),
                Terrain::ElementalWall => (Ink::new(0x50_1c_08, 190), None),
                Terrain::Statue => (Ink::new(0x10_10_18, 60), None),
                Terrain::Waterfall => (Ink::default(), Some(Art::Water)),
                Terrain::Lava => (Ink::default(), Some(Art::Lava)),
                Terrain::SteepSlope => (Ink::default(), Some(Art::SteepSlope)),
                Terrain::Bloodrock => (Ink::default(), Some(Art::Bloodrock)),
                Terrain::DeathZone => (Ink::default(), Some(Art::DeathZone)),
                Terrain::Haunted => (Ink::default(), Some(Art::Haunted)),
                Terrain::Difficult => (Ink::default(), Some(Art::Difficult)),
                Terrain::Spikestones => (Ink::default(), Some(Art::Spikestones)),
                Terrain::Risky => (Ink::default(), Some(Art::Risky)),
                Terrain::Pit => (Ink::default(), Some(Art::Pit)),
                Terrain::Magic => (Ink::default(), Some(Art::Magic)),
                Terrain::Summoning => (Ink::default(), Some(Art::Summoning)),
                Terrain::Teleporter => (Ink::default(), Some(Art::Teleporter)),
            },
        };
        Self { wash, frames: art.map(|art| art.frames().to_vec()).unwrap_or_default(), half: None }
    }
}

fn paint(base: &Picture, layers: &[Layer], frame: usize, rims: [bool; 4]) -> Picture {
    let is_shared = [Team::A, Team::B]
        .iter()
        .all(|&player| layers.iter().any(|layer| layer.half == Some(player)));
    Picture::from_fn(SIDE, SIDE, |x, y| {
        let ground = base.get(x, y);
        let mut pixel = layers.iter().fold(ground, |pixel, layer| {
            let washed = colour::mix(pixel, layer.wash.colour, layer.wash.opacity);
            let is_other_half =
                is_shared && layer.half.is_some_and(|player| (player == Team::A) != (x < SIDE / 2));
            let picture =
                layer.frames.get(frame % layer.frames.len().max(1)).filter(|_| !is_other_half);
            picture.map_or(washed, |picture| {
                colour::mix(washed, picture.get(x, y), picture.get(x, y) >> 24)
            })
        });
        // A ragged rim of ground that darkens inwards makes a pit look deep.
        let from_sides = [y, SIDE - 1 - x, SIDE - 1 - y, x];
        if let Some(inwards) = from_sides
            .into_iter()
            .zip(rims)
            .filter(|&(_, rim)| rim)
            .map(|(inwards, _)| inwards)
            .min()
        {
            let inwards = inwards + (x / 7 * 5 + y / 9 * 3) % 3;
            let bank =
                colour::mix(ground, 0, if inwards < 6 { 0 } else { (110 + 5 * inwards).min(255) });
            pixel =
                colour::mix(pixel, bank, (255 + 13 * 14u32).saturating_sub(14 * inwards).min(255));
        }
        OPAQUE | colour::mix(pixel, 0, if from_sides.contains(&0) { 80 } else { 0 })
    })
}

/// The map's `image`, if it lies beside the map in any letter case, with the grid ruled on it.
pub fn picture_beside(board: &Board, context: &mut ReadContext<'_>) -> Option<Picture> {
    let (name, span) = board.image.as_ref()?;
    let name = name.rsplit(['/', '\\']).next()?;
    let path = context.files.in_any_case(files::folder_of(context.path), name);

    let reason = match context.picture(&path) {
        Ok(file) => return Some(ruled(&file.picture, board.size())),
        Err(PictureError::Absent) => return None,
        Err(PictureError::Unreadable(reason)) => reason,
        Err(PictureError::Corrupt(reason)) => reason.to_string(),
    };
    let fault = Diagnostic::warning(
        Code::TextureCorrupt,
        format!("Cannot use the picture beside the map: {reason}"),
    );
    context.report.warn(fault.at(*span).help("the floor is drawn from the terrain instead"));
    None
}

fn ruled(picture: &Picture, squares: IVec2) -> Picture {
    let per_pixel =
        squares.as_dvec2() / DVec2::new(picture.width().into(), picture.height().into());
    Picture::from_fn(picture.width(), picture.height(), |x, y| {
        let on_line = (DVec2::new(x.into(), y.into()) * per_pixel).fract().cmplt(per_pixel).any();
        OPAQUE | colour::mix(picture.get(x, y), 0, if on_line { 50 } else { 0 })
    })
}
