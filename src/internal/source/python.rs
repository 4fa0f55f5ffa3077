//! Finds what a Python source imports, and whether Baekjoon has those modules.

use super::is_listed;
use super::syntax::{Code, Node};

/// The standard modules of Python 3.11 and 3.14, except for names that start with `_`.
const STANDARD_LIBRARY: &str = "\
    abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb \
    binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections \
    colorsys compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv \
    ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum \
    errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass \
    gettext glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io \
    ipaddress itertools json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math \
    mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers \
    opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform plistlib \
    poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue \
    quopri random re readline reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex \
    shutil signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants \
    sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable sys sysconfig syslog \
    tabnanny tarfile telnetlib tempfile termios textwrap this threading time timeit tkinter token tokenize \
    tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid \
    venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport \
    zlib zoneinfo";

/// One name that an `import` brings in.
pub struct Import<'a> {
    pub statement: Node<'a>,
    /// The name that the program then uses, or `*`.
    pub name: &'a str,
    /// What the name stands for, such as `os.path`.
    pub path: String,
}

impl Import<'_> {
    /// The `os` of `os.path`.
    pub fn package(&self) -> &str {
        self.path.split('.').next().unwrap_or_default()
    }
}

pub fn imports<'a>(code: &'a Code) -> Vec<Import<'a>> {
    let mut imports = Vec::new();
    for statement in code
        .all(&["import_statement"])
        .chain(code.all(&["import_from_statement"]))
    {
        let from = code.field(statement, "module_name");
        for item in statement.parts().skip(usize::from(!from.is_empty())) {
            let text = code.text(item);
            let (name, imported) = match item.kind() {
                "aliased_import" => (code.field(item, "alias"), code.field(item, "name")),
                // `import os.path` brings in `os`.
                _ => text
                    .split_once('.')
                    .map_or((text, text), |(top, _)| (top, top)),
            };
            let path = match from {
                "" => imported.to_owned(),
                _ => format!("{from}.{imported}"),
            };
            imports.push(Import {
                statement,
                name,
                path,
            });
        }
    }
    imports
}

/// Gives the packages outside the standard library that the program is sure to import.
pub fn other_packages(code: &Code) -> Vec<String> {
    let may_be_skipped = |node: Node| match node.kind() {
        "try_statement" => true,
        "if_statement" => !code.field(node, "condition").contains("__name__"),
        "function_definition" => code.whole().matches(code.field(node, "name")).count() == 1,
        _ => false,
    };
    let mut packages = Vec::new();
    for import in imports(code) {
        let package = import.package().to_owned();
        let is_standard =
            package.is_empty() || package.starts_with('_') || is_listed(STANDARD_LIBRARY, &package);
        if !is_standard
            && !import.statement.ancestors().any(may_be_skipped)
            && !packages.contains(&package)
        {
            packages.push(package);
        }
    }
    packages
}

pub fn has_annotations(text: &str) -> bool {
    Code::of_python(text).all(&["type"]).next().is_some()
}
