//! The compilers' flags, chosen to accept what Baekjoon's compilers accept.

use baem::internal::contest::Language;
use baem::internal::findings::WARNINGS;
use baem::internal::runner::OnFault;
use baem::internal::source::{Source, pattern};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Contest,
    Sanitizers(OnFault),
    Variants,
}

/// Clang treats some warnings as errors, where GCC accepts the code.
const LENIENT: &str = "-Wno-everything";
/// After a missing `return` GCC's code usually crashes, where clang's could do anything.
const CONTEST: &str = "-O2 -Wl,--lto-CGO2 -fsanitize=return -fsanitize-trap=return";
/// `runtimes/wasi/hooks.js` has a handler for each check.
const CHECKS: &str = "-O0 -g1 -fno-sanitize-link-runtime \
    -fsanitize=array-bounds,null,signed-integer-overflow,integer-divide-by-zero,shift-exponent,bool,return";
const VARIANTS: &str = "-O0 -ferror-limit=0";

pub fn of(source: &Source, purpose: Purpose) -> Vec<String> {
    match source.language {
        Language::C | Language::Cpp => for_clang(source, purpose),
        Language::Java if source.edition.is_none() => vec!["--release=11".into()],
        _ => Vec::new(),
    }
}

fn for_clang(source: &Source, purpose: Purpose) -> Vec<String> {
    let particular = match purpose {
        Purpose::Contest => {
            let warnings = WARNINGS.map(|(name, _)| format!("-W{name}"));
            format!("{CONTEST} {}", warnings.join(" "))
        }
        Purpose::Sanitizers(OnFault::Stop) => format!("{CHECKS} -fno-sanitize-recover=all"),
        Purpose::Sanitizers(OnFault::Continue) => format!("{CHECKS} -fsanitize-recover=all"),
        Purpose::Variants => VARIANTS.into(),
    };
    let for_language = match source.language {
        // `LENIENT` turns this error off, but GCC gives it in C++.
        Language::Cpp => "-Werror=return-mismatch",
        // Unoptimised, C's plain `inline` leaves no function to link.
        Language::C if purpose != Purpose::Contest => "-fgnu89-inline",
        _ => "",
    };
    let dialect = source.dialect_flags();
    format!("{LENIENT} {particular} {for_language} {dialect}")
        .split_whitespace()
        .map(str::to_owned)
        .collect()
}

/// Whether `bits/stdc++.h` comes before any macro or code that could change its meaning.
pub fn may_use_precompiled_header(source: &Source) -> bool {
    let opening = pattern(concat!(
        r"\A(?:\s|//.*\n|/\*(?:[^*]|\*+[^*/])*\*+/|#\s*(?:pragma|include\s*<|define\s+_).*\n)*",
        r#"#\s*include\s*[<"]bits/stdc\+\+\.h"#
    ));
    source.language == Language::Cpp && source.edition.is_none() && opening.is_match(&source.text)
}
