//! The review's table of rows, as detailed as its width allows.

use mastermind::{Grade, Review, RowReview};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{chips, marks};
use crate::text::review as words;
use crate::tui::theme::Theme;

#[derive(Clone, Copy)]
pub struct Columns {
    pegs: usize,
    /// Digits in the largest count of codes, or zero to leave the counts out.
    digits: usize,
    /// Columns for each peg.
    pitch: usize,
    in_full: bool,
    theme: Theme,
}

impl Columns {
    pub fn widest(review: &Review, width: u16, theme: Theme) -> Self {
        let first = &review.rows()[0];
        let (pegs, digits) =
            (first.row.guess().pegs().len(), first.before.to_string().len().max(4));
        let layouts = [
            (digits, 4, true),
            (digits, 3, true),
            (digits, 1, true),
            (digits, 3, false),
            (digits, 1, false),
            (0, 1, false),
        ];
        let layouts =
            layouts.map(|(digits, pitch, in_full)| Self { pegs, digits, pitch, in_full, theme });
        let fits = |columns: &Self| columns.headings().width() <= width.into();
        layouts.into_iter().find(fits).unwrap_or(layouts[layouts.len() - 1])
    }

    fn mark_gap(self) -> usize {
        usize::from(self.pitch == 4)
    }

    /// Pads the guess, feedback, codes, choice and luck to their columns.
    fn line(self, lead: Span<'static>, cells: [Line<'static>; 5]) -> Line<'static> {
        let guess = (self.pegs * self.pitch).max(5);
        let feedback = self.pegs * (1 + self.mark_gap());
        let widths = if self.in_full {
            [guess + 2, feedback.max(8) + 2, 2 * self.digits + 5, 19, 5]
        } else {
            [guess + 1, feedback.max(5) + 1, self.digits + usize::from(self.digits > 0), 7, 5]
        };
        let mut spans = vec![lead];
        for (cell, width) in cells.into_iter().zip(widths).filter(|(_, width)| *width > 0) {
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            spans.extend(cell.spans.into_iter().chain([padding.into()]));
        }
        spans.into()
    }

    pub fn headings(self) -> Line<'static> {
        let [feedback, codes] =
            if self.in_full { ["Feedback", "Codes left"] } else { ["Marks", "Left"] };
        let cells = ["Guess", feedback, codes, "Choice", "Luck"].map(Line::from);
        self.line("    ".into(), cells).style(self.theme.faint())
    }

    pub fn row(self, index: usize, row: &RowReview, selected: bool) -> Line<'static> {
        let (theme, digits, pegs) = (self.theme, self.digits, row.row.guess().pegs());
        let guess = match self.pitch {
            1 => pegs
                .map(|c| Span::styled(c.letter().to_ascii_uppercase().to_string(), theme.peg(c)))
                .collect(),
            pitch => chips(pegs, pitch - 3, theme),
        };
        let choice = match (self.in_full, row.cost()) {
            (true, _) => words::choice(row),
            (false, Some(_)) => words::word(row.grade).into(),
            (false, None) => format!("≈{}", words::word(row.grade)),
        };
        let codes = if self.in_full {
            format!("{:>digits$} → {}", row.before, row.after)
        } else {
            format!("{:>digits$}", row.after)
        };
        let tone = match row.grade {
            Grade::Forced => theme.faint(),
            Grade::Best => theme.good(),
            Grade::Good => Style::new(),
            Grade::Loose => theme.warning(),
            Grade::Costly => theme.bad(),
        };
        let number = format!("{}{:>2} ", if selected { '▸' } else { ' ' }, index + 1);
        let cells = [
            guess.into(),
            marks(row.row.feedback(), self.pegs, self.mark_gap(), theme).into(),
            codes.into(),
            Span::styled(choice, tone).into(),
            words::luck(row).into(),
        ];
        self.line(if selected { number.bold() } else { number.into() }, cells)
    }
}
