//! What baem's own front ends share. It is no part of the public promise, and may change in any
//! release.
//!
//! Nothing here uses a process, a thread, a file, a clock or a global, so it runs in a browser too.

pub mod cases;
pub mod contest;
pub mod diagnose;
pub mod findings;
pub mod judge;
pub mod mistakes;
pub mod point;
pub mod progress;
pub mod render;
pub mod repair;
pub mod safety;
pub mod source;
pub mod text;
pub mod trace;
pub mod view;
