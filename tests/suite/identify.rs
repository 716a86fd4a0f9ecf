//! What is under the crosshair, in the terms of each format.
