//! This page explains why the guess that a hint suggests is a good one.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::teach::Suggestion;
use crate::text::hint::reason_to_play;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Panel, Picture, hint_picture, paragraph};

pub const WIDEST: u16 = 78;

pub fn panel(hint: &Suggestion, theme: Theme) -> Panel {
    Panel::new(format!("Why {}", hint.comparison.better().guess), theme).lit(theme.accent())
}

/// Draws the reason to play the hinted guess, and under it a picture that shows the reason.
pub fn inside(hint: &Suggestion, room: Size, theme: Theme) -> Picture {
    let (comparison, inner) = (&hint.comparison, Panel::inside(room));
    let mut picture = paragraph(&(reason_to_play(hint) + "."), inner.width, Style::new().bold());
    picture.push("");
    picture.append(hint_picture(comparison, picture.room_below(inner), theme));
    picture
}
