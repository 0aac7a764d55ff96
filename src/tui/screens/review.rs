//! This screen reviews a finished game. It shows a table of the rows, and the lesson and chart for
//! the selected row.

use std::collections::HashMap;

use mastermind::{Code, Deduction, Row, SolverError};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::page::{Codes, Content, Page};
use super::why::Why;
use super::{Go, Playing, Screen};
use crate::play::Session;
use crate::teach::Analysis;
use crate::teach::habit::MOST_TO_SPLIT;
use crate::text::game_sum::GameSum;
use crate::text::{comparison::headline, review, uncapitalized};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    Cursor, Message, Panel, Picture, Scroll, lesson_picture, paragraph, review_table,
    styled_paragraph, width_within_margins,
};
use crate::tui::worker::{Answer, Question};

const WIDEST: u16 = 104;
/// At least this many rows of the table stay in view.
const FEWEST_ROWS: u16 = 3;
/// The table leaves at least this many lines for the selected row's panel, if the window has room.
const USUAL_PANEL: u16 = 13;
/// A panel that lists codes needs this many lines besides the codes: two for its frame, three for
/// its text, and two for the headings of the list.
const AROUND_CODES: u16 = 7;
/// The selected row's panel has no use for more lines than this.
const TALLEST_PANEL: u16 = 21;

pub struct Reviewing {
    session: Session,
    analysis: Option<Result<Analysis, SolverError>>,
    /// Each row that has been looked into has the fact that it went against, if steps show one.
    overlooked: HashMap<usize, Option<Deduction>>,
    /// The player has asked why, before it was known whether the selected row has steps to show.
    wants_why: bool,
    cursor: Cursor,
    scroll: Scroll,
}

impl Reviewing {
    pub fn new(session: Session, analysis: Option<Analysis>) -> Self {
        let cursor = Cursor { index: analysis.as_ref().map_or(0, Analysis::main_row) };
        Self {
            session,
            analysis: analysis.map(Ok),
            overlooked: HashMap::new(),
            wants_why: false,
            cursor,
            scroll: Scroll::default(),
        }
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()?.as_ref().ok()
    }

    /// Returns the rows that were played before the selected one.
    fn earlier_rows(&self) -> &[Row] {
        &self.session.rows()[..self.cursor.index]
    }

    /// Returns the selected row's guess, if the earlier rows had ruled it out and the row has a
    /// lesson to teach.
    fn misfit(&self) -> Option<Code> {
        let lesson = &self.analysis()?.lessons[self.cursor.index];
        let guess = lesson.comparison.worse();
        if lesson.has_something_to_teach() && !guess.can_win() { Some(guess.guess) } else { None }
    }

    fn why(&self) -> Option<Why> {
        let fact = self.overlooked.get(&self.cursor.index)?.as_ref()?;
        Some(Why::of_deduction(fact, self.session.rules(), self.earlier_rows()))
    }

    fn panel(&self, analysis: &Analysis, width: u16, theme: Theme) -> Panel {
        let (lesson, number) = (&analysis.lessons[self.cursor.index], self.cursor.index + 1);
        let tip = if lesson.is_fault { "" } else { ", a tip" };
        let title = match headline(&lesson.comparison) {
            // The table already shows which row is selected, so a narrow window leaves the number
            // out of the title.
            Some(headline) if width < 60 => headline,
            Some(headline) => format!("Row {number}{tip}: {}", uncapitalized(&headline)),
            None => format!("Row {number} of {}", analysis.lessons.len()),
        };
        let panel = Panel::new(title, theme);
        if lesson.is_fault { panel.lit(theme.accent()) } else { panel }
    }

    /// Draws the title and the game's name, with the sum of par, choices and luck. A review that
    /// has no such sum gets a summary in words instead.
    fn heading(&self, width: u16, theme: Theme) -> Picture {
        let label = self.session.label();
        // At these widths a daily game's date is left out, because it would push the sum onto a
        // line that the table needs.
        let name = if self.session.day().is_some() && (60..90).contains(&width) {
            "Daily".into()
        } else {
            label.name
        };
        let name = Span::styled(format!("  {name}   "), theme.faint());
        let mut picture =
            Picture::from_iter([Line::from_iter([Span::styled("Review", theme.accent()), name])]);
        let Some(Analysis { review, .. }) = self.analysis() else { return picture };
        let Some(game_sum) = GameSum::of(review) else {
            picture.append(paragraph(&review::summary(review), width, theme.faint()));
            return picture;
        };
        let [par, cost, luck, total] = game_sum.sum();
        let tone = |is_good| if is_good { theme.good() } else { theme.warning() };
        let sum = [
            par.into(),
            Span::styled(cost, tone(game_sum.cost_is_small())),
            Span::styled(luck, tone(game_sum.was_lucky())),
            total.bold(),
        ];
        let mut sum = styled_paragraph(sum, width);
        // A narrow window has no line to spare for the name.
        if sum.height() == 1 {
            sum = Picture::row_or_column([picture, sum], 0, width);
        }
        sum
    }
}

