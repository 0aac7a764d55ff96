//! A row's lesson, with the groups that its guess splits the codes into as bars.

use mastermind::{Code, Feedback, Part};
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::bars::{Bar, bars};
use super::{Picture, Slot, chips, marks, paragraph};
use crate::teach::{Analysis, Lesson, Point};
use crate::text::{grouped, lesson};
use crate::tui::theme::Theme;

/// Columns that each half needs, beside those of its marks.
const LEAST_ROOM: u16 = 22;

struct Half<'a> {
    name: &'static str,
    guess: Code,
    parts: &'a [Part],
    /// The feedback that it got or would have, and the words for that.
    outcome: Option<(Feedback, &'static str)>,
    style: Style,
}

impl Half<'_> {
    fn picture(&self, largest: usize, is_airy: bool, room: Size, theme: Theme) -> Picture {
        let pegs = self.guess.pegs().len();
        let mut picture = Picture::from_iter([self.name.bold()]);
        if 6 + 4 * pegs as u16 <= room.width {
            picture.put(
                6.max(2 * pegs as u16).min(room.width - 4 * pegs as u16),
                0,
                chips(self.guess.pegs(), 1, theme),
            );
        } else {
            picture.put(
                6,
                0,
                Line::from_iter(self.guess.pegs().map(|color| Slot::Peg(color).letter(theme))),
            );
        }
        let is_marked =
            |part: &Part| self.outcome.is_some_and(|(feedback, _)| feedback == part.feedback);
        if is_airy {
            picture.push("");
        }
        let lines = usize::from(room.height.saturating_sub(picture.height())).max(2);
        // Where they do not all fit, the largest stay, and the one that came.
        let mut shown = self.parts.to_vec();
        if shown.len() > lines {
            shown.truncate(lines - 1);
            if let Some(&marked) = self.parts[lines - 1..].iter().find(|part| is_marked(part)) {
                shown[lines - 2] = marked;
            }
        }
        let bar = |part: &Part| {
            let mut caption = Line::from(Span::styled(grouped(part.codes), theme.faint()));
            if let Some((_, words)) = self.outcome
                && is_marked(part)
            {
                caption = Line::from_iter([
                    grouped(part.codes).bold(),
                    Span::styled(format!(" ◂ {words}"), theme.faint()),
                ]);
            }
            Bar {
                label: marks(part.feedback, pegs, false, theme).into(),
                length: part.codes as f64,
                caption,
                style: if is_marked(part) { self.style } else { theme.faint() },
            }
        };
        // Both halves keep the same room for captions, so that their bars are on one scale.
        let caption_width = grouped(largest).len() as u16 + 12;
        picture.append(bars(
            shown.iter().map(bar).collect(),
            largest as f64,
            room.width,
            caption_width,
        ));
        if shown.len() < self.parts.len() {
            picture.push(Span::styled(
                format!("and {} more groups", self.parts.len() - shown.len()),
                theme.faint(),
            ));
        }
        picture
    }
}

/// The guess's groups beside the best guess's, or above them where they do not fit side by side.
/// `tone` is the guess's grade's.
fn groups_chart(
    lesson: &Lesson,
    (guess, feedback): (Code, Feedback),
    secret: Option<Code>,
    tone: Style,
    room: Size,
    theme: Theme,
) -> Picture {
    let yours = Half {
        name: "Yours",
        guess,
        parts: &lesson.parts,
        outcome: Some((feedback, "got")),
        style: tone,
    };
    let largest = lesson.parts[0].codes.max(lesson.best_parts[0].codes);
    let half = Size::new(room.width / 2 - 1, room.height);
    let is_wide = half.width >= 2 * guess.pegs().len() as u16 + LEAST_ROOM;
    let room = if is_wide { half } else { Size::new(room.width, u16::MAX) };
    let is_airy = usize::from(room.height) > lesson.parts.len().max(lesson.best_parts.len()) + 1;
    let mut picture = yours.picture(largest, is_airy, room, theme);
    if lesson.best != guess {
        let outcome = secret.map(|secret| (secret.score(lesson.best), "would get"));
        let best = Half {
            name: "Best",
            guess: lesson.best,
            parts: &lesson.best_parts,
            outcome,
            style: theme.good(),
        };
        let (x, y) = if is_wide { (half.width + 2, 0) } else { (0, picture.height() + 1) };
        picture.place(x, y, best.picture(largest, is_airy, room, theme));
    }
    picture
}

/// A row's lesson, over the chart of its groups. `secret` lets the chart say what the best guess would get.
pub fn lesson_picture(
    analysis: &Analysis,
    index: usize,
    secret: Option<Code>,
    room: Size,
    theme: Theme,
) -> Picture {
    let (row, taught) = (&analysis.review.rows()[index], &analysis.lessons[index]);
    let mut picture = paragraph(&lesson::of_row(analysis, index), room.width, Style::new().bold());
    if row.before == 1 {
        return picture;
    }
    let caption = match taught.point {
        Point::LastChance | Point::LastChanceWasted(_) => {
            "On the last guess, only a group that wins is of any use:"
        }
        _ => "How many codes would give each set of marks. Many small groups are best:",
    };
    if room.height >= 8 {
        picture.append(paragraph(caption, room.width, theme.faint()));
    }
    if room.height >= 11 {
        picture.push("");
    }
    let rest = Size::new(room.width, room.height.saturating_sub(picture.height()));
    picture.append(groups_chart(
        taught,
        (row.row.guess(), row.row.feedback()),
        secret,
        theme.grade(row.grade),
        rest,
        theme,
    ));
    picture
}
