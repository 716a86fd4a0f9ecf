//! How far each cell of a grid is from a change, which says how far one can go without looking.

use glam::IVec2;

use crate::world::Grid;

/// Calls `found` with the indices of every two cells that differ and are one of `steps` apart. A row's
/// last cell counts as a neighbour of the next row's first, which does no harm.
pub fn for_each_change<T: PartialEq>(
    values: &Grid<T>,
    steps: &[IVec2],
    mut found: impl FnMut([usize; 2]),
) {
    let (width, values) = (values.size().x, values.values());
    for step in steps.iter().map(|step| (step.y * width + step.x) as usize) {
        let pairs = values.iter().zip(values.iter().skip(step)).enumerate();
        for (index, _) in pairs.filter(|(_, (here, next))| here != next) {
            found([index, index + step]);
        }
    }
}

/// The chessboard distance transform: each cell gets its distance from the nearest 0, with a diagonal
/// step counting as one. Cells beyond the edges count as holding `beyond`.
///
/// A sweep carries distances down and to the right. Reversing the values turns the grid half round,
/// so the second sweep carries them up and to the left, and its reversal turns the grid back.
pub fn spread(distances: &mut Grid<u8>, beyond: u8) {
    let width = distances.size().x as usize;
    for _ in 0..2 {
        let mut above = vec![beyond; width + 2];
        for row in distances.values_mut().chunks_exact_mut(width) {
            // The row above has a loop of its own, which the compiler can vectorise.
            for (cell, above) in row.iter_mut().zip(above.windows(3)) {
                *cell = above[0].min(above[1]).min(above[2]).saturating_add(1).min(*cell);
            }
            let mut left = u32::from(beyond);
            for cell in &mut *row {
                left = (left + 1).min((*cell).into());
                *cell = left as u8;
            }
            above[1..=width].copy_from_slice(row);
        }
        distances.values_mut().reverse();
    }
}
