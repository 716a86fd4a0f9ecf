//! The names of the sounds.

use crate::texture::Art;
use crate::world::ActorKind;

/// A sound that is played once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A footstep.
    Step(Ground),
    /// An enemy's voice.
    Cry(ActorKind, Cry),
    /// Anything else.
    Effect(Effect),
}

impl Cue {
    /// Every cue.
    pub fn all() -> impl Iterator<Item = Self> {
        let enemies = ActorKind::ALL.into_iter().filter(|kind| kind.is_enemy());
        let cries = enemies.flat_map(|kind| Cry::ALL.iter().map(move |&cry| Self::Cry(kind, cry)));
        let steps = Ground::ALL.iter().copied().map(Self::Step);
        steps.chain(cries).chain(Effect::ALL.iter().copied().map(Self::Effect))
    }
}

/// Declares an enum, and the list of its variants.
macro_rules! listed {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            /// Every one, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

listed! {
    /// What a floor sounds like.
    Ground {
        /// Also any picture that is not built in.
        Stone,
        /// Boards.
        Wood,
        /// Grass and dirt.
        Earth,
        /// Sand, snow and gravel.
        Loose,
        /// Steel plate.
        Metal,
        /// Shallows.
        Water,
        /// Carpet and canvas.
        Cloth,
    }
}

impl Ground {
    /// Of a floor with this built-in picture, or with none.
    pub fn of(floor: Option<Art>) -> Self {
        use Art::*;
        match floor {
            Some(Boards | Planks | Beam | Beams | Logs | Palisade) => Self::Wood,
            Some(Grass | Dirt | Mud | Hedge | Thatch) => Self::Earth,
            Some(Sand | Shore | Snow | Rails | RailsAcross) => Self::Loose,
            Some(Plate | Deck | Grating | Corrugated | Scrap | Tin) => Self::Metal,
            Some(BunkerWall | Hull | Army | Pipes) => Self::Metal,
            Some(Water | Sea) => Self::Water,
            Some(Carpet | Canvas | Hide | Sandbags) => Self::Cloth,
            _ => Self::Stone,
        }
    }
}

listed! {
    /// Why an enemy is heard.
    Cry {
        /// It has noticed the player.
        Waking,
        /// It is about to attack.
        WindUp,
        /// It strikes, leaps or shoots.
        Attack,
        /// It has been hit.
        Pain,
        /// It has been beaten.
        Death,
    }
}

listed! {
    /// The sound of a door, a weapon, an item or the player.
    Effect {
        /// A latch, and a rising rumble.
        DoorOpening,
        /// A falling rumble, and a knock.
        DoorShutting,
        /// A handle rattled in vain.
        Locked,
        /// Grinding stone, and a chime.
        Secret,
        /// The sword through the air.
        Swing,
        /// A weapon striking home.
        Hit,
        /// A weapon on a shield.
        Blocked,
        /// The crossbow.
        Shot,
        /// The crossbow, with no bolts.
        Empty,
        /// An arrow or a bolt landing.
        Thunk,
        /// A rock landing.
        Crash,
        /// Frost landing.
        Shatter,
        /// The lich vanishing.
        Blink,
        /// A key picked up.
        Key,
        /// A potion drunk.
        Potion,
        /// Bolts picked up.
        Bolts,
        /// Treasure picked up.
        Treasure,
        /// The Map or the Compass picked up.
        Map,
        /// The player struck.
        Hurt,
        /// The player dying.
        Dying,
        /// A flight of stairs.
        Stairs,
        /// A teleporter.
        Teleporter,
        /// The end of a level, or of the game.
        Fanfare,
    }
}

listed! {
    /// A sound that goes on and on.
    Loop {
        /// Torches, braziers and candles.
        Fire,
        /// A lava floor.
        Lava,
        /// A water floor.
        Water,
        /// Falling water.
        Waterfall,
        /// Under the sky.
        Wind,
        /// Under a ceiling.
        Room,
        /// What leads to a leak.
        Hum,
    }
}
