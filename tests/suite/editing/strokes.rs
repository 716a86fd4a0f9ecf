//! What each brush makes of a file's text.

use cub3d::internals::edit::{Brush, Draft, Surface};
use cub3d::internals::formats::cub::Property;
use cub3d::internals::texture::Art;
use cub3d::internals::world::{Side, cells_between};
use glam::{IVec2, ivec2};

use super::{body, character, draft_at, picture};
use crate::support::{Scratch, cub, faults, latin1, utf16};

const ROOM: &str = "11111\n1N001\n10001\n11111\n";

/// Paints boxes, each given by two corners, one after another.
#[track_caller]
fn painted(grid: &str, strokes: &[(Brush, [i32; 4])]) -> String {
    let scratch = Scratch::new();
    let mut draft = draft_at(&scratch.path("a.cub"), cub(grid));
    for (brush, [left, top, right, bottom]) in strokes {
        let cells = Vec::from_iter(cells_between(ivec2(*left, *top), ivec2(*right, *bottom)));
        draft.paint(brush, &cells).unwrap();
    }
    body(&draft)
}

fn codes(draft: &Draft) -> Vec<&str> {
    draft.shown().loaded().diagnostics.iter().map(|fault| fault.code()).collect()
}

#[test]
fn a_picture_gets_one_def_line_which_goes_with_its_last_cell() {
    let torch = picture(Property::Sprite, "@sprites/torch");
    let two = [(torch.clone(), [2, 1, 2, 1]), (torch, [3, 2, 3, 2])];
    assert_eq!(painted(ROOM, &two), "DEF t sprite=@sprites/torch\n11111\n1Nt01\n100t1\n11111\n");
    assert_eq!(painted(ROOM, &[&two[..], &[(Brush::Clear, [1, 1, 3, 2])]].concat()), ROOM);
}

#[test]
fn the_authors_own_def_is_used_and_never_taken_out() {
    let map = format!("DEF *  SPRITE=@sprites/torch\n\n{ROOM}");
    let torch = (picture(Property::Sprite, "@sprites/torch"), [2, 1, 2, 1]);
    assert_eq!(painted(&map, std::slice::from_ref(&torch)), map.replace("1N0", "1N*"));
    assert_eq!(painted(&map, &[torch, (Brush::Clear, [2, 1, 2, 1])]), map);
}

#[test]
fn a_new_line_goes_above_the_blank_one_and_a_sky_is_replaced() {
    let skies = [Art::DuskSky, Art::NightSky].map(|sky| (Brush::Sky(sky), [2, 2, 3, 2]));
    let expected = "SKY @skies/night\nDEF . ceiling=sky\n\n11111\n1N001\n10..1\n11111\n";
    assert_eq!(painted(&format!("\n{ROOM}"), &skies), expected);
}

#[test]
fn the_grid_grows_on_every_side_and_what_is_built_is_walled_in() {
    let dig = |corners| painted(ROOM, &[(character('0'), corners)]);
    assert_eq!(dig([4, 1, 5, 1]), "1111111\n1N00001\n1000111\n11111\n");
    assert_eq!(dig([-1, 1, 0, 1]), "1111111\n100N001\n1110001\n  11111\n");
    assert_eq!(dig([2, -1, 2, 0]), " 111\n 101\n11011\n1N001\n10001\n11111\n");
    assert_eq!(dig([2, 3, 2, 4]), "11111\n1N001\n10001\n11011\n 101\n 111\n");
}

#[test]
fn a_row_that_would_be_blank_keeps_a_wall_and_an_outer_one_goes() {
    assert_eq!(painted(ROOM, &[(character('1'), [1, 5, 2, 5])]), format!("{ROOM} 1\n 11\n"));
    let thick = format!("11111\n{ROOM}11111\n");
    let erased = [(character(' '), [0, 5, 4, 5]), (character(' '), [0, 0, 4, 0])];
    assert_eq!(painted(&thick, &erased), ROOM);
}

#[test]
fn clearing_an_outer_wall_opens_the_map_even_in_a_first_row_of_defined_walls() {
    let scratch = Scratch::new();
    let map = cub("DEF T wall=@walls/brick\nTTTT\nTN0T\nTTTT\n");
    let mut draft = draft_at(&scratch.path("a.cub"), map);
    draft.paint(&Brush::Clear, &[ivec2(2, 0)]).unwrap();
    assert_eq!(faults(draft.bytes(), ""), ["error map-open 8:3"]);
}

#[test]
fn the_start_moves_and_only_a_click_of_its_own_takes_it_away() {
    assert_eq!(
        painted(ROOM, &[(Brush::Start(Side::West), [3, 2, 3, 2])]),
        "11111\n10001\n100W1\n11111\n"
    );
    assert_eq!(painted(ROOM, &[(character('1'), [1, 1, 3, 1])]), ROOM.replace("1N001", "1N111"));
    assert_eq!(painted(ROOM, &[(Brush::Clear, [1, 1, 1, 1])]), ROOM.replace('N', "0"));
}

