//! The review of a finished game.

use mastermind::{Review, SolverError};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Go, Screen};
use crate::play::Session;
use crate::text::review as words;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};

use crate::tui::widgets::{Cursor, Message, Panel, Picture, Scroll, paragraph, review_table};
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

    fn story(&self, review: &Review, width: u16) -> Picture {
        let story = words::story(review, self.cursor.index, self.session.rules());
        let best = review.rows()[self.cursor.index].best.guess;
        let best = story.best.map(|why| format!("The best guess was {best}. {why} "));
        let text = format!("{} {}{}", story.choice, best.unwrap_or_default(), story.outcome);
        paragraph(&text, width, Style::new())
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

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (theme, width) = (context.theme(), room.width.min(WIDTH));
        let mut picture = Picture::from_iter([Span::styled("Review", theme.accent())]);
        picture.put(8, 0, Span::styled(self.session.label().name, theme.faint()));
        let Some(review) = self.review() else { return picture };
        picture.append(paragraph(&words::summary(review), width, Style::new().bold()));
        let table_height = room.height.saturating_sub(picture.height() + 8).max(FEWEST_ROWS + 1);
        picture.append(review_table(review, &self.cursor, Size::new(width, table_height), theme));
        let panel =
            Panel::new(format!("Row {} of {}", self.cursor.index + 1, review.rows().len()), theme);
        let rest = Size::new(width, room.height.saturating_sub(picture.height()));
        picture.append(self.story_scroll.panel(
            panel,
            self.story(review, width - Panel::SIDES),
            rest,
            "PgDn: more",
        ));
        picture
    }

    fn message(&self) -> Option<Message> {
        match &self.review {
            None => Some(Message::note("Working out perfect play...")),
            Some(review) => review.as_ref().err().map(Message::note),
        }
    }

    fn question(&self) -> Option<Question> {
        if self.review.is_none() { Some(Question::review(&self.session)) } else { None }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Review(review) = answer {
            self.review = Some(review);
        }
    }
}
