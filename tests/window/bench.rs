//! `cub3d bench --window`.

use serde_json::Value;

use crate::desktop::{Desktop, NO_SHARED_MEMORY};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_benchmark_names_its_presenter_and_reports_both_rates() {
    for (flags, presenter) in [(&[][..], "shared memory"), (NO_SHARED_MEMORY, "minifb")] {
        let arguments = "bench --window --json --frames 5 --size 320x200";
        let output = Desktop::start(flags).output(env!("CARGO_BIN_EXE_cub3d"), arguments);
        let report: Value = serde_json::from_slice(&output.expect("it succeeds")).unwrap();
        assert_eq!(report["presenter"], presenter);
        assert_eq!([&report["width"], &report["height"], &report["frames"]], [320, 200, 5]);
        for rate in ["fps", "plain_fps"] {
            assert!(report[rate].as_f64().is_some_and(|rate| rate > 0.0), "{report}");
        }
    }
}
