//! The table of actors: everything that tells one kind from another. The rules are in `game`.
//!
//! Distances are in wall heights and times in seconds, as on normal difficulty. An enemy's health is
//! in hits of the sword, and damage in hundredths of the player's health.

use super::Materials;
use super::enemy_traits::{Attack, AttackForm, EnemyTraits, MissileKind};
use crate::texture::Art;

/// A row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActorKind {
    /// Holds an item.
    Chest,
    /// A grander one.
    BigChest,
    /// An item that lies on the floor.
    Pickup,
    /// Rushes in and leaps.
    Hound,
    /// Keeps its distance and shoots.
    Archer,
    /// Hides behind a shield.
    Knight,
    /// Comes in swarms.
    Bat,
    /// Bursts.
    Puffball,
    /// A miniboss that circles and pounces.
    Lizard,
    /// A boss that slams the ground and hurls rocks.
    Golem,
    /// A boss that casts frost and vanishes.
    Lich,
}

/// What all actors of one kind share.
#[derive(Clone, Copy, Debug)]
pub struct ActorInfo {
    /// In maps, in captions and on plans.
    pub name: &'static str,
    /// What it does.
    pub role: Role,
}

/// What an actor is for.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// To be opened.
    Chest {
        /// Its picture before.
        shut: Art,
        /// Its picture afterwards.
        open: Art,
    },
    /// To be walked over. It looks like its item.
    Pickup,
    /// To be fought.
    Enemy(EnemyTraits),
}

const fn enemy(name: &'static str, traits: EnemyTraits) -> ActorInfo {
    ActorInfo { name, role: Role::Enemy(traits) }
}

#[rustfmt::skip]
static TABLE: [ActorInfo; ActorKind::ALL.len()] = {
    use AttackForm::{Blow, Burst, Leap, Slam, Volley};
    use MissileKind::{Arrow, Frost, Rock};
    [
        ActorInfo { name: "chest", role: Role::Chest { shut: Art::Chest, open: Art::ChestOpen } },
        ActorInfo { name: "big chest", role: Role::Chest { shut: Art::BigChest, open: Art::BigChestOpen } },
        ActorInfo { name: "item", role: Role::Pickup },
        enemy("hound", EnemyTraits {
            health: 2, speed: 1.3, keeps_away: 2.0,
            attacks: &[Attack { form: Leap, range: 2.6, damage: 12, wind_up: 0.55, recovery: 0.7, rest: 0.5 }],
            ..EnemyTraits::usual(Art::Hound)
        }),
        enemy("archer", EnemyTraits {
            health: 2, speed: 0.55, keeps_away: 5.0,
            attacks: &[Attack { form: Volley(Arrow, 1), range: 11.0, damage: 12, wind_up: 0.75, recovery: 0.4, rest: 1.3 }],
            ..EnemyTraits::usual(Art::Archer)
        }),
        enemy("knight", EnemyTraits {
            health: 4, speed: 0.5, turning_speed: 1.4, has_shield: true,
            attacks: &[Attack { form: Blow(1.4), range: 1.15, damage: 22, wind_up: 0.7, recovery: 1.1, rest: 0.3 }],
            ..EnemyTraits::usual(Art::Knight)
        }),
        enemy("bat", EnemyTraits {
            health: 1, speed: 1.15, radius: 0.15, keeps_away: 2.5, zigzag: 0.9,
            attacks: &[Attack { form: Blow(1.1), range: 0.9, damage: 6, wind_up: 0.3, recovery: 0.15, rest: 1.4 }],
            ..EnemyTraits::usual(Art::Bat)
        }),
        enemy("puffball", EnemyTraits {
            health: 1, speed: 0.6,
            attacks: &[Attack { form: Burst(1.6), range: 1.1, damage: 25, wind_up: 0.8, recovery: 0.0, rest: 0.0 }],
            ..EnemyTraits::usual(Art::Puffball)
        }),
        enemy("lizard", EnemyTraits {
            is_boss: true, health: 18, speed: 1.1, radius: 0.35, keeps_away: 2.8,
            advice: "Step aside as it leaps, and strike as it lands.",
            attacks: &[
                Attack { form: Blow(1.3), range: 1.1, damage: 20, wind_up: 0.65, recovery: 0.4, rest: 1.1 },
                Attack { form: Leap, range: 3.2, damage: 20, wind_up: 0.65, recovery: 0.9, rest: 1.1 },
            ],
            ..EnemyTraits::usual(Art::Lizard)
        }),
        enemy("golem", EnemyTraits {
            is_boss: true, health: 44, speed: 0.5, radius: 0.5, turning_speed: 3.0,
            advice: "Get clear of the hammer, and strike while it is down.",
            attacks: &[
                Attack { form: Slam(1.9), range: 1.6, damage: 35, wind_up: 0.95, recovery: 1.3, rest: 0.0 },
                Attack { form: Volley(Rock, 1), range: 12.0, damage: 25, wind_up: 0.7, recovery: 0.4, rest: 1.6 },
            ],
            ..EnemyTraits::usual(Art::Golem)
        }),
        enemy("lich", EnemyTraits {
            is_boss: true, health: 42, speed: 0.45, radius: 0.4, keeps_away: 5.0, blinks_after: Some(6),
            advice: "Slip between the shards, and run it down.",
            attacks: &[
                Attack { form: Slam(1.7), range: 1.4, damage: 25, wind_up: 0.9, recovery: 0.8, rest: 0.4 },
                Attack { form: Volley(Frost, 5), range: 14.0, damage: 15, wind_up: 0.7, recovery: 0.4, rest: 1.1 },
            ],
            ..EnemyTraits::usual(Art::Lich)
        }),
    ]
};

impl ActorKind {
    /// Every kind, in the table's order.
    pub const ALL: [Self; 11] = [
        Self::Chest,
        Self::BigChest,
        Self::Pickup,
        Self::Hound,
        Self::Archer,
        Self::Knight,
        Self::Bat,
        Self::Puffball,
        Self::Lizard,
        Self::Golem,
        Self::Lich,
    ];

    /// Its row of the table.
    pub fn info(self) -> &'static ActorInfo {
        &TABLE[self as usize]
    }

    /// How it fights, if it does.
    pub fn traits(self) -> Option<&'static EnemyTraits> {
        match &self.info().role {
            Role::Enemy(traits) => Some(traits),
            _ => None,
        }
    }

    /// Whether it fights.
    pub fn is_enemy(self) -> bool {
        self.traits().is_some()
    }

    /// Whether it is a boss or a miniboss.
    pub fn is_boss(self) -> bool {
        self.traits().is_some_and(|traits| traits.is_boss)
    }

    /// Whether it is a chest of either size.
    pub fn is_chest(self) -> bool {
        matches!(self.info().role, Role::Chest { .. })
    }

    /// Adds every picture that it may show in play.
    pub(super) fn add_materials(self, materials: &mut Materials) {
        match self.info().role {
            Role::Chest { shut, open } => {
                materials.art(shut);
                materials.art(open);
            }
            Role::Pickup => {}
            Role::Enemy(traits) => {
                materials.add_sheet(traits.sheet);
                materials.add_sheet(MissileKind::Bolt.sheet());
                for attack in traits.attacks {
                    if let AttackForm::Volley(missile, _) = attack.form {
                        materials.add_sheet(missile.sheet());
                    }
                }
            }
        }
    }
}
