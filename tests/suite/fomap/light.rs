//! The time of day, and the light that it gives.

use cub3d::internals::play::Action;
use glam::{IVec3, ivec2, ivec3};

use super::sketch::{LAMP, MAP, Sketch, game_with};
use crate::support::{hold, session, tap, world_at};

fn yard_at(time: i32) -> Sketch {
    let mut sketch = Sketch::yard().entrance(0, 8, 8);
    sketch.time = time;
    sketch
}

/// The mean of a frame's channels, 0 to 255.
fn brightness(sketch: &Sketch, flags: &str) -> f64 {
    let scratch = sketch.saved();
    scratch.run(&format!("render {MAP} --size 96x54 -o a.png {flags}")).exits(0);
    let picture = scratch.picture("a.png");
    let pixels = (0..54).flat_map(|y| (0..96).map(move |x| (x, y)));
    let channels = pixels.flat_map(|(x, y)| picture.get(x, y).to_le_bytes().into_iter().take(3));
    channels.map(f64::from).sum::<f64>() / (96.0 * 54.0 * 3.0)
}

#[test]
fn the_blend_gives_the_engines_colours() {
    let daylight = yard_at(0).world().levels[0].appearance.daylight.unwrap();
    for (minute, colour) in [
        (0, ivec3(46, 37, 33)),
        (300, ivec3(18, 18, 53)),
        (450, ivec3(73, 73, 90)),
        (720, ivec3(123, 121, 119)),
        (1440 + 450, ivec3(73, 73, 90)),
    ] {
        assert_eq!(daylight.colour(minute), colour, "at {minute}");
    }
}

#[test]
fn colours_are_read_by_time_in_classic_and_by_channel_in_keyval() {
    let classic = "DayTime 0 100 200 300\nDayColor0 1 5 9\nDayColor1 2 6 10\nDayColor2 3 7 11\nDayColor3 4 8 12";
    let keyval = "DayColorTime = 0 100 200 300\nDayColor = 1 2 3 4 5 6 7 8 9 10 11 12";
    for (dialect, keys) in [("classic", classic), ("keyval2", keyval)] {
        let text = yard_at(0).text(dialect).replacen('\n', &format!("\n{keys}\n"), 1);
        let daylight = world_at(&game_with(text).path(MAP)).levels[0].appearance.daylight.unwrap();
        for index in 0..4 {
            assert_eq!(daylight.colour(100 * index), ivec3(1, 5, 9) + IVec3::splat(index));
        }
    }
}

#[test]
fn lamps_shine_at_night_and_fade_by_day() {
    let gain = |time| {
        brightness(&yard_at(time).with(LAMP, [ivec2(5, 7)]), "") - brightness(&yard_at(time), "")
    };
    let (night, day) = (gain(0), gain(600));
    assert!(night > 3.0 && day.abs() < 0.5, "{night} by night, {day} by day");
}

#[test]
fn the_time_flag_overrides_the_map_and_midnight_can_be_seen() {
    let (noon, midnight) = (brightness(&yard_at(720), ""), brightness(&yard_at(0), ""));
    assert!((20.0..noon * 0.7).contains(&midnight), "{midnight} against {noon}");
    assert_eq!(brightness(&yard_at(720), "--time 00:00"), midnight);
    assert_eq!(brightness(&yard_at(0), "--time 12:00"), noon);
    yard_at(0).saved().run(&format!("info {MAP} --time 24:60")).exits(2).says("--time");
}

#[test]
fn only_a_negative_time_runs_and_t_adds_an_hour() {
    for (time, expected) in [(-1, [720, 723, 783]), (0, [0, 0, 60]), (1400, [1400, 1400, 20])] {
        let mut session = session(&yard_at(time).world());
        let at_first = session.game().minute();
        hold(&mut session, &[], 3.5);
        let after_waiting = session.game().minute();
        tap(&mut session, Action::Later);
        assert_eq!([at_first, after_waiting, session.game().minute()], expected.map(Some));
    }
}
