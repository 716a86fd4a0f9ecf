//! The signs that stand on a chart.

use glam::Vec2;

use crate::diagnostic::Severity;
use crate::render::hud::{Style, Tone};
use crate::render::{Canvas, Rect, shapes};
use crate::world::MarkerKind;

/// The colour of a fault, on the plan and in the view.
pub fn severity_colour(severity: Severity) -> u32 {
    match severity {
        Severity::Error => 0xff_3b_4e,
        Severity::Warning => Tone::Wary.colour(),
        Severity::Note => 0x6c_c8_ff,
    }
}

/// A sign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    /// An arrowhead pointing along a unit vector.
    Player(Vec2),
    /// The same on a disc: where the player begins.
    Start(Vec2),
    /// A disc with a cross.
    Leak(Severity),
    /// A triangle: any other fault.
    Fault(Severity),
    /// A diamond.
    DiagonalGap,
    /// A dot of the way to a fault.
    Way,
    /// A bar.
    Door,
    /// A hexagon: an entrance or an exit.
    Marker(MarkerKind),
}

impl Symbol {
    /// The colour of [`Symbol::Door`].
    pub(super) const DOOR_COLOUR: u32 = 0xe0_7b_28;

    /// Its name in a legend.
    pub fn name(self) -> &'static str {
        match self {
            Self::Player(_) => "player",
            Self::Start(_) => "start",
            Self::Leak(Severity::Error) => "leak",
            Self::Leak(_) => "leak (warning)",
            Self::Fault(Severity::Error) => "error",
            Self::Fault(_) => "warning",
            Self::DiagonalGap => "diagonal gap",
            Self::Way => "way to a fault",
            Self::Door => "door",
            Self::Marker(kind) => kind.name(),
        }
    }

    /// Draws it around `centre`, about `radius` pixels from there to its edge.
    pub fn draw(self, canvas: &mut Canvas<'_>, centre: Vec2, radius: f32) {
        let bounds = Rect::around(centre - 1.6 * radius - 2.0, centre + 1.6 * radius + 2.0);
        // A point in the symbol's own units, in which its radius is 1.
        let local = |point: Vec2| (point - centre) / radius;
        let mut outlined = |colour: u32, distance: &dyn Fn(Vec2) -> f32| {
            let rim = (radius / 7.0).max(1.0);
            canvas.shape(bounds, Style::OUTLINE, |point| distance(local(point)) * radius - rim);
            canvas.shape(bounds, colour, |point| distance(local(point)) * radius);
        };
        match self {
            Self::Player(facing) => {
                outlined(Style::ACCENT, &|point| shapes::arrowhead(shapes::turned(point, facing)))
            }
            Self::Start(facing) => {
                outlined(0x22_a0_58, &shapes::disc);
                let arrow =
                    |point: Vec2| shapes::chevron(shapes::turned(local(point), facing) * 1.3);
                canvas.shape(bounds, 0xff_ff_ff, |point| arrow(point) * radius);
            }
            Self::Fault(severity) => {
                outlined(severity_colour(severity), &|point| shapes::triangle(point.perp()))
            }
            Self::DiagonalGap => {
                outlined(severity_colour(Severity::Note), &|point| shapes::diamond(point, 0.7))
            }
            Self::Door => outlined(Self::DOOR_COLOUR, &|point| {
                shapes::line(point, Vec2::NEG_X * 0.8, Vec2::X * 0.8) - 0.22
            }),
            Self::Marker(kind) => outlined(kind.rgb(), &shapes::hexagon),
            Self::Way => {
                canvas.shape(bounds, 0xe0_1e_3c, |point| point.distance(centre) - 0.42 * radius)
            }
            Self::Leak(severity) => {
                outlined(severity_colour(severity), &shapes::disc);
                let ink = if severity == Severity::Error { 0xff_ff_ff } else { Style::OUTLINE };
                let arm =
                    |point: Vec2| shapes::line(local(point).abs(), Vec2::ZERO, Vec2::splat(0.4));
                canvas.shape(bounds, ink, |point| (arm(point) - 0.15) * radius);
            }
        }
    }
}
