//! This module holds all the code that differs between Unix and other systems. It covers signals,
//! hang-up, job control, echo and the mouse.

use std::time::Duration;

/// A signal is something that the system asks a full-screen program to do.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Signal {
    /// The program should restore the terminal, and then call [`die_of`] with this signal number.
    End(i32),
    Suspend,
    Continue,
}

pub use system::*;

/// Returns how often to check whether the terminal has closed on the system `os`, or `None` if the
/// program can simply wait for that to happen. On macOS, such a wait may be used up by ordinary
/// input and then never end.
#[cfg_attr(not(unix), allow(dead_code))]
pub fn hang_up_interval(os: &str) -> Option<Duration> {
    if os == "macos" { Some(Duration::from_secs(1)) } else { None }
}

#[cfg(windows)]
pub fn windows_build() -> u32 {
    windows_version::OsVersion::current().build
}

/// Returns a placeholder, since the build number is only ever asked for on Windows.
#[cfg(not(windows))]
pub fn windows_build() -> u32 {
    0
}

#[cfg(unix)]
mod system {
    use std::io::{self, Write};
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
    use std::sync::{Arc, LazyLock};
    use std::thread;
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::termios::{LocalModes, OptionalActions, Termios};
    use rustix::{io::Errno, process, termios};
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU, SIGXFSZ,
    };
    use signal_hook::{iterator::Signals, low_level};

    use super::Signal;

    const ENDING: [i32; 4] = [SIGTERM, SIGINT, SIGHUP, SIGQUIT];
    /// A job that wakes in the background waits this long to learn whether it was woken to end.
    const WAIT_FOR_ENDING: Duration = Duration::from_millis(100);

    /// This holds the number of the ending signal that has arrived, or zero if none has. The signal
    /// handler itself sets the number, so it is known at once.
    static ENDED_BY: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
    /// The echo is off, because a secret is being typed.
    static IS_HIDDEN: AtomicBool = AtomicBool::new(false);

    /// Calls `report`, from other threads, for each signal and when the terminal closes.
    pub fn watch(report: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        for signal in ENDING {
            signal_hook::flag::register_usize(signal, Arc::clone(&ENDED_BY), signal as usize)?;
        }
        let mut signals =
            Signals::new(ENDING.into_iter().chain([SIGTSTP, SIGCONT, SIGTTIN, SIGTTOU]))?;
        let report_hang_up = report.clone();
        thread::Builder::new().spawn(move || {
            for number in &mut signals {
                // `kill %1` sends an ending signal and then SIGCONT, but on a busy machine their
                // handlers can run in the other order, on two threads.
                if [SIGCONT, SIGTTIN, SIGTTOU].contains(&number) && !is_in_foreground() {
                    thread::sleep(WAIT_FOR_ENDING);
                }
                report(match (number, ENDED_BY.load(Ordering::SeqCst)) {
                    // By default, a read from the background stops the job, even a job that has
                    // been told to end, and under `stty tostop` so does a write. So the job stops
                    // itself here only if no ending signal has come.
                    (SIGTTIN | SIGTTOU, 0) => {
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
        // A second thread watches for the terminal to close, because SIGHUP does not always come,
        // and crossterm spins on a closed terminal.
        thread::Builder::new()
            .spawn(move || next_hang_up().map(Signal::End).map(report_hang_up))?;
        Ok(())
    }

    /// Waits until the terminal closes, and returns the signal to end with. Returns `None` if the
    /// wait fails.
    fn next_hang_up() -> Option<i32> {
        let Some(interval) = super::hang_up_interval(std::env::consts::OS) else {
            return await_hang_up(None);
        };
        loop {
            thread::sleep(interval);
            if let Some(signal) = hang_up_signal() {
                return Some(signal);
            }
        }
    }

    /// Returns true, because every Unix terminal can send its keys one by one.
    pub fn has_console() -> bool {
        true
    }

    /// Returns the signal to end with if the terminal has closed. It does not wait.
    pub fn hang_up_signal() -> Option<i32> {
        await_hang_up(Some(&Timespec::default()))
    }

    /// Waits for the terminal to close, and returns `SIGHUP` if it does. Returns `None` if the
    /// `timeout` passes first or the wait fails.
    fn await_hang_up(timeout: Option<&Timespec>) -> Option<i32> {
        let stdin = io::stdin();
        // Only a hang-up wakes this poll. macOS reports a hang-up only if the poll asks for it.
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

    /// Turns the reporting of mouse presses and the wheel on or off. crossterm's own command asks
    /// for every motion too, which would wake the program while the board is still.
    pub fn capture_mouse(on: bool) -> io::Result<()> {
        let mut output = io::stdout();
        output.write_all(if on { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" })?;
        output.flush()
    }

    /// Always returns `None` on Unix, where [`hide_typing`] turns the echo off and the line is read
    /// like any other.
    pub fn read_hidden() -> io::Result<Option<String>> {
        Ok(None)
    }

    /// Makes a write past the file size limit fail as a write to a full disk does, instead of
    /// killing the program.
    pub fn survive_file_size_limit() -> io::Result<()> {
        signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
    }

    /// Watches for signals while a person types lines. `before_ending` is called before a signal
    /// ends the program. If typing is hidden, the echo is turned back on whenever the program ends
    /// or stops.
    pub fn watch_lines(before_ending: impl Fn() + Clone + Send + 'static) -> io::Result<()> {
        // Where no thread can be started to answer the signals, they keep their usual effects.
        if thread::Builder::new().spawn(|| ()).map(thread::JoinHandle::join).is_err() {
            return Ok(());
        }
        // Changing the terminal from the background would stop the program again.
        let echo = |on| {
            if IS_HIDDEN.load(Ordering::SeqCst) && is_in_foreground() {
                let _ = set_echo(on);
            }
        };
        watch(move |signal| match signal {
            Signal::End(number) => {
                echo(true);
                before_ending();
                die_of(number);
            }
            Signal::Suspend if can_suspend() => {
                echo(true);
                suspend();
            }
            Signal::Suspend => {}
            Signal::Continue => echo(false),
        })
    }

    /// Turns the terminal's echo off, or on again.
    pub fn hide_typing(hidden: bool) -> io::Result<()> {
        // A signal that ends the wait also ends the program, from the thread that watches for it.
        if wait_for_terminal().is_some() {
            return Ok(());
        }
        IS_HIDDEN.store(hidden, Ordering::SeqCst);
        set_echo(!hidden)
    }

    fn set_echo(on: bool) -> io::Result<()> {
        let mut settings = termios::tcgetattr(io::stdin())?;
        settings.local_modes.set(LocalModes::ECHO, on);
        settings.local_modes.set(LocalModes::ECHONL, !on);
        Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, &settings)?)
    }

    /// Ends the program as the signal would have by default, so that the parent process sees the
    /// true cause. Process 1, as in a container, cannot die of a signal, so it exits with the code
    /// that a shell would report.
    pub fn die_of(signal: i32) {
        if std::process::id() == 1 {
            std::process::exit(128 + signal);
        }
        let _ = low_level::emulate_default_handler(signal);
    }

    fn is_in_foreground() -> bool {
        termios::tcgetpgrp(io::stdin()) == Ok(process::getpgrp())
    }

    /// Returns whether another job holds the terminal. Changing the terminal's modes would then
    /// stop the program, and stop it again each time that it was woken to end.
    pub fn is_in_background() -> bool {
        termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != process::getpgrp())
    }

    /// Returns whether a write to the terminal would go through. Under `stty tostop`, one from the
    /// background does not, and would keep the program from ending.
    pub fn can_write() -> bool {
        let stops_writers = |modes: Termios| modes.local_modes.contains(LocalModes::TOSTOP);
        !is_in_background() || !termios::tcgetattr(io::stdin()).is_ok_and(stops_writers)
    }

    /// Stops the program for as long as another job holds the terminal. Returns the signal to end
    /// with, if one comes first.
    pub fn wait_for_terminal() -> Option<i32> {
        while is_in_background() {
            match ENDED_BY.load(Ordering::SeqCst) {
                0 => drop(low_level::raise(SIGSTOP)),
                ending => return Some(ending as i32),
            }
            if is_in_background() {
                thread::sleep(WAIT_FOR_ENDING);
            }
        }
        None
    }

    /// Makes the keypad send digits and Enter, in case an earlier program left it sending codes.
    pub fn reset_keypad() -> io::Result<()> {
        io::stdout().write_all(b"\x1b>")
    }

    /// Returns whether a shell could continue the program after it stops. A shell with job control
    /// puts each job in a process group of its own. In the session's first group, as under
    /// `ssh -t`, nothing would ever continue the program.
    pub fn can_suspend() -> bool {
        process::getsid(None) != Ok(process::getpgrp())
    }

    /// Stops the program until it is continued. As with Ctrl-Z in other programs, a script that
    /// started this one stops too.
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

    pub fn watch_lines(_before_ending: impl Fn() + Clone + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn hang_up_signal() -> Option<i32> {
        None
    }

    /// Returns whether the input is a real console, which can send keys one by one and hide them
    /// wherever the output goes. This asks crossterm, which, unlike the standard library, does not
    /// mistake Git Bash's pipes for a terminal.
    pub fn has_console() -> bool {
        use crossterm::tty::IsTty;

        io::stdin().is_tty()
    }

    pub fn hide_typing(_hidden: bool) -> io::Result<()> {
        Ok(())
    }

    pub fn survive_file_size_limit() -> io::Result<()> {
        Ok(())
    }

    pub fn die_of(_signal: i32) {}

    pub fn is_in_background() -> bool {
        false
    }

    pub fn can_write() -> bool {
        true
    }

    pub fn wait_for_terminal() -> Option<i32> {
        None
    }

    pub fn reset_keypad() -> io::Result<()> {
        Ok(())
    }

    pub fn can_suspend() -> bool {
        false
    }

    pub fn suspend() {}

    /// Turns mouse reporting on or off. The Windows console reports the mouse through its own
    /// interface, and not through escape codes.
    pub fn capture_mouse(on: bool) -> io::Result<()> {
        use crossterm::event::{DisableMouseCapture, EnableMouseCapture};

        if on {
            crossterm::execute!(io::stdout(), EnableMouseCapture)
        } else {
            crossterm::execute!(io::stdout(), DisableMouseCapture)
        }
    }

    /// Reads a line without showing it, or returns `None` if there is no console that can hide it.
    pub fn read_hidden() -> io::Result<Option<String>> {
        if has_console() { rpassword::read_password().map(Some) } else { Ok(None) }
    }
}
