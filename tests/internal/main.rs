//! The judge's core, against stand-ins for programs and compilers. No process is started.

mod class;
mod designed_set;
mod diagnose;
mod edits;
mod findings;
mod html;
mod instrument;
mod learner;
mod mistakes_page;
mod naming;
mod new_faults;
mod notebooks;
mod other_systems;
mod own_snake;
mod pipeline;
mod render;
mod safety;
mod search;
mod several_faults;
mod sources;
mod stand_in;
mod trust;
mod workarounds;
