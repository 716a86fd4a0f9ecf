//! What there is to find and to fight in a world. The rules for it are in `game`.

use super::{MaterialId, Materials, Spot, Sprite, centre_of};
use crate::texture::Art;

/// What a chest can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// Shows every floor.
    Map,
    /// Shows the chests and foes that remain.
    Compass,
    /// Fills the player's hearts.
    Healing,
    /// Counts towards the total.
    Treasure,
}

/// Something to open.
#[derive(Clone, Debug)]
pub struct Chest {
    /// Where it stands.
    pub spot: Spot,
    /// Whether it is of the grander kind.
    pub is_big: bool,
    /// What it holds.
    pub contents: Item,
    /// Whether there is room to make the player walk around it.
    pub blocks: bool,
    /// The name under which its opening is saved, if it is.
    pub variable: Option<String>,
}

/// Something to beat.
#[derive(Clone, Debug)]
pub struct Foe {
    /// Where it sleeps.
    pub spot: Spot,
    /// Whether it must be beaten to win.
    pub is_big: bool,
    /// The name under which its defeat is saved, if it is.
    pub variable: Option<String>,
}

/// How a foe is standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// It has not seen the player.
    Asleep,
    /// It is after them.
    Chasing,
    /// It is about to strike.
    WindingUp,
    /// It has struck, and is open to attack.
    Recovering,
    /// It is beaten.
    Fallen,
}

/// The pictures of chests and foes, indexed first by whether they are big.
#[derive(Clone, Debug)]
pub struct Looks {
    /// Shut and open.
    chests: [[Sprite; 2]; 2],
    /// By stance, each with the material that shows a hit.
    foes: [[(Sprite, MaterialId); 5]; 2],
}

impl Looks {
    /// The built-in ones.
    pub fn new(materials: &mut Materials) -> Self {
        use Art::*;
        let chests = [[Chest, ChestOpen], [BigChest, BigChestOpen]];
        let foes = [
            [MinibossAsleep, Miniboss, MinibossWindup, MinibossStrike, MinibossFallen],
            [BossAsleep, Boss, BossWindup, BossStrike, BossFallen],
        ];
        let mut sprite = |art: Art| Sprite::of(art, glam::DVec2::ZERO, materials);
        let (chests, sprites) =
            (chests.map(|arts| arts.map(&mut sprite)), foes.map(|arts| arts.map(&mut sprite)));
        let foes = [0, 1].map(|big| {
            [0, 1, 2, 3, 4].map(|stance| {
                (sprites[big][stance], materials.tinted(foes[big][stance], 0xff_70_60))
            })
        });
        Self { chests, foes }
    }

    /// A chest's sprite.
    pub fn chest(&self, chest: &Chest, is_open: bool) -> Sprite {
        Sprite {
            position: centre_of(chest.spot.cell),
            ..self.chests[usize::from(chest.is_big)][usize::from(is_open)]
        }
    }

    /// A foe's sprite, where it sleeps.
    pub fn foe(&self, foe: &Foe, stance: Stance, is_hurt: bool) -> Sprite {
        let (sprite, hurt) = self.foes[usize::from(foe.is_big)][stance as usize];
        Sprite {
            position: centre_of(foe.spot.cell),
            material: if is_hurt { hurt } else { sprite.material },
            ..sprite
        }
    }
}

/// A game to be won.
#[derive(Clone, Debug)]
pub struct Quest {
    /// Which of its file's quests it is.
    pub number: i32,
    /// The number of the next, if there are several.
    pub sequel: Option<i32>,
    /// From the nearest to the start to the farthest.
    pub chests: Vec<Chest>,
    /// Bosses and minibosses.
    pub foes: Vec<Foe>,
    /// What the player has from the start, for want of chests to put it in.
    pub granted: Vec<Item>,
    /// The pictures.
    pub looks: Looks,
}

impl Quest {
    /// Every chest and foe of a level, as at the start.
    pub fn markers(&self, level: usize) -> impl Iterator<Item = Sprite> {
        let chests = self
            .chests
            .iter()
            .filter(move |chest| chest.spot.level == level)
            .map(|chest| self.looks.chest(chest, false));
        let foes = self.foes.iter().filter(move |foe| foe.spot.level == level);
        chests.chain(foes.map(|foe| self.looks.foe(foe, Stance::Chasing, false)))
    }
}
