//! Runs the manual. In a `console` block, each `$` line must print the lines under it, where `...`
//! stands for any number of lines. A page's commands share one folder, with a copy of `examples`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{ROOT, Workspace, run};

fn pages() -> Vec<PathBuf> {
    let listed = |folder| {
        fs::read_dir(Path::new(ROOT).join(folder))
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    listed("")
        .chain(listed("docs"))
        .filter(|path| path.extension() == Some("md".as_ref()))
        .collect()
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

#[test]
#[ignore = "needs Python 3"]
fn every_command_prints_what_the_manual_shows() {
    let mut count = 0;
    for page in pages() {
        let (text, workspace) = (fs::read_to_string(&page).unwrap(), Workspace::new());
        run(workspace
            .command("cp")
            .args(["-R", &format!("{ROOT}/examples"), "."]))
        .ok();
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split_once("\n```").unwrap().0);
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let lines: Vec<_> = example.lines().collect();
            let printed = workspace.shell(&format!("exec 2>&1; {}", lines[0])).out;
            let is_as_shown = matches(&lines[1..], &printed.lines().collect::<Vec<_>>());
            assert!(
                is_as_shown,
                "{}: `{}` printed:\n{printed}",
                page.display(),
                lines[0]
            );
            count += 1;
        }
    }
    assert!(count >= 20, "only {count} commands were found");
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(
                page.parent().unwrap().join(target).exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}
