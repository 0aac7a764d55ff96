//! These tests check that imports run one way, and that code which touches files, the clock or the
//! terminal stays in the modules meant for it.

use std::fs;
use std::path::{Path, PathBuf};

/// A part of the program may use only the parts on earlier lines. The library's parts come first.
const LAYERS: &[&[&str]] = &[
    &["english"],
    &["engine"],
    &["solver"],
    &["reasoning"],
    &["coach"],
    &["mod", "lib"],
    &["system"],
    &["play"],
    &["teach"],
    &["store"],
    &["text"],
    &["plain", "tui"],
    &["cli"],
    &["main"],
];

fn layer(part: &str) -> usize {
    let found = LAYERS.iter().position(|parts| parts.contains(&part));
    found.unwrap_or_else(|| panic!("{part} has no layer"))
}

/// Returns the subfolders and Rust files of `folder`. Hidden files and other files, which editors
/// and file managers leave behind, are skipped.
fn sources(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| {
        let is_hidden = path.file_name().unwrap().to_string_lossy().starts_with('.');
        !is_hidden && (path.is_dir() || path.extension().is_some_and(|ending| ending == "rs"))
    })
}

/// Returns all the code under `path`, without comment lines or test files.
fn code(path: &Path) -> String {
    if path.file_stem().unwrap() == "tests" {
        String::new()
    } else if path.is_dir() {
        sources(path).map(|path| code(&path)).collect()
    } else {
        let text = fs::read_to_string(path).unwrap();
        text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
    }
}

fn src(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

/// Returns the name and the code of each top-level module of the program and of the library.
fn parts() -> impl Iterator<Item = (String, String)> {
    let paths = sources(&src("")).filter(|path| !path.ends_with("library"));
    let paths = paths.chain(sources(&src("library")));
    paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), code(&path)))
}

#[test]
fn imports_run_one_way() {
    for (part, code) in parts() {
        for path in code.split("crate::").skip(1) {
            let path = path.strip_prefix("library::").unwrap_or(path);
            let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(used == part || layer(used) < layer(&part), "{part} uses {used}");
        }
    }
}

#[test]
fn the_pieces_of_the_full_screen_know_nothing_of_its_screens() {
    for path in sources(&src("tui")) {
        let is_above = ["app.rs", "frame.rs", "screens"].iter().any(|name| path.ends_with(name));
        assert!(is_above || !code(&path).contains("screens::"), "{}", path.display());
    }
}

#[test]
fn the_world_is_touched_only_where_it_should_be() {
    for (part, code) in parts() {
        let mut forbidden = Vec::new();
        if part != "tui" {
            forbidden.push("ratatui");
        }
        if part != "tui" && part != "system" {
            forbidden.push("crossterm");
        }
        if part != "cli" {
            forbidden.push("clap");
        }
        if part != "system" {
            forbidden.extend(["(unix)", "(windows)", "rustix", "signal_hook"]);
        }
        if layer(&part) <= layer("lib") {
            forbidden.extend(["fs::", "io::", "env::", "std::time", "jiff", "println!", " rand::"]);
        }
        for name in forbidden {
            assert!(!code.contains(name), "{part} uses {name}");
        }
    }
}

#[test]
fn files_that_are_not_rust_are_passed_over() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("layers");
    fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in
        [(".DS_Store", &b"\0\xff"[..]), ("._a.rs", b"\xff"), ("a.rs", b"fn a() {}")]
    {
        fs::write(folder.join(name), bytes).unwrap();
    }
    assert_eq!(code(&folder), "fn a() {}");
}
