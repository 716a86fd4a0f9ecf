//! Places the loops, from what is near the player. Only the cells within earshot are looked at, so
//! the cost does not depend on the size of the map.

use glam::{DVec2, IVec2};

use super::command::{Loops, Placement};
use super::cue::Loop;
use super::listener::Listener;
use crate::game::Game;
use crate::texture::Art;
use crate::world::{MaterialId, Shape, cell_of, centre_of, neighbourhood};

/// How far fire and water carry, in wall heights.
const EARSHOT: i32 = 7;

/// How far around the player the sky is looked for, in wall heights.
const SKY_REACH: i32 = 2;

/// The hum's gain from very far away, and the distance at which it is halfway up from that.
const FAINTEST_HUM: f64 = 0.1;
const HALF_HUM: f64 = 5.0;

/// Where each loop is heard from, with the hum at `hum`.
pub fn loops(game: &Game, hum: Option<DVec2>) -> Loops {
    let (listener, mut loops) = (Listener::new(game), Loops::default());
    for (point, material) in floors(game).chain(props(game)) {
        if let Some((which, gain)) = game.world().materials[material].art.and_then(sound_of) {
            add_source(&mut loops[which as usize], &listener, point, gain);
        }
    }
    let sky = share_of_sky(game);
    loops[Loop::Wind as usize] = Placement::centred(sky);
    loops[Loop::Room as usize] = Placement::centred(1.0 - sky);
    if let Some(point) = hum {
        // It is a guide, so it is heard from anywhere and through anything.
        let nearness = 1.0 / (1.0 + listener.distance(point) / HALF_HUM);
        let gain = FAINTEST_HUM + (1.0 - FAINTEST_HUM) * nearness;
        loops[Loop::Hum as usize] = listener.towards(point).scaled(gain as f32);
    }
    loops
}

/// The loop that a floor or a sprite gives off, and its gain.
fn sound_of(art: Art) -> Option<(Loop, f32)> {
    match art {
        Art::Brazier | Art::FireDrum | Art::Campfire => Some((Loop::Fire, 1.0)),
        Art::Torch => Some((Loop::Fire, 0.7)),
        Art::Candles | Art::Chandelier => Some((Loop::Fire, 0.35)),
        Art::Lava => Some((Loop::Lava, 1.0)),
        Art::Water | Art::Sea => Some((Loop::Water, 1.0)),
        Art::Waterfall => Some((Loop::Waterfall, 1.0)),
        _ => None,
    }
}

/// Each ear takes its loudest source. A lake is then no louder than a pond, and torches on both
/// sides are heard on both.
fn add_source(heard: &mut Placement, listener: &Listener<'_>, point: DVec2, gain: f32) {
    let open = listener.in_the_open(point, EARSHOT.into()).scaled(gain);
    // Most sources lose even in the open, and need no trace.
    if (0..2).any(|ear| open.gains[ear] > heard.gains[ear]) {
        let source = listener.place(point, 0.0, EARSHOT.into()).scaled(gain);
        let louder = if source.level() > heard.level() { source } else { *heard };
        let gains = [0, 1].map(|ear| source.gains[ear].max(heard.gains[ear]));
        *heard = Placement { gains, ..louder };
    }
}

/// The floors within earshot.
fn floors(game: &Game) -> impl Iterator<Item = (DVec2, MaterialId)> {
    let tiles = sample_cells(game, EARSHOT).map(|cell| (cell, game.level().tiles.get(cell)));
    let open = tiles.filter(|(_, tile)| !matches!(tile.shape, Shape::Wall(_)));
    open.map(|(cell, tile)| (centre_of(cell), tile.floor))
}

/// The sprites within earshot.
fn props(game: &Game) -> impl Iterator<Item = (DVec2, MaterialId)> {
    let reach = (f64::from(EARSHOT) * game.level().scale).ceil() as i32;
    let near = game.level().props.near(cell_of(game.pose().position), reach);
    near.map(|(_, prop)| (prop.sprite.position, prop.sprite.material))
}

/// How much of the open ground nearby is under the sky, from 0 to 1.
fn share_of_sky(game: &Game) -> f32 {
    let tiles = sample_cells(game, SKY_REACH).map(|cell| game.level().tiles.get(cell));
    let (mut open, mut sky) = (0_u16, 0_u16);
    for tile in tiles.filter(|tile| tile.shape == Shape::Open) {
        open += 1;
        sky += u16::from(tile.ceiling == MaterialId::SKY);
    }
    f32::from(sky) / f32::from(open.max(1))
}

/// The cells within `reach` wall heights of the player. Where cells are small, only about two
/// to a wall height are taken, on a lattice that is fixed to the level and not to the player.
fn sample_cells(game: &Game, reach: i32) -> impl Iterator<Item = IVec2> {
    let scale = game.level().scale;
    let stride = (scale / 2.0).ceil() as i32;
    let reach = (f64::from(reach) * scale).ceil() as i32 / stride;
    neighbourhood(cell_of(game.pose().position) / stride, reach).map(move |cell| cell * stride)
}
