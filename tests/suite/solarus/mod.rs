//! Solarus dungeons, from the file to the victory.

mod checks;
mod fights;
mod layout;
mod quests;
mod saves;
mod sketches;
