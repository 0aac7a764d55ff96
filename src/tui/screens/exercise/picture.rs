//! This module draws the card that frames an exercise, and the question, the answers and the hint
//! that go with the board.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Exercising;
use crate::teach::training::{Exercise, Reply, Round};
use crate::text::terms::color_label;
use crate::text::{cut, exercise, exercise_hint, training};
use crate::tui::keymap::Action;
use crate::tui::theme::{Band, Theme};
use crate::tui::widgets::{Colors, Panel, Picture, Slot, counts, width_within_margins, wrap};

const QUESTION_WIDTH: u16 = 56;
/// An explanation gets a wider card than a question, since it may set two guesses side by side.
const EXPLANATION_WIDTH: u16 = 76;
const TWO_COLUMNS_WIDTH: u16 = 78;
/// The smallest window holds this many rows of a position, with a sentence on where it came from.
const FEW_ROWS: usize = 5;
const POINTER_WIDTH: u16 = 2;

/// The spacing decides which parts of the card have empty lines between them. The variants run from
/// the tightest to the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spacing {
    None,
    Parts,
    PartsAndRows,
    Everything,
}

impl Spacing {
    /// Returns the picture that `draw` makes at the loosest spacing that fits in `height` lines, or
    /// with no spacing if none fits.
    pub(super) fn widest_that_fits(height: u16, draw: impl Fn(Self) -> Picture) -> Picture {
        let spaced = [Self::Everything, Self::PartsAndRows, Self::Parts].into_iter().map(&draw);
        let mut fitting = spaced.filter(|picture| picture.height() <= height);
        fitting.next().unwrap_or_else(|| draw(Self::None))
    }

    /// Sets the parts of a card one above another, and leaves out those that are empty.
    pub(super) fn column(self, parts: impl IntoIterator<Item = Picture>) -> Picture {
        let parts = parts.into_iter().filter(|part| part.height() > 0);
        let margin = Picture::blank(0, u16::from(self >= Self::PartsAndRows));
        let parts = Picture::column(parts, u16::from(self >= Self::Parts));
        Picture::column([margin.clone(), parts, margin], 0)
    }
}

pub(super) fn centered_paragraph(text: &str, width: u16, style: Style) -> Picture {
    let line = |line: String| Picture::line(Span::styled(line, style)).centered(width);
    Picture::column(wrap(text, width).into_iter().map(line), 0)
}

impl Exercising {
    pub fn picture(&self, room: Size, theme: Theme) -> Picture {
        let (room, inside, hides_rows) = self.contents(room, theme);
        let inner = Panel::inside(room);
        let title = cut(&training::topic(&self.attempt.exercise.topic()), inner.width.into());
        let mut panel = Panel::new(title, theme);
        if hides_rows {
            panel = panel.footnote("PgUp PgDn: more rows");
        } else if !self.attempt.is_example {
            panel = panel.footnote(format!("{} of {}", self.number, Round::LENGTH));
        }
        let more = if hides_rows { "PgUp PgDn: more" } else { "PgDn: more" };
        self.scroll.panel(panel, inside, room, more)
    }

    /// Returns the largest size that the card may have in `window`, the card's contents, and
    /// whether some rows are scrolled out of them.
    fn contents(&self, window: Size, theme: Theme) -> (Size, Picture, bool) {
        let room = |widest| Size::new(width_within_margins(window, widest), window.height);
        let (narrow, wide) = (room(QUESTION_WIDTH), room(EXPLANATION_WIDTH));
        let height = Panel::inside(window).height;
        if !self.attempt.is_asking() {
            let draw = |spacing| self.explanation(spacing, Panel::inside(wide), theme);
            return (wide, Spacing::widest_that_fits(height, draw), false);
        }
        let draw = |spacing| self.open_question(spacing, Panel::inside(narrow).width, theme);
        let inside = Spacing::widest_that_fits(height, draw);
        if inside.height() <= height {
            return (narrow, inside, false);
        }
        let is_wide = room(TWO_COLUMNS_WIDTH).width == TWO_COLUMNS_WIDTH;
        let room = if is_wide { room(TWO_COLUMNS_WIDTH) } else { narrow };
        let (inside, hides_rows) = self.crowded_question(is_wide, Panel::inside(room), theme);
        (room, inside, hides_rows)
    }

