//! The review of a finished game: a table of its rows, and the selected one's lesson and chart.

use mastermind::{Row, SolverError};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::codes::Codes;
use super::why::Why;
use super::{Go, Screen};
use crate::play::Session;
use crate::teach::{Analysis, Point};
use crate::text::tally::Tally;
use crate::text::{count, review as words};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    Cursor, Message, Panel, Picture, Scroll, lesson_picture, paragraph, review_table,
};
use crate::tui::worker::{Answer, Question};

const WIDEST: u16 = 104;
/// The fewest rows of the table that stay in view.
const FEWEST_ROWS: u16 = 3;
/// What the selected row's panel would like, and the most that it has use for.
const USUAL_PANEL: u16 = 13;
const TALLEST_PANEL: u16 = 21;

pub struct Reviewing {
    session: Session,
    analysis: Option<Result<Analysis, SolverError>>,
    cursor: Cursor,
    scroll: Scroll,
}

impl Reviewing {
    pub fn new(session: Session, analysis: Option<Analysis>) -> Self {
        let cursor = Cursor { index: analysis.as_ref().map_or(0, Analysis::costliest_row) };
        Self { session, analysis: analysis.map(Ok), cursor, scroll: Scroll::default() }
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()?.as_ref().ok()
    }

    fn earlier_rows(&self) -> &[Row] {
        &self.session.rows()[..self.cursor.index]
    }

    /// The reasoning behind the selected row's lesson, if it has any.
    fn why(&self) -> Option<Why> {
        let (lesson, rules) = (&self.analysis()?.lessons[self.cursor.index], self.session.rules());
        match lesson.point {
            Point::MissedLastCode(None) => {
                Some(Why::of_secret(lesson.best, rules, self.earlier_rows()))
            }
            _ => Some(Why::of_deduction(lesson.point.reason()?, rules, self.earlier_rows())),
        }
    }

    fn heading(&self, width: u16, theme: Theme) -> Picture {
        let label = self.session.label();
        // A daily game's date would push the sum onto a line that the table needs.
        let name = if self.session.day().is_some() && (60..90).contains(&width) {
            label.field.0.into()
        } else {
            label.name
        };
        let name = Span::styled(format!("  {name}   "), theme.faint());
        let mut picture =
            Picture::from_iter([Line::from_iter([Span::styled("Review", theme.accent()), name])]);
        let Some(Analysis { review, .. }) = self.analysis() else { return picture };
        let Some(tally) = Tally::of(review) else {
            picture.append(paragraph(&words::summary(review), width, theme.faint()));
            return picture;
        };
        let [par, cost, luck] = tally.figures();
        let (sign, kind, tone) = if tally.was_lucky() {
            ('-', "good ", theme.good())
        } else {
            ('+', "bad ", theme.warning())
        };
        let is_roomy = width >= 60;
        let mut sum = Line::from_iter([
            format!("Par {par} ").into(),
            Span::styled(
                format!("+ {cost} choices "),
                if tally.cost_is_small() { theme.good() } else { theme.warning() },
            ),
            Span::styled(format!("{sign} {luck} {}luck", if is_roomy { kind } else { "" }), tone),
        ]);
        if self.session.rows().last().is_some_and(|row| row.is_win()) {
            let guesses = self.session.rows().len();
            sum.push_span(
                format!(
                    " = {}",
                    if is_roomy { count(guesses, "guess") } else { guesses.to_string() }
                )
                .bold(),
            );
        }
        if picture.width() + sum.width() as u16 <= width {
            picture.put(picture.width(), 0, sum);
        } else {
            picture.push(sum);
        }
        picture
    }
}

impl Screen for Reviewing {
    fn keys(&self) -> Vec<Binding> {
        let Some(analysis) = self.analysis() else { return vec![key::BACK] };
        let point = &analysis.lessons[self.cursor.index].point;
        let has_why = point.reason().is_some() || matches!(point, Point::MissedLastCode(_));
        let why = if has_why { key::WHY } else { key::WHY.place(Place::HelpOnly) };
        vec![
            key::UP_DOWN.meaning("row"),
            why,
            key::LIST.meaning("list codes"),
            key::ENTER.meaning("retry row"),
            key::PAGES,
            key::ENDS,
            key::HELP,
            key::BACK,
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Enter => match self.session.retry_from(self.cursor.index) {
                Some(retry) => return Go::Practice(Box::new(retry)),
                None => {
                    context.notice =
                        Some(Message::note("Without the secret, a row cannot be tried again."))
                }
            },
            Action::List => return Go::open(Codes::new(self.session.rules(), self.earlier_rows())),
            Action::Why => match self.why() {
                Some(why) => return Go::open(why),
                None => context.notice = Some(Message::note("This row overlooked no fact.")),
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
        let (theme, width) =
            (context.theme(), (room.width - 2 * u16::from(room.width > 42)).min(WIDEST));
        let mut picture = Picture::blank(width, 0);
        picture.append(self.heading(width, theme));
        let Some(analysis) = self.analysis() else { return picture };
        let gap = Picture::blank(0, u16::from(room.height >= 20));
        picture.append(gap.clone());
        let table_height = room
            .height
            .saturating_sub(picture.height() + gap.height() + USUAL_PANEL)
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
        let inner = Size::new(width - Panel::SIDES, rest.height.saturating_sub(Panel::ENDS));
        let inside =
            lesson_picture(analysis, self.cursor.index, self.session.secret(), inner, theme);
        let panel = Panel::new(
            format!("Row {} of {}", self.cursor.index + 1, analysis.lessons.len()),
            theme,
        );
        picture.append(self.scroll.tall_panel(panel, inside, rest, "PgDn: more"));
        picture
    }

    fn message(&self) -> Option<Message> {
        match &self.analysis {
            None => Some(Message::note("Working out perfect play...")),
            Some(Ok(analysis)) => words::estimates(&analysis.review).map(Message::remark),
            Some(Err(error)) => Some(Message::note(error)),
        }
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "Par is how many guesses perfect play takes on average. Your game took par, plus what your \
             choices added, less what luck saved.\n\n\
             Codes left counts the codes that could be the secret, before and after each row.\n\n\
             Choice sets your guess beside the best one, whatever marks came: +0.50 means half a guess \
             more on average. Luck is what the marks that did come saved or added.\n\n\
             The chart sorts the codes that were left by the marks that they would give a guess. The \
             marks that come leave you one of those groups, so many small groups are best.",
        )
    }

    fn question(&self) -> Option<Question> {
        if self.analysis.is_none() { Some(Question::review(&self.session)) } else { None }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Review(analysis) = answer {
            self.cursor.index = analysis.as_ref().map_or(0, Analysis::costliest_row);
            self.analysis = Some(analysis);
        }
    }
}
