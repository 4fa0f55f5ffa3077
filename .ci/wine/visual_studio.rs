//! Stands in for Visual Studio, which cannot be had here. Named `vswhere.exe` it says where that is.
//! Named `cl.exe` it takes cl's flags, has MinGW do the work, and words errors as cl does.

use std::env;
use std::process::{Command, ExitCode};

const HOME: &str = r"C:\Program Files\Microsoft Visual Studio\2022\Community";

/// cl's flags that GCC needs nothing for.
const NEEDLESS: &str =
    "/nologo /utf-8 /w14716 /EHsc /permissive- /Zc:strictStrings- /Zc:__cplusplus /link";
/// How cl's other flags begin, and GCC's for the same.
const FLAGS: [(&str, &str); 8] = [
    ("/O2", "-O2"),
    ("/Od", "-O0"),
    ("/std:c++latest", "-std=c++17"),
    ("/std:", "-std="),
    ("/D", "-D"),
    ("/I", "-I"),
    ("/Fe", "-o"),
    ("/STACK:", "-Wl,--stack,"),
];

fn main() -> ExitCode {
    if env::current_exe().unwrap().ends_with("vswhere.exe") {
        println!(
            "installationName: VisualStudio/17.0.0\ninstallationPath: {HOME}\ninstallationVersion: 17.0.0.0"
        );
        return ExitCode::SUCCESS;
    }
    assert!(env::var("INCLUDE").unwrap().starts_with(HOME));
    let arguments = Vec::from_iter(env::args().skip(1));
    let is_cpp = arguments.iter().any(|word| word.ends_with(".cpp"));
    let mingw = env::var("MINGW").unwrap();
    let mut gcc = Command::new(format!(r"{mingw}\{}", if is_cpp { "g++" } else { "gcc" }));
    gcc.env("PATH", &mingw).args(["-static", "-w"]);
    for word in &arguments {
        if !word.starts_with('/') {
            println!("{word}");
            gcc.arg(word);
        } else if !NEEDLESS.split(' ').any(|flag| flag == word) {
            let (ours, gccs) = FLAGS
                .iter()
                .find(|(flag, _)| word.starts_with(flag))
                .unwrap();
            gcc.arg(word.replacen(ours, gccs, 1));
        }
    }
    let ran = gcc.output().unwrap();
    for error in String::from_utf8_lossy(&ran.stderr)
        .lines()
        .filter_map(reworded)
    {
        println!("{error}");
    }
    ExitCode::from(if ran.status.success() { 0 } else { 2 })
}

fn reworded(line: &str) -> Option<String> {
    let (place, text) = line.split_once("error: ")?;
    let mut parts = place.split(':');
    let place = format!("{}({})", parts.next()?, parts.next()?);
    let quoted = text.split('\'').nth(1).unwrap_or_default();
    let name = quoted.rsplit(' ').next()?;
    let error = if let Some((header, _)) = text.split_once(": No such file") {
        format!(
            "fatal error C1083: Cannot open include file: '{header}': No such file or directory"
        )
    } else if text.contains("redeclared as different kind") {
        format!("error C2365: '{name}': redefinition; previous definition was 'function'")
    } else if text.contains("undeclared") || text.contains("not declared") {
        format!("error C2065: '{name}': undeclared identifier")
    } else {
        format!("error C2059: syntax error: '{name}'")
    };
    Some(format!("{place}: {error}"))
}
