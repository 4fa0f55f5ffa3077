//! Three ways to find how a game ends, behind one interface.

mod deque;
mod grid;
mod leap;
mod links;
mod path;
mod timeline;

pub use grid::OutOfReach;
use path::Path;
pub use timeline::{Segment, State, Timeline};

use crate::game::{Game, Outcome};

/// Says how a game ends, by the fastest method for it. Costs O((K + L) log(K + L)) at most.
///
/// ```
/// // A board of 10^18 cells and a game of 2·10^9 seconds.
/// let game = "1000000000  0  1  999999999 D".parse()?;
/// assert_eq!(baem::solve(&game).second, 1_999_999_999);
/// # Ok::<(), baem::read::ReadError>(())
/// ```
pub fn solve(game: &Game) -> Outcome {
    let path = Path::new(game);
    if stepping_is_faster(game, &path)
        && let Ok(outcome) = links::solve(game)
    {
        return outcome;
    }
    leap::solve(game, &path)
}

/// A leg in `leap` costs at least four steps, and a step costs as much as clearing 64 cells.
fn stepping_is_faster(game: &Game, path: &Path) -> bool {
    let cells = u64::from(game.board()).pow(2);
    game.board() <= 4096 && path.wall_second() + cells / 64 <= 4 * path.len() as u64
}

/// A method of solving. All give the same [`Outcome`].
///
/// ```
/// use baem::Engine;
///
/// let game = "6  3  3 4  2 5  5 3  3  3 D  15 L  17 D".parse()?;
/// assert_eq!(Engine::Links.solve(&game)?, Engine::Leap.solve(&game)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Whichever is fastest for the game, as [`solve`] does.
    #[default]
    Auto,
    /// Steps on a grid where each body cell points toward the head. O(N² + seconds).
    Links,
    /// Steps on a grid, with the body in a double-ended queue. O(N² + seconds).
    Deque,
    /// Works on whole straight runs. O((K + L) log(K + L)), whatever N and the answer are.
    Leap,
}

impl Engine {
    /// Says how the game ends.
    ///
    /// # Errors
    ///
    /// `Links` and `Deque` refuse a game that is too large to step through; the others never fail.
    pub fn solve(self, game: &Game) -> Result<Outcome, OutOfReach> {
        match self {
            Self::Auto => Ok(solve(game)),
            Self::Links => grid::check_reach(game).and_then(|()| links::solve(game)),
            Self::Deque => grid::check_reach(game).and_then(|()| deque::solve(game)),
            Self::Leap => Ok(leap::solve(game, &Path::new(game))),
        }
    }
}
