//! What `convert` and `fix` may replace, and what they keep.

use std::fs;

use crate::support::*;

const OPEN: &str = "11011\n1N001\n11111";

/// `a.cub` has white walls, and `b.cub` has brick.
fn two_maps() -> Scratch {
    let scratch = Scratch::with_map(cub(ROOM));
    scratch.write("b.cub", cub(ROOM).replace("w.xpm", "@walls/brick"));
    scratch
}

#[test]
fn maps_with_like_names_have_their_own_textures() {
    let scratch = two_maps();
    let outputs = [("a.cub", "level 1.cub"), ("b.cub", "level_1.cub"), ("b.cub", "level%201.cub")];
    for (input, output) in outputs {
        Run::of(scratch.command(&format!("convert {input} -o")).arg(output)).exits(0);
    }
    let first_paths = outputs.map(|(_, output)| {
        Run::of(scratch.command("check --strict").arg(output)).exits(0);
        let text = String::from_utf8(scratch.read(output)).unwrap();
        text.split_whitespace().nth(1).unwrap().to_owned()
    });
    assert!(first_paths[0] != first_paths[1] && first_paths[0] != first_paths[2]);
    assert_eq!(scratch.picture(&first_paths[0]).get(0, 0), 0xff_ff_ff_ff);
}

#[test]
fn converting_again_to_the_same_name_works() {
    for kind in ["xpm", "png"] {
        let (scratch, north) = (two_maps(), format!("mine_textures/north.{kind}"));
        scratch.run(&format!("convert a.cub -o mine.cub --textures {kind}")).exits(0);
        let first = scratch.read(&north);
        scratch.run(&format!("convert b.cub -o mine.cub --textures {kind}")).exits(0);
        assert_ne!(scratch.read(&north), first);
        scratch.run("check --strict mine.cub").exits(0);
    }
}

#[test]
fn files_that_are_not_the_maps_own_are_kept_unless_forced() {
    const NORTH: &str = "mine_textures/north.xpm";
    type Spoiler = fn(&Scratch);
    let spoilers: [(&str, Spoiler); 4] = [
        (NORTH, |it| _ = it.write(NORTH, it.read("w.xpm"))),
        ("mine.cub", |it| _ = it.write("mine.cub", cub(HALL))),
        (NORTH, |it| {
            it.run("convert a.cub -o mine.cub").exits(0);
            it.write(
                NORTH,
                String::from_utf8(it.read(NORTH)).unwrap().replace("#FFFFFF", "#FF0000"),
            );
        }),
        (NORTH, |it| {
            it.run("convert a.cub -o mine.cub").exits(0);
            fs::rename(it.path("mine.cub"), it.path("renamed.cub")).unwrap();
        }),
    ];
    for (kept, spoil) in spoilers {
        let scratch = two_maps();
        spoil(&scratch);
        let before = scratch.read(kept);
        scratch.run("convert b.cub -o mine.cub").exits(2).says("--force");
        assert_eq!(scratch.read(kept), before);
        scratch.run("convert b.cub -o mine.cub --force").exits(0);
        assert_ne!(scratch.read(kept), before);
    }
}

#[test]
fn a_read_only_file_is_refused_unless_forced() {
    let scratch = Scratch::with_map(cub(OPEN));
    let mut permissions = scratch.path("a.cub").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(scratch.path("a.cub"), permissions.clone()).unwrap();
    scratch.run("fix a.cub --write").exits(3).says("read-only");
    assert_eq!(scratch.read("a.cub"), cub(OPEN).as_bytes());
    scratch.run("fix a.cub --write --force").exits(0);
    scratch.run("check a.cub").exits(0);
    assert_eq!(scratch.path("a.cub").metadata().unwrap().permissions(), permissions);
}

#[test]
#[cfg(unix)]
fn a_fixed_file_keeps_its_hard_links() {
    let scratch = Scratch::with_map(cub(OPEN));
    fs::hard_link(scratch.path("a.cub"), scratch.path("b.cub")).unwrap();
    scratch.run("fix a.cub -o b.cub").exits(2).says("is an input");
    scratch.run("fix a.cub --write").exits(0);
    scratch.run("check b.cub").exits(0);
    assert_eq!(scratch.path("").read_dir().unwrap().count(), 3, "no draft is left behind");
}

#[test]
#[cfg(unix)]
fn a_link_to_a_file_that_is_not_there_yet_is_followed() {
    let scratch = Scratch::with_map(cub(OPEN));
    std::os::unix::fs::symlink("c.cub", scratch.path("b.cub")).unwrap();
    scratch.run("fix a.cub -o b.cub").exits(0);
    scratch.run("check c.cub").exits(0);
}

#[test]
#[cfg(unix)]
fn a_fixed_file_keeps_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};

    let scratch = Scratch::with_map(cub(OPEN));
    // Only root can give a file away. For anyone else, the file stays their own.
    let _ = chown(scratch.path("a.cub"), Some(1234), Some(5678));
    let owner = || scratch.path("a.cub").metadata().map(|it| (it.uid(), it.gid())).unwrap();
    let before = owner();
    scratch.run("fix a.cub --write").exits(0);
    assert_eq!(owner(), before);
}

#[test]
#[cfg(unix)]
fn no_link_in_a_chain_or_a_circle_is_replaced() {
    let scratch = Scratch::with_map(cub(OPEN));
    for (link, to) in
        [("b.cub", "c.cub"), ("c.cub", "d.cub"), ("y.cub", "z.cub"), ("z.cub", "y.cub")]
    {
        std::os::unix::fs::symlink(to, scratch.path(link)).unwrap();
    }
    scratch.run("fix a.cub -o b.cub").exits(0);
    scratch.run("check d.cub").exits(0);
    scratch.run("fix a.cub -o y.cub").exits(3).says("circle");
    assert!(
        ["b.cub", "c.cub", "y.cub", "z.cub"].iter().all(|link| scratch.path(link).is_symlink())
    );
}

#[test]
fn the_next_write_removes_what_a_killed_one_left() {
    let scratch = Scratch::with_map(cub(OPEN));
    let files = [
        (".cub3d-draft-killed", 3600),
        (".cub3d-draft-living", 1),
        (".cub3d-draft-failed.kept", 3600),
    ];
    for (name, seconds) in files {
        let then = std::time::SystemTime::now() - std::time::Duration::from_secs(seconds);
        fs::File::create(scratch.path(name)).unwrap().set_modified(then).unwrap();
    }
    scratch.run("fix a.cub --write").exits(0);
    assert_eq!(files.map(|(name, _)| scratch.path(name).exists()), [false, true, true]);
}
