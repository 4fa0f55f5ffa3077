//! baem's core as WebAssembly. The page calls `judging` and `games`, which reach the user's program
//! through `host`.

mod caveats;
mod flags;
mod games;
mod host;
mod judging;
mod program;
mod runner;
