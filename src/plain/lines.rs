//! Lines from files as people save them, in bounded memory.

use std::io::{self, BufRead};

use crate::text::encoding::Encoding;

const LONGEST_LINE: usize = 1024;

/// A line, without its padding.
pub struct Line {
    /// As much of it as could be read.
    pub text: String,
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
    /// Known once the first bytes have been read.
    encoding: Option<Encoding>,
    after_cr: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Self {
        Self { input, encoding: None, after_cr: false }
    }

    /// Returns as soon as the line ends, without looking further, so that it suits a terminal.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        let mut too_long = false;
        loop {
            let start = bytes.len();
            if !self.read_unit(&mut bytes)? {
                if bytes.is_empty() {
                    return Ok(None);
                }
                break;
            }
            let encoding = self.encoding.unwrap_or_default();
            let is = |letter| encoding.is_ascii(&bytes[start..], letter);
            let (cr, lf) = (is(b'\r'), is(b'\n'));
            let second_half_of_crlf = std::mem::replace(&mut self.after_cr, cr) && lf;
            if cr || lf {
                bytes.truncate(start);
                if !second_half_of_crlf {
                    break;
                }
            } else if bytes.len() > LONGEST_LINE * encoding.unit_size() {
                bytes.truncate(start);
                too_long = true;
            }
        }
        let text = self.encoding.unwrap_or_default().decode(&bytes);
        let fault = match too_long {
            true => Some(Fault::TooLong),
            false => text.contains(['\0', char::REPLACEMENT_CHARACTER]).then_some(Fault::NotText),
        };
        Ok(Some(Line { text: text.trim_matches(is_padding).into(), fault }))
    }

    /// Appends one byte, or two in UTF-16. False at the end of the input.
    fn read_unit(&mut self, bytes: &mut Vec<u8>) -> io::Result<bool> {
        let size = self.encoding.map_or(1, Encoding::unit_size);
        for _ in 0..size {
            let Some(byte) = self.read_byte()? else { return Ok(false) };
            bytes.push(byte);
        }
        if self.encoding.is_none() {
            // No UTF-8 text starts this way, so waiting for a second byte cannot stall a person.
            if bytes[0] >= 0xfe {
                bytes.extend(self.read_byte()?);
            }
            self.encoding = Some(Encoding::of(bytes));
        }
        Ok(true)
    }

    fn read_byte(&mut self) -> io::Result<Option<u8>> {
        io::Read::bytes(&mut self.input).next().transpose()
    }
}

/// Commas are what a spreadsheet makes of empty cells. U+FEFF is the byte order mark.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '\u{200b}' | '\u{feff}')
}
