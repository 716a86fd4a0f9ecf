//! The columns of the table of enemies: the ways in which one can differ from another.

use crate::texture::Art;

/// How one kind of enemy looks and fights.
#[derive(Clone, Copy, Debug)]
pub struct EnemyTraits {
    /// Its frames: a column for each of eight sides, and a row for each pose.
    pub sheet: Art,
    /// A boss is announced, has its health shown, and does not reel from a hit.
    pub is_boss: bool,
    /// The hits of the sword that beat it.
    pub health: u32,
    /// Of its body, in wall heights.
    pub radius: f64,
    /// As a share of the player's walking speed.
    pub speed: f64,
    /// In radians a second.
    pub turning_speed: f64,
    /// From the shortest range to the longest. It makes the first that can reach.
    pub attacks: &'static [Attack],
    /// The distance at which it circles the player between attacks; 0 to keep coming.
    pub keeps_away: f64,
    /// How far it swerves from side to side, in radians.
    pub zigzag: f64,
    /// Whether nothing hurts it from the front, except while it recovers from an attack.
    pub has_shield: bool,
    /// It vanishes and reappears elsewhere each time that it has lost this much health.
    pub blinks_after: Option<u32>,
    /// What the player is told when a boss wakes.
    pub advice: &'static str,
}

impl EnemyTraits {
    /// The defaults, which a row of the table overrides.
    pub(super) const fn usual(sheet: Art) -> Self {
        Self {
            sheet,
            is_boss: false,
            health: 1,
            radius: 0.28,
            speed: 1.0,
            turning_speed: 8.0,
            attacks: &[],
            keeps_away: 0.0,
            zigzag: 0.0,
            has_shield: false,
            blinks_after: None,
            advice: "",
        }
    }
}

/// One way of attacking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    /// What happens when the wind-up ends.
    pub form: AttackForm,
    /// It is begun when the player is nearer than this, in wall heights.
    pub range: f64,
    /// What it takes from the player's health.
    pub damage: u32,
    /// The seconds for which it can be seen coming.
    pub wind_up: f64,
    /// The seconds for which the enemy then stands still.
    pub recovery: f64,
    /// The seconds for which it then moves before it attacks again.
    pub rest: f64,
}

/// What an [`Attack`] does. Reaches are in wall heights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttackForm {
    /// Hits a player who is in front, within this reach.
    Blow(f64),
    /// Hits a player on any side.
    Slam(f64),
    /// Hits the player and every enemy on any side, and is the end of the attacker.
    Burst(f64),
    /// Throws the attacker straight ahead, and hits a player who is in the way.
    Leap,
    /// Shoots a fan of this many missiles.
    Volley(MissileKind, u32),
}

/// Something that is shot or thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissileKind {
    /// The player's.
    Bolt,
    /// An archer's.
    Arrow,
    /// A golem's.
    Rock,
    /// A lich's.
    Frost,
}

impl MissileKind {
    /// Its frames: eight sides if it is pointed, and otherwise a tumble.
    pub fn sheet(self) -> Art {
        match self {
            Self::Bolt => Art::Bolt,
            Self::Arrow => Art::Arrow,
            Self::Rock => Art::Rock,
            Self::Frost => Art::Frost,
        }
    }

    /// Whether it points the way that it flies.
    pub fn is_pointed(self) -> bool {
        matches!(self, Self::Bolt | Self::Arrow)
    }

    /// In wall heights a second.
    pub fn speed(self) -> f64 {
        match self {
            Self::Bolt => 18.0,
            Self::Arrow => 6.5,
            Self::Rock => 6.0,
            Self::Frost => 4.8,
        }
    }
}
