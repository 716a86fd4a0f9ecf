//! What is painted over the floor tiles: rugs, rails and the marks of exits.

use std::collections::HashSet;

use glam::IVec2;

use super::super::hex;
use super::super::travel::{ExitKind, Target, Travel};
use super::looks::Form;
use super::{Builder, SCALE};
use crate::texture::Art;
use crate::world::{MaterialId, Paint, Tile, cells_between};

/// The most hexes from one piece of a track to the next.
const TRACK_GAP: i32 = 4;

/// In cells, from the middle of a track to its side.
const TRACK_HALF_WIDTH: i32 = 3;

impl Builder<'_> {
    pub(super) fn paint_floors(&mut self) {
        let lying: Vec<_> = (self.objects())
            .filter(|(placement, _)| !placement.proto.is_hidden)
            .filter_map(|(placement, look)| match look?.form {
                Form::Ground(paint) => Some((placement.hex, paint, look?.across)),
                _ => None,
            })
            .collect();
        let tracks: HashSet<_> =
            lying.iter().filter(|(.., across)| across.is_some()).map(|&(hex, ..)| hex).collect();
        for (hex, paint, across) in lying {
            // A piece of track runs along the axis on which more other pieces lie.
            let pieces_along = |axis: IVec2| {
                (-TRACK_GAP..=TRACK_GAP).filter(|&n| tracks.contains(&(hex + n * axis))).count()
            };
            match across {
                None => self.paint_hex(hex, paint),
                Some(across) if pieces_along(IVec2::Y) > pieces_along(IVec2::X) => {
                    self.lay_track(hex, IVec2::Y, across)
                }
                Some(_) => self.lay_track(hex, IVec2::X, paint),
            }
        }
    }

    pub(super) fn paint_exits(&mut self, travel: &Travel<'_>) {
        for (exit, _) in &travel.exits {
            let art = match (exit.target, exit.kind) {
                (Target::WorldMap, _) => Art::WorldExit,
                (Target::Script, ExitKind::Elevator | ExitKind::Edge) => continue,
                _ => Art::Exit,
            };
            exit.hexes.iter().for_each(|&hex| self.paint_hex(hex, art.into()));
        }
    }

    fn paint_hex(&mut self, hex: IVec2, paint: Paint) {
        let (corner, material) =
            (self.names.cell_of(hex), self.material_set.materials.paint(paint));
        self.paint_cells(corner - 1, corner, material);
    }

    /// A floor's picture repeats every [`SCALE`] cells, wherever the track is. So the picture is
    /// shifted sideways until its middle lies under the track's.
    fn lay_track(&mut self, hex: IVec2, along: IVec2, paint: Paint) {
        // Odd and even columns are a cell out of line, which a track should not be.
        let middle = hex::brick(hex).with_y(2 * hex.y) + 1 - self.names.origin;
        let sideways = IVec2::ONE - along;
        let share = (f64::from(middle.dot(sideways)) / SCALE - 0.5).rem_euclid(1.0);
        let pixels = (share * f64::from(paint.art.picture().width())) as i32;
        let material = self.material_set.shifted(paint, pixels * sideways);
        let half = TRACK_GAP * along + TRACK_HALF_WIDTH * sideways;
        self.paint_cells(middle - half, middle + half - 1, material);
    }

    fn paint_cells(&mut self, first: IVec2, last: IVec2, floor: MaterialId) {
        for cell in cells_between(first, last) {
            if self.tiles.contains(cell) {
                let painted = self.tiles.intern(Tile { floor, ..*self.tiles.get(cell) });
                self.tiles.put(cell, painted);
            }
        }
    }
}
