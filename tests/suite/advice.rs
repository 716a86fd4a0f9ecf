//! What a refusal says, and that its advice works.

use crate::support::*;

/// The arguments of the command that is suggested after a label such as `See it:`.
#[track_caller]
fn suggested(run: &Run, label: &str) -> String {
    let line = run.stderr.lines().find_map(|line| line.trim().strip_prefix(label));
    let command = line.unwrap_or_else(|| panic!("no {label} in {}", run.stderr));
    command.trim().strip_prefix("cub3d ").unwrap().replace('\'', "")
}

#[test]
fn a_map_that_only_needs_a_guess_gets_a_short_refusal_that_leads_on() {
    let keys: String = (0..40).map(|number| format!("KEY{number} w.xpm\n")).collect();
    let rows = "10Z0Z01\n111A111\n1000001\n".repeat(30);
    let scratch = Scratch::with_map(keys + &cub(&format!("1111111\n1N00001\n{rows}1111111")));
    for command in ["check a.cub", "render a.cub --size 32x24 -o a.png"] {
        let run = scratch.run(command).exits(1).says("A=door,Z=sprite");
        assert!(run.stderr.starts_with("Error\n") && run.stderr.lines().count() < 25, "{run:?}");
        assert_eq!(run.stderr.matches("error[map-character]").count(), 2);
        assert!(!run.stderr.contains("Seal it"));
        scratch.run(&suggested(&run, "Try it:")).exits(0);
    }
    assert_eq!(scratch.picture("a.png").width(), 32);
}

#[test]
fn a_guess_is_not_offered_if_it_would_fail_too() {
    let scratch = Scratch::with_map(cub("1111111\n1N0K001\n1000000\n1111111"));
    let run = scratch.run("check a.cub").exits(1);
    assert!(!run.stderr.contains("Try it"), "{run:?}");
    scratch.run(&suggested(&run, "Seal it:")).exits(0);
}

#[test]
fn sealing_is_not_suggested_where_it_would_spoil_a_dialects_walls() {
    for grid in ["11112222\n1N000002\n11112222", "ABCABC\n1N0001\n111111"] {
        let run = Scratch::with_map(cub(grid)).run("check a.cub").exits(1).says("Try it");
        assert!(!run.stderr.contains("Seal it"), "{run:?}");
    }
    Scratch::with_map(cub("111111\n1N0 01\n100D01\n111111")).run("check a.cub").says("Seal it");
}

#[test]
fn suggested_commands_keep_the_flags() {
    let scratch = Scratch::with_map(cub("1111111\n1N02001\n1111111"));
    let run = scratch.run("check --strict --allow crlf a.cub").exits(1);
    assert_eq!(suggested(&run, "See it:"), "--inspect --strict --allow crlf a.cub");

    scratch.write("a.cub", cub("1111111\n1N0K001\n1000000\n1111111"));
    let run = scratch.run("check a.cub --legend K=sprite").exits(1);
    assert_eq!(suggested(&run, "Seal it:"), "fix --legend K=sprite a.cub");
}

#[test]
fn what_the_user_typed_is_quoted_for_the_shell() {
    let scratch = Scratch::new();
    scratch.write("-a;b.cub", cub("11111\n1N$00\n11111"));
    let run = scratch.run("check --legend $=sprite -- -a;b.cub").exits(1);
    run.says("cub3d fix --legend '$=sprite' './-a;b.cub'");
}

#[test]
fn the_summary_says_when_strict_would_fail() {
    let scratch = Scratch::new();
    let texts = [
        cub(ROOM),
        cub("111\n1N1\n11"),
        cub("1111\n1N21\n1111"),
        cub("11101\n1N111\n11111"),
        cub(ROOM).replace('\n', "\r\n"),
        cub(ROOM).replace("NO", "no"),
        cub(ROOM).replacen("w.xpm", "@walls/brick", 1),
        format!("R 640 480\n{}", cub(ROOM)),
        format!("OWN thing\n{}", cub(ROOM)),
    ];
    for text in &texts {
        scratch.write("a.cub", text);
        let remarks = scratch.run("check a.cub").exits(0).stdout.contains("--strict would fail");
        scratch.run("check --strict a.cub").exits(remarks.into());
    }
    scratch.write("b.cub", cub(ROOM).replacen("w.xpm", "w.xpm 2", 1));
    assert!(scratch.run("check --guess b.cub").stdout.contains("--strict would fail"));
    scratch.write("b.cub", &texts[0]);
    let totals = scratch.run("check .").exits(0).stdout;
    assert!(totals.ends_with("--strict would fail 1 of those that are ok\n"), "{totals}");
}

#[test]
fn a_character_gets_the_advice_that_suits_it() {
    for (grid, advice) in [
        ("111111\n10O001\n10N001\n111111", "write the digit 0"),
        ("11l11\n10N01\n11111", "write the digit 1"),
        ("11111\n10n01\n11111", "write `N`"),
        ("11111\n10Z01\n10N01\n11111", "--legend 'Z=sprite'"),
        ("11Z11\n10N01\n11111", "--legend 'Z=wall'"),
    ] {
        Scratch::with_map(cub(grid)).run("check a.cub").exits(1).says(advice);
    }
}

#[test]
fn a_misspelt_name_gets_the_nearest() {
    for (line, meant) in [
        ("DEF x wall=@walls/brik", "@walls/brick"),
        ("DEF x wall=@brick", "@walls/brick"),
        ("DEF x sprit=w.xpm", "`sprite=`"),
        ("AMBEINT 1,2,3", "`AMBIENT`"),
        ("N0 w.xpm", "`NO`"),
    ] {
        Scratch::with_map(format!("{line}\n{}", cub(ROOM))).run("check a.cub").says(meant);
    }
    let scratch = Scratch::with_map(cub(ROOM));
    scratch.run("check a.cub --legend K=spirte").exits(2).says("did you mean `sprite`?");
    scratch.run("convert @walls/brik -o a.png").exits(1).says("@walls/brick");
}

#[test]
fn warnings_that_say_the_same_are_cut_short_but_not_in_json() {
    let rows = "11111\n11110\n".repeat(10);
    let scratch = Scratch::with_map(cub(&format!("11111\n1N001\n{rows}11111")));
    let run = scratch.run("check a.cub").exits(0).says("and 7 more like this");
    assert_eq!(run.stderr.matches("warning[").count(), 3);
    assert_eq!(scratch.run("check --json a.cub").faults().len(), 10);
}
