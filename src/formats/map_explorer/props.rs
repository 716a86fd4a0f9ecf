//! The sprites and lamps of a board's features.

use glam::{DVec2, IVec2, Vec3};

use super::board::Board;
use super::feature::{Feature, Team, Terrain, Zone};
use super::teleporters::Stop;
use super::theme::Theme;
use crate::texture::Art;
use crate::world::{Lamp, Materials, Scenery, Sprite, centre_of, dyed, scatter};

/// The scenery, and the feature that each of its props stands for.
pub fn all(
    board: &Board,
    theme: &Theme,
    stops: &[Stop],
    materials: &mut Materials,
) -> (Scenery, Vec<Feature>) {
    let (mut scenery, mut features) = (Scenery::default(), Vec::new());
    for cell in board.features.cells().filter(|&cell| !board.solid[cell]) {
        for feature in board.features[cell].iter() {
            decorate(feature, cell, board, theme, &mut scenery, materials);
            features.resize(scenery.props.len(), feature);
        }
    }
    for stop in stops {
        scenery.add(stop.sign(materials));
        features.push(Terrain::Teleporter.into());
    }
    (scenery, features)
}

/// The sprite that stands for a feature in a theme.
pub fn sprite(feature: Feature, theme: &Theme) -> Option<Art> {
    if feature == Terrain::Forest.into() { Some(theme.trees[0]) } else { feature.sprite() }
}

/// Adds a feature's sprite and light. Nothing here blocks, because every such square can be entered.
fn decorate(
    feature: Feature,
    cell: IVec2,
    board: &Board,
    theme: &Theme,
    scenery: &mut Scenery,
    materials: &mut Materials,
) {
    let (centre, chance) = (centre_of(cell), |salt: u32| scatter(cell, salt));
    let aside = DVec2::new(chance(1), chance(2)) - 0.5;
    let glow = match feature {
        Feature::Terrain(Terrain::Lava | Terrain::ElementalWall) => Some(Vec3::new(0.8, 0.3, 0.05)),
        Feature::Terrain(Terrain::Magic) => Some(Vec3::new(0.05, 0.3, 0.4)),
        Feature::Terrain(Terrain::Summoning | Terrain::Teleporter) => {
            Some(Vec3::new(0.12, 0.4, 0.12))
        }
        _ => None,
    };
    scenery
        .lamps
        .extend(glow.map(|colour| Lamp { night_only: true, ..Lamp::new(centre, colour, 2.6) }));

    let (art, position, size) = match (feature, feature.sprite()) {
        (Feature::Terrain(Terrain::Forest), _) => (
            theme.trees[usize::from(chance(3) >= 0.6)],
            centre + 0.5 * aside,
            0.72 + 0.3 * chance(4),
        ),
        // Only some haunted squares get a ghost, but the first always does.
        (_, Some(Art::Ghost))
            if chance(3) > 0.3 && board.squares_with(feature).next() != Some(cell) =>
        {
            return;
        }
        (_, Some(art @ (Art::Spikes | Art::Ghost))) => (art, centre + 0.4 * aside, 0.8),
        (_, Some(art)) => (art, centre, 1.0),
        (Feature::Terrain(Terrain::Difficult), _) => {
            let material = materials.paint(theme.rubble);
            let heap = Sprite::sized_for(theme.rubble.art, centre + 0.5 * aside, material);
            scenery.add(heap.scaled(0.5 + 0.3 * chance(4)));
            return;
        }
        (Feature::Zone(zone, player), _)
            if zone != Zone::Start && is_corner_of(feature, cell, board) =>
        {
            let position = centre + DVec2::splat(if player == Team::A { -0.3 } else { 0.3 });
            let material = materials.paint(dyed(Art::Pennant, player.colour()));
            scenery.add(Sprite { material, ..Sprite::of(Art::Pennant, position, materials) });
            return;
        }
        _ => return,
    };
    scenery.add(Sprite::of(art, position, materials).scaled(size));
}

/// Whether a square is the north-west corner of an area of some feature.
fn is_corner_of(feature: Feature, cell: IVec2, board: &Board) -> bool {
    [IVec2::X, IVec2::Y]
        .into_iter()
        .all(|step| board.features.get(cell - step).is_none_or(|next| !next.has(feature)))
}
