//! FOnline maps.

mod checks;
mod light;
mod links;
mod reading;
mod sketch;
mod travel;
mod walking;
