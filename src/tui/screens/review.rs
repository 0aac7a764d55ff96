//! The review of a finished game.

use mastermind::{Review, SolverError};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Go, Page, Screen, View};
use crate::play::Session;
use crate::text::{result, review as words};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Columns, Cursor, Message, Panel, Scroll, chips, paragraph, put, wrap};
use crate::tui::worker::{Answer, Question};

const WIDTH: u16 = 78;
/// The fewest rows of the table that stay in view, however long a row's story is.
const FEWEST_ROWS: u16 = 3;

pub struct Reviewing {
    session: Session,
    review: Option<Result<Review, SolverError>>,
    cursor: Cursor,
    story_scroll: Scroll,
}

impl Reviewing {
    pub fn new(session: Session) -> Self {
        Self { session, review: None, cursor: Cursor::default(), story_scroll: Scroll::default() }
    }

    fn review(&self) -> Option<&Review> {
        self.review.as_ref()?.as_ref().ok()
    }

    fn title(&self, theme: Theme) -> Line<'static> {
        let about = format!("  {} · {}", self.session.label().name, result::score(&self.session));
        Line::from_iter(["Review".bold(), Span::styled(about, theme.faint())])
    }

    fn story(&self, review: &Review, index: usize, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let (story, width) =
            (words::story(review, index, self.session.rules()), width - Panel::SIDES);
        let mut lines = paragraph(&story.choice, width);
        if let Some(why) = story.best {
            let pegs = review.rows()[index].best.guess.pegs();
            let gap = usize::from(6 + 4 * pegs.len() <= width.into());
            let mut line = Line::from([vec!["Best  ".bold()], chips(pegs, gap, theme)].concat());
            // The reason goes beside the pegs if there is room for a column of text.
            let indent = line.width() + 1;
            match width.saturating_sub(indent as u16) {
                beside @ 40.. => {
                    for text in wrap(&why, beside) {
                        line.push_span(format!("{:1$}{text}", "", indent - line.width()));
                        lines.push(std::mem::take(&mut line));
                    }
                }
                _ => lines.extend([line].into_iter().chain(paragraph(&why, width))),
            }
        }
        if !story.outcome.is_empty() {
            lines.extend(paragraph(&story.outcome, width));
        }
        lines
    }

    /// The same for every row, so that nothing jumps as the selection moves.
    fn story_height(&self, review: &Review, width: u16, theme: Theme) -> u16 {
        let heights =
            (0..review.rows().len()).map(|row| self.story(review, row, width, theme).len());
        heights.max().unwrap_or(0) as u16 + 2
    }

    fn summary(review: &Review, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let mut lines: Vec<_> =
            paragraph(&words::summary(review), width).into_iter().map(Line::bold).collect();
        if review.par().is_some() && words::PAR.len() <= width.into() {
            lines.push(Line::styled(words::PAR, theme.faint()));
        }
        lines
    }

    fn draw_review(&self, review: &Review, area: Rect, theme: Theme, buffer: &mut Buffer) {
        let rows = review.rows().len() as u16;
        let summary = Self::summary(review, area.width, theme);
        // Under the title and the headings, and above the summary.
        let shared = area.height.saturating_sub(2 + summary.len() as u16);
        let story_height = self.story_height(review, area.width, theme);
        let story_height = story_height.min(shared.saturating_sub(rows.min(FEWEST_ROWS)));
        let table_room = shared - story_height;
        let airy = table_room >= 2 * rows + 2;

        let columns = Columns::widest(review, area.width, theme);
        let mut lines = vec![self.title(theme), columns.headings()];
        for index in self.cursor.window(rows.into(), table_room.into()) {
            lines.push(columns.row(index, &review.rows()[index], index == self.cursor.index));
        }
        if airy {
            lines = lines.into_iter().flat_map(|line| [line, Line::default()]).collect();
        }
        let story = Rect { y: area.y + lines.len() as u16, height: story_height, ..area };
        put(buffer, area, lines);

        let text = self.story(review, self.cursor.index, area.width, theme);
        let page =
            self.story_scroll.page(text, story_height.saturating_sub(2), "PgDn: more", theme);
        let title = format!("Row {} of {rows}", self.cursor.index + 1);
        Panel::new(title, page).draw(story, theme, buffer);
        put(buffer, Rect { y: story.bottom(), height: summary.len() as u16, ..area }, summary);
    }
}

impl Screen for Reviewing {
    fn keys(&self) -> Vec<Binding> {
        if self.review().is_none() {
            return vec![key::BACK];
        }
        vec![
            key::UP_DOWN.meaning("row"),
            key::ENTER.meaning("retry from here"),
            key::PAGES,
            key::ENDS,
            key::BACK,
        ]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::Enter => {
                let retry = self.session.retry_from(self.cursor.index);
                return Go::Practice(Box::new(retry));
            }
            Action::PageUp | Action::PageDown => self.story_scroll.update(&action),
            _ => {
                self.cursor.update(&action, self.session.rows().len());
                self.story_scroll = Scroll::default();
            }
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View<'_> {
        View::Page(self)
    }

    fn message(&self) -> Option<Message> {
        match &self.review {
            None => Some(Message::note("Working out perfect play...")),
            Some(review) => review.as_ref().err().map(Message::note),
        }
    }

    fn question(&self) -> Option<Question> {
        let (rules, rows) = (self.session.rules(), self.session.rows());
        self.review.is_none().then(|| Question::Review(rules, rows.to_vec()))
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        if let Answer::Review(review) = answer {
            review.iter().for_each(|review| context.store.note_review(&self.session, review));
            self.review = Some(review);
        }
    }
}

impl Page for Reviewing {
    fn size(&self, room: Size, context: &Context) -> Size {
        let width = room.width.min(WIDTH.max(48 + 6 * self.session.rules().pegs() as u16));
        let height = self.review().map_or(1, |review| {
            let summary = Self::summary(review, width, context.theme()).len() as u16;
            4 + 2 * review.rows().len() as u16
                + self.story_height(review, width, context.theme())
                + summary
        });
        Size::new(width, height)
    }

    fn draw(&self, area: Rect, context: &Context, buffer: &mut Buffer) {
        match self.review() {
            Some(review) => self.draw_review(review, area, context.theme(), buffer),
            None => put(buffer, area, [self.title(context.theme())]),
        }
    }
}
