//! The terrain of tabletop battle maps: overlays that lie on one square of floor, and sprites that stand on it.
//!
//! A player meets each kind at a grazing angle, and from above at a quarter of its size. Little but the silhouette
//! survives either view, so no two kinds share one. That also serves players who cannot tell the colours apart.

mod apparitions;
mod blights;
mod elements;
mod ground;
mod inks;
mod layers;
mod overlay;
mod polar;
mod props;
mod sigils;
mod zones;

use crate::themes::Entry;

const GROUPS: &[&[Entry]] = &[
    apparitions::PICTURES,
    blights::PICTURES,
    elements::PICTURES,
    ground::PICTURES,
    props::PICTURES,
    sigils::PICTURES,
    zones::PICTURES,
];

/// Every overlay and sprite of the battle maps.
pub fn catalogue() -> impl Iterator<Item = Entry> {
    GROUPS.iter().copied().flatten().copied()
}
