//! Slow, obvious geometry on a grid's text. It shares no code with the program that it judges.

use std::collections::HashSet;

use glam::{DVec2, IVec2};

/// Each character of a grid, with its cell.
pub fn cells(grid: &str) -> impl Iterator<Item = (IVec2, char)> {
    (0..).zip(grid.lines()).flat_map(|(y, row)| {
        (0..).zip(row.chars()).map(move |(x, character)| (IVec2::new(x, y), character))
    })
}

/// The north-west corner of every wall.
fn walls(grid: &str) -> impl Iterator<Item = DVec2> {
    cells(grid).filter(|&(_, character)| character == '1').map(|(cell, _)| cell.as_dvec2())
}

/// The distance from a point to the nearest wall; 0 inside one.
pub fn clearance(grid: &str, point: DVec2) -> f64 {
    let distance = |corner: DVec2| point.distance(point.clamp(corner, corner + 1.0));
    walls(grid).map(distance).fold(f64::INFINITY, f64::min)
}

/// How many times `ray` fits between `origin` and the first wall that it touches.
pub fn cast(grid: &str, origin: DVec2, ray: DVec2) -> f64 {
    // A ray along a grid line would divide zero by zero.
    let ray = ray + 1e-14;
    let entry = |corner: DVec2| {
        let (a, b) = ((corner - origin) / ray, (corner + 1.0 - origin) / ray);
        let (enters, leaves) = (a.min(b).max_element(), a.max(b).min_element());
        (0.0 <= enters && enters <= leaves + 1e-9).then_some(enters)
    };
    walls(grid).filter_map(entry).fold(f64::INFINITY, f64::min)
}

/// A grid with the player somewhere inside. Its edge is drawn from the characters of `rim` and the
/// rest from `inside`; repeat a character to make it likelier.
pub fn random_grid(random: &mut fastrand::Rng, rim: &str, inside: &str) -> String {
    let (width, height) = (random.usize(3..12), random.usize(3..12));
    let player = (random.usize(1..width - 1), random.usize(1..height - 1));
    let mut grid = String::new();
    for y in 0..height {
        for x in 0..width {
            let choices = match (x, y) {
                // The grid is only recognised if its first row begins with a digit.
                (0, 0) => "1",
                cell if cell == player => "NSEW",
                _ if x % (width - 1) == 0 || y % (height - 1) == 0 => rim,
                _ => inside,
            };
            grid.push(random.choice(choices.bytes()).unwrap().into());
        }
        grid.push('\n');
    }
    grid
}

/// Whether two closed segments share a point. It is exact for small multiples of 1/512.
pub fn touch([a, b]: [DVec2; 2], [c, d]: [DVec2; 2]) -> bool {
    let straddles = |from: DVec2, to: DVec2, [p, q]: [DVec2; 2]| {
        (to - from).perp_dot(p - from) * (to - from).perp_dot(q - from) <= 0.0
    };
    let boxes_meet = a.min(b).cmple(c.max(d)).all() && c.min(d).cmple(a.max(b)).all();
    boxes_meet && straddles(a, b, [c, d]) && straddles(c, d, [a, b])
}

/// The distance from a point to a segment.
pub fn distance_to([a, b]: [DVec2; 2], point: DVec2) -> f64 {
    if (point - a).dot(b - a) > 0.0 && (point - b).dot(a - b) > 0.0 {
        (b - a).normalize().perp_dot(point - a).abs()
    } else {
        point.distance(a).min(point.distance(b))
    }
}

/// The floor that the player of a grid can walk to.
pub fn reachable(grid: &str) -> HashSet<IVec2> {
    let mut floor: HashSet<IVec2> = cells(grid).filter(|it| it.1 == '0').map(|it| it.0).collect();
    let mut pending = vec![player(grid)];
    let mut reached = HashSet::new();
    while let Some(cell) = pending.pop() {
        reached.insert(cell);
        pending.extend(neighbours(cell).into_iter().filter(|next| floor.remove(next)));
    }
    reached
}

/// The cell of a grid's player.
pub fn player(grid: &str) -> IVec2 {
    cells(grid).find(|&(_, character)| "NSEW".contains(character)).expect(grid).0
}

/// The four cells that share a side with this one.
pub fn neighbours(cell: IVec2) -> [IVec2; 4] {
    [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step)
}
