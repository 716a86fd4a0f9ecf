//! What the bonus keys and `DEF` lines of a `.cub` file build.

use std::sync::Arc;

use cub3d::internals::play::Action;
use cub3d::internals::texture::{Art, Picture};
use cub3d::internals::world::{MaterialId, Shape, World};
use glam::{IVec2, Vec3};

use crate::support::{ROOM, Scratch, cub, faults, hold, session, shows, wall_at, world_at};
use crate::workshop::{RED, checks};

/// A world with more header lines, which can name `red.png`.
fn world_with(lines: &str, grid: &str) -> Arc<World> {
    let scratch = Scratch::with_map(format!("{lines}\n{}", cub(grid)));
    scratch.write("red.png", checks(RED).to_png());
    world_at(&scratch.path("a.cub"))
}

#[test]
fn doors_and_sprites_have_built_in_pictures_unless_the_file_names_some() {
    for key in ["#", "D", "DO", "DR"] {
        let world = world_with(&format!("{key} red.png"), "11111\n1ND21\n11111");
        let level = &world.levels[0];
        let door = if key == "#" { Picture::clone(Art::OakDoor.picture()) } else { checks(RED) };
        assert!(shows(&world, level.segments[0].material, &door), "{key}");
        assert_eq!([level.segments[0].a.x, level.segments[0].b.x], [2.5, 2.5]);
        assert!(shows(&world, level.props[0].sprite.material, Art::Barrel.picture()));
    }
    let world = world_with("S red.png", "1111\n1N21\n1111");
    assert!(shows(&world, world.levels[0].props[0].sprite.material, &checks(RED)));
}

#[test]
fn floors_and_ceilings_can_be_pictures() {
    let world = world_with("FT red.png\nCT @floors/lava", ROOM);
    let tile = world.levels[0].tiles.get(IVec2::ONE);
    assert!(shows(&world, tile.floor, &checks(RED)));
    assert_eq!(world.materials[tile.ceiling].frames, Art::Lava.frames());
}

#[test]
fn a_sprite_does_not_close_a_corridor() {
    let world = world_with("S red.png", "111\n101\n121\n1N1\n111");
    assert!(hold(&mut session(&world), &[Action::Forward], 1.5).y < -2.0);
}

#[test]
fn each_property_of_a_definition_is_built() {
    let lines = "DEF a wall=red.png\nDEF b fence=red.png\nDEF c low=red.png\nDEF d door=red.png\n\
                 DEF e sprite=red.png\nDEF f floor=red.png ceiling=sky light=255,0,0\n\
                 SKY @skies/night\nAMBIENT 0,0,255";
    let world = world_with(lines, "11111111\n1abcdef1\n1N000001\n11111111");
    let level = &world.levels[0];
    let tile = |x| level.tiles.get(IVec2::new(x, 1));
    let shapes = [1, 2, 3].map(|x| tile(x).shape);
    let [Shape::Wall([wall, ..]), Shape::Masked(fence), Shape::Wall([low, ..])] = shapes else {
        panic!("{shapes:?}")
    };
    let (door, sprite) = (level.segments[0].material, level.props[0].sprite.material);
    for material in [wall, fence, low, door, sprite, tile(6).floor] {
        assert!(shows(&world, material, &checks(RED)), "{material:?}");
    }
    assert_eq!(tile(6).ceiling, MaterialId::SKY);
    assert!(shows(&world, level.appearance.atmosphere.sky, Art::NightSky.picture()));
    assert_eq!(
        (level.appearance.lamps[0].colour, level.appearance.atmosphere.ambient),
        (Vec3::X, Vec3::Z)
    );
}

#[test]
fn a_definition_can_animate_and_size_its_picture() {
    let scratch = Scratch::with_map(format!(
        "DEF a sprite=strip.png frames=3 size=0.25\nDEF b wall=strip.png frames=2\n{}",
        cub("1111\n1Nab\n1111")
    ));
    scratch.write("strip.png", Picture::from_fn(6, 1, |x, _| 0xff_00_00_00 | x).to_png());
    let world = world_at(&scratch.path("a.cub"));
    let frames = |material: MaterialId| -> Vec<Vec<u8>> {
        let blues = |it: &Arc<Picture>| it.pixels().iter().map(|&pixel| pixel as u8).collect();
        world.materials[material].frames.iter().map(blues).collect()
    };
    let sprite = world.levels[0].props[0].sprite;
    assert_eq!(frames(sprite.material), [[0, 1], [2, 3], [4, 5]]);
    assert_eq!(sprite.height, 0.25);
    assert_eq!(frames(wall_at(&world, 3, 1)), [[0, 1, 2], [3, 4, 5]]);
}

#[test]
fn defined_walls_close_a_map_and_other_definitions_do_not() {
    let faults_with = |it| faults(format!("DEF x {it}=w.xpm\n{}", cub("111\n1Nx\n111")), "");
    for property in ["wall", "fence", "low"] {
        assert_eq!(faults_with(property), [""; 0]);
    }
    for property in ["door", "sprite", "floor"] {
        assert_eq!(faults_with(property), ["error map-open 9:3"]);
    }
}

#[test]
fn a_fault_in_an_optional_line_is_a_warning() {
    for (line, fault) in [
        ("DEF 1 wall=w.xpm", "warning definition 1:5"),
        ("DEF xy wall=w.xpm", "warning definition 1:5"),
        ("DEF x roof=w.xpm", "warning definition 1:7"),
        ("DEF x wall=@nothing", "warning texture-not-found 1:12"),
        ("DEF x light=1,2,300", "warning colour-range 1:17"),
        ("DEF x sprite=w.xpm frames=2", "warning definition 1:27"),
        ("DEF x sprite=w.xpm frames=0", "warning definition 1:27"),
        ("DEF x sprite=w.xpm size=NaN", "warning definition 1:25"),
        ("DEF x wall=w.xpm size=1", "warning definition 1:23"),
        ("SP w.xpm 9.5 0.5", "warning off-map 1:10"),
        ("AMBIENT dim", "warning colour-syntax 1:9"),
        ("SKY nothing.png\nDEF x ceiling=sky", "warning texture-not-found 1:5"),
    ] {
        assert_eq!(faults(format!("{line}\n{}", cub(ROOM)), ""), [fault], "{line}");
    }
}

#[test]
fn strict_refuses_definitions() {
    let text = format!("DEF x wall=w.xpm\n{}", cub(ROOM));
    assert_eq!(faults(text, "--strict"), ["error unknown-identifier 1:1"]);
}
