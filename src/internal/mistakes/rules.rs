//! The rules as a program implements them. The default is the correct rules.

use crate::{Game, Heading, Side, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rules {
    pub start_unmarked: bool,
    pub meal_unmarked: bool,
    /// Harmless alone. This order matters only if the head may enter the tail's cell.
    pub marks_head_before_clearing_tail: bool,
    pub ignores_body: bool,
    /// How far down and right of (1,1) the snake starts.
    pub start_shift: i32,
    pub first_heading: Option<Heading>,
    /// For turns to one side, the new heading from each old heading.
    pub turn_table: Option<(Side, [Heading; 4])>,
    pub tail: Tail,
    pub eaten_apple: EatenApple,
    pub ignores_apples_after_turns: bool,
    pub transposes_apples: bool,
    pub apple_shift: AppleShift,
    pub reads_durations: bool,
    pub first_turn_only: bool,
    pub swaps_turns: bool,
    pub timing: Timing,
    pub heading_index: Option<HeadingIndex>,
    /// How far out of place the walls at row and column 0, and those at N + 1, are. Outward is
    /// positive.
    pub wall_shift: (i32, i32),
    pub answer_shift: i64,
    pub cap: Option<(Cap, GivingUp)>,
    /// How many seconds the program plays after the last turn, and how it then stops.
    pub stop_after_turns: Option<(u64, GivingUp)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tail {
    #[default]
    Follows,
    /// Leaves before the test for a collision, unless the head's new cell has an apple.
    LeavesFirst,
    /// Is left out of that test, apple or not. This differs only if an eaten apple stays under the tail.
    IsSkipped,
    NeverMoves,
    /// Goes to the first neighbour, in this order, that is marked as body.
    ByNeighbour([Heading; 4]),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum EatenApple {
    #[default]
    Goes,
    /// The apple and the body share one grid, so the tail erases the apple.
    GoesWithTail,
    Stays,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AppleShift {
    pub by: i32,
    pub crashes_off_board: bool,
    /// Whether an apple that lands on (1,1) survives the snake being put there.
    pub keeps_start: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Timing {
    #[default]
    Exact,
    Early(TurnAtOne),
    Late,
}

/// What a program that turns a second early does with X = 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnAtOne {
    BeforeFirstMove,
    Skipped,
    BlocksTheRest,
}

/// The heading as an index into a clockwise array, which a left turn lowers without a check.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeadingIndex {
    pub start: i32,
    /// Whether −1 to −4 are valid indices, as in Python. Otherwise a negative index is undefined.
    pub wraps: bool,
    /// Whether a right turn uses Python's modulo 4, which makes a negative index valid again.
    pub right_turn_wraps: bool,
}

/// A fixed limit on the number of seconds that a program plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cap {
    /// The cap is this power of N, or 100 if `None`.
    pub power: Option<u32>,
    pub plus: i64,
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    WholeGame,
    AfterTurns,
    /// The cap is tested with `==`, so a game whose turns go past the cap is not stopped.
    AfterTurnsIfMet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GivingUp {
    PrintsClock,
    PrintsNextSecond,
    PrintsZero,
    PrintsNothing,
    Crashes,
}

impl Rules {
    /// The turns as the program makes them.
    pub fn turns(&self, game: &Game) -> Vec<Turn> {
        let kept = if self.first_turn_only { 1 } else { usize::MAX };
        let mut elapsed = 0_u64;
        let mut turns = Vec::with_capacity(game.turns().len());
        for turn in game.turns().iter().take(kept) {
            elapsed = if self.reads_durations {
                elapsed.saturating_add(turn.second())
            } else {
                turn.second()
            };
            let second = match (self.timing, elapsed) {
                (Timing::Exact, _) => elapsed,
                (Timing::Late, _) => elapsed.saturating_add(1),
                (Timing::Early(TurnAtOne::BlocksTheRest), ..=1) => u64::MAX,
                (Timing::Early(TurnAtOne::Skipped), 1) | (Timing::Early(_), 0) => continue,
                (Timing::Early(_), _) => elapsed - 1,
            };
            let is_left = (turn.side() == Side::Left) != self.swaps_turns;
            let side = if is_left { Side::Left } else { Side::Right };
            turns.push(Turn::new(second, side));
        }
        turns
    }
}

impl Cap {
    pub fn stops(self, board: u32, second: u64, turns_are_over: bool) -> bool {
        let base = self.power.map_or(100, |power| u64::from(board).pow(power));
        let cap = base.saturating_add_signed(self.plus);
        match self.scope {
            Scope::WholeGame => second >= cap,
            Scope::AfterTurns => turns_are_over && second >= cap,
            Scope::AfterTurnsIfMet => turns_are_over && second == cap,
        }
    }
}
