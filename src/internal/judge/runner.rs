//! The seam between the reasoning and whatever builds programs.

use super::{Filtered, Prefilter};
use crate::internal::contest::Limits;
use crate::internal::diagnose::Program;
use crate::internal::source::Source;

/// Makes programs of a source.
pub trait Runner {
    type Error;
    type Program: Program<Error = Self::Error>;

    /// The path at which its programs can open their standard output, if there is one.
    const STANDARD_OUTPUT: Option<&'static str>;

    /// Whether its programs cannot reach the user's files, other processes or the network at all.
    const IS_SANDBOXED: bool = false;

    /// As the online judge would.
    fn build(
        &mut self,
        source: &Source,
    ) -> impl Future<Output = Result<Build<Self::Program>, Self::Error>>;

    /// With whatever checks there are for undefined behaviour. `None` if there are none.
    fn build_sanitized(
        &mut self,
        source: &Source,
        on_fault: OnFault,
    ) -> impl Future<Output = Result<Option<Self::Program>, Self::Error>>;

    /// Looks for the first variant that passes, by the quickest means. It need not be exact.
    fn screen(
        &mut self,
        prefilter: &Prefilter,
    ) -> impl Future<Output = Result<Filtered, Self::Error>>;

    /// A file, by its path from the source's folder.
    fn neighbour(&self, path: &str) -> Option<Vec<u8>>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnFault {
    Stop,
    /// It reports each fault and goes on. That leaves out the C++ library's assertions, which abort.
    Continue,
}

pub enum Build<Program> {
    /// With the compiler's warnings.
    Done(Program, String),
    /// With the compiler's message.
    Failed(String),
    /// The compiler was stopped at these limits.
    Overran(Limits),
}
