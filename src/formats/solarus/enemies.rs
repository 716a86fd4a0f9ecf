//! Ordinary enemies. The files have none, so they are invented, and the same every time.
//!
//! Each chamber offers posts for groups. Some are drawn by lot, and put in order of the walk from
//! the entrance. The further along that order, the larger a group and the later its kinds in the
//! dungeon's mix.

use glam::IVec2;

use super::chambers::Chambers;
use super::floor::Floor;
use super::looks::Look;
use crate::world::{
    ActorKind, DoorOpenness, Item, Level, Spawn, Spot, World, centre_of, neighbourhood, scatter,
};

/// The most groups on a floor and in a dungeon, and the most enemies in a group.
const GROUPS_PER_FLOOR: usize = 9;
const GROUPS_PER_DUNGEON: usize = 32;
const LARGEST_GROUP: usize = 6;

// These are in wall heights.
/// From one post in a hall to the next.
const POST_SPACING: f64 = 8.0;
/// From one member of a group to the next.
const MEMBER_SPACING: f64 = 0.8;
/// A narrower chamber has no post.
const NARROWEST_GUARDED: f64 = 3.0;
/// How far enemies begin from the entrance, from a boss, from stairs or a teleporter, and from a chest.
const ENTRANCE_GAP: f64 = 4.0;
const BOSS_GAP: f64 = 7.0;
const LINK_GAP: f64 = 2.5;
const CHEST_GAP: f64 = 0.8;

/// The threat of the first group and of the last, where there is room for it.
const THREAT: [f64; 2] = [2.5, 7.0];

/// Each is dropped once for this much threat.
const SUPPLIES: [(Item, f64); 2] = [(Item::Potion, 8.0), (Item::Bolts, 10.0)];

/// About how much trouble one enemy is.
fn threat(kind: ActorKind) -> f64 {
    match kind {
        ActorKind::Bat => 0.7,
        ActorKind::Puffball => 1.2,
        ActorKind::Knight => 2.5,
        _ => 1.5,
    }
}

/// Where a group may stand.
#[derive(Clone, Copy)]
pub struct Post {
    spot: Spot,
    /// Of its chamber, in wall heights.
    width: f64,
}

impl Post {
    /// From 0 to 1, and always the same for a post and a `salt`.
    fn luck(&self, salt: u32) -> f64 {
        scatter(self.spot.cell, salt + 16 * self.spot.level as u32)
    }
}

/// The posts of one floor.
pub fn posts(level: usize, floor: &Floor, chambers: &Chambers) -> Vec<Post> {
    let guarded = chambers.list.iter().filter(|chamber| chamber.width >= NARROWEST_GUARDED);
    guarded
        .flat_map(|chamber| {
            let cells = chamber.lattice(floor.cells_in(POST_SPACING), 0);
            cells.map(|cell| Post { spot: Spot { level, cell }, width: chamber.width })
        })
        .collect()
}

/// Adds the groups to a world that already has its props, chests and bosses.
pub fn populate(world: &mut World, posts: Vec<Post>, look: &Look) {
    let posts = draw_lots(world, posts);
    let mut owed = SUPPLIES.map(|_| 0.0);
    for (rank, post) in posts.iter().enumerate() {
        let kinds = group(post, rank as f64 / posts.len() as f64, look);
        for (kind, cell) in kinds.into_iter().zip(places(world, post)) {
            let item = supply(&mut owed, kind);
            let spawn = Spawn { item, is_on_maps: false, ..Spawn::new(kind, cell) };
            world.add_spawn(post.spot.level, spawn);
        }
    }
}

/// What one more enemy drops. `owed` is the threat met so far that each supply has not paid for.
fn supply(owed: &mut [f64; SUPPLIES.len()], enemy: ActorKind) -> Option<Item> {
    *owed = owed.map(|sum| sum + threat(enemy));
    let (sum, (item, price)) =
        owed.iter_mut().zip(SUPPLIES).find(|(sum, (_, price))| **sum >= *price)?;
    *sum -= price;
    Some(item)
}

