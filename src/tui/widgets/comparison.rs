//! This module draws guesses side by side, in whichever picture lets the player check the lesson's
//! habit by eye.

use mastermind::Feedback;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::groups::groups_chart;
use super::{GuessColumn, Picture, Table, chips, marks, tiles_or_letters};
use crate::teach::habit::{MOST_TO_SPLIT, tried_colors};
use crate::teach::{Advantage, Comparison, Habit};
use crate::text::terms::peg_kind;
use crate::tui::theme::Theme;

const SAME: &str = "the same";
const CAPTION: &str = "How many codes each feedback leaves.";

/// Draws a comparison as a table of the rows, a table of the remaining codes, or a chart of groups.
/// The picture may be higher than `room`.
pub fn comparison_picture(
    comparison: &Comparison,
    columns: &[GuessColumn],
    room: Size,
    theme: Theme,
) -> Picture {
    let codes = comparison.codes.len();
    if comparison.advantage() == Advantage::Fits {
        return rows_table(comparison, columns, room, theme);
    }
    if comparison.lists_codes()
        && codes <= MOST_TO_SPLIT.max(usize::from(room.height.saturating_sub(2)))
    {
        return codes_table(comparison, columns, room, theme);
    }
    let mut picture = Picture::default();
    if comparison.habit == Some(Habit::NewColors) {
        picture.append(colors_tried(comparison, room.width, theme));
    }
    if columns.len() > 1 && bars_would_mislead(comparison) {
        let half = room.width / 2 - 1;
        let [worse, better] =
            [0, 1].map(|at| columns[at].with_measure(comparison, room.width, theme));
        let guesses = Picture::row_or_column([worse.at_least(half, 0), better], 2, room.width);
        let gap = u16::from(picture.height() > 0);
        return Picture::column([picture, guesses], gap);
    }
    let mut caption = String::from(CAPTION);
    if comparison.advantage() == Advantage::SmallerLargestGroup && room.width >= 72 {
        caption += " The shorter lit bar is better.";
    }
    picture.push(Span::styled(caption, theme.faint()));
    if room.height >= picture.height() + 10 {
        picture.push("");
    }
    let rest = picture.room_below(room);
    picture.append(groups_chart(comparison, columns, rest, theme));
    picture
}

/// Returns whether the bars would seem to argue against a lesson that names no measure of them.
fn bars_would_mislead(comparison: &Comparison) -> bool {
    let (worse, better) = (comparison.worse().largest(), comparison.better().largest());
    if matches!(comparison.habit, Some(Habit::NewColors | Habit::Opener)) {
        better >= worse
    } else {
        comparison.advantage() == Advantage::OnAverage && better > worse
    }
}

/// Draws a hinted guess. If that guess cannot win, the best guess that could is drawn beside it.
pub fn hint_picture(comparison: &Comparison, room: Size, theme: Theme) -> Picture {
    let mut columns = vec![GuessColumn::new("hint", theme.good(), comparison.better())];
    if comparison.guesses.len() > 1 {
        columns.insert(0, GuessColumn::new("a try", Style::new().bold(), comparison.worse()));
    }
    comparison_picture(comparison, &columns, room, theme)
}

/// Draws the colors that the rows have tried, and then any that are still new.
fn colors_tried(comparison: &Comparison, width: u16, theme: Theme) -> Picture {
    let tried = tried_colors(&comparison.rows);
    let line = |name: String, are_tried: bool| {
        let colors = comparison.rules.palette().filter(|color| tried.contains(color) == are_tried);
        let gap = usize::from(width >= 60);
        Line::from([vec![Span::styled(name, theme.faint())], chips(colors, gap, theme)].concat())
    };
    let played = Picture::line(line("Tried   ".into(), true));
    if tried.len() == comparison.rules.colors() {
        return played;
    }
    let untried = Picture::line(line(format!("New {}s  ", peg_kind(comparison.rules)), false));
    Picture::row_or_column([played.at_least(width / 2 - 1, 0), untried], 2, width)
}

/// A layout says where the guesses of a table go.
struct Layout {
    /// Pegs are drawn as tiles rather than as bare letters.
    is_large: bool,
    left: u16,
    pitch: u16,
    /// The first row is on this line, under the headings.
    top: u16,
}

impl Layout {
    /// Fits `columns` guesses and `lines` rows into `room`. `left` holds the width that the table
    /// needs before the guesses, first with large pegs and then with small ones.
    fn new(left: [u16; 2], pegs: u16, columns: usize, lines: usize, room: Size) -> Self {
        let is_large = left[0] + columns as u16 * (4 * pegs + 2) <= room.width;
        let left = left[usize::from(!is_large)];
        let pitch =
            (room.width.saturating_sub(left) / columns as u16).clamp(2 * pegs + 1, 4 * pegs + 10);
        Self { is_large, left, pitch, top: 2 + u16::from(lines + 3 <= room.height.into()) }
    }

    /// Sets `headings` over `body`, which starts on the line of the first row.
    fn headed(&self, headings: [Picture; 2], body: Picture) -> Picture {
        Picture::column([Picture::column(headings, 0).at_least(0, self.top), body], 0)
    }

    /// Sets a guess and its name over the feedback that it gets.
    fn guess_over(&self, column: &GuessColumn, feedback: Picture, theme: Theme) -> Picture {
        let headings =
            [column.name().into(), tiles_or_letters(column.grouping.guess, self.is_large, theme)];
        self.headed(headings.map(Picture::line), feedback.indented(self.is_large.into()))
    }

