//! This module runs a program in a pseudo-terminal and keeps track of the screen that it draws. The
//! tests and the benchmarks share it.

use std::fs::read_to_string;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pty, open};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

/// A wait gives up after this long, which happens only in a failing test.
const PATIENCE: Duration = Duration::from_secs(30);

/// Returns a command that runs `program` with fixed terminal and locale settings, and with the
/// game's files under `home`.
pub fn command(program: impl AsRef<Path>, home: &Path) -> Command {
    // A stand-in for the Mac's `pbcopy` keeps the tests off the clipboard of whoever runs them.
    let stand_ins = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/stand-ins");
    Command::new(program.as_ref())
        .env("PATH", format!("{stand_ins}:{}", std::env::var("PATH").unwrap_or_default()))
        .env_remove("TERM_PROGRAM")
        .env("TERM", "xterm-256color")
        .env("MASTERMIND_HOME", home)
        .env("LC_ALL", "C.UTF-8")
        .env("RUST_LIB_BACKTRACE", "0")
        .env_remove("NO_COLOR")
        .env_remove("CLICOLOR_FORCE")
}

pub struct Terminal {
    /// The pseudo-terminal is `None` after [`hang_up`](Self::hang_up) has closed it.
    pty: Option<Pty>,
    child: Child,
    parser: vt100::Parser,
    /// Every byte that has been read from the program is kept here.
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
        Self::sized(command, 80, 24)
    }

    pub fn sized(command: Command, columns: u16, rows: u16) -> Self {
        let (pty, pts) = open().unwrap();
        pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        let child = command.spawn(pts).unwrap();
        Self {
            pty: Some(pty),
            child,
            parser: vt100::Parser::new(rows, columns, 0),
            output: Vec::new(),
        }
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

    /// Reads any output that arrives within a few milliseconds and updates the screen with it.
    /// Returns whether there was any.
    pub fn read(&mut self) -> bool {
        let before = self.output.len();
        let has_read = self.read_bytes();
        self.parser.process(&self.output[before..]);
        has_read
    }

    /// Reads output as [`read`](Self::read) does, but saves time by not updating the screen.
    pub fn read_bytes(&mut self) -> bool {
        let Some(pty) = &mut self.pty else { return false };
        let wait = Timespec { tv_sec: 0, tv_nsec: 5_000_000 };
        if poll(&mut [PollFd::new(pty, PollFlags::IN)], Some(&wait)) != Ok(1) {
            return false;
        }
        let mut bytes = [0; 16384];
        let count = pty.read(&mut bytes).unwrap_or(0);

        self.output.extend(&bytes[..count]);
        count > 0
    }

    /// Reads output until `done` returns true. If that takes too long, it panics with a message
    /// that names `what`.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "never saw {what}:\n{}", self.screen().contents());
            self.read();
        }
        self
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.words().contains(text))
    }

    /// Moves down the list on screen until `entry` is selected.
    #[track_caller]
    pub fn select(&mut self, entry: &str) -> &mut Self {
        let selected = |terminal: &Self| {
            let screen = terminal.screen().contents();
            // In ASCII, a value stands between two arrows, of which the second looks like the pointer.
            let lines = screen.lines().filter_map(|line| line.split('<').next());
            let after_pointer = lines.flat_map(|line| line.split(['▸', '>']).skip(1));
            let mut entries = after_pointer.filter_map(|text| text.strip_prefix(' '));
            entries.find(|text| text.starts_with(char::is_alphanumeric)).map(String::from)
        };
        for _ in 0..20 {
            self.until("a selected line", |terminal| selected(terminal).is_some());
            let before = selected(self);
            if before.as_ref().is_some_and(|line| line.starts_with(entry)) {
                return self;
            }
            self.send("\x1b[B").until("the next line", |terminal| selected(terminal) != before);
            while self.read() {}
        }
        panic!("no {entry} in\n{}", self.screen().contents());
    }

    /// Opens the menu and chooses `entry`.
    #[track_caller]
    pub fn menu(&mut self, entry: &str) -> &mut Self {
        self.send("\x1b").sees("Menu").select(entry).send("\r")
    }

    /// Clicks where `text` first shows.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let mut lines = self.sees(text).screen().rows(0, u16::MAX).zip(1..);
        let found =
            lines.find_map(|(line, row)| Some((line.split_once(text)?.0.chars().count() + 1, row)));
        drop(lines);
        let (column, row): (usize, usize) = found.expect(text);
        self.send(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    /// Returns whether the program has asked the terminal to report the mouse.
    pub fn has_mouse(&self) -> bool {
        self.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Returns the text of the screen, with each run of white space reduced to one space.
    pub fn words(&self) -> String {
        self.screen().contents().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Returns the number of voluntary context switches that the program's living threads have
    /// made. It works only on Linux.
    pub fn wake_ups(&self) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap();
        // A thread that has just ended has no file any more.
        let texts =
            threads.flat_map(|thread| read_to_string(thread.unwrap().path().join("status")));
        texts.map(|text| figure(&text, "voluntary_ctxt_switches:")).sum()
    }

    /// Returns the most memory that the program has held so far, in kB. It works only on Linux.
    pub fn peak_memory(&self) -> u64 {
        figure(&read_to_string(format!("/proc/{}/status", self.pid())).unwrap(), "VmHWM:")
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Closes the terminal, as closing its window would.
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

    /// Returns whether the terminal is back to normal: line editing and echo are on, the main
    /// screen and the cursor show, and bracketed paste and the mouse are off.
    pub fn is_restored(&self) -> bool {
        let modes = tcgetattr(self.pty.as_ref().unwrap()).unwrap().local_modes;
        let screen = self.screen();
        modes.contains(LocalModes::ICANON | LocalModes::ECHO)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && !self.has_mouse()
    }
}

/// Returns the number that follows `field` in the text of a `/proc` status file.
fn figure(status: &str, field: &str) -> u64 {
    let line = status.lines().find_map(|line| line.strip_prefix(field)).expect(field);
    line.split_whitespace().next().unwrap().parse().unwrap()
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        // On macOS a process cannot end while its terminal is open with output still unread.
        self.hang_up();
        let _ = self.child.wait();
    }
}
