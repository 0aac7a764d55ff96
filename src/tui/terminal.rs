//! Taking the terminal over, and giving it back whole.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::{Frame, Terminal, backend::CrosstermBackend};

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal until it is dropped.
pub struct Display {
    /// Never dropped: ratatui's drop prints, which aborts if the terminal has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Display {
    pub fn open() -> io::Result<Self> {
        let report = panic::take_hook();
        // Exits, so that another thread's panic cannot leave a game running on a restored terminal.
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
            process::exit(101);
        }));
        // The theme honors NO_COLOR. crossterm's own way of doing so wipes bold and reverse too.
        style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
        let display = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        take()?;
        Ok(display)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(render).map(drop)
    }

    /// Through OSC 52. Nothing tells whether the terminal obeyed.
    pub fn copy(&self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Takes the terminal again, whatever was done to it, and has the next frame drawn in full.
    pub fn repaint(&mut self) -> io::Result<()> {
        // crossterm skips the switch to raw mode while it believes that to be on.
        terminal::disable_raw_mode()?;
        take()?;
        // Not `clear`: that asks for the cursor's position, and fails if no answer comes.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        restore();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    if !TAKEN.swap(true, Ordering::SeqCst) {
        execute!(io::stdout(), EnterAlternateScreen)?;
    }
    // Old Windows consoles lack this, and a paste still arrives as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Safe on any path, and more than once. Errors are ignored, because the terminal may be gone.
pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