    /// Sets `rest` at the left, and then each of `guesses` in its place.
    fn join(&self, rest: Picture, guesses: impl Iterator<Item = Picture>) -> Picture {
        let mut picture = rest;
        for (guess, x) in guesses.zip((self.left..).step_by(self.pitch.into())) {
            picture.place(x, 0, guess);
        }
        picture
    }
}

/// Draws the marks that each row earned, beside the marks that it would have earned if each guess
/// were the secret.
fn rows_table(
    comparison: &Comparison,
    columns: &[GuessColumn],
    room: Size,
    theme: Theme,
) -> Picture {
    let (rows, pegs) = (&comparison.rows, comparison.rules.pegs());
    let wide = pegs as u16;
    let layout = Layout::new([6 * wide + 12, 3 * wide + 4], wide, columns.len(), rows.len(), room);
    let are_apart = layout.is_large && layout.top + 2 * rows.len() as u16 <= room.height + 1;
    let spaced = |lines: Vec<Line<'static>>| {
        Picture::column(lines.into_iter().map(Picture::line), are_apart.into())
    };
    let faint = |text: &'static str| Picture::line(Span::styled(text, theme.faint()));

    let widths = if layout.is_large { [3, 4 * wide + 3] } else { [2, wide + 1] };
    let mut played = Table::with_widths(widths);
    for (row, number) in rows.iter().zip(1..) {
        let guess = tiles_or_letters(row.guess(), layout.is_large, theme);
        played.push([
            number.to_string().into(),
            guess,
            marks(row.feedback(), pegs, 1, theme).into(),
        ]);
    }
    let lead = faint(if layout.is_large { "If the secret were" } else { "If it were" });
    let headings = [faint(""), lead.right_aligned(layout.left - 2)];

    let would_earn = |column: &GuessColumn| {
        let mut table = Table::default();
        for row in rows {
            let would = column.grouping.guess.score(row.guess());
            let sign = if would == row.feedback() {
                Span::styled("✓", theme.good())
            } else {
                Span::styled("×", theme.bad())
            };
            table.push([marks(would, pegs, 1, theme), vec![sign]]);
        }
        layout.guess_over(column, spaced(table.lines(1 + u16::from(layout.is_large))), theme)
    };
    layout.join(layout.headed(headings, spaced(played.lines(0))), columns.iter().map(would_earn))
}

/// Draws each remaining code, with the marks that each guess would get if that code were the
/// secret.
fn codes_table(
    comparison: &Comparison,
    columns: &[GuessColumn],
    room: Size,
    theme: Theme,
) -> Picture {
    let (codes, pegs) = (&comparison.codes, comparison.rules.pegs());
    let wide = pegs as u16;
    let layout =
        Layout::new([4 * wide + 8, wide.max(6) + 2], wide, columns.len(), codes.len(), room);
    let heading = if layout.is_large { "If the secret is" } else { "Secret" };
    let headings = ["", heading].map(|text| Picture::line(Span::styled(text, theme.faint())));
    let secrets =
        codes.iter().map(|&secret| tiles_or_letters(secret, layout.is_large, theme)).collect();

    let scores_of = |column: &GuessColumn| {
        Vec::from_iter(codes.iter().map(|code| code.score(column.grouping.guess)))
    };
    let runs_of = |column: &GuessColumn| {
        Vec::from_iter(scores_of(column).chunk_by(|a, b| a == b).map(|run| run.len() as u16))
    };
    // A bracket can join codes with the same feedback only if they are next to each other. Both
    // guesses are marked in one way, or the one with more notes would seem the worse.
    let has_brackets =
        columns.iter().all(|column| runs_of(column).len() == column.grouping.parts.len());
    let gets = |column: &GuessColumn| {
        let scores = scores_of(column);
        let feedback: Picture = scores.iter().map(|&score| marks(score, pegs, 1, theme)).collect();
        let has_words = layout.pitch >= 2 * wide + 4 + SAME.len() as u16;
        let alike = if has_brackets {
            brackets(&runs_of(column), has_words, theme)
        } else {
            counts_of_alike(&scores, has_words, theme)
        };
        let feedback = Picture::row([feedback, alike], 1);
        layout.guess_over(column, feedback, theme)
    };
    layout.join(layout.headed(headings, secrets), columns.iter().map(gets))
}

/// Draws a note beside each feedback that appears more than once. The note says how many codes give
/// that feedback, or is only `=` if there is no room for words.
fn counts_of_alike(scores: &[Feedback], has_words: bool, theme: Theme) -> Picture {
    let note = |score: &Feedback| match scores.iter().filter(|&other| other == score).count() {
        1 => String::new(),
        codes if has_words => format!("{codes} the same"),
        _ => "=".into(),
    };
    scores.iter().map(|score| Span::styled(note(score), theme.warning())).collect()
}

/// Draws a bracket beside each run of more than one line. `runs` holds the length of each run, and
/// `has_words` puts a label on the first bracket.
fn brackets(runs: &[u16], mut has_words: bool, theme: Theme) -> Picture {
    let (mut picture, mut top) = (Picture::default(), 0);
    for &run in runs {
        if run > 1 {
            for line in 0..run {
                let piece = if line == 0 {
                    "╮"
                } else if line + 1 == run {
                    "╯"
                } else {
                    "│"
                };
                picture.put(0, top + line, Span::styled(piece, theme.warning()));
            }
            if std::mem::take(&mut has_words) {
                picture.put(2, top + (run - 1) / 2, Span::styled(SAME, theme.warning()));
            }
        }
        top += run;
    }
    picture
}
