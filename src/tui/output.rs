//! This module buffers what is written to the terminal, and sends it a whole frame at a time.

use std::io::{self, Write};

pub struct Output {
    frame: Vec<u8>,
    /// The terminal has only the 8 basic colors. crossterm writes even those as codes that only a
    /// 256-color terminal knows, so each frame's codes are rewritten.
    basic_colors: bool,
}

impl Output {
    pub fn new(basic_colors: bool) -> Self {
        Self { frame: Vec::new(), basic_colors }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = std::mem::take(&mut self.frame);
        if self.basic_colors {
            let text = String::from_utf8_lossy(&frame);
            frame = text.replace("\x1b[38;5;", "\x1b[3").replace(";48;5;", ";4").into_bytes();
        }
        let mut output = io::stdout().lock();
        output.write_all(&frame).and_then(|()| output.flush())
    }
}
