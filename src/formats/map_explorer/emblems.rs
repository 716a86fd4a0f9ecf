//! The marks of the players' zones, which leave the terrain under them in sight.

use std::collections::HashMap;

use super::feature::{Feature, Features, Team, Zone};
use super::slab::{Slab, UNITS};
use crate::texture::colour::Ink;
use crate::texture::{Art, Picture};

/// The sides of an emblem that has the middle of a square, and of one that keeps to its edge.
const LARGE: u32 = 64;
const SMALL: u32 = 36;

/// How far small emblems are from the edge.
const MARGIN: u32 = 5;

/// The width of the border in the players' colours.
const BORDER: u32 = 9;

impl Team {
    pub(super) fn colour(self) -> u32 {
        match self {
            Self::A => 0x3f_9b_ff,
            Self::B => 0xff_5a_3c,
        }
    }
}

/// Makes each emblem once in each size.
#[derive(Default)]
pub struct Emblems(HashMap<(Zone, Team, u32), Picture>);

impl Emblems {
    /// Marks the zones among a square's features. A zone that has bare ground to itself gets the
    /// middle. Otherwise player A's emblems keep to the west side and B's to the east.
    pub fn mark(&mut self, slab: &mut Slab, features: Features, is_bare: bool) {
        let zones: Vec<(Zone, Team)> = features.iter().filter_map(Feature::zone).collect();
        let players = || zones.iter().map(|&(_, player)| player);
        let Some((west, east)) = players().min().zip(players().max()) else { return };
        slab.paint_border(BORDER, |_, [x, _]| {
            let player = if x < UNITS / 2 { west } else { east };
            Ink::new(player.colour(), 150)
        });
        if let ([(zone, player)], true) = (&zones[..], is_bare) {
            return slab.stamp(self.get(*zone, *player, LARGE), [(UNITS - LARGE) / 2; 2]);
        }
        let far = UNITS - SMALL - MARGIN;
        for (player, x) in [(Team::A, MARGIN), (Team::B, far)] {
            let own = zones.iter().filter(|&&(_, owner)| owner == player);
            for (&(zone, _), y) in own.zip([MARGIN, far, (UNITS - SMALL) / 2]) {
                slab.stamp(self.get(zone, player, SMALL), [x, y]);
            }
        }
    }

    fn get(&mut self, zone: Zone, player: Team, side: u32) -> &Picture {
        self.0.entry((zone, player, side)).or_insert_with(|| {
            let art = [Art::StartMark, Art::VictoryMark, Art::ExitMark][zone as usize].picture();
            // The start mark has brackets around its shield. They are cut off: there is a border already.
            let inset = if zone == Zone::Start { 24 } else { 0 };
            let inner = art.width() - 2 * inset;
            let emblem = Picture::from_fn(inner, inner, |x, y| art.get(x + inset, y + inset));
            emblem.resized(2 * side, 2 * side).halved().recoloured(player.colour())
        })
    }
}
