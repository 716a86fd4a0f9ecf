//! Stones, grass and trunks, which turn up in every kind of country.

use super::{Figure, Joint, Material, Solid};
use crate::toolkit::Point;

/// An angular stone that roughly fills an ellipse. No two are alike.
pub fn stone(figure: &mut Figure, (x, y): Point, (wide, tall): Point, material: Material) {
    let outline = [
        (-1.0, 0.2),
        (-0.75, -0.6),
        (-0.15, -1.0),
        (0.6, -0.75),
        (1.0, 0.15),
        (0.75, 0.9),
        (-0.7, 0.9),
    ];
    let corners = outline.map(|(dx, dy): Point| {
        (x + wide * (dx + figure.random.spread(0.12)), y + tall * (dy + figure.random.spread(0.08)))
    });
    figure.add(&Solid::faceted(&corners, (x - 0.15 * wide, y + 0.1 * tall), 0.5), material);
}

/// Blades that fan out from a point on the ground.
pub fn grass(figure: &mut Figure, (x, ground): Point, (reach, height): Point, blades: Material) {
    for lean in [-0.75, 0.7, -0.3, 0.35, 0.0, -1.0, 1.0, -0.5, 0.55] {
        let rise = height * figure.random.between(0.7, 1.0) * (1.0 - 0.5 * lean * lean);
        let blade = [(0.3, 0.04, 1.2), (0.55, 0.6, 1.0), (1.0, 1.0, 0.45)]
            .map(|(out, up, radius)| (x + out * lean * reach, ground - 1.0 - up * rise, radius));
        let tone = figure.random.spread(0.08) + 0.1 - 0.08 * lean;
        figure.add(&Solid::limb(&blade), blades.lighter(tone));
    }
}

/// A trunk with flaring roots and any branches, all under one bark. The trunk's joints run up from the ground.
pub fn tree(figure: &mut Figure, trunk: &[Joint], branches: &[&[Joint]], bark: Material) {
    let (x, ground, radius) = trunk[0];
    let above_ground = figure.above_ground();
    for branch in branches {
        figure.add(&Solid::limb(branch), bark.lighter(-0.04));
    }
    figure.blend(&Solid::limb(trunk).within(&above_ground), bark);
    for spread in [-2.1, 2.0, 0.9, -0.7] {
        let root =
            [(0.2, 1.9, 0.35), (0.48, 0.6, 0.38), (1.0, 0.1, 0.16)].map(|(out, up, girth)| {
                (x + out * spread * radius, ground - up * radius, girth * radius)
            });
        figure.blend(&Solid::limb(&root).within(&above_ground), bark.lighter(-0.03 * spread));
    }
    figure.roughen(&above_ground, (3.0, 15.0), 0.12);
}
