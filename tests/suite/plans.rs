//! `plan`, and the page that `check --report` writes.

use cub3d::Severity;
use cub3d::internals::render::plan::{BACKGROUND, severity_colour};
use cub3d::internals::texture::Picture;

use crate::support::{HALL, Scratch, cub, project};

#[test]
fn a_plan_is_written_for_any_grid_and_the_exit_code_gives_the_verdict() {
    let open = HALL.replacen("1111111", "1110111", 1);
    let plans =
        [(HALL, "", 0), (&open, "", 1), (&open, "--inspect", 0)].map(|(grid, flag, code)| {
            let scratch = Scratch::with_map(cub(grid));
            scratch.run(&format!("plan a.cub -o p.png --size 500x400 {flag}")).exits(code);
            scratch.picture("p.png")
        });
    assert_eq!((plans[0].width(), plans[0].height()), (500, 400));
    assert!(plans[0] != plans[1] && plans[1] == plans[2]);
}

#[test]
fn no_plan_is_written_without_a_grid() {
    let scratch = Scratch::with_map(cub(""));
    scratch.run("plan a.cub -o p.png --inspect").exits(1).says("no-map");
    assert!(!scratch.path("p.png").exists());
}

fn count(picture: &Picture, rgb: u32) -> usize {
    picture.pixels().iter().filter(|&&pixel| pixel & 0xff_ff_ff == rgb).count()
}

#[test]
fn a_plan_has_the_size_that_is_asked_for_however_small() {
    let scratch = Scratch::with_map(cub(HALL));
    for (width, height) in [(1, 1), (3, 700), (700, 3), (64, 64)] {
        scratch.run(&format!("plan a.cub -o p.png --size {width}x{height}")).exits(0);
        let plan = scratch.picture("p.png");
        assert_eq!((plan.width(), plan.height()), (width, height));
        assert!(count(&plan, BACKGROUND) > 0, "{width} x {height} was not drawn");
    }
}

#[test]
fn a_plan_shows_floor_and_wall_in_proportion_and_marks_only_a_real_leak() {
    let (floor, wall, error) = (0xec_e4_cf, 0x46_50_6b, severity_colour(Severity::Error));
    let [closed, open] = [HALL, &HALL.replacen("1111111", "1110111", 1)].map(|grid| {
        let scratch = Scratch::with_map(cub(grid));
        scratch.run("plan a.cub -o p.png --inspect").exits(0);
        scratch.picture("p.png")
    });
    let ratio = count(&closed, floor) as f64 / count(&closed, wall) as f64;
    assert!((ratio - 25.0 / 24.0).abs() < 0.05, "{ratio}");
    assert!(count(&closed, error) == 0 && count(&open, error) > 300);
}

fn failing_report(scratch: &Scratch) -> String {
    scratch.run("check . --report r.html").exits(1);
    String::from_utf8(scratch.read("r.html")).unwrap()
}

#[test]
fn the_report_holds_its_own_pictures_and_lists_failures_first() {
    let scratch = Scratch::with_map(cub(HALL));
    scratch.write("b.cub", cub("101\n1N1\n111"));
    let page = failing_report(&scratch);
    assert!(page.contains("2 maps: 1 ok, 1 failed") && page.contains("Map is not closed"));
    assert!(page.find("b.cub").unwrap() < page.find("a.cub").unwrap());
    assert_eq!([page.matches("src=").count(), page.matches("src=\"data:").count()], [4, 4]);
    assert_eq!(page.matches("href=").count(), page.matches("href=\"#").count());
}

#[test]
fn text_from_the_files_stays_text_in_the_report() {
    let scratch = Scratch::new();
    scratch.write("a&lt;b.cub", format!("</pre><marquee>\n{}", cub("111\n1<1\n111")));
    let page = failing_report(&scratch);
    assert!(page.contains("&lt;/pre&gt;&lt;marquee&gt;") && !page.contains("<marquee"));
    assert!(page.contains("a&amp;lt;b.cub") && !page.contains("1<1"));
}

#[test]
fn a_long_fault_wraps_and_stays_out_of_the_margin() {
    let scratch =
        Scratch::with_map(cub(HALL).replacen("w.xpm", &format!("{}.xpm", "long".repeat(9)), 1));
    scratch.run("plan a.cub -o p.png --size 400x500").exits(1);
    let plan = scratch.picture("p.png");
    assert!((250..500).all(|y| (390..400).all(|x| plan.get(x, y) & 0xff_ff_ff == BACKGROUND)));
}

#[test]
fn a_report_on_many_maps_takes_little_for_each() {
    let scratch = Scratch::with_map(cub(HALL));
    scratch.write("engel.cub", std::fs::read(project("maps/Engel.cub")).unwrap());
    (0..99).for_each(|number| _ = scratch.write(&format!("{number}.cub"), ""));
    let page = failing_report(&scratch);
    let engel = page.split("<section").skip(1).find(|it| it.contains("engel.cub")).unwrap();
    assert!((10_000..40_000).contains(&engel.len()), "{}", engel.len());
}
