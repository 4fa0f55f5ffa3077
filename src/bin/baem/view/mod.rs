//! Shows a game: as text, in a terminal, as a picture and as a page.
//!
//! A [`Scene`] holds the right game and perhaps a mistaken one. Each is a `Story`, which gives the
//! `Frame` for any second, and the views draw nothing but frames.

mod glyphs;
pub mod lines;
pub mod page;
mod recording;
mod scene;
mod story;
pub mod svg;
pub mod terminal;
pub mod text_board;
mod window;

pub use recording::{MAX_BOARD as MAX_STEPPED_BOARD, MAX_SECONDS as MAX_STEPPED_SECONDS};
pub use scene::Scene;

/// The most apples and turns, together, that a page or a picture will hold.
pub const MAX_DRAWN: usize = 100_000;

/// The colours and strokes of a board, for the picture and the page alike.
const BOARD_STYLE: &str = include_str!("board.css");

/// Text that stays text in HTML and XML.
fn escape(text: &str) -> String {
    let allowed = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    allowed
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
