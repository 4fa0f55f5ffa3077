//! The seam between the reasoning and whatever builds programs.

use crate::Game;
use crate::internal::contest::Limits;
use crate::internal::inquiry::Subject;
use crate::internal::source::Source;

/// Makes subjects of a source.
pub trait Builder {
    type Error;
    type Program: Subject<Error = Self::Error>;

    /// The path at which its programs can open their standard output, if there is one.
    const STANDARD_OUTPUT: Option<&'static str>;

    /// As the online judge would.
    fn build(
        &mut self,
        source: &Source,
    ) -> impl Future<Output = Result<Build<Self::Program>, Self::Error>>;

    /// With whatever checks there are for undefined behaviour. `None` if there are none.
    fn build_checked(
        &mut self,
        source: &Source,
    ) -> impl Future<Output = Result<Option<Self::Program>, Self::Error>>;

    /// Looks for the first draft that passes, by the quickest means. It need not be exact.
    fn screen(
        &mut self,
        screening: &Screening,
    ) -> impl Future<Output = Result<Screened, Self::Error>>;

    /// A file, by its path from the source's folder.
    fn neighbour(&self, path: &str) -> Option<Vec<u8>>;
}

pub enum Build<Program> {
    /// With the compiler's warnings.
    Done(Program, String),
    /// With the compiler's message.
    Failed(String),
    /// The compiler was stopped at these limits.
    Overran(Limits),
}

pub struct Screening<'a> {
    /// It builds, and fails the first game. Each draft is this with another text.
    pub base: &'a Source,
    /// How many there are.
    pub drafts: usize,
    pub text_of: &'a (dyn Fn(usize) -> String + Sync),
    /// Games on which a right program takes next to no time. Nearly every draft fails the first.
    pub brief_games: &'a [Game],
    pub other_games: &'a [Game],
    pub limits: Limits,
    pub is_late: &'a (dyn Fn() -> bool + Sync),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screened {
    Passed(usize),
    NonePassed,
    /// The base passes too, as its fault shows only in the online judge's build.
    Blind,
}
