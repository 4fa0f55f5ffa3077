//! The command, run as a user runs it.

mod browser;
mod class;
mod export;
mod korean;

mod reading;
mod report_page;
mod solve;
mod support;
mod verdicts;
mod views;

// These need a shell, signals or a pseudo-terminal.
#[cfg(unix)]
mod fixes;
#[cfg(unix)]
mod hosts;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod own_snake;
#[cfg(unix)]
mod pitfalls;
#[cfg(unix)]
mod terminal;
