//! Known mistakes, each modelled as one change to the rules and played by one shared stepper.

mod catalogue;
mod lookalikes;
mod rules;
mod stepper;

pub use catalogue::{CATALOGUE, EXTRA_OUTPUT, Mistake};
pub use lookalikes::lookalikes;
pub use rules::Rules;
pub use stepper::{Ending, Output, Stepper, predict};
