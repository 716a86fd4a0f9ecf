//! Shows the player's state through the HUD: their weapon, their health and what they carry.

use std::f64::consts::PI;

use glam::DVec2;

use super::view::View;
use crate::game::{Actor, Game, Player, Weapon};
use crate::render::Canvas;
use crate::render::hud::{Count, Held, Vitals, draw_threat};
use crate::texture::Art;
use crate::world::{Item, KeyColour};

/// The seconds for which the HUD points at where a blow came from.
const THREAT_TIME: f64 = 1.2;

/// Whether the HUD is fading, so that it needs drawing even if nothing moves.
pub fn is_changing(game: &Game) -> bool {
    game.player().since_hurt <= THREAT_TIME
}

/// Draws the weapon and the HUD. `attacker` is where the last blow came from.
pub fn draw(game: &Game, attacker: DVec2, view: &View, canvas: &mut Canvas<'_>) {
    let (player, pose) = (game.player(), view.camera.pose);
    if game.is_armed() && player.health > 0 {
        held(player).draw(canvas);
    }
    if is_changing(game) {
        let bearing = pose.forward().angle_to(attacker - pose.position);
        draw_threat(canvas, bearing, 1.0 - player.since_hurt / THREAT_TIME);
    }
    draw_health_and_items(game, view, canvas);
}

fn draw_health_and_items(game: &Game, view: &View, canvas: &mut Canvas<'_>) {
    let (player, inventory) = (game.player(), game.player().inventory);
    let has_to_find = |item: Item| !game.world().starting_items.contains(&item);
    let count = |item: Item, number: usize| {
        (number > 0).then(|| Count { art: item.art(), number: Some(number) })
    };
    let icon = |item: Item, has: bool| {
        (has && has_to_find(item)).then(|| Count { art: item.art(), number: None })
    };
    let [red, green, blue, yellow] =
        KeyColour::ALL.map(|it| icon(Item::Key(it), inventory.has_key(it)));
    let bolts = Count { art: Item::Bolts.art(), number: Some(inventory.bolts as usize) };
    let vitals = Vitals {
        health: game.is_armed().then(|| f64::from(player.health) / f64::from(Player::MAX_HEALTH)),
        carried: &[
            game.is_armed().then_some(bolts),
            count(Item::Treasure, inventory.treasures),
            red,
            green,
            blue,
            yellow,
            icon(Item::Map, inventory.has_map),
            icon(Item::Compass, inventory.has_compass),
        ],
        boss_health: nearest_boss(game).map(Actor::health_fraction),
        has_text: view.has_window(),
    };
    vitals.draw(canvas, view.style(canvas.size()));
}

/// The weapon's picture, and how it sways as the player walks.
fn held(player: &Player) -> Held {
    // The frame for each fifth of an attack. Frame 0 is the weapon at rest, which for the crossbow
    // means loaded.
    let (art, frames) = match player.hands.weapon {
        Weapon::Sword => (Art::Sword, [1, 2, 3, 3, 0]),
        Weapon::Crossbow => (Art::Crossbow, [1, 1, 2, 2, 0]),
    };
    let is_empty = player.hands.weapon == Weapon::Crossbow && player.inventory.bolts == 0;
    let frame = player
        .hands
        .progress()
        .map_or(0, |done| frames[(done * frames.len() as f64) as usize % frames.len()]);
    let swing = PI * player.paces;
    Held {
        picture: &art.frames()[if is_empty { frame.max(1) } else { frame }],
        is_centred: player.hands.weapon == Weapon::Crossbow,
        sway: DVec2::new(swing.sin(), swing.sin().powi(2)),
    }
}

fn nearest_boss(game: &Game) -> Option<&Actor> {
    let (pose, actors) = (game.pose(), game.actors(game.pose().level));
    let distance = |actor: &Actor| actor.position.distance(pose.position);
    let bosses = actors.iter().filter(|actor| actor.is_awake() && actor.spawn.kind.is_boss());
    bosses.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
