//! Prompts and answers over any reader and writer.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use crate::system::lines::{Line, Lines};
use crate::system::platform;
use crate::text::visible;

const LONGEST_ECHO: usize = 72;

pub struct Console<'a> {
    lines: Lines<'a>,
    output: &'a mut dyn Write,
    /// A person is typing at a terminal, which echoes by itself.
    typed: bool,
    hidden: bool,
}

impl<'a> Console<'a> {
    pub fn new(input: &'a mut dyn BufRead, output: &'a mut dyn Write, typed: bool) -> Self {
        Self { lines: Lines::new(input), output, typed, hidden: false }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    /// Asks until `accept` takes an entry. `None` means that the input ended.
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        mut accept: impl FnMut(&str) -> Result<T, E>,
    ) -> io::Result<Option<T>> {
        self.ask_or_blank(prompt, |entry| if entry.is_empty() { None } else { Some(accept(entry)) })
    }

    /// As [`ask`](Self::ask), but the entry is not shown.
    pub fn ask_hidden<T, E: Display>(
        &mut self,
        prompt: &str,
        accept: impl FnMut(&str) -> Result<T, E>,
    ) -> io::Result<Option<T>> {
        self.hide(true)?;
        let entry = self.ask(prompt, accept);
        self.hide(false).and(entry)
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        if self.hidden
            && self.typed
            && let Some(text) = platform::read_hidden()?
        {
            return Ok(Some(Line::new(&text)));
        }
        self.lines.read()
    }

    fn hide(&mut self, hidden: bool) -> io::Result<()> {
        self.hidden = hidden;
        if self.typed { platform::hide_typing(hidden) } else { Ok(()) }
    }

    /// As [`ask`](Self::ask), but `accept` also sees a blank line that a person typed, and gives
    /// `None` to pass over it.
    pub fn ask_or_blank<T, E: Display>(
        &mut self,
        prompt: &str,
        mut accept: impl FnMut(&str) -> Option<Result<T, E>>,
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
            if !self.typed {
                self.say(if self.hidden {
                    "****".into()
                } else {
                    visible(&line.text, LONGEST_ECHO)
                })?;
            }
            match line.fault {
                Some(fault) => self.say(format!("Error: {fault}"))?,
                None => match accept(&line.text) {
                    Some(Ok(value)) => return Ok(Some(value)),
                    Some(Err(error)) => self.say(format!("Error: {error}"))?,
                    None => {}
                },
            }
        }
    }
}
