//! This module works out what the terminal can do from the operating system and its environment
//! variables.

use std::env;
use std::process::Command;

/// These values of `TERM` name terminals that have no colors and lack the game's symbols.
const MONOCHROME: [&str; 4] = ["vt100", "vt102", "vt220", "vt320"];
/// These values of `TERM` name terminals that have only the eight basic colors, and also lack the
/// game's symbols.
const BASIC: [&str; 5] = ["linux", "ansi", "cons25", "xterm-color", "pcansi"];

/// From this build of Windows 11 on, programs open in Windows Terminal and not in the old console.
const FIRST_BUILD_WITH_TERMINAL: u32 = 22621;

/// An `Environment` is the operating system and its variables. Tests make up their own, so that
/// what Windows and macOS would do is checked on any system.
pub struct Environment {
    /// The operating system is named as in [`env::consts::OS`].
    pub os: &'static str,
    pub variables: fn(&str) -> Option<String>,
    /// This function returns the number of the Windows build, and is called only on Windows.
    pub windows_build: fn() -> u32,
}

#[derive(Clone, Copy, Default)]
pub struct Abilities {
    /// The terminal cannot move its cursor, so only line mode will work.
    pub is_dumb: bool,
    pub ascii_only: bool,
    pub no_color: bool,
    pub basic_colors: bool,
    /// The terminal's block characters do not fill their cells, so round pegs would have seams.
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
    /// Line mode is used because the terminal has no console from which to read keys one by one.
    /// This happens in Git Bash without ConPTY.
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

    /// Returns a variable's value, or `None` if the variable is unset or empty.
    fn variable(&self, name: &str) -> Option<String> {
        (self.variables)(name).filter(|value| !value.is_empty())
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.variable(name).is_some())
    }

    pub fn has_no_color(&self) -> bool {
        let term = self.variable("TERM").unwrap_or_default();
        self.has_any(&["NO_COLOR"]) || MONOCHROME.contains(&term.as_str())
    }

    pub fn abilities(&self) -> Abilities {
        let term = self.variable("TERM").unwrap_or_default();
        let is_old = MONOCHROME.contains(&term.as_str()) || BASIC.contains(&term.as_str());
        // The old Windows console's fonts lack some of the game's signs. Every newer terminal sets
        // one of these variables, except that Windows Terminal sets none for a program that was
        // started from Explorer.
        let is_old_console = self.os == "windows"
            && !self.has_any(&["WT_SESSION", "TERM_PROGRAM", "TERM"])
            && (self.windows_build)() < FIRST_BUILD_WITH_TERMINAL;
        Abilities {
            is_dumb: term == "dumb",
            ascii_only: is_old || is_old_console || !self.has_utf8(&term),
            no_color: self.has_no_color(),
            basic_colors: is_old || term.ends_with("-8color") || term.ends_with("-16color"),
            has_seams: self.variable("TERM_PROGRAM").as_deref() == Some("Apple_Terminal"),
        }
    }

    fn has_utf8(&self, term: &str) -> bool {
        let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter();
        let is_in_tmux = term.starts_with("screen")
            || term.starts_with("tmux")
            || self.has_any(&["TMUX", "STY"]);
        // When no locale is set, as in most containers, the terminal is still UTF-8. But tmux goes
        // by the locale's name alone, and garbles the board unless that name says UTF-8.
        let Some(locale) = locales.find_map(|name| self.variable(name)) else { return !is_in_tmux };
        let is_utf8 = |name: &str| name.to_lowercase().replace('-', "").contains("utf8");
        is_utf8(&locale) || (!locale.contains('.') && !is_in_tmux && is_utf8(&character_set()))
    }
}

/// Asks the system for the locale's character set, which a name such as `en_IN` does not tell. The
/// answer is empty if the system cannot be asked.
fn character_set() -> String {
    let answer = Command::new("locale").arg("charmap").output();
    answer.map(|answer| String::from_utf8_lossy(&answer.stdout).into()).unwrap_or_default()
}

/// Returns the size to assume, as columns and then lines, for a terminal that reports none, such as
/// one on a serial line. The size comes from `COLUMNS` and `LINES`, or else is 80 by 24.
pub fn stated_size() -> (u16, u16) {
    let number = |name| {
        Environment::REAL.variable(name)?.parse().ok().filter(|number| (1..=1000).contains(number))
    };
    (number("COLUMNS").unwrap_or(80), number("LINES").unwrap_or(24))
}
