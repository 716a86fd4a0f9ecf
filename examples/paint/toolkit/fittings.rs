//! Carpentry and metalwork that many pictures need.

use super::{Canvas, Noise, Point, Ramp, Random, Relief, Shape, distance};

/// A round nail or rivet head, standing on whatever is there.
pub fn rivet(canvas: &mut Canvas, centre: Point, radius: f32, ramp: Ramp) {
    let height = canvas.at(centre).height + radius + 0.5;
    canvas
        .raise(&Shape::circle(centre, radius), Relief { ramp, tone: 0.62, height, bevel: radius });
}

/// A square-ended timber between two points, with grain that runs along it and bends round a knot.
pub fn beam(
    canvas: &mut Canvas,
    random: &mut Random,
    [from, to]: [Point; 2],
    width: f32,
    wood: Relief,
) {
    let length = distance(from, to);
    let axis = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let side = |(x, y): Point, sign: f32| {
        (x - sign * axis.1 * width / 2.0, y + sign * axis.0 * width / 2.0)
    };
    let outline =
        Shape::polygon(&[side(from, 1.0), side(to, 1.0), side(to, -1.0), side(from, -1.0)]);
    let grain = Noise::new(canvas, random, (30.0, 1.7));
    let knot = (length * random.between(0.25, 0.75), random.spread(width / 5.0));
    canvas.raise(&outline, wood);
    canvas.edit(&outline, |texel, (x, y)| {
        let (dx, dy) = (x - from.0, y - from.1);
        let (along, across) =
            (dx * axis.0 + dy * axis.1 - knot.0, dy * axis.0 - dx * axis.1 - knot.1);
        let to_knot = distance((0.0, 0.0), (along / 1.8, across));
        let fibre = grain.at((along, across * to_knot / (to_knot + 2.0)));
        texel.tone += if to_knot < 1.6 { -0.2 } else { 0.11 * fibre };
        if fibre < -0.62 {
            texel.height -= 0.4;
            texel.tone -= 0.08;
        }
    });
}