    fn open_question(&self, spacing: Spacing, width: u16, theme: Theme) -> Picture {
        let board = self.whole_board(spacing >= Spacing::PartsAndRows, width, theme);
        let above = [self.question_line(width), board.centered(width)];
        let below = self.under_the_board(spacing, width, theme);
        spacing.column(above.into_iter().chain(below).chain([self.hint(width, theme)]))
    }

    pub(super) fn question_line(&self, width: u16) -> Picture {
        centered_paragraph(&exercise::question(&self.attempt), width, Style::new().bold())
    }

    pub(super) fn hint(&self, width: u16, theme: Theme) -> Picture {
        let hint = exercise_hint::hints_in_view(&self.attempt, self.terms());
        let draw = |hint: String| centered_paragraph(&hint, width, theme.accent().not_bold());
        hint.map(draw).unwrap_or_default()
    }

    /// Draws the notes, the answers, and what else the player needs to know.
    pub(super) fn under_the_board(
        &self,
        spacing: Spacing,
        width: u16,
        theme: Theme,
    ) -> [Picture; 3] {
        let notes = self.pad.grid(None, &self.notes, self.focus, self.rules());
        let notes = notes.map(|notes| notes.compact(self.rules(), width, theme).centered(width));
        let (exercise, terms) = (&self.attempt.exercise, self.terms());
        // Where room is short, a hint, a list of codes or many rows matter more than where the
        // position came from.
        let has_more = self.attempt.hints > 0
            || !self.attempt.listed.is_empty()
            || exercise.rows().len() > FEW_ROWS;
        let gives_way = spacing == Spacing::None
            && matches!(exercise, Exercise::OwnPosition(mistake) if !mistake.rules.hard())
            && has_more;
        let setting = if gives_way { None } else { exercise::setting(exercise, terms) };
        [
            notes.unwrap_or_default(),
            self.answers(spacing, width, theme).centered(width),
            setting.map(|text| centered_paragraph(&text, width, Style::new())).unwrap_or_default(),
        ]
    }

    /// Draws the colors, counts or choices that the player answers with. Guesses to choose between
    /// are drawn on the board instead.
    fn answers(&self, spacing: Spacing, width: u16, theme: Theme) -> Picture {
        let (exercise, rules) = (&self.attempt.exercise, self.rules());
        if exercise.takes_a_code() {
            let marked = self.editor.color_under_cursor();
            return Colors { rules, marked, grid: None }.strip(width, theme);
        }
        if matches!(exercise, Exercise::Score { .. }) {
            return counts(rules, true, width, theme);
        }
        let labels: Vec<_> =
            self.choices.iter().filter_map(|&choice| self.label(choice, theme)).collect();
        let widest = labels.iter().map(Line::width).max().unwrap_or(0) as u16;
        let margin = u16::from(spacing > Spacing::None);
        let line_width = POINTER_WIDTH + widest + 4 * margin;
        let line = |(index, label): (usize, Line<'static>)| {
            let is_selected = self.selected == Some(index);
            let pointer = Span::styled(if is_selected { "▸ " } else { "  " }, theme.accent());
            let ground = if is_selected { theme.band(Band::Active) } else { Style::new() };
            let line = Picture::row([Picture::line(pointer), Picture::line(label)], 0);
            let line = line.indented(margin).at_least(line_width, 0);
            line.on_ground(ground).clickable(vec![Action::Select(index)])
        };
        let lines = Vec::from_iter(labels.into_iter().enumerate().map(line));
        // Where room is short, the list runs on into more columns, so that a hint fits under it.
        let columns = if spacing == Spacing::None { (width / line_width).max(1) } else { 1 };
        let height = lines.len().div_ceil(columns.into()).max(1);
        let gap = u16::from(spacing == Spacing::Everything);
        Picture::row(lines.chunks(height).map(|part| Picture::column(part.to_vec(), gap)), 0)
    }

    /// Returns the text of a choice in the list, or `None` for a choice that is shown on the board.
    fn label(&self, choice: Reply, theme: Theme) -> Option<Line<'static>> {
        match choice {
            Reply::Color(color) => {
                let name = color_label(color);
                Some(Line::from_iter([
                    Slot::Peg(color).chip(false, theme),
                    format!(" {name}").into(),
                ]))
            }
            Reply::Misfit(row) => {
                Some(exercise::check_answer(row, self.attempt.exercise.rows().len()).into())
            }
            Reply::Feedback(_) | Reply::Guess(_) => None,
        }
    }
}
