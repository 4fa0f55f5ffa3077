//! baem's reasoning as WebAssembly. The page calls `judging` and `games`, and they reach the user's
//! program through `host`.

mod caveats;
mod flags;
mod games;
mod host;
mod judging;
mod program;
mod runner;
