//! Makes Visual Studio's `cl` act like Baekjoon's GCC, in its flags and in its messages.

use std::path::Path;

use baem::internal::contest::Language;
use baem::internal::source::{Edition, Saved, Source, pattern};

use super::tool::{Flags, HEADER_FOLDER, words};
use crate::os::STACK_BYTES;

pub fn contest_build(source: &Source) -> Flags {
    flags(source, "/O2")
}

pub fn variant_build(source: &Source) -> Flags {
    flags(source, "/Od")
}

/// These flags must come after the source files.
pub fn linker_flags() -> Flags {
    words(&format!("/link /STACK:{STACK_BYTES}"))
}

fn flags(source: &Source, particular: &str) -> Flags {
    let standard = match (source.language, source.edition) {
        (Language::C, _) => "c11",
        (_, Some(Edition::Cpp20)) => "c++20",
        (_, Some(Edition::Cpp23)) => "c++latest",
        _ => "c++17",
    };
    // C4716 is a function with no `return`. GCC only warns about that.
    let mut flags = words(&format!(
        "/nologo {particular} /std:{standard} /utf-8 /w14716 /D_CRT_SECURE_NO_WARNINGS /DONLINE_JUDGE /DBOJ /FeMain.exe"
    ));
    if source.language == Language::Cpp {
        // GCC knows `and` and `or`, and lets a `char *` point at a literal.
        flags.extend(words(&format!(
            "/EHsc /permissive- /Zc:strictStrings- /Zc:__cplusplus /I{HEADER_FOLDER}"
        )));
    }
    flags
}

/// Converts the output of `cl` to UTF-8, writes line numbers as GCC does, and drops the lines that
/// only name a file. `cl` writes in the console's code page and in Visual Studio's language.
pub fn readable(said: &[u8]) -> String {
    let place = pattern(r"\((\d+)(?:,\d+)?\) ?: ");
    let is_a_name =
        |line: &str| !line.contains(':') && Language::of_file(Path::new(line)).is_some();
    let text = Saved::new(said).text;
    let lines = text.lines().filter(|line| !is_a_name(line));
    lines
        .map(|line| place.replace(line, ":$1: ") + "\n")
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_korean_message_is_decoded_and_its_place_is_as_gcc_gives_it() {
        let said = "Main.cpp\r\nMain.cpp(12): error C2065: 'x': 선언되지 않은 식별자입니다.\r\n\
                    C:\\Program Files (x86)\\vector(7) : warning C4700: 'f(1): '\r\n";
        assert_eq!(
            super::readable(&encoding_rs::EUC_KR.encode(said).0),
            "Main.cpp:12: error C2065: 'x': 선언되지 않은 식별자입니다.\n\
             C:\\Program Files (x86)\\vector:7: warning C4700: 'f(1): '\n"
        );
    }
}
