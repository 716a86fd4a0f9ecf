//! Whose faults are reported, in a file of several dungeons.

use super::sketches::{BLUE, FILE, ROOM, edit, faults, minimap, quest};
use crate::support::Scratch;

/// Dungeon 1 is sound. Dungeon 2 has a fault for each stage of reading to find.
fn untidy_quest() -> Scratch {
    let folder = quest(&[(1, 0, ROOM), (2, 0, "##########\n#.....#c.#\n#.....#..#\n##########")]);
    edit(&folder, "big = 0", "bigg = 0\n[dungeon_2.floor_0]\n[dungeon_2.floor_1]\n[dungeon_2.x]");
    folder.write("map2_5.png", minimap(ROOM, BLUE));
    folder
}

fn faults_in(folder: &Scratch, dungeon: i32) -> Vec<String> {
    folder.run(&format!("check --json {FILE} --dungeon {dungeon}")).faults()
}

#[test]
fn only_the_chosen_dungeon_is_warned_of() {
    let folder = untidy_quest();
    assert_eq!(faults_in(&folder, 1), [""; 0]);
    folder.run("check --strict dungeons.dat --dungeon 1").exits(0);
    assert_eq!(faults_in(&folder, 2).iter().filter(|it| it.starts_with("warning")).count(), 9);
    for command in ["render --size 320x200", "plan"] {
        let run = |flags: &str| folder.run(&format!("{command} {FILE} -o a.png {flags}")).exits(0);
        assert_eq!(run("").stderr, "");
        run("--dungeon 2").says("a teleporter is added");
    }
}

#[test]
fn a_check_of_the_whole_quest_has_the_other_dungeons_in_notes() {
    let folder = untidy_quest();
    let notes: Vec<_> =
        faults_in(&folder, 2).iter().map(|it| it.replace("warning", "note")).collect();
    assert_eq!(faults(&folder), notes);
    folder.run("check dungeons.dat").exits(0).says("a teleporter is added");
    folder.run("check --strict dungeons.dat").exits(1);
    folder.run("check --deny unknown-key dungeons.dat").exits(1);
}

#[test]
fn an_error_in_another_dungeon_still_counts() {
    let folder = untidy_quest();
    edit(&folder, "x = 112", "x = far");
    assert_eq!(faults_in(&folder, 1), ["error bad-number 9:5"]);
}
