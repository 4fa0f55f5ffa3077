//! The `baem` command. `docs/design.md` has a map of the code.

mod cases;
mod cli;
mod contest;
mod failure;
mod interrupt;
mod judge;
mod mistakes;
mod os;
mod point;
mod text;
mod view;

fn main() -> std::process::ExitCode {
    let status = cli::run(std::env::args_os().collect());
    interrupt::obey();
    status.into()
}
