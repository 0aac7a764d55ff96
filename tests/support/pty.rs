//! A program in a pseudo-terminal, and the screen that it draws. Tests and benchmarks share it.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pty, open};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn command(program: impl AsRef<Path>, home: &Path) -> Command {
    Command::new(program.as_ref())
        .env("TERM", "xterm-256color")
        .env("MASTERMIND_HOME", home)
        .env_remove("NO_COLOR")
}

pub struct Terminal {
    pty: Option<Pty>,
    child: Child,
    parser: vt100::Parser,
    /// Every byte that the program wrote.
    pub output: Vec<u8>,
}

impl Terminal {
    /// Runs the game, with its files under `home`.
    pub fn game(home: &Path, args: &str) -> Self {
        Self::spawn(command(env!("CARGO_BIN_EXE_mastermind"), home).args(args.split_whitespace()))
    }

    /// Runs a shell script, in which `$0` is the game.
    pub fn script(home: &Path, script: &str) -> Self {
        Self::spawn(command("sh", home).args(["-c", script, env!("CARGO_BIN_EXE_mastermind")]))
    }

    pub fn spawn(command: Command) -> Self {
        let (pty, pts) = open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let child = command.spawn(pts).unwrap();
        Self { pty: Some(pty), child, parser: vt100::Parser::new(24, 80, 0), output: Vec::new() }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.pty.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, columns);
        self.pty.as_ref().unwrap().resize(pty_process::Size::new(rows, columns)).unwrap();
        self
    }

    /// Reads what comes within a few milliseconds, and says whether anything did.
    pub fn read(&mut self) -> bool {
        let Some(pty) = &mut self.pty else { return false };
        let wait = Timespec { tv_sec: 0, tv_nsec: 5_000_000 };
        if poll(&mut [PollFd::new(pty, PollFlags::IN)], Some(&wait)) != Ok(1) {
            return false;
        }
        let mut bytes = [0; 16384];
        let count = pty.read(&mut bytes).unwrap_or(0);
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "never saw {what}:\n{}", self.screen().contents());
            self.read();
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.words().contains(text))
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The screen, with each run of white space as one space.
    pub fn words(&self) -> String {
        self.screen().contents().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Context switches so far, over all threads. Linux only.
    pub fn wake_ups(&self) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap();
        let switches = |thread: &Path| status(thread, "voluntary_ctxt_switches:");
        threads.map(|thread| switches(&thread.unwrap().path())).sum()
    }

    /// The most memory held so far, in kB. Linux only.
    pub fn peak_memory(&self) -> u64 {
        status(format!("/proc/{}", self.pid()).as_ref(), "VmHWM:")
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn hang_up(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        self.until("the exit", |terminal| terminal.child.try_wait().unwrap().is_some());
        while self.read() {}
        self.child.wait().unwrap()
    }

    pub fn is_restored(&self) -> bool {
        let modes = tcgetattr(self.pty.as_ref().unwrap()).unwrap().local_modes;
        let screen = self.screen();
        modes.contains(LocalModes::ICANON | LocalModes::ECHO)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
    }
}

fn status(process: &Path, field: &str) -> u64 {
    let text = std::fs::read_to_string(process.join("status")).unwrap_or_default();
    let value = text.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
    value.map_or(0, |number| number.parse().unwrap())
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
