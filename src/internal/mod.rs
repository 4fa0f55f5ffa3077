//! What baem's own front ends share. It is not part of the public API, and may change in any
//! release.
//!
//! Nothing here uses a process, a thread, a file, a clock or a global, so it runs in a browser too.
//! Start reading at `judge`.

pub mod build;
pub mod cases;
pub mod contest;
pub mod debug_prints;
pub mod diagnose;
pub mod findings;
pub mod instrument;
pub mod judge;
pub mod mistakes;
pub mod plan;
pub mod point;
pub mod render;
pub mod repair;
pub mod report;
pub mod run;
pub mod runner;
pub mod source;
pub mod text;
pub mod trace;
pub mod view;
