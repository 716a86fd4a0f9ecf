//! The sprites and lamps of a board's features.

use glam::{DVec2, IVec2, Vec3};

use super::board::Board;
use super::feature::{Feature, Team, Terrain, Zone};
use super::teleporters::Stop;
use super::theme::Theme;
use crate::texture::Art;
use crate::world::{
    CellIndex, Lamp, Level, Materials, Prop, Sprite, cell_of, centre_of, dyed, scatter,
};

/// How far the light of a glowing square reaches, in squares.
const GLOW_REACH: f64 = 2.6;

/// The share of a forest's trees that are of the commoner kind.
const COMMON_TREES: f64 = 0.6;

/// The share of haunted squares that have a ghost.
const GHOSTS: f64 = 0.3;

/// Gives a level its props and lamps, and returns the feature that each prop stands for. No prop
/// blocks the way, because every such square can be entered.
pub fn furnish(
    level: &mut Level,
    board: &Board,
    theme: &Theme,
    stops: &[Stop],
    materials: &mut Materials,
) -> Vec<Feature> {
    let mut sprites: Vec<(Feature, Sprite)> = Vec::new();
    for cell in board.features.cells().filter(|&cell| !board.solid[cell]) {
        for feature in board.features[cell].iter() {
            level.appearance.lamps.extend(lamp(feature, cell));
            sprites.extend(sprite(feature, cell, board, theme, materials).map(|it| (feature, it)));
        }
    }
    sprites.extend(stops.iter().map(|stop| (Terrain::Teleporter.into(), stop.sign(materials))));

    let (features, props) = sprites
        .into_iter()
        .map(|(feature, sprite)| (feature, Prop { sprite, radius: 0.0 }))
        .unzip();
    level.props = CellIndex::new(props, |prop: &Prop| [cell_of(prop.sprite.position)]);
    features
}

/// The sprite that stands for a feature in the plan's legend.
pub fn legend_art(feature: Feature, theme: &Theme) -> Option<Art> {
    if feature == Terrain::Forest.into() { Some(theme.trees[0]) } else { feature.sprite() }
}

fn lamp(feature: Feature, cell: IVec2) -> Option<Lamp> {
    let Feature::Terrain(terrain) = feature else { return None };
    let colour = match terrain {
        Terrain::Lava | Terrain::ElementalWall => Vec3::new(0.8, 0.3, 0.05),
        Terrain::Magic => Vec3::new(0.05, 0.3, 0.4),
        Terrain::Summoning | Terrain::Teleporter => Vec3::new(0.12, 0.4, 0.12),
        _ => return None,
    };
    Some(Lamp { night_only: true, ..Lamp::new(centre_of(cell), colour, GLOW_REACH) })
}

/// What stands in a square for one of its features. Natural things vary in place and size, so that
/// they do not line up with the grid.
fn sprite(
    feature: Feature,
    cell: IVec2,
    board: &Board,
    theme: &Theme,
    materials: &mut Materials,
) -> Option<Sprite> {
    let centre = centre_of(cell);
    let [east, south, kind, size] = [1, 2, 3, 4].map(|salt| scatter(cell, salt));
    let aside = DVec2::new(east, south) - 0.5;
    match feature {
        Feature::Terrain(Terrain::Forest) => {
            let tree = theme.trees[usize::from(kind >= COMMON_TREES)];
            Some(Sprite::of(tree, centre + 0.5 * aside, materials).scaled(0.72 + 0.3 * size))
        }
        Feature::Terrain(Terrain::Difficult) => {
            let material = materials.paint(theme.rubble);
            let heap = Sprite::sized_for(theme.rubble.art, centre + 0.5 * aside, material);
            Some(heap.scaled(0.5 + 0.3 * size))
        }
        // The first haunted square always has a ghost.
        Feature::Terrain(Terrain::Haunted)
            if kind > GHOSTS && board.squares_with(feature).next() != Some(cell) =>
        {
            None
        }
        Feature::Terrain(Terrain::Haunted | Terrain::Spikestones) => {
            Some(Sprite::of(feature.sprite()?, centre + 0.4 * aside, materials).scaled(0.8))
        }
        Feature::Terrain(_) => Some(Sprite::of(feature.sprite()?, centre, materials)),
        Feature::Zone(Zone::Victory | Zone::Exit, player) if is_corner_of(feature, cell, board) => {
            let position = centre + DVec2::splat(if player == Team::A { -0.3 } else { 0.3 });
            let material = materials.paint(dyed(Art::Pennant, player.colour()));
            Some(Sprite { material, ..Sprite::of(Art::Pennant, position, materials) })
        }
        Feature::Zone(..) => None,
    }
}

/// Whether a square is the north-west corner of an area of some feature.
fn is_corner_of(feature: Feature, cell: IVec2, board: &Board) -> bool {
    [IVec2::X, IVec2::Y]
        .into_iter()
        .all(|step| board.features.get(cell - step).is_none_or(|next| !next.has(feature)))
}
