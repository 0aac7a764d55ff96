//! What the system and its variables say about the terminal.

use std::env;
use std::time::Duration;

/// Terminals with no colors, and those with only the basic eight. Neither kind has our symbols.
const MONOCHROME: [&str; 4] = ["vt100", "vt102", "vt220", "vt320"];
const BASIC: [&str; 5] = ["linux", "ansi", "cons25", "xterm-color", "pcansi"];

/// From this build of Windows 11 on, programs open in Windows Terminal and not in the old console.
const FIRST_BUILD_WITH_TERMINAL: u32 = 22621;

/// Tests make up their own, so that what Windows and macOS would do is checked on any system.
pub struct Environment {
    /// As in [`env::consts::OS`].
    pub os: &'static str,
    pub variables: fn(&str) -> Option<String>,
    /// It returns the number of the Windows build, and is called only on Windows.
    pub windows_build: fn() -> u32,
}

#[derive(Clone, Copy, Default)]
pub struct Abilities {
    /// It cannot move its cursor, so only line mode will do.
    pub is_dumb: bool,
    pub ascii_only: bool,
    pub no_color: bool,
    pub basic_colors: bool,
    /// Its block characters do not fill their cells, so round pegs would have seams.
    pub has_seams: bool,
}

impl Abilities {
    pub fn read() -> Self {
        Environment::REAL.abilities()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum FrontEnd {
    FullScreen,
    Lines,
    /// It looks like a terminal, but has no keys to read one by one, as in Git Bash without ConPTY.
    LinesForLackOfConsole,
}

impl FrontEnd {
    pub fn choose(wants_lines: bool, terminal: Abilities, has_console: bool) -> Self {
        if wants_lines || terminal.is_dumb {
            Self::Lines
        } else if has_console {
            Self::FullScreen
        } else {
            Self::LinesForLackOfConsole
        }
    }
}

impl Environment {
    pub const REAL: Self = Self {
        os: env::consts::OS,
        variables: |name| env::var(name).ok(),
        windows_build: super::platform::windows_build,
    };

    fn variable(&self, name: &str) -> Option<String> {
        (self.variables)(name).filter(|value| !value.is_empty())
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.variable(name).is_some())
    }

    pub fn abilities(&self) -> Abilities {
        let term = self.variable("TERM").unwrap_or_default();
        let is_old = MONOCHROME.contains(&term.as_str()) || BASIC.contains(&term.as_str());
        // Its fonts lack some of our signs. Every newer terminal sets one of these variables, except
        // that Windows Terminal sets none for a program that was started from Explorer.
        let is_old_console = self.os == "windows"
            && !self.has_any(&["WT_SESSION", "TERM_PROGRAM", "TERM"])
            && (self.windows_build)() < FIRST_BUILD_WITH_TERMINAL;
        Abilities {
            is_dumb: term == "dumb",
            ascii_only: is_old || is_old_console || !self.has_utf8(&term),
            no_color: self.has_any(&["NO_COLOR"]) || MONOCHROME.contains(&term.as_str()),
            basic_colors: is_old || term.ends_with("-8color") || term.ends_with("-16color"),
            has_seams: self.variable("TERM_PROGRAM").as_deref() == Some("Apple_Terminal"),
        }
    }

    fn has_utf8(&self, term: &str) -> bool {
        let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter();
        // With no locale, as in most containers, the terminal is still UTF-8. A multiplexer in between
        // would not believe that, and would garble the board.
        let Some(locale) = locales.find_map(|name| self.variable(name)) else {
            let is_screen = term.starts_with("screen") || term.starts_with("tmux");
            return !is_screen && !self.has_any(&["TMUX", "STY"]);
        };
        match locale.split_once('.') {
            Some((_, charset)) => charset.to_lowercase().replace('-', "").starts_with("utf8"),
            None => locale != "C" && locale != "POSIX",
        }
    }

    /// How often to look whether the terminal has closed, where one cannot wait for that: on macOS
    /// a wait may be used up by ordinary input, and never end.
    #[cfg_attr(not(unix), allow(dead_code))]
    pub fn hang_up_interval(&self) -> Option<Duration> {
        if self.os == "macos" { Some(Duration::from_secs(1)) } else { None }
    }
}

/// For a terminal that reports no size, as one on a serial line does. Columns, then lines.
pub fn stated_size() -> (u16, u16) {
    let number = |name| {
        Environment::REAL.variable(name)?.parse().ok().filter(|number| (1..=1000).contains(number))
    };
    (number("COLUMNS").unwrap_or(80), number("LINES").unwrap_or(24))
}

/// Returns what to say before a secret is typed, if the terminal will show it. Git Bash without
/// ConPTY has no console, and so cannot turn its echo off.
pub fn warning_before_secret(is_typed: bool, has_console: bool) -> Option<&'static str> {
    let warning = "\nThis terminal cannot hide typing, so the secret will show. Clear the screen or \
                   scroll it away before the other player looks.";
    if is_typed && !has_console { Some(warning) } else { None }
}