#[test]
fn raising_and_lowering_again_gives_back_the_classic_character() {
    let raise = |surface, steps, corners| (Brush::Raise(surface, steps), corners);
    let (floor, wall) = ([2, 2, 2, 2], [0, 0, 0, 0]);
    let up = [
        raise(Surface::Ground, 1, floor),
        raise(Surface::Ground, 1, floor),
        raise(Surface::Ground, 1, wall),
    ];
    let expected =
        "DEF , floor-height=0.5\nDEF X wall=w.xpm height=1.25\nX1111\n1N001\n10,01\n11111\n";
    assert_eq!(painted(ROOM, &up), expected);
    let down = [raise(Surface::Ground, -2, floor), raise(Surface::Ground, -1, wall)];
    assert_eq!(painted(ROOM, &[&up[..], &down].concat()), ROOM);
    // Over a whole room, only the ground changes.
    let tall = painted(ROOM, &[raise(Surface::Ceiling, 4, [0, 0, 4, 3])]);
    assert_eq!(tall, "DEF . ceiling-height=2\n11111\n1N..1\n1...1\n11111\n");
}

#[test]
fn a_floor_is_laid_around_what_stands_on_it_and_keeps_its_height() {
    let map = "DEF a floor-height=0.25\n111111\n1Na211\n111111\n";
    let expected = "DEF a floor-height=0.25\nDEF . floor=@floors/ice floor-height=0.25\n111111\n1N.211\n111111\n";
    assert_eq!(painted(map, &[(picture(Property::Floor, "@floors/ice"), [0, 0, 5, 2])]), expected);
}

#[test]
fn a_dragged_stroke_is_one_step_however_the_grid_grows_under_it() {
    let scratch = Scratch::new();
    let mut draft = draft_at(&scratch.path("a.cub"), cub(ROOM));
    draft.paint(&Brush::Clear, &[ivec2(0, 1)]).unwrap();
    assert_eq!(codes(&draft), ["map-open"]);
    for length in [1, 3, 2] {
        let cells = Vec::from_iter((-length..=0).map(|x| ivec2(x, 1) + draft.shown().offset));
        draft.repaint(&Brush::Clear, &cells).unwrap();
    }
    assert_eq!(body(&draft), "11111111\n1000N001\n11110001\n   11111\n");
    assert!(draft.undo() && !draft.undo());
    assert_eq!((body(&draft).as_str(), draft.shown().offset), (ROOM, IVec2::ZERO));
}

#[test]
fn sealing_mends_only_the_leak_that_is_meant() {
    let scratch = Scratch::new();
    let mut draft = draft_at(&scratch.path("a.cub"), cub("1011101\n100N001\n1111111\n"));
    draft.seal(ivec2(5, 0)).unwrap();
    assert_eq!(body(&draft), "1011111\n100N001\n1111111\n");
}

#[test]
fn comments_spacing_line_ends_and_encodings_are_kept() {
    let before = cub("# le café  \n\n  11111 \n  1N001\t\n  11111").replace('\n', "\r\n");
    let after =
        before.replace("café  \r\n", "café  \r\nDEF h enemy=hound\r\n").replace("1N00", "1N0h");
    let scratch = Scratch::new();
    for encode in [latin1, utf16, |text: &str| format!("\u{feff}{text}").into_bytes()] {
        let mut draft = draft_at(&scratch.path("a.cub"), encode(&before));
        draft.paint(&picture(Property::Enemy, "hound"), &[ivec2(5, 1)]).unwrap();
        assert_eq!(draft.bytes(), encode(&after));
    }
}

#[test]
fn a_change_that_the_file_cannot_hold_is_refused_and_leaves_no_trace() {
    let scratch = Scratch::new();
    let mut draft = draft_at(&scratch.path("a.cub"), cub(ROOM));
    // A first row that is one door would be read as the key for doors.
    let top = Vec::from_iter(cells_between(ivec2(1, 0), ivec2(4, 0)));
    draft.paint(&character(' '), &top).unwrap();
    let before = body(&draft);
    assert!(draft.paint(&character('D'), &[IVec2::ZERO]).unwrap_err().contains("another map"));
    let all = Vec::from_iter(cells_between(IVec2::ZERO, ivec2(4, 3)));
    draft.paint(&Brush::Clear, &[ivec2(1, 1)]).unwrap();
    assert!(draft.paint(&character(' '), &all).unwrap_err().contains("no grid"));
    assert!(draft.undo());
    assert_eq!(body(&draft), before);
}
