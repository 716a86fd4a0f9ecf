//! Stairs and teleporters.

use std::sync::Arc;

use cub3d::internals::play::Action;
use cub3d::internals::world::{LinkKind, Spot, Trigger, World};
use glam::IVec2;

use crate::support::{hold, screen, session, words};
use crate::workshop::Workshop;

/// The cell in front of the start.
const AHEAD: Spot = Spot { level: 0, cell: IVec2::new(4, 6) };

/// Two rooms, one above the other, with a link between [`AHEAD`] and the spot that is returned.
fn linked(level: usize, kind: LinkKind) -> (Arc<World>, Spot) {
    let mut world = Workshop::new().into_world();
    world.levels.extend(Workshop::new().into_world().levels);
    let far = Spot { level, cell: IVec2::new(2, 3) };
    let links = [(AHEAD, far), (far, AHEAD)];
    for (index, level) in world.levels.iter_mut().enumerate() {
        let here = links.iter().filter(|(from, _)| from.level == index);
        level.set_triggers(here.map(|&(from, to)| Trigger::travel(from.cell, to, kind)));
    }
    (Arc::new(world), far)
}

#[test]
fn a_teleporter_is_taken_by_stepping_on_it_and_does_not_send_the_player_back() {
    for level in [0, 1] {
        let (world, far) = linked(level, LinkKind::Teleporter);
        let mut session = session(&world);
        hold(&mut session, &[Action::Forward], 0.25);
        hold(&mut session, &[], 2.0);
        assert_eq!(session.game().pose().spot(), far);
    }
}

#[test]
fn stairs_are_taken_by_using_them() {
    let (world, far) = linked(1, LinkKind::Stairs);
    let mut session = session(&world);
    hold(&mut session, &[Action::Forward], 0.4);
    for (prompt, arrival) in [("Go up", far), ("Go down", AHEAD)] {
        hold(&mut session, &[], 0.5);
        assert!(words(&session.captions().prompt).contains(prompt));
        hold(&mut session, &[Action::Use], 0.5);
        assert_eq!(session.game().pose().spot(), arrival);
        screen(&mut session);
    }
}

#[test]
fn the_flood_follows_links() {
    for (level, upstairs) in [(0, 0), (1, 49)] {
        let (world, _) = linked(level, LinkKind::Stairs);
        let floods = world.reach();
        assert_eq!([floods[0].count(), floods[1].count()], [49, upstairs]);
    }
}
