//! Turns what the rays found in columns into what is painted in rows: for each plane, the pixels of
//! a band that show it. Doom calls this a visplane.

use std::ops::Range;

use super::super::group::ColumnGroup;
use super::super::packet::{LANES, PerLane, RowPacket};
use super::super::sectors::PlaneId;
use super::Lanes;

/// The pixels of one plane in one group of columns. Each number has a bit for each row of the band.
#[derive(Clone, Debug)]
pub struct Patch {
    pub group: usize,
    /// The rows in which any column shows the plane.
    pub any: u32,
    /// The rows in which all do.
    all: u32,
    /// The rows in which each does.
    columns: PerLane,
}

impl Patch {
    /// From its first row to its last, counted from the top of the band.
    #[inline(always)]
    pub fn rows(&self) -> Range<u32> {
        self.any.trailing_zeros()..u32::BITS - self.any.leading_zeros()
    }

    /// Writes those of eight pixels that show the plane. `bit` is their row's.
    #[inline(always)]
    pub fn put<L: Lanes>(&self, mut colour: L, bit: u32, pixels: &mut PerLane) {
        L::prefetch_after(pixels);
        if self.all & bit == 0 {
            let is_shown = L::load(&self.columns).and(L::splat(bit)).equal(L::splat(bit));
            colour = is_shown.select(colour, L::load(pixels));
        }
        *pixels = colour.to_array();
    }
}

/// The patches of one band, by plane and then from left to right.
#[derive(Debug, Default)]
pub struct Patches {
    planes: Vec<PlaneId>,
    /// One for each of those, and after them any that an earlier frame needed.
    lists: Vec<Vec<Patch>>,
}

impl Patches {
    /// Gathers the flats that reach into a band's rows.
    pub fn find(&mut self, groups: &[ColumnGroup], band: &Range<i32>) {
        self.planes.clear();
        for (group, flats) in groups.iter().map(|group| &group.flats).enumerate() {
            for flat in flats {
                if flat.rows.any.end <= band.start || band.end <= flat.rows.any.start {
                    continue;
                }
                let mut columns = row_bits(&flat.rows, band);
                let list = self.list_of(flat.plane, groups.len());
                // A group may show one plane in several flats, which make one patch.
                if let Some(earlier) = list.pop_if(|last| last.group == group) {
                    columns = std::array::from_fn(|lane| columns[lane] | earlier.columns[lane]);
                }
                let any = columns.iter().fold(0, |any, rows| any | rows);
                let all = columns.iter().fold(any, |all, rows| all & rows);
                list.push(Patch { group, any, all, columns });
            }
        }
    }

    /// A plane's list. For a plane that is new to this frame, an old list is emptied or one is added.
    fn list_of(&mut self, plane: PlaneId, groups: usize) -> &mut Vec<Patch> {
        let index = self.planes.iter().position(|&other| other == plane).unwrap_or_else(|| {
            if self.lists.len() == self.planes.len() {
                self.lists.push(Vec::with_capacity(groups));
            }
            self.lists[self.planes.len()].clear();
            self.planes.push(plane);
            self.planes.len() - 1
        });
        &mut self.lists[index]
    }

    pub fn by_plane(&self) -> impl Iterator<Item = (PlaneId, &[Patch])> {
        self.planes.iter().copied().zip(self.lists.iter().map(Vec::as_slice))
    }
}

/// For each column, a bit for each row of the band that it covers.
#[inline]
fn row_bits(rows: &RowPacket, band: &Range<i32>) -> PerLane {
    let above = |row: u32| (1u32 << ((row as i32).clamp(band.start, band.end) - band.start)) - 1;
    if rows.all.start <= band.start && band.end <= rows.all.end {
        return [above(band.end as u32); LANES];
    }
    std::array::from_fn(|lane| above(rows.bottom[lane]) & !above(rows.top[lane]))
}