impl Screen for Reviewing {
    fn own_keys(&self) -> Vec<Binding> {
        if self.analysis().is_none() {
            return vec![key::BACK];
        }
        let has_steps = matches!(self.overlooked.get(&self.cursor.index), Some(Some(_)));
        let why = if has_steps { key::WHY } else { key::WHY.place(Place::HelpOnly) };
        vec![
            key::UP_DOWN.meaning("row"),
            why,
            key::LIST.meaning("list codes"),
            key::RETRY,
            key::ENTER.meaning("try it again").place(Place::HelpOnly),
            key::PAGES,
            key::ENDS,
            key::HELP,
            key::BACK,
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        self.wants_why = false;
        match action {
            Action::Retry | Action::Enter => match self.session.retry_from(self.cursor.index) {
                Some(retry) => return Go::open(Playing::new(retry, key::BACK, context)),
                None => {
                    context.notice =
                        Some(Message::note("Without the secret, a row cannot be tried again."))
                }
            },
            Action::List => {
                let codes = Codes::new(self.session.rules(), self.earlier_rows());
                return Page::open(Content::Codes(codes));
            }
            Action::Why if self.waiting_for().is_some() => self.wants_why = true,
            Action::Why => match self.why() {
                Some(why) => return Go::open(why),
                None => context.notice = Some(Message::note("This row has no steps to show.")),
            },
            Action::PageUp | Action::PageDown => self.scroll.update(&action),
            _ => {
                self.cursor.update(&action, self.session.rows().len());
                self.scroll = Scroll::default();
            }
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (theme, width) = (context.theme(), width_within_margins(room, WIDEST));
        let mut picture = Picture::blank(width, 0);
        picture.append(self.heading(width, theme));
        let Some(analysis) = self.analysis() else { return picture };
        // The panel has the same height for every row, so that nothing moves when the selection
        // does.
        let listed = analysis
            .lessons
            .iter()
            .filter(|lesson| lesson.has_something_to_teach() && lesson.comparison.lists_codes());
        let most_codes = listed
            .map(|lesson| lesson.comparison.codes.len())
            .filter(|&codes| codes <= MOST_TO_SPLIT)
            .max();
        let panel_height = USUAL_PANEL.max(most_codes.unwrap_or(0) as u16 + AROUND_CODES);
        let has_gaps = room.height >= 4 + panel_height + (analysis.lessons.len() as u16).min(5);
        let gap = Picture::blank(0, u16::from(has_gaps));
        picture.append(gap.clone());
        let table_height = room
            .height
            .saturating_sub(picture.height() + gap.height() + panel_height)
            .max(FEWEST_ROWS + 1);
        picture.append(review_table(
            &analysis.review,
            &self.cursor,
            Size::new(width, table_height),
            theme,
        ));
        picture.append(gap);

        let rest =
            Size::new(width, room.height.saturating_sub(picture.height()).min(TALLEST_PANEL));
        let inner = Panel::inside(rest);
        let inside = lesson_picture(analysis, self.cursor.index, inner, theme);
        let panel = self.panel(analysis, width, theme);
        picture.append(self.scroll.tall_panel(panel, inside, rest, "PgDn: more"));
        picture
    }

    fn message(&self) -> Option<Message> {
        match &self.analysis {
            None => Some(Message::note("Working out the best play...")),
            Some(Ok(analysis)) => review::estimates(&analysis.review).map(Message::remark),
            Some(Err(error)) => Some(Message::note(error)),
        }
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "Par is how many guesses perfect play takes on average, or on a large board the best play that \
             was found. Your game took par, plus what your \
             choices added, less what luck saved.\n\n\
             Codes left counts the codes that could be the secret, before and after each row.\n\n\
             Choice sets your guess beside the best one, whatever feedback came: +0.50 means half a guess \
             more on average. Luck is what the feedback that did come saved or added.\n\n\
             A row that cost something names the habit that would have helped, and a better guess near \
             your own. The picture sets the two side by side.",
        )
    }

    fn waiting_for(&self) -> Option<Question> {
        if self.analysis.is_none() {
            return Some(Question::review(&self.session));
        }
        let guess = self.misfit().filter(|_| !self.overlooked.contains_key(&self.cursor.index))?;
        Some(Question::FactAgainst(guess, self.session.rules(), self.earlier_rows().to_vec()))
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        match answer {
            Answer::Review(analysis) => {
                self.cursor.index = analysis.as_ref().map_or(0, Analysis::main_row);
                self.analysis = Some(analysis);
            }
            Answer::Fact(fact) => _ = self.overlooked.insert(self.cursor.index, fact),
            _ => {}
        }
    }

    fn next(&mut self) -> Go {
        let why = self.why().filter(|_| self.wants_why);
        self.wants_why = false;
        why.map_or(Go::Stay, Go::open)
    }
}
