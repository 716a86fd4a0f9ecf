//! The maps in `maps/` are what their names say.

use crate::support::{Run, project, run_in};

fn check(arguments: &str) -> Run {
    run_in(&project(""), &format!("check --json {arguments}"))
}

#[test]
fn the_classic_maps_pass_the_classic_rules() {
    check("--strict maps/Engel.cub maps/room.cub").exits(0);
}

#[test]
fn engel_as_published_leaks() {
    let mut faults = check("maps/broken/Engel.cub").exits(1).faults();
    faults.retain(|fault| !fault.starts_with("note"));
    assert_eq!(faults, ["error map-open 22:11", "warning map-open-unreachable 22:31"]);
}

#[test]
fn each_broken_map_has_only_the_fault_that_it_is_named_for() {
    let mut checked = 0;
    for entry in project("maps/broken").read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let Some((code, "cub" | "txt")) = name.split_once('.').filter(|_| name != "Engel.cub")
        else {
            continue;
        };
        for flags in ["", "--strict"] {
            let faults = check(&format!("maps/broken/{name} {flags}")).exits(1).faults();
            let codes: Vec<_> = faults.iter().filter_map(|fault| fault.split(' ').nth(1)).collect();
            assert_eq!(codes, [code], "{name} {flags}");
        }
        checked += 1;
    }
    assert!(checked >= 15, "only {checked} maps were found");
}

#[test]
fn dry_wells_is_clean() {
    let faults = check("--strict maps/dry_wells/maps/Dry_Wells.fomap").exits(0).faults();
    assert!(faults.is_empty(), "{faults:?}");
}
