//! Every test that needs no display, in one binary so that it is linked once.

mod check;
mod closure;
mod codes;
mod convert;
mod exits;
mod geometry;
mod info;
mod kernels;
mod motion;
mod policy;
mod raycaster_faults;
mod shipped_maps;
mod support;
