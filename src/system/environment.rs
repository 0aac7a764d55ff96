//! What the system and its variables say about the terminal.

use std::env;
use std::time::Duration;

/// Terminals with no colors, and those with only the basic eight. Neither kind has our symbols.
const MONOCHROME: [&str; 4] = ["vt100", "vt102", "vt220", "vt320"];
const BASIC: [&str; 5] = ["linux", "ansi", "cons25", "xterm-color", "pcansi"];

/// Tests make up their own, so that what Windows and macOS would do is checked on any system.
pub struct Environment {
    /// As in [`env::consts::OS`].
    pub os: &'static str,
    pub variables: fn(&str) -> Option<String>,
}

#[derive(Clone, Copy, Default)]
pub struct Abilities {
    /// It cannot move its cursor, so only line mode will do.
    pub is_dumb: bool,
    pub ascii_only: bool,
    pub no_color: bool,
    pub basic_colors: bool,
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
    pub const REAL: Self = Self { os: env::consts::OS, variables: |name| env::var(name).ok() };

    fn variable(&self, name: &str) -> Option<String> {
        (self.variables)(name).filter(|value| !value.is_empty())
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.variable(name).is_some())
    }

    pub fn abilities(&self) -> Abilities {
        let term = self.variable("TERM").unwrap_or_default();
        let is_old = MONOCHROME.contains(&term.as_str()) || BASIC.contains(&term.as_str());
        // Its fonts lack some of our signs. Every newer terminal sets one of these.
        let is_old_console =
            self.os == "windows" && !self.has_any(&["WT_SESSION", "TERM_PROGRAM", "TERM"]);
        Abilities {
            is_dumb: term == "dumb",
            ascii_only: is_old || is_old_console || !self.has_utf8(&term),
            no_color: self.has_any(&["NO_COLOR"]) || MONOCHROME.contains(&term.as_str()),
            basic_colors: is_old || term.ends_with("-8color") || term.ends_with("-16color"),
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
