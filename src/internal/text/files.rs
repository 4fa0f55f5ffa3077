//! Opening, reading and writing files.

use std::io::{Error, ErrorKind};

use super::{Message, plain};

messages! {
    standard_input() { en: "standard input", ko: "표준 입력" }
    is_folder(name) {
        en: "{name} is a folder, not a file\nGive the files inside the folder, as in {name}/*.in",
        ko: "{name}: 파일이 아니라 폴더입니다\n{name}/*.in처럼 폴더 안의 파일을 지정하세요.",
    }
    cannot_read_because(name, reason) { en: "cannot read {name}: {reason}", ko: "{name}: 읽을 수 없습니다: {reason}" }
    cannot_write_because(name, reason) {
        en: "cannot write {name}: {reason}",
        ko: "{name}: 쓸 수 없습니다: {reason}",
    }
    wrote(name) { en: "Saved {name}", ko: "저장했습니다: {name}" }
    exists(name) {
        en: "{name} already exists\nAdd `--force` to replace the file.",
        ko: "{name}: 이미 있는 파일입니다\n덮어쓰려면 `--force`를 붙이세요.",
    }
    not_a_plain_file(name) {
        en: "cannot write {name}: it is not an ordinary file",
        ko: "{name}: 일반 파일이 아니라서 저장할 수 없습니다",
    }
    is_input(name) {
        en: "{name} is also an input of this command, so baem will not replace it",
        ko: "{name}: 이 명령의 입력으로도 쓰는 파일이라서 덮어쓰지 않습니다",
    }
    named_twice(name) {
        en: "{name}: another option names the same file\nGive each option its own file.",
        ko: "{name}: 다른 옵션에도 같은 파일을 지정했습니다\n서로 다른 파일을 지정하세요.",
    }
    is_no_folder(name) { en: "{name} is not a folder", ko: "{name}: 폴더가 아닙니다" }
    not_empty(name) {
        en: "the folder {name} already has files in it\nAdd `--force` to replace the files that baem writes. The \
             other files will not change.",
        ko: "{name}: 이미 파일이 들어 있는 폴더입니다\n`--force`를 붙이면 baem이 만드는 파일만 덮어쓰고, 다른 \
             파일은 그대로 둡니다.",
    }
    exported(count, name) { en: "Saved {count} tests in {name}", ko: "테스트 파일 {count}쌍을 저장했습니다: {name}" }
    standard_output() { en: "standard output", ko: "표준 출력" }
    not_found() { en: "no such file or folder", ko: "그런 파일이나 폴더가 없습니다" }
    not_allowed() { en: "permission denied", ko: "권한이 없습니다" }
    disk_full() { en: "the disk is full", ko: "디스크가 가득 찼습니다" }
    not_a_folder() { en: "part of the path is not a folder", ko: "경로의 일부가 폴더가 아닙니다" }
    a_folder() { en: "it is a folder", ko: "폴더입니다" }
}

pub fn cannot_read(name: &str, error: &Error) -> Message {
    match error.kind() {
        ErrorKind::IsADirectory => is_folder(name.trim_end_matches('/')),
        _ => cannot_read_because(name, reason(error)),
    }
}

pub fn cannot_write(name: &str, error: &Error) -> Message {
    cannot_write_because(name, reason(error))
}

pub fn cannot_write_output(error: &Error) -> Message {
    cannot_write_because(standard_output(), reason(error))
}

/// Common causes have our own messages. Other causes keep the operating system's message.
pub fn reason(error: &Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => not_found(),
        ErrorKind::PermissionDenied => not_allowed(),
        ErrorKind::StorageFull => disk_full(),
        ErrorKind::NotADirectory => not_a_folder(),
        ErrorKind::IsADirectory => a_folder(),
        _ => Message::verbatim(plain(&error.to_string())),
    }
}
