//! Shows a game: as text, as a picture and as a page.
//!
//! A [`Scene`] holds the correct game and perhaps a wrong game. Each is a `Story`, which gives the
//! `Frame` for any second. The text and the picture are drawn from frames. The page is sent whole
//! stories, and its script makes the frames.

pub mod divergence;
mod figures;
pub mod glyphs;
mod legend;
pub mod markup;
pub mod one_line;
pub mod page;
mod recording;
mod scene;
pub mod story;
pub mod svg;
pub mod text_board;
pub mod window;

pub use recording::{MAX_BOARD as MAX_STEPPED_BOARD, MAX_SECONDS as MAX_STEPPED_SECONDS};
pub use scene::Scene;
pub use story::describe_output;

/// The most apples and turns, together, that a page or a picture will hold.
pub const MAX_DRAWN: usize = 100_000;
