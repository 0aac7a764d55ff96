//! What the environment says that the terminal can show.

use std::env;

/// Terminals with no colors, and those with only the basic eight. Neither kind has our symbols.
const MONOCHROME: [&str; 4] = ["vt100", "vt102", "vt220", "vt320"];
const BASIC: [&str; 5] = ["linux", "ansi", "cons25", "xterm-color", "pcansi"];

#[derive(Clone, Copy, Default)]
pub struct Abilities {
    /// It cannot move its cursor, so only line mode will do.
    pub is_dumb: bool,
    pub ascii_only: bool,
    pub no_color: bool,
    pub basic_colors: bool,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

impl Abilities {
    pub fn read() -> Self {
        let term = variable("TERM").unwrap_or_default();
        let is_old = MONOCHROME.contains(&term.as_str()) || BASIC.contains(&term.as_str());
        Self {
            is_dumb: term == "dumb",
            ascii_only: is_old || !has_utf8(),
            no_color: variable("NO_COLOR").is_some() || MONOCHROME.contains(&term.as_str()),
            basic_colors: is_old || term.ends_with("-8color") || term.ends_with("-16color"),
        }
    }
}

fn has_utf8() -> bool {
    // With no locale, as in most containers, the terminal is still UTF-8. A multiplexer in between
    // would not believe that, and would garble the board.
    let Some(locale) = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable) else {
        let is_screen = variable("TERM")
            .is_some_and(|term| term.starts_with("screen") || term.starts_with("tmux"));
        return !is_screen && variable("TMUX").is_none() && variable("STY").is_none();
    };
    match locale.split_once('.') {
        Some((_, charset)) => charset.to_lowercase().replace('-', "").starts_with("utf8"),
        None => locale != "C" && locale != "POSIX",
    }
}

/// For a terminal that reports no size, as one on a serial line does. Columns, then lines.
pub fn stated_size() -> (u16, u16) {
    let number = |name| variable(name)?.parse().ok().filter(|number| (1..=1000).contains(number));
    (number("COLUMNS").unwrap_or(80), number("LINES").unwrap_or(24))
}
