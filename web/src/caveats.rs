//! Separates the obstacles that Baekjoon's GCC would meet from those that only clang meets here.

use baem::internal::source::syntax::Code;
use baem::internal::source::{Obstacle, Source, c};

/// Headers, and the names that they declare with any compiler. Other names are not sure: clang's
/// headers include one another differently, so they may declare a name that GCC's headers do not.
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

/// `is_guessed` says that the source's language was guessed from its text.
pub fn holds_for_gcc(obstacle: &Obstacle, source: &Source, is_guessed: bool) -> bool {
    match obstacle {
        Obstacle::NameTaken(name) => {
            let headers = c::sure_headers(&Code::of_c(&source.text));
            headers.iter().any(|header| declares(header, name))
        }
        // Headers in these folders are GCC's own extensions, so GCC has them.
        Obstacle::Header(name) => !name.starts_with("ext/") && !name.starts_with("bits/"),
        Obstacle::CppAsC => !is_guessed,
        _ => true,
    }
}

fn declares(header: &str, name: &str) -> bool {
    let has = |list: &str, word| list.split(' ').any(|listed| listed == word);
    let is_listed = |&(headers, names): &(&str, &str)| has(headers, header) && has(names, name);
    header == c::CATCH_ALL_HEADER.0 || header == name || SURE_NAMES.iter().any(is_listed)
}
