//! The built-in pictures: the files of `textures/`, embedded and decoded on first use.

use std::sync::{Arc, OnceLock};

use super::Picture;
use crate::text;

struct ArtFile {
    path: &'static str,
    bytes: &'static [u8],
    /// The frames side by side, and the rows of them.
    columns: u32,
    rows: u32,
}

/// Declares [`Art`] from rows of `Name = "file"`. `* 8` is eight frames side by side, and `* 8 x 9`
/// is nine rows of them.
macro_rules! art {
    ($($variant:ident = $file:literal $(* $columns:literal $(x $rows:literal)?)?,)*) => {
        /// A built-in picture, or a set of frames stored side by side, in one row or several.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Art {
            $(#[doc = concat!("`textures/", $file, "`")] $variant,)*
        }

        impl Art {
            /// Every built-in picture.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            fn entry(self) -> ArtFile {
                match self {
                    $(Self::$variant => ArtFile {
                        path: $file,
                        bytes: include_bytes!(concat!("../../textures/", $file)),
                        columns: 1 $(+ $columns - 1)?,
                        rows: 1 $($(+ $rows - 1)?)?,
                    },)*
                }
            }
        }
    };
}

art! {
    Doom = "doom.xpm",
    Doom2 = "doom2.xpm",
    Doom3 = "doom3.xpm",
    Doom4 = "doom4.xpm",
    Eagle = "eagle.xpm",
    Pizza = "pizza.xpm",
    Greystone = "greystone.xpm",
    Purplestone = "purplestone.xpm",
    Gang = "gang.xpm",
    BlenTextura = "blen_textura.xpm",
    Paving = "paving.png",

    Adobe = "walls/adobe.png",
    AdobeWindow = "walls/adobe_window.png",
    Ashlar = "walls/ashlar.png",
    Bars = "walls/bars.png",
    Beam = "walls/beam.png",
    Bookshelf = "walls/bookshelf.png",
    CaveWall = "walls/cave.png",
    CaveCrystal = "walls/cave_crystal.png",
    Cliff = "walls/cliff.png",
    Corrugated = "walls/corrugated.png",
    Fence = "walls/fence.png",
    Hedge = "walls/hedge.png",
    Jamb = "walls/jamb.png",
    Planks = "walls/planks.png",

    IronDoor = "doors/iron.png",
    OakDoor = "doors/oak.png",
    PlankDoor = "doors/plank.png",

    Boards = "floors/boards.png",
    Carpet = "floors/carpet.png",
    CaveFloor = "floors/cave.png",
    Cobbles = "floors/cobbles.png",
    Dirt = "floors/dirt.png",
    Flagstone = "floors/flagstone.png",
    Grass = "floors/grass.png",
    Lava = "floors/lava.png" * 8,
    Marble = "floors/marble.png",
    Sand = "floors/sand.png",
    Water = "floors/water.png" * 8,

    Beams = "ceilings/beams.png",
    CaveCeiling = "ceilings/cave.png",
    Coffers = "ceilings/vault.png",

    DaySky = "skies/day.png",
    DesertSky = "skies/desert.png",
    OceanSky = "skies/ocean.png",
    NightSky = "skies/night.png",

    Armour = "sprites/armour.png",
    Barrel = "sprites/barrel.png",
    Bones = "sprites/bones.png",
    Boulder = "sprites/boulder.png",
    Brazier = "sprites/brazier.png" * 4,
    Bush = "sprites/bush.png",
    Cactus = "sprites/cactus.png",
    Chandelier = "sprites/chandelier.png" * 4,
    Crate = "sprites/crate.png",
    Crystal = "sprites/crystal.png",
    DeadTree = "sprites/dead_tree.png",
    Drum = "sprites/drum.png",
    Mushroom = "sprites/mushroom.png",
    Oak = "sprites/oak.png",
    Pillar = "sprites/pillar.png",
    Pine = "sprites/pine.png",
    Rubble = "sprites/rubble.png",
    Scrub = "sprites/scrub.png",
    Signpost = "sprites/signpost.png",
    Stalagmite = "sprites/stalagmite.png",
    Statue = "sprites/statue.png",
    Streetlamp = "sprites/streetlamp.png",
    Stump = "sprites/stump.png",
    Table = "sprites/table.png",
    Torch = "sprites/torch.png" * 4,
    Tuft = "sprites/tuft.png",
    Urn = "sprites/urn.png",

    Difficult = "terrain/difficult.png",
    Magic = "terrain/magic.png",
    Summoning = "terrain/summoning.png",
    Teleporter = "terrain/teleporter.png" * 4,
    Pit = "terrain/pit.png",
    Bloodrock = "terrain/bloodrock.png",
    Risky = "terrain/risky.png",
    Spikestones = "terrain/spikestones.png",
    SteepSlope = "terrain/steep_slope.png",
    Haunted = "terrain/haunted.png",
    DeathZone = "terrain/death_zone.png",
    StartMark = "terrain/start.png",
    VictoryMark = "terrain/victory.png",
    ExitMark = "terrain/exit.png",
    Spikes = "sprites/spikes.png",
    Smoke = "sprites/smoke.png" * 4,
    Waterfall = "sprites/waterfall.png" * 4,
    Ghost = "sprites/ghost.png" * 4,
    Elemental = "sprites/elemental.png" * 4,
    Portal = "sprites/portal.png" * 4,
    Pennant = "sprites/pennant.png",

    Brick = "walls/brick.png",
    BunkerWall = "walls/bunker.png",
    Canvas = "walls/canvas.png",
    Chainlink = "walls/chainlink.png",
    ConcreteWall = "walls/concrete.png",
    Scrap = "walls/scrap.png",
    BunkerDoor = "doors/bunker.png",
    ShackDoor = "doors/shack.png",
    Asphalt = "floors/asphalt.png",
    ConcreteFloor = "floors/concrete.png",
    Exit = "floors/exit.png",
    Lino = "floors/lino.png",
    Plate = "floors/plate.png",
    Panels = "ceilings/panels.png",
    Tin = "ceilings/tin.png",
    Bed = "sprites/bed.png",
    Chair = "sprites/chair.png",
    Crop = "sprites/crop.png",
    Dog = "sprites/dog.png",
    FireDrum = "sprites/fire_drum.png" * 4,
    Guard = "sprites/guard.png",
    Junk = "sprites/junk.png",
    Ladder = "sprites/ladder.png",
    Locker = "sprites/locker.png",
    Machine = "sprites/machine.png",
    Ox = "sprites/ox.png",
    Rat = "sprites/rat.png",
    Sack = "sprites/sack.png",
    Scorpion = "sprites/scorpion.png",
    Settler = "sprites/settler.png",
    Shelf = "sprites/shelf.png",
    Stove = "sprites/stove.png",
    Technician = "sprites/technician.png",
    Terminal = "sprites/terminal.png",
    Toilet = "sprites/toilet.png",
    Trader = "sprites/trader.png",
    Tyres = "sprites/tyres.png",
    Wreck = "sprites/wreck.png",

    Army = "walls/army.png",
    Glass = "walls/glass.png",
    Hide = "walls/hide.png",
    Hull = "walls/hull.png",
    Logs = "walls/logs.png",
    Palisade = "walls/palisade.png",
    Pipes = "walls/pipes.png",
    Plain = "walls/plain.png",
    Plaster = "walls/plaster.png",
    Railing = "walls/railing.png",
    Ruin = "walls/ruin.png",
    Sandbags = "walls/sandbags.png",
    Sewer = "walls/sewer.png",
    Wallpaper = "walls/wallpaper.png",
    Deck = "floors/deck.png",
    Grating = "floors/grating.png",
    Mud = "floors/mud.png",
    Rails = "floors/rails.png",
    RailsAcross = "floors/rails_across.png",
    Sea = "floors/sea.png" * 8,
    Shore = "floors/shore.png",
    Tiles = "floors/tiles.png",
    WorldExit = "floors/world_exit.png",
    Thatch = "ceilings/thatch.png",
    Ant = "sprites/ant.png",
    Beast = "sprites/beast.png",
    Boar = "sprites/boar.png",
    Bollard = "sprites/bollard.png",
    Brute = "sprites/brute.png",
    Bundle = "sprites/bundle.png",
    Cabinet = "sprites/cabinet.png",
    Campfire = "sprites/campfire.png" * 4,
    Cart = "sprites/cart.png",
    Child = "sprites/child.png",
    Counter = "sprites/counter.png",
    Crawler = "sprites/crawler.png",
    Desk = "sprites/desk.png",
    Drone = "sprites/drone.png",
    Fridge = "sprites/fridge.png",
    Gecko = "sprites/gecko.png",
    Ghoul = "sprites/ghoul.png",
    Girder = "sprites/girder.png",
    Grave = "sprites/grave.png",
    Hay = "sprites/hay.png",
    Hydrant = "sprites/hydrant.png",
    Litter = "sprites/litter.png",
    Mantis = "sprites/mantis.png",
    MineCart = "sprites/mine_cart.png",
    Monk = "sprites/monk.png",
    Pipe = "sprites/pipe.png",
    Post = "sprites/post.png",
    Robot = "sprites/robot.png",
    Shower = "sprites/shower.png",
    Sink = "sprites/sink.png",
    SlotMachine = "sprites/slot_machine.png",
    Snapper = "sprites/snapper.png",
    Sofa = "sprites/sofa.png",
    Tank = "sprites/tank.png",
    Totem = "sprites/totem.png",
    Tribal = "sprites/tribal.png",
    Trooper = "sprites/trooper.png",
    Turret = "sprites/turret.png",
    WallLamp = "sprites/wall_lamp.png",
    Well = "sprites/well.png",
    Woman = "sprites/woman.png",

    Chest = "quest/chest.png",
    ChestOpen = "quest/chest_open.png",
    BigChest = "quest/big_chest.png",
    BigChestOpen = "quest/big_chest_open.png",
    Boss = "quest/boss.png" * 4,
    BossAsleep = "quest/boss_asleep.png",
    BossWindup = "quest/boss_windup.png",
    BossStrike = "quest/boss_strike.png",
    BossFallen = "quest/boss_fallen.png",
    Miniboss = "quest/miniboss.png" * 4,
    MinibossAsleep = "quest/miniboss_asleep.png",
    MinibossWindup = "quest/miniboss_windup.png",
    MinibossStrike = "quest/miniboss_strike.png",
    MinibossFallen = "quest/miniboss_fallen.png",
    Sword = "quest/sword.png" * 4,
    StairsUp = "quest/stairs_up.png",
    StairsDown = "quest/stairs_down.png",
    Heart = "quest/heart.png",
    HeartEmpty = "quest/heart_empty.png",
    MapIcon = "quest/map.png",
    CompassIcon = "quest/compass.png",
    Gem = "quest/gem.png",
    Crossbow = "quest/crossbow.png" * 3,

    Archer = "enemies/archer.png" * 8 x 9,
    Bat = "enemies/bat.png" * 8 x 9,
    Golem = "enemies/golem.png" * 8 x 9,
    Hound = "enemies/hound.png" * 8 x 9,
    Knight = "enemies/knight.png" * 8 x 9,
    Lich = "enemies/lich.png" * 8 x 9,
    Lizard = "enemies/lizard.png" * 8 x 9,
    Puffball = "enemies/puffball.png" * 8 x 9,
    Arrow = "missiles/arrow.png" * 8,
    Bolt = "missiles/bolt.png" * 8,
    Frost = "missiles/frost.png" * 4,
    Rock = "missiles/rock.png" * 4,
    Bolts = "items/bolts.png",
    BlueKey = "items/key_blue.png" * 8,
    GreenKey = "items/key_green.png" * 8,
    RedKey = "items/key_red.png" * 8,
    YellowKey = "items/key_yellow.png" * 8,
    Potion = "items/potion.png",
    Treasure = "items/treasure.png" * 8,
    WayOut = "sprites/way_out.png" * 8,
    BlueDoor = "doors/blue.png",
    GreenDoor = "doors/green.png",
    RedDoor = "doors/red.png",
    YellowDoor = "doors/yellow.png",

    Basalt = "walls/basalt.png",
    Crypt = "walls/crypt.png",
    IceWall = "walls/ice.png",
    Mossy = "walls/mossy.png",
    Sandstone = "walls/sandstone.png",
    BasaltFloor = "floors/basalt.png",
    Ice = "floors/ice.png",
    Mosaic = "floors/mosaic.png",
    Snow = "floors/snow.png",
    AuroraSky = "skies/aurora.png",
    DuskSky = "skies/dusk.png",
    StormSky = "skies/storm.png",
    Candles = "sprites/candles.png" * 4,
    SnowyPine = "sprites/snowy_pine.png",
    Tomb = "sprites/tomb.png",
}

