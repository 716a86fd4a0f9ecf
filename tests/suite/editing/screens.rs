//! Editing at the crosshair and on the map, and what the editor says.

use std::sync::Arc;

use cub3d::internals::game::TICK;
use cub3d::internals::play::{Action, Key};
use cub3d::internals::render::{Look, Renderer};
use cub3d::internals::texture::Art;
use glam::{DVec2, IVec2, ivec2};

use super::{body, playing};
use crate::stage::CAST;
use crate::support::{
    HALL, Hosted, Scratch, board, camera, cub, draw_with, help, hold, load, menu, openness,
    project, screen, words,
};

fn text(game: &Hosted) -> String {
    body(game.draft().unwrap())
}

fn banner(game: &Hosted) -> String {
    words(&game.captions().banner)
}

#[test]
fn a_hole_shows_at_once_and_one_key_seals_it() {
    let (_scratch, mut game) = playing(HALL);
    game.type_keys("F2");
    assert_eq!(banner(&game), "Closed · all reachable · classic ");
    game.type_keys("C");
    assert!(banner(&game).starts_with("Map is not closed line 7, column 4"), "{}", banner(&game));
    assert_eq!(words(&game.captions().prompt), "[L] Seal the leak at line 7:4 ");
    game.type_keys("L");
    assert_eq!(words(&game.captions().notice), "Sealed line 7:4: `0` becomes `1`");
    assert_eq!(text(&game), HALL);
}

#[test]
fn sealing_while_inspecting_needs_the_player_at_the_leak() {
    let (_scratch, mut game) = playing("111111111\n1N0000000\n111111111\n");
    game.type_keys("L");
    assert!(
        game.draft().is_none() && words(&game.captions().notice).starts_with("No leak is near")
    );
    game.type_keys("N");
    game.wait(0.1);
    game.type_keys("L");
    assert_eq!(text(&game), "111111111\n1N0000001\n111111111\n");
}

#[test]
fn the_editor_says_when_the_map_leaves_the_classic_rules_and_what_is_cut_off() {
    let (_scratch, mut game) = playing("111\n101\n101\n101\n1N1\n111\n");
    game.type_keys("F2");
    game.look(0.0, 0.5);
    game.wait(0.1);
    game.type_keys("X");
    assert_eq!(banner(&game), "Closed · 2 cells out of reach · classic ");
    game.type_keys("R");
    assert!(words(&game.captions().notice).starts_with("The map is no longer classic"));
    assert!(banner(&game).contains("not classic"));
    game.type_keys("V");
    assert!(words(&game.captions().notice).starts_with("The map is classic again"));
}

/// Opens the map at 640 x 360, and gives the pixel in the middle of each cell of a 7 x 7 grid.
fn on_the_map(game: &mut Hosted) -> impl Fn(i32, i32) -> IVec2 + use<> {
    for key in [Key::Function(2), Key::Character('m')] {
        game.tap_key(key);
        game.host.advance(&mut game.session, 0.0);
    }
    screen(game);
    |x, y| ivec2(213, 148) + 19 * ivec2(x - 3, y - 3)
}

fn drag(game: &mut Hosted, button: Key, pixels: &[IVec2]) {
    game.point(pixels[0]);
    game.key_down(button);
    for &pixel in pixels {
        game.point(pixel);
        game.advance(0.0);
        screen(game);
    }
    game.key_up(button);
}

#[test]
fn the_mouse_paints_lines_and_boxes_and_the_player_keeps_their_place() {
    let (_scratch, mut game) = playing(HALL);
    let at = on_the_map(&mut game);
    drag(&mut game, Key::Click, &[at(1, 1), at(4, 1)]);
    game.key_down(Key::Shift);
    drag(&mut game, Key::Click, &[at(4, 4), at(1, 1), at(5, 5)]);
    game.key_up(Key::Shift);
    drag(&mut game, Key::RightClick, &[at(0, 3), at(-1, 3), at(-2, 3)]);
    let rows = [
        "   1111111",
        "   1111101",
        "1111000001",
        "100000N001",
        "1111000111",
        "   1000111",
        "   1111111",
    ];
    assert_eq!(text(&game), rows.join("\n"));
    assert_eq!(game.game().pose().position, DVec2::new(6.5, 3.5));
    (0..3).for_each(|_| game.press(Action::Undo));
    assert_eq!((text(&game), game.game().pose().position), (HALL.into(), DVec2::splat(3.5)));
}

