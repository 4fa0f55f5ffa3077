//! Whole-process timings, each as a ratio to a baseline from the same run. `docs/benchmark.md` has
//! the method. Usage: `cargo bench [-- --baseline SOLVER]`.

#[cfg(unix)]
mod class;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod measure;
#[cfg(unix)]
mod tables;

#[cfg(unix)]
fn main() {
    let baseline = std::env::args()
        .skip_while(|word| word != "--baseline")
        .nth(1);
    let folder = tempfile::tempdir().expect("a temporary folder");
    tables::shapes(folder.path());
    tables::largest(folder.path());
    match baseline {
        Some(solver) => tables::against(&solver, folder.path()),
        None => println!(
            "\nAdd `-- --baseline SOLVER` to compare with a program that reads a game on standard input."
        ),
    }
    judge::languages(folder.path());
    judge::wrong_programs(folder.path());
    judge::cost_of_a_game(folder.path());
    class::time(folder.path());
}

#[cfg(not(unix))]
fn main() {
    eprintln!("The benchmark needs `wc` and `wait4`, so it runs only on Unix.");
    std::process::exit(1);
}