impl Art {
    /// The file's path below `textures/`.
    pub fn file(self) -> &'static str {
        self.entry().path
    }

    /// The file's contents.
    pub fn bytes(self) -> &'static [u8] {
        self.entry().bytes
    }

    /// The classic texture with this file name, such as `doom.xpm`.
    pub fn classic(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|art| name.ends_with(".xpm") && art.file() == name)
    }

    /// What follows `@` in a map: its file without the extension, such as `sprites/torch`.
    pub fn name(self) -> &'static str {
        self.file().rsplit_once('.').map_or("", |(name, _)| name)
    }

    /// The picture of this name, or else the advice to give.
    pub fn named(name: &str) -> Result<Self, String> {
        Self::ALL.iter().copied().find(|art| art.name() == name).ok_or_else(|| {
            // The folder may be wrong or left out, and an extension added.
            let last = |path: &'_ str| path.rsplit('/').next().unwrap_or_default().to_owned();
            let stem = name.split('.').next().unwrap_or_default();
            let names = || Self::ALL.iter().map(|art| art.name());
            let nearest = text::nearest(stem, names()).or_else(|| {
                let nearest = text::nearest(&last(stem), names().map(last))?;
                names().find(|name| last(name) == nearest)
            });
            match nearest {
                Some(nearest) => format!("did you mean `@{nearest}`?"),
                None => "the names are like `@walls/brick` and `@sprites/torch`".into(),
            }
        })
    }

    /// Whether it shines by its own light.
    pub fn glows(self) -> bool {
        use Art::*;
        matches!(
            self,
            Lava | Brazier
                | Torch
                | Chandelier
                | Mushroom
                | Crystal
                | Ghost
                | Elemental
                | Portal
                | FireDrum
                | Campfire
                | WallLamp
                | Exit
                | WorldExit
                | BossWindup
                | MinibossWindup
                | Frost
                | BlueKey
                | GreenKey
                | RedKey
                | YellowKey
                | WayOut
                | Candles
        )
    }

    /// The frames, in reading order; a still picture has one.
    pub fn frames(self) -> &'static [Arc<Picture>] {
        static DECODED: [OnceLock<Vec<Arc<Picture>>>; Art::ALL.len()] =
            [const { OnceLock::new() }; Art::ALL.len()];
        DECODED[self as usize].get_or_init(|| {
            let ArtFile { bytes, columns, rows, .. } = self.entry();
            let sheet = super::decode(bytes).expect("a test decodes every built-in picture");
            if columns == 1 {
                return vec![Arc::new(sheet)];
            }
            sheet.frames(columns, rows).map(Arc::new).collect()
        })
    }

    /// The first frame.
    pub fn picture(self) -> &'static Arc<Picture> {
        &self.frames()[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_picture_decodes_into_whole_frames() {
        for art in Art::ALL {
            let ArtFile { path, bytes, columns, rows } = art.entry();
            let (frame, sheet) = (art.picture(), crate::texture::decode(bytes).unwrap());
            let size = (frame.width() * columns, frame.height() * rows);
            assert_eq!(size, (sheet.width(), sheet.height()), "{path}");
        }
    }
}