#[test]
fn a_box_stops_growing_at_its_limit() {
    let (_scratch, mut game) = playing(HALL);
    let at = on_the_map(&mut game);
    game.point(at(1, 1));
    (0..20).for_each(|_| game.press(Action::ZoomOut));
    game.key_down(Key::Shift);
    game.key_down(Key::Click);
    game.advance(0.0);
    let before = text(&game);
    // At half a pixel to a cell, this moves the map by over 10,000 cells each way.
    hold(&mut game, &[Action::Right, Action::Back], 20.0);
    game.point(at(2, 2));
    game.advance(0.0);
    assert_eq!(text(&game), before);
    assert!(!words(&game.captions().notice).starts_with("Nothing was changed"));
}

#[test]
fn a_click_finds_the_palettes_new_page_before_that_has_been_drawn() {
    let (_scratch, mut game) = playing(HALL);
    let _ = on_the_map(&mut game);
    game.press(Action::Palette);
    screen(&mut game);
    // From the many walls to the four heights.
    (0..6).for_each(|_| game.press(Action::Palette));
    game.point(ivec2(600, 120));
    game.tap_key(Key::Click);
    assert!(!words(&game.captions().tool).contains("wall=") && !game.has_changes());
}

#[test]
fn one_key_plays_from_here_and_the_editor_leaves_actors_alone() {
    let (_scratch, mut game) =
        playing(&format!("{CAST}{}", HALL.replacen("1000001\n1000001", "1h00001\n100$001", 1)));
    game.type_keys("F2");
    hold(&mut game, &[Action::Forward], 0.5);
    assert!(
        !game.game().is_armed()
            && game.game().actors(0).iter().all(|it| !it.is_done() && !it.is_awake())
    );
    game.type_keys("F2");
    assert!(game.game().is_armed() && game.game().pose().position.y < 3.0);

    let (_scratch, mut game) = playing(HALL);
    let at = on_the_map(&mut game);
    game.point(at(5, 1));
    game.press(Action::Edit);
    assert_eq!((game.game().pose().position, game.is_covered()), (DVec2::new(5.5, 1.5), false));
}

#[test]
fn a_door_stays_open_through_a_stroke() {
    let (_scratch, mut game) = playing("111\n101\n1D1\n1N1\n111\n");
    game.type_keys("F2 E");
    game.wait(1.0);
    game.type_keys("R");
    game.advance(TICK);
    assert!(game.has_changes() && openness(game.game(), 0) == 1.0);
}

#[test]
fn the_palette_has_the_maps_characters_and_every_built_in_picture() {
    let (_scratch, mut game) = playing(&format!("DEF z wall=@walls/ice\n{HALL}"));
    game.type_keys("F2 B");
    let mut names = Vec::new();
    for _ in 0..8 {
        loop {
            game.tap_key(Key::Right);
            let name = game.captions().tool.clone().unwrap().heading;
            if names.contains(&name) {
                break;
            }
            names.push(name);
        }
        game.type_keys("Tab");
    }
    let is_offered = |words: &str| names.iter().any(|name| name.ends_with(words));
    let is_actor = |art: &&Art| ["enemies/", "items/"].iter().any(|it| art.name().starts_with(it));
    let lacking =
        Art::ALL.iter().filter(|art| !is_actor(art) && !is_offered(&format!("@{}", art.name())));
    assert_eq!(Vec::from_iter(lacking), [] as [&Art; 0]);
    assert!(
        ["`z`: wall=@walls/ice", "enemy=lich", "item=key:blue", "lock=red", "exit=end"]
            .into_iter()
            .all(is_offered)
    );

    game.type_keys("Tab Right");
    assert!(menu(&mut game).iter().any(|line| line.contains("Walls: wall=@walls/adobe")));
    game.type_keys("Enter X");
    assert!(text(&game).starts_with("DEF z wall=@walls/ice\nDEF A wall=@walls/adobe\n111A111"));
}

#[test]
fn the_help_has_the_editors_keys_only_in_the_editor() {
    let (_scratch, mut game) = playing(HALL);
    let saves = |game: &mut Hosted| help(game).contains(&"Ctrl+S: save the map".to_owned());
    assert!(!saves(&mut game));
    game.type_keys("F2");
    assert!(saves(&mut game));
}

