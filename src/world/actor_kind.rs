//! The table of actors: everything that tells one kind from another. The rules are in `game`.

use super::Materials;
use crate::texture::Art;

/// A row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActorKind {
    /// Holds an item.
    Chest,
    /// A grander one.
    BigChest,
    /// Quick, and soon beaten.
    Miniboss,
    /// Slow, and takes many hits.
    Boss,
}

const TABLE: [ActorInfo; 4] = [
    ActorInfo { name: "chest", radius: 0.4, idle: Art::Chest, done: Art::ChestOpen, melee: None },
    ActorInfo {
        name: "big chest",
        radius: 0.4,
        idle: Art::BigChest,
        done: Art::BigChestOpen,
        melee: None,
    },
    ActorInfo {
        name: "miniboss",
        radius: 0.0,
        idle: Art::MinibossAsleep,
        done: Art::MinibossFallen,
        melee: Some(Melee {
            health: 6,
            speed: 0.6,
            wind_up_time: 0.65,
            chasing: Art::Miniboss,
            winding_up: Art::MinibossWindup,
            recovering: Art::MinibossStrike,
        }),
    },
    ActorInfo {
        name: "boss",
        radius: 0.0,
        idle: Art::BossAsleep,
        done: Art::BossFallen,
        melee: Some(Melee {
            health: 12,
            speed: 0.45,
            wind_up_time: 0.85,
            chasing: Art::Boss,
            winding_up: Art::BossWindup,
            recovering: Art::BossStrike,
        }),
    },
];

/// What all actors of one kind share.
#[derive(Clone, Copy, Debug)]
pub struct ActorInfo {
    /// In captions and on plans.
    pub name: &'static str,
    /// The radius in cells that it keeps the player out of; 0 to be walked through.
    pub radius: f64,
    /// Its picture in [`ActorState::Idle`].
    pub idle: Art,
    /// Its picture in [`ActorState::Done`].
    pub done: Art,
    /// How it fights. An actor that does not fight is opened instead.
    pub melee: Option<Melee>,
}

/// How an enemy fights hand to hand.
#[derive(Clone, Copy, Debug)]
pub struct Melee {
    /// The hits that beat it.
    pub health: u32,
    /// As a share of the player's walking speed.
    pub speed: f64,
    /// The seconds for which a blow can be seen coming.
    pub wind_up_time: f64,
    /// Its picture in [`ActorState::Chasing`].
    pub chasing: Art,
    /// Its picture in [`ActorState::WindingUp`].
    pub winding_up: Art,
    /// Its picture in [`ActorState::Recovering`].
    pub recovering: Art,
}

/// What an actor is doing. A chest is only ever idle or done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActorState {
    /// Shut, or asleep.
    Idle,
    /// After the player.
    Chasing,
    /// About to strike.
    WindingUp,
    /// It has struck, and is open to attack.
    Recovering,
    /// Open, or beaten.
    Done,
}

impl ActorKind {
    /// Every kind, in the table's order.
    pub const ALL: [Self; TABLE.len()] = [Self::Chest, Self::BigChest, Self::Miniboss, Self::Boss];

    /// The colour of an enemy that has just been hit.
    pub const HIT_TINT: u32 = 0xff_70_60;

    /// Its row of the table.
    pub fn info(self) -> &'static ActorInfo {
        &TABLE[self as usize]
    }

    /// Whether it fights.
    pub fn is_enemy(self) -> bool {
        self.info().melee.is_some()
    }

    /// Its picture in some state.
    pub fn art(self, state: ActorState) -> Art {
        let info = self.info();
        match (state, info.melee) {
            (ActorState::Done, _) => info.done,
            (ActorState::Chasing, Some(melee)) => melee.chasing,
            (ActorState::WindingUp, Some(melee)) => melee.winding_up,
            (ActorState::Recovering, Some(melee)) => melee.recovering,
            _ => info.idle,
        }
    }

    /// The picture that stands for it on a plan.
    pub fn icon(self) -> Art {
        self.art(ActorState::Chasing)
    }

    /// Adds every picture that it may show in play.
    pub(super) fn add_materials(self, materials: &mut Materials) {
        let info = self.info();
        for art in [info.idle, info.done] {
            materials.art(art);
        }
        for art in info.melee.iter().flat_map(|it| [it.chasing, it.winding_up, it.recovering]) {
            materials.art(art);
            materials.tinted(art, Self::HIT_TINT);
        }
    }
}
