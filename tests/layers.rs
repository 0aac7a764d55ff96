//! Imports run one way, and what touches the world stays in its place.

use std::fs;
use std::path::Path;

/// A part may use only those on earlier lines.
const LAYERS: &[&[&str]] = &[
    &["engine"],
    &["solver"],
    &["lib"],
    &["choice", "environment", "failure", "lines", "platform", "printable"],
    &["play"],
    &["store"],
    &["text"],
    &["flags", "help"],
    &["commands", "plain", "tui"],
    &["cli"],
    &["main"],
];

fn layer(part: &str) -> usize {
    LAYERS
        .iter()
        .position(|parts| parts.contains(&part))
        .unwrap_or_else(|| panic!("{part} has no layer"))
}

/// The code under `path`, without comments or test files.
fn code(path: &Path) -> String {
    if path.file_stem().unwrap() == "tests" {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect()
    } else {
        let text = fs::read_to_string(path).unwrap();
        text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
    }
}

fn parts() -> impl Iterator<Item = (String, String)> {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), code(&path)))
}

#[test]
fn imports_run_one_way() {
    for (part, code) in parts() {
        for path in code.split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(used == part || layer(used) < layer(&part), "{part} uses {used}");
        }
    }
}

#[test]
fn the_world_is_touched_only_where_it_should_be() {
    for (part, code) in parts() {
        let mut forbidden = Vec::new();
        if part != "tui" {
            forbidden.push("ratatui");
        }
        if part != "tui" && part != "platform" {
            forbidden.push("crossterm");
        }
        if !["main", "cli", "flags", "help", "commands"].contains(&part.as_str()) {
            forbidden.push("clap");
        }
        if part != "platform" {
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
