//! `plan`, and the page that `check --report` writes.

use crate::support::{HALL, Scratch, cub};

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

#[test]
fn a_plan_of_any_size_can_be_drawn() {
    let scratch = Scratch::with_map(cub(HALL));
    for size in ["1x1", "3x700", "700x3", "64x64"] {
        scratch.run(&format!("plan a.cub -o p.png --size {size}")).exits(0);
    }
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
