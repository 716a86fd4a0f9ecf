//! Exit codes, and what goes to which stream.

use crate::support::{ROOM, Scratch, cub};

const MAP_COMMANDS: [&str; 5] = ["", "check", "info", "render -o out.png", "bench"];

#[test]
fn a_rejected_map_exits_1_with_error_on_the_first_line() {
    let scratch = Scratch::with_map(cub("111\n1N0\n111"));
    for command in MAP_COMMANDS {
        for map in ["a.cub", "absent.cub", "w.xpm"] {
            let run = scratch.run(&format!("{command} {map}")).exits(1);
            assert_eq!(run.stderr.lines().next(), Some("Error"), "{command} {map}");
        }
    }
    assert!(!scratch.path("out.png").exists());
}

#[test]
fn a_fault_shows_its_place_its_names_and_a_caret_among_the_rows() {
    let run = Scratch::with_map(cub("1111\n1N00\n11111")).run("check a.cub");
    let run = run.says("a.cub:8:4").says("map-open").says("MAPERROR4").says("Map is not closed");
    let mut lines = run.stderr.lines().skip_while(|line| !line.ends_with("1N00"));
    let (row, caret) = (lines.next().unwrap(), lines.next().unwrap());
    assert_eq!(caret.find('^'), row.rfind('0'));
    run.says("| 1111\n").says("| 11111\n");
}

#[test]
fn a_warning_exits_0_and_stays_off_standard_output() {
    let run = Scratch::with_map(cub("111\n\n1N1\n111")).run("info a.cub").exits(0);
    assert!(!run.stderr.starts_with("Error") && !run.stdout.contains("warning"));
    run.says("blank-line-in-map");
}

#[test]
fn pipes_get_no_colour() {
    let scratch = Scratch::with_map(cub("111\n\n1N0\n111"));
    scratch.write("b.cub", cub(ROOM));
    for arguments in ["check .", "a.cub", "info b.cub", "--help", "--unknown"] {
        let run = scratch.run(arguments);
        assert!(!(run.stdout + &run.stderr).contains('\x1b'), "{arguments}");
    }
}

#[test]
fn wrong_usage_exits_2() {
    let scratch = Scratch::with_map(cub(ROOM));
    for arguments in [
        "--unknown",
        "check",
        "check a.cub --allow no-such-code",
        "check a.cub --allow crlf --deny crlf",
        "check a.cub --legend K=lava",
        "render a.cub",
        "render a.cub -o out.png --size 0x10",
        "render a.cub -o out.png --fov 180",
        "render a.cub -o out.png --at 0.5,0.5",
        "render a.cub -o out.png --at 40,40",
        "convert w.xpm -o out.gif",
    ] {
        let run = scratch.run(arguments).exits(2);
        assert!(run.stdout.is_empty() && !run.stderr.is_empty(), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_exits_3_and_names_render() {
    let scratch = Scratch::with_map(cub(ROOM));
    scratch.run("a.cub").exits(3).says("cub3d render");
    let built_in = scratch.run("").exits(3).says("cub3d render");
    assert!(!built_in.stderr.contains("warning"), "the built-in map needs no files");
}

#[test]
fn an_output_that_cannot_be_written_exits_3() {
    let scratch = Scratch::with_map(cub(ROOM));
    scratch.run("render a.cub --size 8x8 -o absent/out.png").exits(3).says("absent/out.png");
    scratch.run("convert w.xpm -o absent/out.png").exits(3).says("absent/out.png");
}

#[test]
fn an_input_is_never_overwritten() {
    let scratch = Scratch::with_map(cub(ROOM).replacen("w.xpm", "w.png", 1));
    scratch.run("convert w.xpm -o w.png").exits(0);
    for (command, input) in
        [("convert w.xpm", "w.xpm"), ("render a.cub", "a.cub"), ("render a.cub", "w.png")]
    {
        let before = scratch.read(input);
        scratch.run(&format!("{command} -o ./{input}")).exits(2);
        assert_eq!(scratch.read(input), before, "{input}");
    }
}

#[test]
#[cfg(unix)]
fn an_input_is_not_overwritten_through_a_link() {
    let scratch = Scratch::with_map(cub(ROOM));
    std::os::unix::fs::symlink("a.cub", scratch.path("link.png")).unwrap();
    scratch.run("render a.cub -o link.png").exits(2);
    assert_eq!(scratch.read("a.cub"), cub(ROOM).as_bytes());
}

#[test]
fn a_forgotten_output_name_does_not_cost_a_map() {
    let scratch = Scratch::new();
    scratch.write("a.cub", cub(ROOM));
    scratch.write("b.cub", cub(ROOM));
    for command in ["check --report a.cub b.cub", "render -o a.cub b.cub", "plan -o a.cub b.cub"] {
        scratch.run(command).exits(2).says("must end in");
        assert_eq!(scratch.read("a.cub"), cub(ROOM).as_bytes());
    }
}

#[test]
fn a_mistyped_or_misplaced_command_is_pointed_out() {
    let scratch = Scratch::new();
    scratch.run("chek a.cub").exits(2).says("'check'");
    scratch.run("--strict check a.cub").exits(2).says("flags go after the command");
    scratch.run("a.cub check").exits(2).says("maps go after the command: cub3d check");
    scratch.run("a.cub b.cub c.cub").exits(2).says("one map is played at a time");
}

#[test]
fn at_refuses_the_inside_of_a_dungeons_wall() {
    let scratch = Scratch::new();
    let mut command = scratch.command("render -o v.png --at 0.5,0.5");
    let run = crate::support::Run::of(command.arg(crate::support::project("maps/dungeons")));
    run.exits(2).says("is inside a wall");
}
