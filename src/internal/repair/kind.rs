//! The kinds of edit: how readily a teacher would make each, and what each is known to cure.

use crate::internal::findings::Fault;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A cure for a slip that is wrong wherever it stands.
    Idiom,
    Return,
    Unbound,
    DropCap,
    RaiseCap,
    Enlarge,
    MarkStart,
    Guard,
    Wrap,
    Comparison,
    Brackets,
    Conversion,
    Method,
    Letter,
    Exchange,
    Table,
    OffByOne,
    Operator,
    Name,
    Move,
    /// A statement or a test that the rules need, made from one that the program has.
    Supply,
    Elapsed,
    Delete,
}

impl Kind {
    pub fn cost(self) -> i32 {
        match self {
            Self::Idiom | Self::Return => 0,
            Self::Unbound => 10,
            Self::DropCap | Self::Brackets => 15,
            Self::RaiseCap | Self::Enlarge | Self::Guard | Self::Wrap => 25,
            Self::Comparison | Self::Method | Self::Letter | Self::Conversion => 30,
            Self::Exchange | Self::Table | Self::Supply => 35,
            Self::OffByOne | Self::Operator | Self::Name => 40,
            Self::Move | Self::Elapsed | Self::MarkStart => 50,
            Self::Delete => 60,
        }
    }

    /// By a mistake's id.
    pub fn curing_mistake(id: &str) -> &'static [Self] {
        match id {
            "start-not-solid" => &[Self::MarkStart, Self::Brackets],
            "step-cap" => &[Self::Unbound, Self::DropCap, Self::RaiseCap],
            "time-as-duration" => &[Self::Elapsed],
            "first-turn-only" => &[Self::Name, Self::Supply],
            "turn-early" | "turn-late" => &[Self::Move, Self::OffByOne, Self::Comparison],
            "apple-stays" | "meal-not-solid" | "never-shrinks" => &[Self::Supply, Self::Move],
            "stops-after-last-turn" => &[Self::Unbound, Self::Guard, Self::Supply, Self::DropCap],
            "tail-first" => &[Self::Move, Self::Comparison],
            "left-turn-negative" => &[Self::Wrap],
            "apple-transposed" => &[Self::Exchange],
            "no-body-collision" => &[Self::Supply, Self::Brackets],
            "turns-swapped" => &[Self::Letter, Self::Table],
            "board-too-big" | "board-too-small" => &[Self::Comparison, Self::OffByOne],
            "apple-off-by-one" | "answer-one-low" | "answer-one-high" => &[Self::OffByOne],
            _ => &[],
        }
    }

    pub fn curing_fault(fault: Fault) -> &'static [Self] {
        match fault {
            Fault::OutOfBounds => &[Self::Guard, Self::Enlarge, Self::Wrap, Self::Comparison],
            Fault::EmptyContainer | Fault::NoValue => &[Self::Guard, Self::Conversion],
            Fault::MissingReturn => &[Self::Return],
            Fault::UnknownName => &[Self::Name],
            Fault::WrongType | Fault::NotANumber | Fault::MissingKey => &[Self::Conversion],
            _ => &[],
        }
    }
}
