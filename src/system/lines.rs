//! This module reads lines of text in the encodings and with the line endings that people's files
//! have. It uses a bounded amount of memory, however long a line is.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind};

use encoding_rs::{Decoder, UTF_8};

/// A line of more than this many bytes is refused.
const LONGEST_LINE: usize = 1024;

/// A `Line` is one line of input, with the padding trimmed from both ends.
pub struct Line {
    /// The text is as much of the line as could be read.
    pub text: String,
    /// This copy of the text keeps the commas and tabs at its ends, since they may mark empty
    /// cells.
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
    /// The decoder reads UTF-8 unless a byte order mark names another encoding. It is `None` once
    /// the input has ended.
    decoder: Option<Decoder>,
    decoded: VecDeque<char>,
    /// The last character was a carriage return, so a line feed now would not end another line.
    after_cr: bool,
    /// The rest of a line that was refused for its length is still to come.
    in_long_line: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Self {
        let decoder = Some(UTF_8.new_decoder());
        Self { input, decoder, decoded: VecDeque::new(), after_cr: false, in_long_line: false }
    }

    /// Reads the next line, or returns `None` at the end of the input. It returns as soon as the
    /// line ends, without waiting for more input, so that it works at a terminal.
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

    /// Returns the next character, or `None` at the end of the input. It decodes the bytes that
    /// have already arrived, and waits only if they hold no character.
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

/// Returns whether a character is trimmed from the ends of a line. Commas are trimmed because a
/// spreadsheet writes them for empty cells, and U+FEFF is a stray byte order mark.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '\u{200b}' | '\u{feff}')
}

pub fn is_yes(entry: &str) -> bool {
    ["y", "yes"].contains(&entry.to_lowercase().as_str())
}
