//! Treasure chests, shut and open. One model in two sizes and finishes makes both kinds.

use image::RgbaImage;

use super::rig::{Place, both_halves};
use crate::sprites::kit::material::{BRASS, CLOTH, IRON, WOOD};
use crate::sprites::kit::shapes::slab;
use crate::sprites::kit::{Figure, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Point, palette};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("quest/chest.png", || PLAIN.shut()),
    ("quest/chest_open.png", || PLAIN.open()),
    ("quest/big_chest.png", || ROYAL.shut()),
    ("quest/big_chest_open.png", || ROYAL.open()),
];

const PLAIN: Chest = Chest { size: (48, 44), boards: WOOD, metal: IRON.lighter(0.06), jewel: None };
const ROYAL: Chest = Chest {
    size: (72, 64),
    boards: CLOTH,
    metal: BRASS,
    jewel: Some(Material::glossy(palette::TURQUOISE, 0.66, 1.0)),
};

/// The model's own height. Its measures are those of the plain chest, with y = 0 on the ground.
const MODEL_HEIGHT: f32 = 44.0;

struct Chest {
    size: (u16, u16),
    boards: Material,
    metal: Material,
    jewel: Option<Material>,
}

impl Chest {
    fn shut(&self) -> RgbaImage {
        let (mut figure, ground) = self.base();
        let dome = both_halves(&[(16.0, -33.0), (20.0, -31.0), (22.0, -26.0), (22.0, -19.0)]);
        self.panel(&mut figure, ground, &ground.plate(&dome, 7.0), [-28.5, -24.5]);
        self.rail(&mut figure, ground, -19.5);
        let lock = both_halves(&[(3.0, -24.0), (5.0, -21.0), (5.0, -13.0), (1.0, -9.0)]);
        figure.add(&ground.plate(&lock, 1.6), BRASS.lighter(0.06));
        let keyhole = ground.oval((0.0, -18.0), (1.9, 1.9));
        let slot = ground.stroke(&[(0.0, -18.0), (0.0, -14.0)], 1.4);
        figure.fill(&keyhole.plus(&slot), IRON.ramp, 0.05);
        self.set_jewel(&mut figure, ground, (0.0, -29.0));
        figure.finish()
    }

    fn open(&self) -> RgbaImage {
        let (mut figure, ground) = self.base();
        let lid = both_halves(&[(17.0, -42.5), (21.5, -39.0), (19.0, -25.0)]);
        let lid = ground.plate(&lid, 2.0);
        figure.add(&lid, self.metal);
        let lining = lid.shape.grown(-2.6);
        figure.fill(&lining, self.boards.ramp, 0.38);
        figure.mark(&lining.minus(&lining.moved(2.0, 3.0)), -0.16);
        for y in [-35.5, -31.5] {
            let seam = ground.stroke(&[(-22.0, y), (22.0, y)], 1.0);
            figure.groove(&seam.within(&lining), 0.14);
        }
        figure.add(&ground.plate(&both_halves(&[(3.0, -43.0), (2.5, -37.0)]), 1.2), BRASS);
        let mouth = ground.plate(&both_halves(&[(19.0, -26.0), (22.0, -18.0)]), 1.0);
        figure.add(&mouth, self.metal.lighter(-0.08));
        figure.fill(&mouth.shape.grown(-1.5), self.boards.ramp, 0.08);
        self.rail(&mut figure, ground, -18.0);
        let catch = both_halves(&[(5.0, -17.0), (5.0, -13.0), (1.0, -9.0)]);
        figure.add(&ground.plate(&catch, 1.6), BRASS);
        figure.finish()
    }

    /// The box without its lid, and the place that scales the model to fit the canvas.
    fn base(&self) -> (Figure, Place) {
        let (width, height) = self.size;
        let mut figure = Figure::new(width, height, 4);
        let height = f32::from(height);
        let ground = Place::at((0.0, height - 1.0)).scaled(height / MODEL_HEIGHT);
        let front = ground.plate(&both_halves(&[(21.5, -19.0), (20.5, -2.0)]), 2.0);
        self.panel(&mut figure, ground, &front, [-13.5, -8.5]);
        self.rail(&mut figure, ground, -3.0);
        for half in SIDES.map(|side| ground.on(side)) {
            let corner = [(15.0, 0.0), (16.0, -4.0), (22.0, -8.0), (22.5, 0.0)];
            figure.add(&half.plate(&corner, 1.5), self.metal);
        }
        (figure, ground)
    }

    /// Boards with seams at these heights, held by two riveted straps.
    fn panel(&self, figure: &mut Figure, ground: Place, panel: &Solid, seams: [f32; 2]) {
        figure.add(panel, self.boards);
        figure.roughen(&panel.shape, (12.0, 1.6), 0.06);
        for y in seams {
            let row = ground.point((0.0, y)).1.floor();
            figure.groove(&slab(row, row + 1.0, self.size.0.into()).within(&panel.shape), 0.2);
        }
        for half in SIDES.map(|side| ground.on(side)) {
            let strap = half.stroke(&[(13.0, -MODEL_HEIGHT), (13.0, 0.0)], 4.4);
            figure.add(&Solid::cushion(panel.shape.grown(0.6).within(&strap), 1.4), self.metal);
            for y in seams {
                figure.add(&half.ball((13.0, y), (1.1, 1.1)), self.metal.lighter(0.26));
            }
        }
    }

    fn rail(&self, figure: &mut Figure, ground: Place, y: f32) {
        figure.add(&ground.limb(&[(-21.0, y, 1.7), (21.0, y, 1.7)]), self.metal);
    }

    fn set_jewel(&self, figure: &mut Figure, ground: Place, (x, y): Point) {
        if let Some(jewel) = self.jewel {
            let cut = ground.hewn(&[(x, y - 4.0), (x + 4.0, y), (x, y + 4.0), (x - 4.0, y)], 0.35);
            figure.add(&Solid::cushion(cut.shape.grown(2.0), 1.5), self.metal);
            figure.add(&cut, jewel);
        }
    }
}
