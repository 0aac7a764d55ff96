//! The system's own way to copy, since Terminal.app and the old Windows console ignore OSC 52.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use super::environment::Environment;

/// The program that copies, and `text` as it wants it. Over SSH it would fill the wrong clipboard.
pub fn copier(environment: &Environment, text: &str) -> Option<(&'static str, Vec<u8>)> {
    match environment.os {
        _ if environment.has_any(&["SSH_CONNECTION", "SSH_TTY"]) => None,
        "macos" => Some(("pbcopy", text.into())),
        // It would take anything but UTF-16 for the console's old code page.
        "windows" => {
            let lines = text.replace('\n', "\r\n");
            Some(("clip.exe", lines.encode_utf16().flat_map(u16::to_le_bytes).collect()))
        }
        _ => None,
    }
}

pub fn copy(text: &str) -> io::Result<()> {
    let Some((program, bytes)) = copier(&Environment::REAL, text) else { return Ok(()) };
    let mut child = Command::new(program)
        .env("LC_ALL", "en_US.UTF-8")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = child.stdin.take().map_or(Ok(()), |mut input| input.write_all(&bytes));
    child.wait().and(written)
}
