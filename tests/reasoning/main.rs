//! The judge's reasoning, against stand-ins for programs and compilers. No process is started.

mod designed_set;
mod edits;
mod findings;
mod html;
mod inquiry;
mod learner;
mod mending;
mod mistakes_page;
mod naming;
mod new_faults;
mod other_systems;
mod own_snake;
mod repairs;
mod safety;
mod sources;
mod stand_in;
mod submission;
mod trust;
mod write_up;
