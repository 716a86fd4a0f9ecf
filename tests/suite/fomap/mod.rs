//! FOnline maps.

mod checks;
mod light;
mod reading;
mod sketch;
mod walking;
