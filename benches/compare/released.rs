//! This program against an earlier one, named by `CUB3D_RELEASED`. Each runs its own `bench` command,
//! and checks the FOnline game whose folder of maps is `CUB3D_GAME`.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use crate::measure;

/// The two take turns, and the best round of each counts.
const ROUNDS: u32 = 12;

fn median_frame(program: &OsStr, map: &Path, look: &str) -> f64 {
    let flags =
        ["--json", "--size", "1920x1080", "--threads", "2", "--frames", "120", "--look", look];
    let output = Command::new(program).arg("bench").arg(map).args(flags).output();
    let result: serde_json::Value =
        serde_json::from_slice(&output.expect("the program starts").stdout)
            .expect("it prints JSON");
    result["median_ms"].as_f64().expect("it gives a median")
}

fn seconds_to_check(program: &OsStr, folder: &OsStr) -> f64 {
    let check = || Command::new(program).args(["check", "--json"]).arg(folder).output();
    measure::milliseconds(|| check().expect("the program starts")) / 1000.0
}

pub fn run() {
    let Some(released) = std::env::var_os("CUB3D_RELEASED") else {
        return println!("  skipped: CUB3D_RELEASED names no earlier cub3d");
    };
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let rich = folder.path().join("rich.cub");
    std::fs::write(&rich, measure::rich_engel()).expect("it can be written to");
    let programs = [OsStr::new(env!("CARGO_BIN_EXE_cub3d")), &released];
    for (name, map, look) in
        [("Engel, flat", Path::new("maps/Engel.cub"), "flat"), ("rich scene", &rich, "lit")]
    {
        let [now, then] = (0..ROUNDS).fold([f64::MAX; 2], |best, _| {
            [0, 1].map(|index| best[index].min(median_frame(programs[index], map, look)))
        });
        println!(
            "  {name:16} {now:5.2} ms, against {then:5.2} ms {:7.2}x   target: at most 1.1",
            now / then
        );
    }
    if let Some(game) = std::env::var_os("CUB3D_GAME") {
        let [now, then] = (0..3).fold([f64::MAX; 2], |best, _| {
            [0, 1].map(|index| best[index].min(seconds_to_check(programs[index], &game)))
        });
        let (name, ratio) = ("a whole game", now / then);
        println!(
            "  {name:16} {now:5.2} s,  against {then:5.2} s  {ratio:7.2}x   target: at most 1.5"
        );
    }
}
