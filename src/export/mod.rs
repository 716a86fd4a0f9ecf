//! What the program writes: mended maps and the report. Nothing here touches the disk.

pub mod fix;
pub mod report;
