//! The history screen lists the stored games, newest first, with the selected game's board beside
//! the list.

use jiff::tz::TimeZone;
use mastermind::Outcome;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Span;

use super::finished::Finished;
use super::{Go, Screen};
use crate::play::{Named, Session};
use crate::store::{Archive, StoredGame};
use crate::text::{capitalized, count_in_figures, cut, result, stored};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    BoardView, Cursor, Message, POINTER, Panel, Picture, Table, list_line, paragraph,
};
use crate::tui::worker::{Answer, Question};

/// The narrow list is this many columns wide, and leaves out the year, the time of day and the
/// remarks.
const NARROW: u16 = 48;
/// The list needs this many columns to show everything about each game.
const WIDE: u16 = 78;
const NARROWEST_BOARD: u16 = 31;
const TALLEST: u16 = 46;
const SCORE_WIDTH: u16 = 10;
const COST_WIDTH: u16 = 5;
const COST: &str = "Cost is the guesses that your choices added to perfect play.";
const COST_IN_BRIEF: &str = "Cost: guesses added by your choices.";

#[derive(Default)]
pub struct History {
    /// The stored games are `None` until the worker has read them.
    archive: Option<Archive>,
    cursor: Cursor,
}

impl History {
    fn entries(&self) -> &[StoredGame] {
        self.archive.as_ref().map_or(&[], |archive| &archive.entries)
    }

    fn list(&self, room: Size, theme: Theme) -> Picture {
        let (entries, width, zone) =
            (self.entries(), room.width - Panel::SIDES, TimeZone::system());
        let is_wide = room.width >= WIDE;
        let (format, date_width) = if is_wide { ("%Y-%m-%d %H:%M", 17) } else { ("%m-%d", 5) };
        let name_width = (width - date_width - 19).min(17);
        let mut table = Table::with_widths([date_width, name_width, SCORE_WIDTH, COST_WIDTH]);
        let remarks_width = width - POINTER - table.width(1).min(width - POINTER);
        table
            .push(["Date", "Game", "Result", "Cost"].map(|name| Span::styled(name, theme.faint())));
        let shown = self.cursor.window(entries.len(), (room.height - Panel::ENDS - 2).into());
        for entry in &entries[shown.clone()] {
            let session = &entry.session;
            let date = zone.to_datetime(entry.saved.started).strftime(format).to_string();
            // Halves are rounded up, as they are in the review.
            let cost =
                entry.skill.map(|skill| format!("{:.2}", (skill.cost * 100.0).round() / 100.0));
            let tone = match session.outcome() {
                Outcome::Won => theme.good().not_bold(),
                Outcome::Lost => theme.bad().not_bold(),
                Outcome::Unfinished => theme.warning().not_bold(),
            };
            let mut cells = vec![
                Span::styled(date, theme.faint()),
                name(session, name_width.into()).into(),
                Span::styled(result::score(session), tone),
                cost.unwrap_or_default().into(),
            ];
            if is_wide {
                let remarks = cut(&stored::remarks(entry), usize::from(remarks_width) - 1);
                cells.push(Span::styled(remarks, theme.faint()));
            }
            table.push(cells);
        }
        let mut lines = table.lines(1);
        let mut inside = Picture::line(lines.remove(0)).indented(POINTER);
        for (line, index) in lines.into_iter().zip(shown) {
            inside.append(list_line(line, index, &self.cursor, width, theme));
        }
        let meaning = if width >= COST.len() as u16 { COST } else { COST_IN_BRIEF };
        inside.put(0, room.height - Panel::ENDS - 1, Span::styled(meaning, theme.faint()));
        let place = format!("{} of {}", self.cursor.index + 1, entries.len());
        Panel::new("History", theme).footnote(place).sized(inside, room.width, room.height)
    }
}

/// Returns a name for the game that fits in `width` columns. The message under the list gives the
/// selected game's name in full.
fn name(session: &Session, width: usize) -> String {
    let label = session.label();
    let name = match session.level() {
        _ if session.is_practice() => "Practice".into(),
        Some(level) => format!("{} puzzle", capitalized(level.name())),
        None if session.day().is_some() && label.name.len() > width => "Daily".into(),
        None => label.name,
    };
    cut(&name, width)
}

/// Returns a warning that counts the saved games that could not be read, if there are any.
pub fn problems(archive: &Archive) -> Option<Message> {
    if archive.problems.is_empty() {
        return None;
    }
    let files = count_in_figures(archive.problems.len(), "saved game");
    Some(Message::warning(format!(
        "{files} could not be read, and nothing was changed. \"mastermind history\" says why."
    )))
}

impl Screen for History {
    fn own_keys(&self) -> Vec<Binding> {
        if self.entries().is_empty() {
            return vec![key::BACK];
        }
        let pages = if self.entries().len() > 20 { Place::Footer } else { Place::HelpOnly };
        vec![
            key::UP_DOWN,
            key::ENTER.meaning("open"),
            key::PAGES.place(pages),
            key::ENDS,
            key::HELP,
            key::BACK,
        ]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        match (self.entries().get(self.cursor.index), &action) {
            (Some(entry), Action::Enter) => return Go::open(Finished::from_history(entry)),
            _ => self.cursor.update(&action, self.entries().len()),
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let theme = context.theme();
        let Some(entry) = self.entries().get(self.cursor.index) else {
            let text = if self.archive.is_some() {
                "No games yet. Each one that you play is kept here."
            } else {
                "Reading..."
            };
            let inside = paragraph(text, 40 - Panel::SIDES, Style::new());
            return Panel::new("History", theme).around(inside, 40);
        };
        let height = room.height.min(TALLEST);
        if room.width <= NARROW + NARROWEST_BOARD {
            return self.list(Size::new(room.width.min(WIDE), height), theme);
        }
        let list_width = if room.width > WIDE + NARROWEST_BOARD + 8 { WIDE } else { NARROW };
        let board_room = Size::new((room.width - list_width - 1).min(66), height);
        let list = self.list(Size::new(list_width, height), theme);
        let board =
            BoardView::of_session(&entry.session, None, theme).picture_within(board_room, theme);
        Picture::row([list, board.at_least(board_room.width, 0)], 1)
    }

    fn message(&self) -> Option<Message> {
        let entry = self.entries().get(self.cursor.index);
        let about = |entry: &StoredGame| {
            let (name, remarks) = (entry.session.label().name, stored::remarks(entry));
            Message::remark(if remarks.is_empty() { name } else { format!("{name}: {remarks}") })
        };
        problems(self.archive.as_ref()?).or(entry.map(about))
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "Every game that you have begun is here, newest first. Open one to review it, or to \
             resume it.\n\n\
             Cost is how many guesses your choices added on average, next to perfect play. Luck has \
             no part in it, and 0.00 is perfect.",
        )
    }

    fn waiting_for(&self) -> Option<Question> {
        if self.archive.is_none() { Some(Question::Archive) } else { None }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Archive(archive) = answer {
            self.archive = Some(*archive);
        }
    }
}
