//! The closure check against a naive oracle.

use std::collections::{HashMap, HashSet};

use glam::IVec2;

use crate::geometry::{cells, neighbours, random_grid};
use crate::support::{Scratch, cub, load};

/// The floor that touches void: where the player can go, and where they cannot.
fn open_floor(grid: &str) -> (HashSet<IVec2>, HashSet<IVec2>) {
    let solid: HashMap<_, _> = cells(grid).filter(|&(_, character)| character != ' ').collect();
    let floor = || solid.keys().copied().filter(|cell| solid[cell] != '1');
    let mut reached: HashSet<_> = floor().filter(|cell| "NSEW".contains(solid[cell])).collect();
    while let Some(next) = floor().find(|cell| {
        !reached.contains(cell) && neighbours(*cell).iter().any(|next| reached.contains(next))
    }) {
        reached.insert(next);
    }
    floor()
        .filter(|cell| neighbours(*cell).iter().any(|next| !solid.contains_key(next)))
        .partition(|cell| reached.contains(cell))
}

/// The spaces that do not lie on the grid's edge.
fn inner_spaces(grid: &str) -> impl Iterator<Item = IVec2> {
    let all: HashSet<_> = cells(grid).map(|(cell, _)| cell).collect();
    let is_inner = move |cell: &IVec2| neighbours(*cell).iter().all(|next| all.contains(next));
    cells(grid).filter(|&(_, character)| character == ' ').map(|(cell, _)| cell).filter(is_inner)
}

#[test]
fn closure_agrees_with_a_naive_oracle() {
    let scratch = Scratch::new();
    let mut verdicts = HashSet::new();
    for seed in 0..500 {
        let mut random = fastrand::Rng::with_seed(seed);
        let grid = random_grid(&mut random, "11111111111111111111110 ", "0000000002111111111 ");
        if grid.lines().any(|row| row.trim().is_empty()) {
            continue;
        }
        let loaded = load(&scratch.write("a.cub", cub(&grid)));
        let (reachable, unreachable) = open_floor(&grid);
        assert_eq!(loaded.is_ok(), reachable.is_empty(), "seed {seed}:\n{grid}");
        verdicts.insert((reachable.is_empty(), unreachable.is_empty()));

        for (code, open) in [("map-open", reachable), ("map-open-unreachable", unreachable)] {
            let faults = loaded.diagnostics.iter().filter(|fault| fault.code() == code);
            let places = faults.map(|fault| (fault.column().unwrap(), fault.line().unwrap()));
            let reported: HashSet<_> = places
                .map(|(column, line)| IVec2::new(column as i32 - 1, line as i32 - 7))
                .collect();
            let context = format!("{code} at {reported:?}, seed {seed}:\n{grid}");
            // A space inside a room is reported itself, once for all the floor around it.
            let strays = HashSet::from_iter(inner_spaces(&grid));
            if strays.is_empty() || code == "map-open" {
                assert_eq!(reported.is_empty(), open.is_empty(), "{context}");
            }
            assert!(reported.is_subset(&(&open | &strays)), "{context}");
        }
    }
    assert_eq!(verdicts.len(), 4, "the grids cover every kind of verdict");
}
