//! A map's pictures: their colours, which of them students' programs can load, and how they fade.

use cub3d::internals::render::{Camera, Frame, Look, Renderer};
use cub3d::internals::texture::{Art, Picture};
use glam::IVec2;

use crate::support::*;

/// A room whose north wall has this file.
fn room_with(name: &str, picture: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::with_map(cub(ROOM).replacen("w.xpm", name, 1));
    scratch.write(name, picture);
    scratch
}

#[test]
fn an_xpm_may_use_the_webs_colour_names_and_an_unknown_one_is_a_warning() {
    let xpm = r#""4 1 4 1", "a c silver", "b c lime", "c c Crimson", "d c NAME", "abcd""#;
    let scratch = room_with("n.xpm", xpm.replace("NAME", "light blue"));
    assert_eq!(scratch.picture("n.xpm").pixels(), [0xffc0c0c0, 0xff00ff00, 0xffdc143c, 0xffadd8e6]);
    assert_eq!(scratch.run("check --json a.cub").faults(), [""; 0]);
    let run = room_with("n.xpm", xpm).run("check --json a.cub").exits(0);
    assert_eq!(run.faults(), ["warning texture-colour 1:4"]);
}

#[test]
fn strict_refuses_what_minilibx_refuses() {
    let grey = br##""2 1 2 1", "a g #FFFFFF", "b g #808080", "ab""##;
    let png = Picture::new(2, 1, vec![0xffffffff, 0xff808080]).to_png();
    for file in [&grey[..], &png] {
        let scratch = room_with("n.xpm", file);
        assert_eq!(scratch.picture("n.xpm").pixels(), [0xffffffff, 0xff808080]);
        assert_eq!(scratch.run("check --json a.cub").faults(), [""; 0]);
        let run = scratch.run("check --json --strict a.cub").exits(1);
        assert_eq!(run.faults(), ["error texture-minilibx 1:4"]);
        scratch.run("check --strict --allow texture-minilibx a.cub").exits(0);
    }
}

#[test]
fn a_path_that_finds_two_different_files_is_a_warning() {
    let scratch = Scratch::new();
    scratch.write("maps/a.cub", cub(ROOM));
    scratch.write("maps/w.xpm", scratch.read("w.xpm"));
    assert_eq!(scratch.run("check --json maps/a.cub").faults(), [""; 0]);
    scratch.write("maps/w.xpm", r#""1 1 1 1", "a c red", "a""#);
    let run = scratch.run("check --json maps/a.cub").exits(0);
    assert_eq!(run.faults()[0], "warning texture-ambiguous 1:4");
}

#[test]
fn a_converted_xpm_needs_at_most_two_characters_a_pixel() {
    let photograph = Picture::from_fn(256, 256, |x, y| 0xff << 24 | x << 16 | y << 8 | (x ^ y));
    let scratch = room_with("n.png", photograph.to_png());
    scratch.run("convert a.cub -o out.cub").exits(0);
    scratch.run("convert n.png -o out.xpm").exits(0).says("reduced");
    for name in ["out_textures/north.xpm", "out.xpm"] {
        let text = String::from_utf8(scratch.read(name)).unwrap();
        let values = text.split('"').nth(1).unwrap();
        assert!(values.starts_with("256 256 ") && values.ends_with(" 2"), "{values}");
        for (old, new) in photograph.pixels().iter().zip(scratch.picture(name).pixels()) {
            let mut channels = old.to_be_bytes().into_iter().zip(new.to_be_bytes());
            assert!(channels.all(|(a, b)| a.abs_diff(b) <= 8), "{old:x} became {new:x}");
        }
    }
    scratch.run("convert a.cub -o exact.cub --textures png").exits(0);
    assert_eq!(scratch.picture("exact_textures/north.png"), photograph);
}

#[test]
fn a_built_in_picture_can_be_converted() {
    let scratch = Scratch::new();
    scratch.run("convert @walls/brick -o brick.png").exits(0);
    assert_eq!(scratch.picture("brick.png"), **Art::Brick.picture());
}

#[test]
fn a_wide_picture_keeps_its_rows_as_far_off_as_a_square_one() {
    // The greatest step in brightness down the middle of a wall that is 32 pixels high.
    let contrast = |width: u32| {
        let stripes = Picture::from_fn(width, 64, |_, y| [!0, 0xff << 24][y as usize / 8 % 2]);
        let world = textured_world(HALL, [(); 4].map(|()| stripes.clone()));
        let mut frame = Frame::new(IVec2::new(104, 64));
        Renderer::new(world, Look::Lit).draw(&camera(3.5, 3.5, 270.0).into(), &mut frame.canvas());
        let greens = || (22..42).map(|y| pixel(&frame, 52, y) >> 8 & 0xff);
        greens().max().unwrap() - greens().min().unwrap()
    };
    assert!(contrast(64) > 60 && contrast(1024).abs_diff(contrast(64)) < 5);
}

#[test]
fn stripes_fade_to_grey_with_no_sudden_change() {
    let stripes =
        Picture::from_fn(1024, 64, |_, y| if y / 8 % 2 == 0 { 0xff00_0000 } else { 0xff80_8080 });
    let grid = format!("111\n{}1N1\n111", "101\n".repeat(40));
    let world = textured_world(&grid, [(); 4].map(|()| stripes.clone()));
    let mut renderer = Renderer::new(world, Look::Lit);
    // The brightest of the upper half of the far wall over its darkest, as the viewer backs away.
    let contrasts = Vec::from_iter((0..120).map(|step| {
        let (distance, mut frame) = (2.0 * 1.02_f64.powi(step), Frame::new(IVec2::new(64, 64)));
        let camera = Camera { fov: 2.0 * 0.5_f64.atan(), ..camera(1.5, 1.0 + distance, 270.0) };
        renderer.draw(&camera.into(), &mut frame.canvas());
        let rows = 32 - (32.0 / distance) as i32..32 + (20.0 / distance) as i32;
        let greens = Vec::from_iter(rows.map(|y| f64::from(pixel(&frame, 32, y) >> 8 & 0xff)));
        let (least, most) = greens.iter().fold((255.0, 0.0), |(a, b), it| (it.min(a), it.max(b)));
        1.0 - least / most
    }));
    let between = contrasts.iter().filter(|it| (0.15..0.85).contains(*it)).count();
    assert!(contrasts[0] > 0.9 && contrasts[119] < 0.1 && between > 10, "{contrasts:.2?}");
}
