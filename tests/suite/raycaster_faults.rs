//! One test for each fault that raycasters are known for.

use cub3d::internals::play::Action;
use cub3d::internals::render::{Camera, Frame, Look, Renderer};
use cub3d::internals::texture::{Art, Picture};
use cub3d::internals::world::{Height, PLAYER_RADIUS};
use glam::{DVec2, IVec2};

use crate::geometry::cast;
use crate::support::{
    CEILING, FLOOR, HALL, ROOM, Scratch, camera, cub, draw, draw_with, hold, pixel, session,
    textured_world, world,
};
use crate::workshop::{RED, Workshop, solid};

const HEADINGS: [f64; 4] = [0.0, 90.0, 180.0, 270.0];

/// Two rooms that meet only at the point 3, 3.
const JOINT: &str = "111111\n1N0111\n100111\n111001\n111001\n111111";

/// A picture whose every pixel is `0x80XXYY`, for its own column and row.
fn numbered(width: u32, height: u32) -> [Picture; 4] {
    [(); 4].map(|()| Picture::from_fn(width, height, |x, y| 0xff80_0000 | x << 8 | y))
}

fn is_wall(pixel: u32) -> bool {
    pixel != FLOOR && pixel != CEILING
}

fn wall_height(frame: &Frame, x: i32) -> usize {
    (0..frame.size().y).filter(|&y| is_wall(pixel(frame, x, y))).count()
}

/// Asserts that every column's wall is as high as plain geometry says. The width is odd, so that
/// the middle ray follows the heading exactly.
#[track_caller]
fn assert_true_heights(grid: &str, camera: Camera) {
    let frame = draw(&world(grid), camera, 101, 200);
    let (focal, forward) = (50.5 / (camera.fov / 2.0).tan(), camera.pose.forward());
    for x in 0..101 {
        let ray = forward + forward.perp() * f64::from(x - 50) / focal;
        let expected = (focal / cast(grid, camera.pose.position, ray)).min(200.0);
        let height = wall_height(&frame, x) as f64;
        assert!(
            (height - expected).abs() <= 1.01,
            "column {x}: {height}, not {expected}; {camera:?}"
        );
    }
}

#[test]
fn spawning_beside_or_touching_a_wall_does_not_crash() {
    let scratch = Scratch::with_map(cub(ROOM));
    for at in ["1.5,1.5,45", "1,1.5,180", "1.5,1,270", "1,1,225", "1.9999999999,1.5,0"] {
        for look in ["lit", "flat"] {
            scratch
                .run(&format!("render a.cub -o out.png --size 33x21 --look {look} --at {at}"))
                .exits(0);
        }
        assert_eq!(scratch.picture("out.png").get(16, 10), 0xffff_ffff, "a wall is ahead at {at}");
    }
}

#[test]
fn the_start_cell_is_not_a_wall() {
    let grid = "1111111\n100E001\n1111111";
    assert_true_heights(grid, camera(1.5, 1.5, 0.0));
    let mut session = session(&world(grid));
    hold(&mut session, &[Action::Back], 2.0);
    assert!(hold(&mut session, &[Action::Forward], 4.0).x > 4.5);
}

#[test]
fn east_and_west_are_not_swapped() {
    let colours = [0xff_00_00, 0x00_ff_00, 0x00_00_ff, 0xff_ff_00];
    let ways = [DVec2::NEG_Y, DVec2::Y, DVec2::NEG_X, DVec2::X];
    for ((player, colour), way) in ["N", "S", "W", "E"].into_iter().zip(colours).zip(ways) {
        let pictures = colours.map(|colour| Picture::new(1, 1, vec![0xff00_0000 | colour]));
        let world = textured_world(&ROOM.replace('N', player), pictures);
        assert!(world.start.forward().abs_diff_eq(way, 1e-9), "{player}");
        assert_eq!(pixel(&draw(&world, Camera::new(world.start), 9, 9), 4, 4), colour, "{player}");
    }
}

#[test]
fn textures_are_neither_mirrored_nor_upside_down() {
    let world = textured_world(ROOM, numbered(8, 8));
    for heading in HEADINGS {
        // From half a cell away, one face exactly fills a right angle of view.
        let camera = Camera { fov: 90_f64.to_radians(), ..camera(1.5, 1.5, heading) };
        assert_eq!(draw(&world, camera, 8, 8).into_picture(), numbered(8, 8)[0], "{heading}");
    }
}

#[test]
fn nothing_is_read_past_the_edge_of_a_texture() {
    for (width, height) in [(1, 1), (3, 5), (64, 64), (255, 2)] {
        let world = textured_world(HALL, numbered(width, height));
        for (at, heading) in
            [1.0001, 2.0, 3.5].into_iter().flat_map(|at| (0..24).map(move |n| (at, n * 15)))
        {
            let frame = draw(&world, camera(at, at, heading.into()), 41, 61);
            for x in 0..41 {
                let column = (0..61).map(|y| pixel(&frame, x, y)).filter(|&pixel| is_wall(pixel));
                let texels: Vec<_> = column.map(u32::to_be_bytes).collect();
                let is_inside = |&[_, mark, u, v]: &[u8; 4]| {
                    mark == 0x80
                        && u == texels[0][2]
                        && u32::from(u) < width
                        && u32::from(v) < height
                };
                // Wrapping round to the other edge would break the order of the rows.
                assert!(
                    !texels.is_empty() && texels.iter().all(is_inside) && texels.is_sorted(),
                    "{width} x {height} from {at}, {at}, {heading}, column {x}: {texels:?}"
                );
            }
        }
    }
}

