//! The fighting part of the HUD: the sword in view, hearts and items, and an enemy's health.

use glam::IVec2;

use super::{Style, Tone};
use crate::render::{Canvas, Rect};
use crate::texture::Art;

/// The share of the picture's height that the sword's frame takes.
const SWORD_HEIGHT: f64 = 0.62;

/// What is shown of the player and their fight.
#[derive(Clone, Copy, Debug)]
pub struct Vitals {
    /// The hearts left.
    pub health: u32,
    /// The hearts when full.
    pub max_health: u32,
    /// Whether they have the Map.
    pub has_map: bool,
    /// Whether they have the Compass.
    pub has_compass: bool,
    /// How many treasures they have.
    pub treasures: usize,
    /// How far through a swing the sword is, 0 to 1.
    pub swing: Option<f64>,
    /// The health of the nearest enemy that is awake, 0 to 1.
    pub enemy_health: Option<f64>,
}

impl Vitals {
    /// Draws the sword at the bottom, and the rest at the top.
    pub fn draw(&self, canvas: &mut Canvas<'_>, style: Style) {
        self.draw_sword(canvas);
        let size = canvas.size();
        let side = style.scaled((size.y / 20).max(if size.y < 200 { 6 } else { 24 }));
        let hearts = (0..self.max_health)
            .map(|heart| if heart < self.health { Art::Heart } else { Art::HeartEmpty });
        let items = [(self.has_map, Art::MapIcon), (self.has_compass, Art::CompassIcon)]
            .into_iter()
            .filter(|item| item.0)
            .map(|item| item.1);
        let icons = hearts.chain(items).chain(std::iter::repeat_n(Art::Gem, self.treasures.min(8)));
        let pitch = side + side / 8;
        let corner = IVec2::new((size.x - icons.clone().count() as i32 * pitch) / 2, side / 3);
        for (index, art) in (0..).zip(icons) {
            canvas.picture(
                Rect::new(corner + IVec2::X * index * pitch, IVec2::splat(side)),
                art.picture(),
            );
        }
        if let Some(health) = self.enemy_health {
            let bar = Rect::new(
                IVec2::new(size.x * 3 / 8, corner.y + side * 4 / 3),
                IVec2::new(size.x / 4, side / 3),
            );
            canvas.panel(bar.grown(side / 12), style.gap, Style::PANEL);
            canvas.fill(
                Rect::new(bar.min, bar.size().with_x((f64::from(bar.size().x) * health) as i32)),
                Tone::Bad.colour(),
            );
        }
    }

    fn draw_sword(&self, canvas: &mut Canvas<'_>) {
        // The blade crosses in the first part of a swing, and the rest is the way back.
        let frame = self.swing.map_or(0, |swing| [1, 2, 3, 3, 0][(swing * 5.0) as usize % 5]);
        let (picture, screen) = (&Art::Sword.frames()[frame], canvas.size());
        let height = (f64::from(screen.y) * SWORD_HEIGHT) as i32;
        let size = IVec2::new(height * picture.width() as i32 / picture.height() as i32, height);
        canvas.picture(
            Rect::new(IVec2::new((screen.x - size.x) / 2 + size.x / 10, screen.y - size.y), size),
            picture,
        );
    }
}
