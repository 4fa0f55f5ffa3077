//! The command, run as a user runs it.

mod browser;
mod class;
mod editor;
mod export;
mod faults;
mod fixes;
mod handouts;
mod korean;
mod languages;
mod notebooks;
mod reading;
mod report_page;
mod safety;
mod same_verdict;
mod solve;
mod support;
mod suspects;
mod systems;
mod verdicts;
mod views;
#[cfg(windows)]
mod windows;

// These need a shell, signals or a pseudo-terminal.
#[cfg(unix)]
mod hosts;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod old_and_new;
#[cfg(unix)]
mod own_snake;
#[cfg(unix)]
mod pitfalls;
#[cfg(unix)]
mod stand_ins;
#[cfg(unix)]
mod terminal;
