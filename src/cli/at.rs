//! `--at`: where the camera is.

use std::str::FromStr;

use glam::DVec2;

use crate::world::{Pose, World, cell_of, centre_of};

/// The value of `--at`.
#[derive(Clone, Debug)]
pub struct At {
    place: Place,
    degrees: Option<f64>,
}

#[derive(Clone, Debug)]
enum Place {
    Position(DVec2),
    Named(String),
}

impl FromStr for At {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str =
            "write X,Y or a place such as line:22:11, and then, if you like, a comma and a heading";
        let number =
            |part: &str| part.parse::<f64>().ok().filter(|number| number.is_finite()).ok_or(FORM);
        let parts: Vec<&str> = text.split(',').map(str::trim).collect();
        let (place, rest) = match &parts[..] {
            [name, rest @ ..] if name.starts_with(char::is_alphabetic) => {
                (Place::Named((*name).to_owned()), rest)
            }
            [x, y, rest @ ..] => (Place::Position(DVec2::new(number(x)?, number(y)?)), rest),
            _ => return Err(FORM),
        };
        match rest {
            [] => Ok(Self { place, degrees: None }),
            [degrees] => Ok(Self { place, degrees: Some(number(degrees)?) }),
            _ => Err(FORM),
        }
    }
}

impl At {
    /// The pose that it means. What it leaves unsaid is as in `start`.
    pub fn resolve(&self, world: &World, start: Pose) -> Result<Pose, String> {
        let pose = match &self.place {
            &Place::Position(position) => {
                let tiles = &world.levels[start.level].tiles;
                let (cell, size) = (cell_of(position), tiles.size());
                if !tiles.contains(cell) {
                    return Err(format!(
                        "--at {},{} is outside the map's {} x {} cells",
                        position.x, position.y, size.x, size.y
                    ));
                }
                if tiles.get(cell).is_opaque() {
                    return Err(format!("--at {},{} is inside a wall", position.x, position.y));
                }
                Pose { position, ..start }
            }
            Place::Named(name) => {
                let example = world.site(start.spot()).place;
                let spot = world.find(name).ok_or(format!(
                    "--at {name} is not a place on this map, whose start is {example}"
                ))?;
                let position = world.levels[spot.level].nearest_room(spot.cell);
                let position = position.ok_or(format!("there is nowhere to stand near {name}"))?;
                let pose = Pose { level: spot.level, position, heading: start.heading };
                let level = &world.levels[spot.level];
                if cell_of(position) != spot.cell {
                    // A place that cannot be stood on is looked at from beside it.
                    Pose { heading: (centre_of(spot.cell) - position).to_angle(), ..pose }
                } else {
                    level.facing_open_space(pose)
                }
            }
        };
        Ok(Pose {
            heading: self
                .degrees
                .map_or(pose.heading, |degrees| degrees.rem_euclid(360.0).to_radians()),
            ..pose
        })
    }
}
