//! The colors that are still possible at each peg.

use mastermind::{Color, Rules};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Slot;
use crate::tui::theme::Theme;

pub struct Grid {
    pub title: String,
    pub colors: Vec<Vec<Color>>,
    /// A peg and a color's index.
    pub cursor: Option<(usize, usize)>,
}

impl Grid {
    /// A line for each peg, or for each two where they fit side by side.
    pub fn lines(&self, rules: Rules, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let (width, tight) = (usize::from(width), 1 + 3 * rules.colors());
        let columns = if 2 * tight + 2 <= width { 2 } else { 1 };
        let spare = (width / columns).saturating_sub(tight);
        let gap = usize::from(spare >= 5 + rules.colors());
        let height = self.colors.len().div_ceil(columns);
        let peg_spans = |peg: usize| {
            let label = match spare {
                5.. => format!("Peg {} ", peg + 1),
                _ if peg >= height => format!("  {}", peg + 1),
                _ => (peg + 1).to_string(),
            };
            let cells = rules
                .palette()
                .flat_map(move |c| [self.cell(peg, c, theme), " ".repeat(gap).into()]);
            [Span::styled(label, theme.faint())].into_iter().chain(cells)
        };
        let line = |first| (first..self.colors.len()).step_by(height).flat_map(peg_spans).collect();
        (0..height).map(line).collect()
    }

    fn cell(&self, peg: usize, color: Color, theme: Theme) -> Span<'static> {
        let under_cursor = self.cursor == Some((peg, color.index()));
        match (self.colors[peg].contains(&color), under_cursor) {
            (true, _) => Slot::Peg(color).chip(under_cursor, theme),
            (false, true) => "[·]".bold(),
            (false, false) => Slot::Empty.chip(false, theme),
        }
    }
}
