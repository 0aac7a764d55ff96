//! A console prints prompts and reads the answers, over any reader and writer.

use std::convert::Infallible;
use std::fmt::Display;
use std::io::{self, BufRead, ErrorKind, Write};

use crate::system::lines::{Line, Lines, is_yes};
use crate::system::platform;
use crate::text::visible;

/// Piped input is echoed after its prompt, and the echo is cut to this many characters.
const LONGEST_ECHO: usize = 72;
const CANNOT_HIDE: &str =
    "\nThis terminal cannot hide typing, so the secret shows until you press Enter.";
/// This moves the cursor up one line, and erases that line.
const WIPE_LINE: &str = "\x1b[A\x1b[2K";
/// To wipe all of an entry that has wrapped, we assume that a line holds only this many characters.
const NARROWEST_LINE: usize = 20;

pub struct Console<'a> {
    lines: Lines<'a>,
    output: &'a mut dyn Write,
    /// A person is typing at a terminal, which echoes the input by itself.
    pub typed: bool,
    /// A secret is being entered, so the input must not be shown.
    hidden: bool,
    /// The terminal can turn its echo off. Git Bash without ConPTY cannot.
    can_hide: bool,
    /// This reads a line without showing it, on a system that has its own way to do so.
    read_hidden: fn() -> io::Result<Option<String>>,
}

impl<'a> Console<'a> {
    pub fn new(input: &'a mut dyn BufRead, output: &'a mut dyn Write, typed: bool) -> Self {
        Self {
            lines: Lines::new(input),
            output,
            typed,
            hidden: false,
            can_hide: platform::has_console(),
            read_hidden: platform::read_hidden,
        }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    /// Repeats the prompt until `accept` takes an entry, printing each error that it gives. Returns
    /// `None` if the input ends first.
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        mut accept: impl FnMut(&str) -> Result<T, E>,
    ) -> io::Result<Option<T>> {
        self.ask_line(
            prompt,
            |line| if line.text.is_empty() { None } else { Some(accept(&line.text)) },
        )
    }

    /// Asks a question, and returns whether the answer is yes.
    pub fn confirm(&mut self, question: &str) -> io::Result<bool> {
        let prompt = format!("{question} Type yes to do so, or press Enter to leave it: ");
        let answer =
            self.ask_line(&prompt, |line| Some(Ok::<_, Infallible>(is_yes(&line.text))))?;
        Ok(answer == Some(true))
    }

    /// Works like [`ask`](Self::ask), but does not show the entry. Where the terminal shows it
    /// anyway, it is wiped as soon as it is entered.
    pub fn ask_hidden<T, E: Display>(
        &mut self,
        prompt: &str,
        accept: impl FnMut(&str) -> Result<T, E>,
    ) -> io::Result<Option<T>> {
        if self.typed && !self.can_hide {
            self.say(CANNOT_HIDE)?;
        }
        self.hide(true)?;
        let entry = self.ask(prompt, accept);
        self.hide(false).and(entry)
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        let hidden = if self.hidden && self.typed { (self.read_hidden)() } else { Ok(None) };
        match hidden {
            Ok(Some(text)) => Ok(Some(Line::new(&text))),
            Ok(None) => self.lines.read(),
            // This is how Ctrl-D on an empty line ends the input on Windows.
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn hide(&mut self, hidden: bool) -> io::Result<()> {
        self.hidden = hidden;
        if self.typed && self.can_hide { platform::hide_typing(hidden) } else { Ok(()) }
    }

    /// Works like [`ask`](Self::ask), but `accept` sees the whole `Line`, even a blank one that a
    /// person typed. It can return `None` to ignore the line and ask again.
    pub fn ask_line<T, E: Display>(
        &mut self,
        prompt: &str,
        mut accept: impl FnMut(&Line) -> Option<Result<T, E>>,
    ) -> io::Result<Option<T>> {
        loop {
            write!(self.output, "{prompt}")?;
            self.output.flush()?;
            let line = loop {
                match self.read()? {
                    Some(line) if !self.typed && line.text.is_empty() && line.fault.is_none() => {}
                    Some(line) => break line,
                    None => return self.say("").map(|()| None),
                }
            };
            if self.hidden && self.typed && !self.can_hide {
                let last_line = prompt.rsplit('\n').next().unwrap_or(prompt);
                let lines = (last_line.len() + line.with_cells.len()).div_ceil(NARROWEST_LINE);
                write!(self.output, "{}", WIPE_LINE.repeat(lines))?;
            } else if !self.typed {
                self.say(if self.hidden {
                    "****".into()
                } else {
                    visible(&line.text, LONGEST_ECHO)
                })?;
            }
            match line.fault {
                Some(fault) => self.say(format!("Error: {fault}"))?,
                None => match accept(&line) {
                    Some(Ok(value)) => return Ok(Some(value)),
                    Some(Err(error)) => self.say(format!("Error: {error}"))?,
                    None => {}
                },
            }
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_the_input_in_place_of_a_hidden_secret_is_no_failure() {
        let (mut input, mut output) = (&b"gryc\n"[..], Vec::new());
        let mut console = Console::new(&mut input, &mut output, true);
        (console.can_hide, console.read_hidden) = (false, || Err(ErrorKind::UnexpectedEof.into()));
        assert_eq!(console.ask_hidden("Secret: ", |_| Ok::<_, Infallible>(())).unwrap(), None);
    }

    #[test]
    fn a_secret_that_cannot_be_hidden_is_wiped_each_time_that_it_is_entered() {
        let (mut input, mut output) = (&b"gryx\ngryc\n"[..], Vec::new());
        let mut console =
            Console { can_hide: false, ..Console::new(&mut input, &mut output, true) };
        let accept = |entry: &str| if entry == "gryc" { Ok(()) } else { Err("Try again.") };
        assert_eq!(console.ask_hidden("Player 1, enter a secret: ", accept).unwrap(), Some(()));

        // The terminal itself echoes each entry after its prompt.
        let shown = String::from_utf8(output).unwrap().replace("secret: ", "secret: gryc\n");
        let mut terminal = vt100::Parser::new(24, 20, 0);
        terminal.process(shown.replace('\n', "\r\n").as_bytes());
        assert!(shown.contains("cannot hide") && !terminal.screen().contents().contains("gr"));
    }
}
