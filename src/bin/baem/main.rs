//! The `baem` command. `docs/design.md` has a map of the code.

mod cli;
mod failure;
mod interrupt;
mod os;
mod progress;
mod runner;
mod terminal;

fn main() -> std::process::ExitCode {
    let status = cli::run(os::arguments().collect());
    interrupt::obey();
    status.into()
}
