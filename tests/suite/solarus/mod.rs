//! Solarus dungeons, from the file to the victory.

mod checks;
mod enemies;
mod fights;
mod furniture;
mod layout;
mod quests;
mod saves;
mod sketches;
mod warnings;
