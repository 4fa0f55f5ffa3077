//! The judge's reasoning, against stand-ins for programs and compilers. No process is started.

mod designed_set;
mod findings;
mod inquiry;
mod learner;
mod mistakes_page;
mod naming;
mod repairs;
mod sources;
mod stand_in;
mod submission;
mod trust;
mod write_up;
