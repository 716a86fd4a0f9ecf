//! A first-person raycasting game and map checker.
//!
//! The library does three things: [`check`] a map, [`Map::load`] it, and draw a frame of it with a
//! [`Renderer`].
//!
//! ```
//! use cub3d::{Look, Map, Options, Renderer};
//!
//! let faults = cub3d::check("maps/broken/Engel.cub", &Options::default());
//! assert_eq!((faults[0].code(), faults[0].line(), faults[0].column()), ("map-open", Some(22), Some(11)));
//!
//! let map = Map::load("maps/Engel.cub", &Options::default())?;
//! let mut renderer = Renderer::new(&map, Look::Flat);
//! let mut viewpoint = map.start();
//! viewpoint.heading = 180.0;
//! let mut pixels = vec![0; 320 * 200];
//! renderer.draw(&viewpoint, 320, &mut pixels)?;
//! assert_eq!(pixels[160], 0xe1_1e_00, "the top row shows the ceiling, 225,30,0");
//! # Ok::<(), cub3d::Error>(())
//! ```
//!
//! The `internals` feature opens the other modules to this crate's own tests and benchmarks. What it
//! exposes may change in any release.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
// The web page has no use for what only the commands need.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// Only these may touch the disk or the clock, in the ways that `.clippy.toml` lists.
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
#[cfg(not(target_family = "wasm"))]
mod api;
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
#[cfg(not(target_family = "wasm"))]
mod cli;
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
#[cfg(not(target_family = "wasm"))]
mod disk;
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod frontend;

mod diagnostic;
mod edit;
mod export;
mod files;
mod formats;
mod game;
mod generate;
mod host;
mod play;
mod random;
mod render;
mod sound;
mod text;
mod texture;
mod world;

#[cfg(not(target_family = "wasm"))]
pub use api::{Error, Map, Renderer, Viewpoint, check};
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main;
pub use diagnostic::{Diagnostic, Severity};
pub use formats::Options;
pub use render::Look;

/// The crate's private modules. No stability is promised.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident),*) => {$(
            pub mod $module {
                pub use crate::$module::*;
            }
        )*};
    }
    open!(
        diagnostic, disk, edit, export, files, formats, frontend, game, generate, host, play,
        render, sound, texture, world
    );
}
