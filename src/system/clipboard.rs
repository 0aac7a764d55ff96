//! This module copies text with the system's own clipboard program, because Terminal.app and the
//! old Windows console ignore OSC 52, the escape code for copying.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use super::environment::Environment;

/// Returns the name of the system's clipboard program, and `text` encoded as that program wants it.
/// Returns `None` on systems other than macOS and Windows, and over SSH, where the program would
/// fill the wrong machine's clipboard.
pub fn copier(environment: &Environment, text: &str) -> Option<(&'static str, Vec<u8>)> {
    match environment.os {
        _ if environment.has_any(&["SSH_CONNECTION", "SSH_TTY"]) => None,
        "macos" => Some(("pbcopy", text.into())),
        // `clip.exe` would read anything but UTF-16 as text in the console's old code page.
        "windows" => {
            let lines = text.replace('\n', "\r\n");
            Some(("clip.exe", lines.encode_utf16().flat_map(u16::to_le_bytes).collect()))
        }
        _ => None,
    }
}

/// Copies `text` with the system's clipboard program, and does nothing if there is none to use.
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
