//! Every test that needs no display, in one binary so that it is linked once.

mod battle_checks;
mod battle_play;
mod bonus;
mod check;
mod closure;
mod codes;
mod convert;
mod doors;
mod exits;
mod fix;
mod geometry;
mod info;
mod inspect;
mod kernels;
mod links;
mod motion;
mod plans;
mod policy;
mod raycaster_faults;
mod reload;
mod scenes;
mod segments;
mod shipped_maps;
mod sight;
mod support;
mod workshop;
