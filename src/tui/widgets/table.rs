//! A table aligns lines of cells in columns.

use ratatui::text::Line;

use super::Picture;

/// Each column of a table is as wide as its widest cell, unless it is given a larger width.
#[derive(Default)]
pub struct Table {
    rows: Vec<Vec<Line<'static>>>,
    widths: Vec<u16>,
}

impl Table {
    /// Starts a table whose first columns are at least this wide.
    pub fn with_widths(widths: impl Into<Vec<u16>>) -> Self {
        Self { rows: Vec::new(), widths: widths.into() }
    }

    pub fn push(&mut self, cells: impl IntoIterator<Item = impl Into<Line<'static>>>) {
        let cells: Vec<Line> = cells.into_iter().map(Into::into).collect();
        self.widths.resize(self.widths.len().max(cells.len()), 0);
        for (width, cell) in self.widths.iter_mut().zip(&cells) {
            *width = (*width).max(cell.width() as u16);
        }
        self.rows.push(cells);
    }

    /// Returns how wide the table would be with `gap` spaces between its columns.
    pub fn width(&self, gap: u16) -> u16 {
        self.widths.iter().map(|width| width + gap).sum::<u16>().saturating_sub(gap)
    }

    pub fn lines(self, gap: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for cells in self.rows {
            let (mut line, mut start) = (Line::default(), 0);
            for (cell, width) in cells.into_iter().zip(&self.widths) {
                line.push_span(" ".repeat(usize::from(start) - line.width()));
                for span in cell.spans {
                    let style = cell.style.patch(span.style);
                    line.push_span(span.style(style));
                }
                start += width + gap;
            }
            lines.push(line);
        }
        lines
    }

    pub fn picture(self, gap: u16) -> Picture {
        Picture::from_iter(self.lines(gap))
    }
}
