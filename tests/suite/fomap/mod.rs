//! FOnline maps.

mod checks;
mod light;
mod links;
mod looks;
mod reading;
mod sketch;
mod travel;
mod walking;