/// The posts that get a group, from the nearest to the entrance.
fn draw_lots(world: &World, mut posts: Vec<Post>) -> Vec<Post> {
    posts.sort_by(|a, b| a.luck(0).total_cmp(&b.luck(0)));
    let (mut drawn, mut counts) = (Vec::new(), vec![0; world.levels.len()]);
    for post in posts {
        let count = &mut counts[post.spot.level];
        if *count < GROUPS_PER_FLOOR
            && drawn.len() < GROUPS_PER_DUNGEON
            && is_fair(world, post.spot)
        {
            *count += 1;
            drawn.push(post);
        }
    }
    drawn.sort_by_key(|post| world.reach()[post.spot.level].steps(post.spot.cell));
    drawn
}

/// The members of a group. `depth` goes from 0 at the entrance to 1.
fn group(post: &Post, depth: f64, look: &Look) -> Vec<ActorKind> {
    let last = look.enemies.len() - 1;
    // Two kinds take turns. The leader's place in the mix is the depth, give or take a quarter, and
    // the follower's is any up to that.
    let place = depth + 0.5 * (post.luck(1) - 0.5);
    let leader = ((place * (last + 1) as f64) as usize).min(last);
    let follower = (post.luck(2) * (leader + 1) as f64) as usize;
    // A narrow chamber has room for less.
    let mut budget = (THREAT[0] + depth * (THREAT[1] - THREAT[0])).min(0.8 * post.width);
    let kinds = [leader, follower].map(|index| look.enemies[index]).into_iter().cycle();
    // An enemy joins if over half of its threat is within the budget.
    let is_afforded = |&kind: &ActorKind| {
        budget -= threat(kind);
        budget > -threat(kind) / 2.0
    };
    kinds.take_while(is_afforded).take(LARGEST_GROUP).collect()
}

/// The free cells around a post, in a loose cluster from the middle outwards.
fn places(world: &World, post: &Post) -> Vec<IVec2> {
    let (Spot { cell: middle, .. }, level) = (post.spot, &world.levels[post.spot.level]);
    let spacing = (MEMBER_SPACING * level.scale).ceil() as i32;
    let mut cells: Vec<IVec2> =
        neighbourhood(IVec2::ZERO, 2).map(|offset| middle + offset * spacing).collect();
    cells.retain(|&cell| {
        let is_floor = |near: IVec2| level.tiles.get(near).is_walkable();
        neighbourhood(cell, 1).all(is_floor)
            && level.props.near(cell, 1).all(|(_, prop)| prop.radius == 0.0)
            && sees(level, middle, cell)
            && is_fair(world, Spot { cell, ..post.spot })
    });
    let remoteness = |cell: IVec2| {
        (cell - middle).as_dvec2().length() + 1.5 * f64::from(spacing) * scatter(cell, 3)
    };
    cells.sort_by(|&a, &b| remoteness(a).total_cmp(&remoteness(b)));
    cells
}

/// Whether an enemy here could be reached, and would not be on top of anything, join in a boss's
/// fight, or be seen from the entrance.
fn is_fair(world: &World, Spot { level: index, cell }: Spot) -> bool {
    let (level, start) = (&world.levels[index], world.start.spot());
    let is_within = |other: IVec2, gap: f64| (other - cell).as_dvec2().length() < gap * level.scale;
    let is_crowded_by = |spawn: &Spawn| {
        is_within(spawn.cell, CHEST_GAP)
            || (spawn.kind.is_boss()
                && is_within(spawn.cell, BOSS_GAP)
                && sees(level, spawn.cell, cell))
    };
    let is_by_entrance = || {
        index == start.level
            && (is_within(start.cell, ENTRANCE_GAP)
                || neighbourhood(cell, 1).any(|near| sees(level, start.cell, near)))
    };
    world.reach()[index].reaches(cell)
        && !is_by_entrance()
        && !level.links().any(|link| is_within(link.from, LINK_GAP))
        && !level.spawns.iter().any(is_crowded_by)
}

fn sees(level: &Level, from: IVec2, to: IVec2) -> bool {
    level.is_clear(centre_of(from), centre_of(to), DoorOpenness::AllOpen)
}
