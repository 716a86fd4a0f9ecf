//! Light that follows the time of day, by FOnline's blend of four colours.

use glam::{IVec3, Vec3};

use super::{Atmosphere, MaterialId, Materials};

/// The least mean ambient light. The engine's nights are darker, and are seen from above with the
/// whole map in view; in first person they could not be walked.
const DIMMEST: f32 = 0.42;

/// The same underground, where there is no sky to see by.
const DIMMEST_UNDERGROUND: f32 = DIMMEST + 0.3;

/// The colour of what is added to a night that would be too dark. Its mean is 1.
const MOONLIGHT: Vec3 = Vec3::new(0.3, 0.9, 1.8);

/// The sky shows stars once [`Atmosphere::darkness`] passes this.
const NIGHTFALL: f32 = 0.7;

/// A day's light. Times are minutes after midnight.
#[derive(Clone, Copy, Debug)]
pub struct Daylight {
    /// When each colour is at its purest.
    pub times: [i32; 4],
    /// Red, green and blue at each of those times. 128 is full daylight.
    pub colours: [IVec3; 4],
    /// The time at which play begins.
    pub start: i32,
    /// Whether the clock runs.
    pub runs: bool,
    /// The sky by day and by night, unless the level is underground.
    pub skies: Option<[MaterialId; 2]>,
}

impl Daylight {
    /// The minutes in a day.
    pub const DAY: i32 = 1440;
    /// Midday.
    pub const NOON: i32 = 720;

    /// The engine's colour at a time.
    pub fn colour(&self, minute: i32) -> IVec3 {
        let (minute, times) = (minute.rem_euclid(Self::DAY), self.times);
        let period = (0..3).find(|&index| (times[index]..times[index + 1]).contains(&minute));
        let (index, elapsed, duration) = match period {
            Some(index) => (index, minute - times[index], times[index + 1] - times[index]),
            // The last period runs through midnight, back to the first colour.
            None => (3, (minute - times[3]).rem_euclid(Self::DAY), Self::DAY - times[3] + times[0]),
        };
        let (from, to) = (self.colours[index], self.colours[(index + 1) % 4]);
        from + (to - from) * elapsed.min(duration) / duration.max(1)
    }

    /// The light and air at a time.
    pub fn atmosphere(&self, minute: i32, materials: &Materials) -> Atmosphere {
        let mean = |colour: IVec3| colour.element_sum() as f32 / 3.0;
        let colour = self.colour(minute);
        let brightest = mean(self.colours.into_iter().fold(colour, IVec3::max));
        let darkest = mean(self.colours.into_iter().fold(colour, IVec3::min));
        let darkness = (brightest - mean(colour)) / (brightest - darkest).max(1.0);
        let light = colour.as_vec3() / 128.0;
        let shortfall = |least: f32| (least - light.element_sum() / 3.0).max(0.0);
        let Some([day, night]) = self.skies else {
            return Atmosphere {
                ambient: light + shortfall(DIMMEST_UNDERGROUND),
                darkness,
                visibility: 6.0,
                ..Atmosphere::default()
            };
        };
        let (sky, sky_light) =
            if darkness > NIGHTFALL { (night, Vec3::ONE) } else { (day, light.min(Vec3::ONE)) };
        let outdoors = Atmosphere::outdoors(sky, materials);
        let ambient = light + shortfall(DIMMEST) * MOONLIGHT;
        Atmosphere { ambient, darkness, sky_light, fog: outdoors.fog * sky_light, ..outdoors }
    }
}
