//! The cells keep the hexes' connections and their handedness, and the player can get about them.

use std::collections::{HashMap, HashSet};

use cub3d::internals::game::{Game, Input};
use cub3d::internals::play::Key;
use cub3d::internals::world::{MaterialId, Side, cell_of, cells_between};
use glam::{DVec2, IVec2, ivec2};

use super::sketch::{DOOR, FENCE, ROCK, Sketch, WALL, middle};
use crate::support::{project, session, words, world_at};

/// Where a hex is when seen from above, with its neighbours 1 away.
fn from_above(hex: IVec2) -> DVec2 {
    let shift = if hex.x % 2 == 0 { 0.5 } else { 0.0 };
    DVec2::new(-f64::from(hex.x) * 0.75_f64.sqrt(), f64::from(hex.y) + shift)
}

/// Found by distance, so that nothing is shared with the product's table of steps.
fn hexes_around(hex: IVec2) -> Vec<IVec2> {
    let is_near = |&near: &IVec2| from_above(near).distance(from_above(hex)) < 1.01;
    cells_between(hex - 1, hex + 1).filter(is_near).collect()
}

/// Gives each open place the name of its region, which is one of the region's places.
fn regions(open: &[IVec2], around: impl Fn(IVec2) -> Vec<IVec2>) -> HashMap<IVec2, IVec2> {
    let mut unseen: HashSet<IVec2> = open.iter().copied().collect();
    let mut names = HashMap::new();
    for &seed in open {
        let mut pending = Vec::from_iter(unseen.take(&seed));
        while let Some(here) = pending.pop() {
            names.insert(here, seed);
            pending.extend(around(here).into_iter().filter(|near| unseen.remove(near)));
        }
    }
    names
}

#[test]
fn hex_regions_and_walkable_regions_match_one_to_one() {
    let mut compared = 0;
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (side, density) = (random.i32(6..20), 0.2 + 0.5 * random.f64());
        let (mut sketch, mut open) = (Sketch::new(side), Vec::new());
        for hex in cells_between(IVec2::ZERO, IVec2::splat(side - 1)) {
            let thing = random.choice([WALL, WALL, WALL, FENCE, ROCK, DOOR]);
            let thing = thing.filter(|_| random.f64() < density);
            open.extend(thing.is_none_or(|thing| thing == DOOR).then_some(hex));
            if let Some(thing) = thing {
                sketch = sketch.with(thing, [hex]);
            }
        }
        let world = sketch.world();
        let tiles = &world.levels[0].tiles;
        let walkable: Vec<_> =
            tiles.cells().filter(|&cell| tiles.get(cell).is_walkable()).collect();
        let of_cell = regions(&walkable, |cell| Side::ALL.map(|side| cell + side.step()).into());
        let of_hex = regions(&open, hexes_around);

        let pairs: HashSet<_> = open
            .iter()
            .map(|&hex| (of_hex[&hex], of_cell[&middle(&world, hex).as_ivec2()]))
            .collect();
        let count = |names: &HashMap<IVec2, IVec2>| names.values().collect::<HashSet<_>>().len();
        let met: HashSet<_> = pairs.iter().map(|pair| pair.1).collect();
        assert_eq!([count(&of_hex), count(&of_cell), met.len()], [pairs.len(); 3], "seed {seed}");
        compared += pairs.len();
    }
    assert!(compared > 150, "only {compared} regions: the maps are too plain to prove much");
}

/// Walks straight at the middle of a hex for up to three seconds. Returns whether it was reached.
fn walk_to(game: &mut Game, hex: IVec2) -> bool {
    let target = middle(game.world(), hex);
    (0..360).any(|_| {
        let pose = game.pose();
        let look = DVec2::X * pose.forward().angle_to(target - pose.position);
        game.tick(&Input { forward: 1.0, look, ..Input::default() });
        game.pose().position.distance(target) < 0.2
    })
}

