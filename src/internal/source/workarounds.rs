//! Chooses the next workaround for a source that does not build. The compiler's message decides, so
//! code that the compiler skips, such as under `#ifdef _MSC_VER`, is never an obstacle.

use super::companions::{self, Neighbours};
use super::{Edition, MISSING_HEADER, Obstacle, Source, c, other_systems, pattern, spaces};
use crate::internal::contest::Language;
use crate::internal::text;

/// Headers that surely come from Visual Studio or Windows, and are not typing errors.
const WINDOWS_HEADERS: [&str; 7] = [
    "conio.h",
    "pch.h",
    "sdkddkver.h",
    "stdafx.h",
    "targetver.h",
    "tchar.h",
    "windows.h",
];

/// Whether the last workaround was only a guess, given the message that led to it. If the build
/// still fails after a guess, the user should see the message from before the guess.
pub fn was_a_guess(changed: &Source, message: &str) -> bool {
    match changed.obstacles.last() {
        Some(Obstacle::Header(name)) => !is_for_windows(name),
        Some(Obstacle::CppAsC) => !pattern(MISSING_HEADER).is_match(message),
        Some(Obstacle::Edition(_)) => true,
        _ => false,
    }
}

/// Whether the obstacle may occur with one compiler and not with another.
pub fn depends_on_compiler(obstacle: &Obstacle) -> bool {
    match obstacle {
        Obstacle::Header(name) => !is_for_windows(name),
        Obstacle::NameTaken(_) | Obstacle::CppAsC | Obstacle::Edition(_) => true,
        _ => false,
    }
}

fn is_for_windows(header: &str) -> bool {
    WINDOWS_HEADERS.contains(&&*header.to_ascii_lowercase())
}

pub fn next(source: &Source, message: &str, neighbours: Neighbours) -> Option<Source> {
    let mut changed = with_plain_spaces(source, message)
        .or_else(|| companions::for_error(source, message, neighbours))
        .or_else(|| in_portable_c(source, message))
        .or_else(|| in_later_edition(source))?;
    if other_systems::IS_ONE && other_systems::misses_guarded_header(source, message) {
        changed.obstacles.clone_from(&source.obstacles);
    }
    Some(changed)
}

fn with_plain_spaces(source: &Source, message: &str) -> Option<Source> {
    let complaint = pattern(
        "stray|(extended|non-printable|invalid|illegal|non-ASCII) character|unknown start of token|unexpected token|error C387[23]",
    );
    let mut changed = Source {
        text: spaces::made_plain(&source.text),
        ..source.clone()
    };
    changed.obstacles.push(Obstacle::OddSpaces);
    (changed.text != source.text && complaint.is_match(message)).then_some(changed)
}

fn in_portable_c(source: &Source, message: &str) -> Option<Source> {
    if !source.language.is_c_or_cpp() {
        return None;
    }
    let mut changed = source.clone();
    if let Some(found) = pattern(MISSING_HEADER).captures(message) {
        let header = &found[1];
        let is_cpps = !header.contains('.') || header.starts_with("bits/");
        if !(is_cpps && source.language == Language::C) {
            changed.edit(Obstacle::Header(text::plain(header)), |code| {
                c::without_header(code, header)
            });
        }
    }
    for function in c::SECURE_FUNCTIONS {
        let missing = pattern(&format!(
            r"{function}\W+was not declared|(undefined reference to|undeclared \w+|implicit declaration of function)\W+{function}"
        ));
        if missing.is_match(message) {
            changed.edit(Obstacle::MicrosoftFunction(function), |code| {
                c::with_standard_function(code, function)
            });
        }
    }
    let clash = pattern(concat!(
        r"(\w+)(?: ?\[\d*\])*\W+ redeclared as different kind",
        r"|redefinition of \W+(\w+)\W+ as different kind",
        r"|reference to \W+(\w+)\W+ is ambiguous",
        r"|error C(?:2365|2872): '(\w+)'",
    ));
    for found in clash.captures_iter(message) {
        let name = found.iter().skip(1).flatten().next()?.as_str();
        changed.edit(Obstacle::NameTaken(name.to_owned()), |code| {
            c::renamed(code, name)
        });
    }
    (changed.obstacles != source.obstacles).then_some(changed)
}

fn in_later_edition(source: &Source) -> Option<Source> {
    let mut changed = source.clone();
    let edition = match (source.language, source.edition) {
        (Language::C, _) => {
            changed.language = Language::Cpp;
            changed.build_name = "Main.cpp".into();
            changed.obstacles.push(Obstacle::CppAsC);
            return Some(changed);
        }
        (Language::Cpp, None) => Edition::Cpp20,
        (Language::Cpp, Some(Edition::Cpp20)) => Edition::Cpp23,
        (Language::Java, None) => Edition::LatestJava,
        _ => return None,
    };
    changed.edition = Some(edition);
    changed
        .obstacles
        .retain(|obstacle| !matches!(obstacle, Obstacle::Edition(_)));
    changed.obstacles.push(Obstacle::Edition(edition));
    Some(changed)
}
