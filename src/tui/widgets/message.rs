//! The line under the board.

use ratatui::style::Style;
use ratatui::text::Line;

use super::wrap;
use crate::tui::theme::Theme;

#[derive(Clone)]
pub struct Message {
    tone: Tone,
    text: String,
}

#[derive(Clone, Copy)]
enum Tone {
    Error,
    Warning,
    Note,
    Success,
}

impl Message {
    pub fn error(text: impl ToString) -> Self {
        Self { tone: Tone::Error, text: text.to_string() }
    }

    pub fn warning(text: impl ToString) -> Self {
        Self { tone: Tone::Warning, text: text.to_string() }
    }

    pub fn note(text: impl ToString) -> Self {
        Self { tone: Tone::Note, text: text.to_string() }
    }

    pub fn success(text: impl ToString) -> Self {
        Self { tone: Tone::Success, text: text.to_string() }
    }

    pub fn lines(&self, theme: Theme, width: u16) -> Vec<Line<'static>> {
        let (sign, style) = match self.tone {
            Tone::Error => ("✗ ", theme.bad()),
            Tone::Warning => ("! ", theme.warning()),
            Tone::Note => ("", Style::new().bold()),
            Tone::Success => ("", theme.good()),
        };
        let lines = wrap(&format!("{sign}{}", self.text), width);
        lines.into_iter().map(|line| Line::styled(line, style)).collect()
    }
}
