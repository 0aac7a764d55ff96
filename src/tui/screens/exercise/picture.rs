//! This module draws the card that frames an exercise, and the card's contents while the question
//! is still open.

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
/// A board with more rows than there is room for still keeps this many lines.
const FEWEST_BOARD_LINES: u16 = 6;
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
        let (room, inside) = self.contents(room, theme);
        let inner = Panel::inside(room);
        let title = cut(&training::topic(&self.attempt.exercise.topic()), inner.width.into());
        let mut panel = Panel::new(title, theme);
        if !self.attempt.is_example {
            panel = panel.footnote(format!("{} of {}", self.number, Round::LENGTH));
        }
        self.scroll.panel(panel, inside, room, "PgDn: more")
    }

    /// Returns the largest size that the card may have in `window`, and the card's contents.
    fn contents(&self, window: Size, theme: Theme) -> (Size, Picture) {
        let room = |widest| Size::new(width_within_margins(window, widest), window.height);
        let (narrow, wide) = (room(QUESTION_WIDTH), room(EXPLANATION_WIDTH));
        let height = Panel::inside(window).height;
        if !self.attempt.is_asking() {
            let draw = |spacing| self.explanation(spacing, Panel::inside(wide), theme);
            return (wide, Spacing::widest_that_fits(height, draw));
        }
        let draw = |spacing| self.open_question(spacing, Panel::inside(narrow), theme);
        let inside = Spacing::widest_that_fits(height, draw);
        if inside.height() > height && wide.width == EXPLANATION_WIDTH {
            (wide, self.open_question_in_two_columns(Panel::inside(wide), theme))
        } else {
            (narrow, inside)
        }
    }

    fn open_question(&self, spacing: Spacing, room: Size, theme: Theme) -> Picture {
        let question = self.question_line(room.width);
        let below = self.under_the_board(spacing, room.width, theme);
        let taken = question.height() + below.iter().map(Picture::height).sum::<u16>();
        let lines = match spacing {
            Spacing::None => room.height.saturating_sub(taken).max(FEWEST_BOARD_LINES),
            _ => u16::MAX / 2,
        };
        let board =
            self.board(spacing >= Spacing::PartsAndRows, Size::new(room.width, lines), theme);
        spacing.column([question, board.centered(room.width)].into_iter().chain(below))
    }

    /// Draws the open question with the answers beside the board, for a window that is wide and
    /// low.
    fn open_question_in_two_columns(&self, room: Size, theme: Theme) -> Picture {
        let width = room.width / 2 - 1;
        let question = self.question_line(width);
        let board = self.board(false, question.room_below(Size::new(width, room.height)), theme);
        let left = Spacing::None.column([question, board.centered(width)]);
        let right = Spacing::None.column(self.under_the_board(Spacing::None, width, theme));
        Picture::row([left, right], 2)
    }

    fn question_line(&self, width: u16) -> Picture {
        centered_paragraph(&exercise::question(&self.attempt.exercise), width, Style::new().bold())
    }

    /// Draws the notes, the answers, what else the player needs to know, and the hint.
    fn under_the_board(&self, spacing: Spacing, width: u16, theme: Theme) -> [Picture; 4] {
        let text = |text: Option<String>, style: Style| {
            text.map(|text| centered_paragraph(&text, width, style)).unwrap_or_default()
        };
        let notes = self.pad.grid(None, &self.notes, self.focus, self.rules());
        let notes = notes.map(|notes| notes.compact(self.rules(), width, theme).centered(width));
        let (exercise, terms) = (&self.attempt.exercise, self.terms());
        let hint = exercise_hint::hint(&self.attempt, terms);
        // Where room is short, a hint or a list of codes matters more than where the position came
        // from.
        let gives_way = spacing == Spacing::None
            && matches!(exercise, Exercise::OwnPosition(_))
            && (hint.is_some() || !self.attempt.listed.is_empty());
        let setting = if gives_way { None } else { exercise::setting(exercise, terms) };
        [
            notes.unwrap_or_default(),
            self.answers(spacing, width, theme).centered(width),
            text(setting, Style::new()),
            text(hint, theme.accent().not_bold()),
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
