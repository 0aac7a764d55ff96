//! All that differs between Unix and other systems: signals, hang-up, job control and echo.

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

#[cfg(unix)]
mod system {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, Once};
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::termios::{LocalModes, OptionalActions};
    use rustix::{io::Errno, process, termios};
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ,
    };
    use signal_hook::{iterator::Signals, low_level};

    use super::Signal;

    /// Calls `report`, from other threads, for each signal and when the terminal closes.
    pub fn watch(report: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
        let report_hang_up = report.clone();
        thread::Builder::new().spawn(move || {
            for number in &mut signals {
                report(match number {
                    SIGTSTP => Signal::Suspend,
                    SIGCONT => Signal::Continue,
                    _ => Signal::End(number),
                });
            }
        })?;
        // SIGHUP does not always come, and crossterm spins on a closed terminal.
        thread::Builder::new()
            .spawn(move || await_hang_up(None).map(Signal::End).map(report_hang_up))?;
        Ok(())
    }

    /// The signal to end with, if the terminal has closed.
    pub fn hung_up() -> Option<i32> {
        await_hang_up(Some(&Timespec::default()))
    }

    fn await_hang_up(timeout: Option<&Timespec>) -> Option<i32> {
        let stdin = io::stdin();
        // A poll that asks for no events wakes only on a hang-up.
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, timeout) == Err(Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            Some(SIGHUP)
        } else {
            None
        }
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
                    let _ = set_echo(true);
                    die_of(number);
                }
                Signal::Suspend => {
                    let _ = set_echo(true);
                    suspend();
                }
                Signal::Continue => drop(set_echo(!HIDDEN.load(Ordering::SeqCst))),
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

    /// Stops until continued. As with Ctrl-Z elsewhere, a script that started us stops too.
    pub fn suspend() {
        if termios::tcgetpgrp(io::stdin()) == Ok(process::getpgrp()) {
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

    pub fn hide_typing(_hidden: bool) -> io::Result<()> {
        Ok(())
    }

    pub fn survive_file_size_limit() -> io::Result<()> {
        Ok(())
    }

    pub fn die_of(_signal: i32) {}

    pub fn suspend() {}
}
