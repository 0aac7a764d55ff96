//! All that differs between Unix and other systems: signals, hang-up, job control, echo and the
//! mouse.

/// What the system asks of a full-screen program.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Signal {
    /// Put the terminal back, then [`die_of`] this signal.
    End(i32),
    Suspend,
    Continue,
}

pub use system::*;

#[cfg(windows)]
pub fn windows_build() -> u32 {
    windows_version::OsVersion::current().build
}

/// No other system is asked for this.
#[cfg(not(windows))]
pub fn windows_build() -> u32 {
    0
}

#[cfg(unix)]
mod system {
    use std::io::{self, Write};
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
    use std::sync::{Arc, LazyLock, Once};
    use std::thread;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::termios::{LocalModes, OptionalActions};
    use rustix::{io::Errno, process, termios};
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGTTIN, SIGXFSZ,
    };
    use signal_hook::{iterator::Signals, low_level};

    use super::Signal;
    use crate::system::environment::Environment;

    const ENDING: [i32; 4] = [SIGTERM, SIGINT, SIGHUP, SIGQUIT];

    /// The ending signal that has come, or zero. The handler itself sets it, so it is known at once.
    static ENDED_BY: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

    /// Calls `report`, from other threads, for each signal and when the terminal closes.
    pub fn watch(report: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        for signal in ENDING {
            signal_hook::flag::register_usize(signal, Arc::clone(&ENDED_BY), signal as usize)?;
        }
        let mut signals = Signals::new(ENDING.into_iter().chain([SIGTSTP, SIGCONT, SIGTTIN]))?;
        let report_hang_up = report.clone();
        thread::Builder::new().spawn(move || {
            for number in &mut signals {
                report(match (number, ENDED_BY.load(Ordering::SeqCst)) {
                    // Left to itself, a read from the background would stop a job that is to end.
                    (SIGTTIN, 0) => {
                        if !is_in_foreground() {
                            let _ = low_level::raise(SIGSTOP);
                        }
                        continue;
                    }
                    (SIGTSTP, 0) => Signal::Suspend,
                    (SIGCONT, 0) => Signal::Continue,
                    // `kill %1` continues a stopped job only so that it can end.
                    (_, ending) => Signal::End(ending as i32),
                });
            }
        })?;
        // SIGHUP does not always come, and crossterm spins on a closed terminal.
        thread::Builder::new()
            .spawn(move || next_hang_up().map(Signal::End).map(report_hang_up))?;
        Ok(())
    }

    fn next_hang_up() -> Option<i32> {
        let Some(interval) = Environment::REAL.hang_up_interval() else {
            return await_hang_up(None);
        };
        loop {
            thread::sleep(interval);
            if let Some(signal) = hung_up() {
                return Some(signal);
            }
        }
    }

    /// Every terminal here can send its keys one by one.
    pub fn has_console() -> bool {
        true
    }

    /// The signal to end with, if the terminal has closed.
    pub fn hung_up() -> Option<i32> {
        await_hang_up(Some(&Timespec::default()))
    }

    fn await_hang_up(timeout: Option<&Timespec>) -> Option<i32> {
        let stdin = io::stdin();
        // Only a hang-up wakes this poll. macOS reports one only if it is asked for.
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        loop {
            let polled = poll(&mut watched, timeout);
            let events = watched[0].revents();
            if events.intersects(PollFlags::HUP | PollFlags::ERR) {
                return Some(SIGHUP);
            }
            let has_failed = polled.is_err_and(|error| error != Errno::INTR);
            if has_failed || polled == Ok(0) || events.contains(PollFlags::NVAL) {
                return None;
            }
        }
    }

    /// Presses and the wheel only. crossterm's own command asks for every motion too, which would
    /// wake a still board.
    pub fn capture_mouse(on: bool) -> io::Result<()> {
        let mut output = io::stdout();
        output.write_all(if on { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" })?;
        output.flush()
    }

    /// `None` here, where [`hide_typing`] does the job and the line is read as any other.
    pub fn read_hidden() -> io::Result<Option<String>> {
        Ok(None)
    }

    /// Makes a write past the limit fail like one to a full disk, where it would kill us.
    pub fn survive_file_size_limit() -> io::Result<()> {
        signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
    }

    /// Turns the terminal's echo off, or on again. A signal does not leave it off.
    pub fn hide_typing(hidden: bool) -> io::Result<()> {
        static HIDDEN: AtomicBool = AtomicBool::new(false);
        static WATCH: Once = Once::new();
        let mut watching = Ok(());
        WATCH.call_once(|| {
            watching = watch(|signal| match signal {
                Signal::End(number) => {
                    // From the background, changing the terminal would stop us again.
                    if is_in_foreground() {
                        let _ = set_echo(true);
                    }
                    die_of(number);
                }
                Signal::Suspend if can_suspend() => {
                    let _ = set_echo(true);
                    suspend();
                }
                Signal::Continue if is_in_foreground() => {
                    drop(set_echo(!HIDDEN.load(Ordering::SeqCst)))
                }
                Signal::Suspend | Signal::Continue => {}
            });
        });
        HIDDEN.store(hidden, Ordering::SeqCst);
        watching.and_then(|()| set_echo(!hidden))
    }

    fn set_echo(on: bool) -> io::Result<()> {
        let mut settings = termios::tcgetattr(io::stdin())?;
        settings.local_modes.set(LocalModes::ECHO, on);
        settings.local_modes.set(LocalModes::ECHONL, !on);
        Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, &settings)?)
    }

    /// Ends as the signal would have ended us, so that the parent sees the true cause.
    pub fn die_of(signal: i32) {
        let _ = low_level::emulate_default_handler(signal);
    }

    fn is_in_foreground() -> bool {
        termios::tcgetpgrp(io::stdin()) == Ok(process::getpgrp())
    }

    /// A shell with job control puts each job in a group of its own. In the session's first group,
    /// as under `ssh -t`, nothing would ever continue us.
    pub fn can_suspend() -> bool {
        process::getsid(None) != Ok(process::getpgrp())
    }

    /// Stops until continued. As with Ctrl-Z elsewhere, a script that started us stops too.
    pub fn suspend() {
        if is_in_foreground() {
            let _ = process::kill_current_process_group(process::Signal::STOP);
        } else {
            let _ = low_level::raise(SIGSTOP);
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;

    use super::Signal;

    pub fn watch(_report: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn hung_up() -> Option<i32> {
        None
    }

    /// Unlike the standard library, crossterm does not take Git Bash's pipes for a terminal.
    pub fn has_console() -> bool {
        use crossterm::tty::IsTty;

        io::stdin().is_tty() && io::stdout().is_tty()
    }

    pub fn hide_typing(_hidden: bool) -> io::Result<()> {
        Ok(())
    }

    pub fn survive_file_size_limit() -> io::Result<()> {
        Ok(())
    }

    pub fn die_of(_signal: i32) {}

    pub fn can_suspend() -> bool {
        false
    }

    pub fn suspend() {}

    /// The console reports the mouse through its own interface, and not through escape codes.
    pub fn capture_mouse(on: bool) -> io::Result<()> {
        use crossterm::event::{DisableMouseCapture, EnableMouseCapture};

        if on {
            crossterm::execute!(io::stdout(), EnableMouseCapture)
        } else {
            crossterm::execute!(io::stdout(), DisableMouseCapture)
        }
    }

    pub fn read_hidden() -> io::Result<Option<String>> {
        if has_console() { rpassword::read_password().map(Some) } else { Ok(None) }
    }
}
