//! Keeps what is true only of the browser out of a report.

use baem::internal::diagnose::{Note, Report};
use baem::internal::source::syntax::Syntax;
use baem::internal::source::{Obstacle, Source, c};

/// Headers, and names that they declare with any compiler. Beyond these, the headers here include
/// one another differently, and so may bring in a name that GCC's do not.
const SURE_NAMES: [(&str, &str); 6] = [
    (
        "algorithm",
        "count fill find max min move remove reverse rotate search swap",
    ),
    ("iostream", "left right end size data move time"),
    ("cmath math.h", "y0 y1 j0 j1"),
    ("ctime time.h", "time clock"),
    ("cstring string.h", "index"),
    ("cstdio stdio.h", "remove"),
];

/// `is_guessed` if only its text said which language it is in.
pub fn allow_for_browser(report: &mut Report, source: &Source, is_guessed: bool) {
    // Its time and memory say little of the online judge's.
    report.usage = None;
    if !source.language.is_c_or_cpp() {
        return;
    }
    let headers = c::sure_headers(&Syntax::of_c(&source.text));
    report.obstacles.retain(|obstacle| match obstacle {
        Obstacle::NameTaken(name) => headers.iter().any(|header| declares(header, name)),
        // GCC's own extensions.
        Obstacle::Header(name) => !name.starts_with("ext/") && !name.starts_with("bits/"),
        Obstacle::CppAsC => !is_guessed,
        _ => true,
    });
    if report.depends_on_compiler() {
        report.notes.push(Note::OtherCompiler);
    }
}

fn declares(header: &str, name: &str) -> bool {
    let has = |list: &str, word| list.split(' ').any(|listed| listed == word);
    let is_listed = |&(headers, names): &(&str, &str)| has(headers, header) && has(names, name);
    header == c::CATCH_ALL_HEADER.0 || header == name || SURE_NAMES.iter().any(is_listed)
}