/// Yards parted by a wall with a one-hex gap, along each axis and at an odd and an even column.
/// Each comes with its gap and the step that leads through it.
fn parted_yards() -> impl Iterator<Item = (Sketch, IVec2, IVec2)> {
    let ways = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];
    ways.into_iter().flat_map(|way| {
        [ivec2(7, 7), ivec2(8, 7)].map(|gap| {
            let wall = (-7..=7).filter(|&n| n != 0).map(|n| gap + way.perp() * n);
            let start = gap - 2 * way;
            (Sketch::yard().with(WALL, wall).entrance(0, start.x, start.y), gap, way)
        })
    })
}

#[test]
fn the_player_fits_a_gap_of_one_hex_and_not_a_whole_wall() {
    for (sketch, gap, way) in parted_yards() {
        let gets_through = |sketch: &Sketch| {
            let mut game = Game::new(sketch.world());
            (-1..=2).all(|n| walk_to(&mut game, gap + way * n))
        };
        assert!(gets_through(&sketch), "at {gap}, going {way}");
        assert!(!gets_through(&sketch.with(WALL, [gap])), "at {gap}, going {way}");
    }
}

#[test]
fn a_door_stops_the_player_until_it_is_opened() {
    for (sketch, gap, way) in parted_yards() {
        let world = sketch.with(DOOR, [gap]).world();
        for opens in [false, true] {
            let mut game = Game::new(world.clone());
            assert!(walk_to(&mut game, gap - way));
            walk_to(&mut game, gap);
            // The middle of the hex may be just short of the door, so press on against it.
            assert!(!walk_to(&mut game, gap + way), "at {gap}, going {way}");
            game.tick(&Input { act: opens, ..Input::default() });
            let is_through = [1, 2].map(|n| walk_to(&mut game, gap + way * n))[1];
            assert_eq!(is_through, opens, "at {gap}, going {way}");
        }
    }
}

#[test]
fn the_world_is_not_mirrored() {
    let world = Sketch::yard().entrance(0, 8, 8).world();
    let origin = ivec2(8, 8);
    for hex in hexes_around(origin).into_iter().filter(|&hex| hex != origin) {
        let built = middle(&world, hex) - middle(&world, origin);
        assert!(built.angle_to(from_above(hex) - from_above(origin)).abs() < 0.1, "{hex}");
    }
    // Direction 0 is up and to the right.
    assert!(world.start.forward().angle_to(DVec2::new(2.0, -1.0)).abs() < 0.01);
}

#[test]
fn j_visits_the_usable_entrances_by_number() {
    let sketch = Sketch::yard().entrance(5, 4, 10).entrance(0, 8, 8).entrance(2, 11, 4);
    let world = sketch.world();
    let mut session = session(&world);
    for (number, hex) in [(2, ivec2(11, 4)), (5, ivec2(4, 10)), (0, ivec2(8, 8))] {
        session.tap_key(Key::typed('j'));
        session.advance(0.02);
        assert_eq!(session.game().pose().position, middle(&world, hex));
        let captions = session.captions();
        assert!(words(&captions.notice).contains(&format!("Entrance {number}")));
        let status = words(&Some(captions.status.clone()));
        assert!(status.contains(&format!("hex {},{}", hex.x, hex.y)), "{status}");
    }
}

#[test]
fn a_fence_is_lower_than_a_wall() {
    let (fence, wall) = (ivec2(9, 9), ivec2(11, 11));
    let world = Sketch::yard().with(FENCE, [fence]).with(WALL, [wall]).world();
    let top = |hex: IVec2| world.levels[0].tiles.get(cell_of(middle(&world, hex))).top.walls();
    assert!(top(fence) < 0.75 && top(wall) == 1.0);
}

#[test]
fn a_roof_has_an_edge() {
    let world = world_at(&project("maps/dry_wells/maps/Dry_Wells.fomap"));
    let tiles = world.levels[0].tiles.palette();
    let mut roofs = tiles.iter().filter(|tile| tile.ceiling != MaterialId::SKY).peekable();
    assert!(roofs.peek().is_some());
    assert!(
        roofs.all(|tile| (0.05..0.2).contains(&(tile.roof_height - tile.ceiling_height).walls()))
    );
}
