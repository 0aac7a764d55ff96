//! These tests run the real binary, through pipes and through a pseudo-terminal.

#[cfg(unix)]
mod abilities;
mod coach;
#[cfg(unix)]
mod counting;
mod elsewhere;
#[cfg(unix)]
mod manual;
mod modes;
#[cfg(unix)]
mod mouse;
mod pipe;
#[cfg(unix)]
#[path = "../support/pty.rs"]
#[allow(dead_code)]
mod pty;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod settings;
mod stored;
mod strategy;
#[cfg(unix)]
mod terminal;
mod truth;

use std::path::Path;

use tempfile::TempDir;

/// A `Run` holds the exit code and the output of one finished run of the program.
struct Run {
    code: i32,
    out: String,
    err: String,
}

/// Makes an empty home folder. Its name has a space, so that no test can rely on a path without
/// one.
fn home() -> TempDir {
    TempDir::with_prefix("a home ").unwrap()
}

/// Returns a command that runs `program` whatever the environment of the tests is like.
fn command(program: &str) -> std::process::Command {
    let mut command = std::process::Command::new(program);
    // If `RUST_BACKTRACE` is set, each error would otherwise spend half a second on a trace that is
    // never shown.
    command.env("RUST_LIB_BACKTRACE", "0").env_remove("CLICOLOR_FORCE");
    command
}

/// Runs the program with its files under `home` and with `input` piped in.
fn run_with<'a>(
    home: &Path,
    args: impl IntoIterator<Item = &'a str>,
    input: impl Into<Vec<u8>>,
) -> Run {
    let mut command = assert_cmd::Command::from_std(command(env!("CARGO_BIN_EXE_mastermind")));
    let output =
        command.args(args).env("MASTERMIND_HOME", home).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs the program as [`run_with`] does, with `args` split at white space.
fn run_in(home: &Path, args: &str, input: impl Into<Vec<u8>>) -> Run {
    run_with(home, args.split_whitespace(), input)
}

/// Runs the program with `args`, and then `path` as one more argument.
fn run_on(args: &str, path: &Path) -> Run {
    run_with(home().path(), args.split_whitespace().chain(path.to_str()), "")
}

/// Runs the program as [`run_in`] does, in a new and empty home folder.
fn run(args: &str, input: impl Into<Vec<u8>>) -> Run {
    run_in(home().path(), args, input)
}

impl Run {
    #[track_caller]
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.says("").out).unwrap()
    }

    /// Asserts that the program succeeded and wrote `text` to standard output.
    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert_eq!(self.code, 0, "{}", self.err);
        assert!(self.out.contains(text), "no {text:?} in\n{}", self.out);
        self
    }

    /// Asserts that the program exited with `code` and wrote `text` to standard error.
    #[track_caller]
    fn fails(&self, code: i32, text: &str) {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        assert!(self.err.contains(text), "no {text:?} in\n{}", self.err);
    }
}
