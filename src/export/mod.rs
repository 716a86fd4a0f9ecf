//! What the program writes: mended and converted maps, and the report. Nothing here touches the disk.

pub mod classic;
pub mod fix;
pub mod report;
pub mod rows;
