//! Lines from files as people save them, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind};

use encoding_rs::{Decoder, UTF_8};

const LONGEST_LINE: usize = 1024;

/// A line, without its padding.
pub struct Line {
    /// As much of it as could be read.
    pub text: String,
    /// This is the same, but with the commas and tabs at its ends, which may be empty cells.
    pub with_cells: String,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Fault {
    #[error("This line is too long: the limit is {LONGEST_LINE} bytes.")]
    TooLong,
    #[error("This line is not text. Use UTF-8, or UTF-16 with a byte order mark.")]
    NotText,
}

pub struct Lines<'a> {
    input: &'a mut dyn BufRead,
    /// It follows a byte order mark. `None` once the input has ended.
    decoder: Option<Decoder>,
    decoded: VecDeque<char>,
    after_cr: bool,
    /// The rest of a line that was refused for its length is still to come.
    in_long_line: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Self {
        let decoder = Some(UTF_8.new_decoder());
        Self { input, decoder, decoded: VecDeque::new(), after_cr: false, in_long_line: false }
    }

    /// Returns as soon as the line ends, without looking further, so that it suits a terminal.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let mut text = String::new();
        while let Some(c) = self.read_char()? {
            let ends_crlf = self.after_cr && c == '\n';
            self.after_cr = c == '\r';
            if c == '\r' || c == '\n' {
                if !ends_crlf && !self.in_long_line {
                    return Ok(Some(Line::new(&text)));
                }
                self.in_long_line = false;
            } else if !self.in_long_line {
                text.push(c);
                if text.len() > LONGEST_LINE {
                    self.in_long_line = true;
                    return Ok(Some(Line::new(&text)));
                }
            }
        }
        Ok(if text.is_empty() { None } else { Some(Line::new(&text)) })
    }

    /// Takes what has come so far, and waits only if that is nothing.
    fn read_char(&mut self) -> io::Result<Option<char>> {
        while self.decoded.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                other => other?,
            };
            let has_ended = bytes.is_empty();
            let mut text = String::with_capacity(LONGEST_LINE);
            let (_, read, _) = decoder.decode_to_string(bytes, &mut text, has_ended);
            self.input.consume(read);
            self.decoded.extend(text.chars());
            if has_ended {
                self.decoder = None;
            }
        }
        Ok(self.decoded.pop_front())
    }
}

impl Line {
    pub fn new(text: &str) -> Self {
        let fault = if text.len() > LONGEST_LINE {
            Some(Fault::TooLong)
        } else if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            Some(Fault::NotText)
        } else {
            None
        };
        let with_cells = text.trim_matches(|c| is_padding(c) && c != ',' && c != '\t').into();
        Self { text: text.trim_matches(is_padding).into(), with_cells, fault }
    }
}

/// Commas are what a spreadsheet makes of empty cells. U+FEFF is a stray byte order mark.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '\u{200b}' | '\u{feff}')
}
