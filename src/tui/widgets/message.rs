//! A message is the line of text between a screen and its keys.

use ratatui::style::Style;

use super::{Picture, paragraph};
use crate::tui::theme::Theme;

#[derive(Clone)]
pub struct Message {
    tone: Tone,
    text: String,
    /// This shorter wording is used where the full text would not fit on one line.
    brief: Option<String>,
}

#[derive(Clone, Copy)]
enum Tone {
    Error,
    Warning,
    Note,
    Remark,
}

impl Message {
    fn new(tone: Tone, text: impl ToString) -> Self {
        Self { tone, text: text.to_string(), brief: None }
    }

    pub fn error(text: impl ToString) -> Self {
        Self::new(Tone::Error, text)
    }

    pub fn warning(text: impl ToString) -> Self {
        Self::new(Tone::Warning, text)
    }

    pub fn note(text: impl ToString) -> Self {
        Self::new(Tone::Note, text)
    }

    /// Makes a message in plain type, for text that is always there and so should not call for
    /// attention.
    pub fn remark(text: impl ToString) -> Self {
        Self::new(Tone::Remark, text)
    }

    /// Adds a shorter wording, to be used where the full text would not fit on one line.
    pub fn briefly(self, brief: String) -> Self {
        Self { brief: Some(brief), ..self }
    }

    /// Adds a line of its own under the text.
    pub fn with_line(self, line: &str) -> Self {
        let longer = |text: String| format!("{text}\n{line}");
        Self { text: longer(self.text), brief: self.brief.map(longer), ..self }
    }

    pub fn picture(&self, width: u16, theme: Theme) -> Picture {
        let (sign, style) = match self.tone {
            Tone::Error => ("× ", theme.bad()),
            Tone::Warning => ("! ", theme.warning()),
            Tone::Note => ("", Style::new().bold()),
            Tone::Remark => ("", Style::new()),
        };
        let first_line = self.text.chars().take_while(|&letter| letter != '\n');
        let text = match &self.brief {
            Some(brief) if sign.chars().chain(first_line).count() > width.into() => brief,
            _ => &self.text,
        };
        paragraph(&format!("{sign}{text}"), width, style)
    }
}
