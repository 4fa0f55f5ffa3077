//! The `baem` command. `docs/design.md` has a map of the code.

mod cases;
mod cli;
mod contest;
mod failure;
mod mistakes;
mod os;
mod point;
mod text;

fn main() -> std::process::ExitCode {
    cli::run(std::env::args_os().collect()).into()
}