#[test]
fn a_map_that_is_too_large_to_hold_several_times_is_not_edited() {
    let (_scratch, mut game) =
        playing(&format!("{}\n1N1\n{}", "1".repeat(2887), "111\n".repeat(2885)));
    game.type_keys("F2");
    assert!(game.draft().is_none());
    assert!(words(&game.captions().notice).contains("too large for the editor"));
}

#[test]
fn other_formats_are_told_how_to_become_editable() {
    let mut game = Hosted::new(&project("maps/Sunken_Shrine.map"), None);
    game.type_keys("F2");
    assert!(game.draft().is_none() && words(&game.captions().notice).contains("cub3d convert"));
    let scratch = Scratch::new();
    scratch.write("a.map", board(3, 3, ""));
    scratch.run("--edit a.map").exits(2).says("--edit needs a .cub map");
}

#[test]
fn a_key_names_what_is_under_the_crosshair_in_a_cub() {
    let scratch = Scratch::with_map(cub(
        "DEF t sprite=@sprites/pillar\nDEF , floor=@floors/ice\n11111\n1,t,1\n1,N,1\n11111\n",
    ));
    let mut game = Hosted::of(load(&scratch.path("a.cub")), None);
    game.type_keys("I");
    let mut after_looking = |right: f64, down: f64| {
        game.look(right.to_radians(), down);
        game.wait(0.1);
        words(&game.captions().prompt)
    };
    let pillar =
        "`t`: sprite line 10:3\n@sprites/pillar\n10 | 1,t,1\n7 | DEF t sprite=@sprites/pillar";
    assert_eq!(after_looking(0.0, 0.0), pillar);
    assert_eq!(after_looking(90.0, 0.0), "`1`: wall line 11:5\nw.xpm\n11 | 1,N,1\n4 | EA w.xpm");
    assert_eq!(
        after_looking(0.0, 0.5),
        "`,`: floor line 11:4\n@floors/ice\n11 | 1,N,1\n8 | DEF , floor=@floors/ice"
    );
    assert_eq!(
        after_looking(0.0, -1.0),
        "`,`: floor line 11:4\n0,0,2\n11 | 1,N,1\n8 | DEF , floor=@floors/ice\n6 | C 0,0,2"
    );
    game.type_keys("I");
    assert_eq!(game.captions().prompt, None);
}

#[test]
fn a_look_at_the_editor_costs_a_game_nothing() {
    let (_scratch, mut game) = playing(&format!("{CAST}111\n101\n1$1\n1N1\n111\n"));
    hold(&mut game, &[Action::Forward], 1.0);
    game.type_keys("F2 M M F2");
    assert_eq!(game.game().totals().treasures.done, 1);
    assert!(game.draft().is_none() && game.captions().tool.is_none());
}

#[test]
fn a_click_on_the_words_below_the_map_paints_nothing() {
    let (_scratch, mut game) = playing(HALL);
    let _ = on_the_map(&mut game);
    drag(&mut game, Key::Click, &[ivec2(200, 340)]);
    assert!(!game.has_changes());
}

#[test]
fn the_editor_says_when_a_stroke_changes_what_a_character_means() {
    let (_scratch, mut game) = playing("11111\n10101\n10201\n10101\n10001\n10N01\n11111\n");
    game.type_keys("F2 C");
    assert!(
        words(&game.captions().notice).starts_with("Every `2` is now read as sprite, not door")
    );
}

#[test]
fn a_frame_after_a_stroke_the_view_is_that_of_the_saved_file() {
    let read = |text: &str| load(&Scratch::with_map(cub(text)).path("a.cub")).map.unwrap().world;
    let after = read(&format!(
        "DEF t sprite=@sprites/torch\nDEF B wall=@walls/brick\n{}",
        HALL.replacen("1000001", "10Bt001", 1)
    ));
    let draw =
        |renderer: &mut Renderer| draw_with(renderer, camera(3.5, 4.5, 270.0), ivec2(160, 90));
    let mut revised = Renderer::new(read(HALL), Look::Lit);
    let before = draw(&mut revised);
    revised.revise(Arc::clone(&after));
    assert!(draw(&mut revised) != before && revised.is_animated());
    assert!(draw(&mut revised) == draw(&mut Renderer::new(after, Look::Lit)));
}
