//! The real binary, through pipes and a pseudo-terminal.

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

struct Run {
    code: i32,
    out: String,
    err: String,
}

fn home() -> TempDir {
    tempfile::tempdir().unwrap()
}

fn run_in(home: &Path, args: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_mastermind"));
    // Where RUST_BACKTRACE is set, each error would spend half a second on a trace that is never shown.
    command.env("RUST_LIB_BACKTRACE", "0");
    command.args(args.split_whitespace()).env("MASTERMIND_HOME", home).write_stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(args: &str, input: impl Into<Vec<u8>>) -> Run {
    run_in(home().path(), args, input)
}

impl Run {
    #[track_caller]
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.says("").out).unwrap()
    }

    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert_eq!(self.code, 0, "{}", self.err);
        assert!(self.out.contains(text), "no {text:?} in\n{}", self.out);
        self
    }

    #[track_caller]
    fn fails(&self, code: i32, text: &str) {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        assert!(self.err.contains(text), "no {text:?} in\n{}", self.err);
    }
}