#[test]
fn there_is_no_fish_eye() {
    let square_on = Camera { fov: 80_f64.to_radians(), ..camera(3.5, 3.5, 270.0) };
    let frame = draw(&world(HALL), square_on, 320, 200);
    let heights: Vec<_> = (0..320).map(|x| wall_height(&frame, x)).collect();
    assert_eq!(heights, [76; 320], "160 / tan 40° / 2.5 is 76");
    assert_true_heights(HALL, camera(2.3, 4.1, 17.0));
}

#[test]
fn walls_keep_their_shape_at_any_field_of_view() {
    let world = textured_world(HALL, numbered(2, 1));
    for (fov, width, height) in
        [(40.0, 300, 300), (66.0, 320, 200), (90.0, 200, 400), (120.0, 640, 100)]
    {
        let camera = Camera { fov: f64::to_radians(fov), ..camera(3.5, 3.5, 270.0) };
        let frame = draw(&world, camera, width, height);
        let (middle, row) = (width / 2, height / 2);
        let right_half = (middle..width).take_while(|&x| pixel(&frame, x, row) == 0x80_01_00);
        let (wide, high) = (2 * right_half.count(), wall_height(&frame, middle));
        assert!(high > 20 && wide.abs_diff(high) <= 2, "{wide} x {high} at {fov} degrees");
    }
}

#[test]
fn rays_exactly_along_an_axis_or_through_a_corner_land() {
    for at in [3.0, 3.5] {
        for eighth in 0..8 {
            assert_true_heights(HALL, camera(at, at, f64::from(eighth) * 45.0));
        }
    }
}

#[test]
fn nothing_is_seen_through_a_diagonal_joint() {
    for (at, heading) in [(1.5, 45.0), (2.0, 45.0), (4.5, 225.0), (4.0, 225.0)] {
        assert_true_heights(JOINT, camera(at, at, heading));
    }
}

#[test]
fn a_wide_sprite_shows_while_its_middle_is_out_of_view() {
    let mut shop = Workshop::new();
    // It reaches from x = 1.5 to 11.5, and at its depth the view ends at 3.6.
    shop.sprite([6.5, 1.5], solid(RED).resized(10, 1), 1.0);
    let frame = draw(&shop.finish(), camera(2.5, 3.0, 270.0), 64, 48);
    assert_eq!(pixel(&frame, 32, 24), RED);
}

#[test]
fn an_animation_on_the_side_of_a_step_keeps_frames_coming() {
    for (riser, is_animated) in [(Art::Ashlar, false), (Art::Torch, true)] {
        let mut shop = Workshop::new();
        let riser = [shop.materials.art(riser); 4];
        shop.edit([4, 4], [4, 4], |tile| (tile.floor_height, tile.riser) = (Height::STEP, riser));
        let camera = Camera::new(shop.start);
        let mut renderer = Renderer::new(shop.finish(), Look::Flat);
        draw_with(&mut renderer, camera, IVec2::splat(16));
        assert_eq!(renderer.is_animated(), is_animated);
    }
}

#[test]
fn nobody_walks_through_a_diagonal_joint() {
    for degrees in [120.0, 134.9, 135.0, 150.0] {
        let mut session = session(&world(JOINT));
        session.look(f64::to_radians(degrees), 0.0);
        hold(&mut session, &[Action::Forward, Action::Sprint], 4.0);
        let position = session.game().pose().position;
        assert!(position.abs_diff_eq(DVec2::splat(3.0 - PLAYER_RADIUS), 1e-6), "{position}");
    }
}

#[test]
fn one_long_frame_does_not_pass_through_a_wall() {
    for seconds in [0.5, 10.0, 1e9] {
        let mut session = session(&world("1111111\n1E10001\n1111111"));
        session.press(Action::Forward);
        session.press(Action::Sprint);
        session.advance(seconds);
        let x = session.game().pose().position.x;
        assert!((x - (2.0 - PLAYER_RADIUS)).abs() < 1e-6, "at {x} after {seconds} s");
    }
}

#[test]
fn flooding_a_large_map_does_not_overflow_the_stack() {
    let size = IVec2::new(1000, 1000);
    let wall = "1".repeat(size.x as usize) + "\n";
    let row = format!("1{}1\n", "0".repeat(size.x as usize - 2));
    let grid = format!("{wall}{}{wall}", row.repeat(size.y as usize - 2)).replacen('0', "N", 1);
    let info = Scratch::with_map(cub(&grid)).run("info --json a.cub").exits(0).json();
    assert_eq!(info["levels"][0]["reachable"], (size - 2).element_product());
}
