//! This module reads games as people write them down in files, arguments, line mode and pastes.
//!
//! A line is a row if every piece of it can be accounted for, and a header if its names are known.
//! Any other line is skipped, unless it looks as if it matters to the game.

mod game_file;
mod lookalikes;
mod names;
mod not_row;
mod notation;
mod row;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub use game_file::{GameFile, Notice, Refusal};
pub use lookalikes::is_meant_as_row;
pub use not_row::NotRow;
pub use notation::{NotFeedback, Order, could_become_feedback, parse_feedback};
pub use row::Written;

use mastermind::{Code, Row, Rules};

use lookalikes::{
    filled_cells, holds_guess, is_color_list, is_legend, is_plainly_title, may_be_row,
    may_give_order, speaks_of_marks, turns_order_round, without_question,
};
use names::Name;
use table::Header;

/// A row whose quoted cell runs on for more than this many bytes is refused.
const LONGEST_ROW: usize = 4096;

/// A `RowReader` reads one line after another, and remembers what the lines around the rows have
/// said.
pub struct RowReader {
    rules: Rules,
    header: Option<Header>,
    /// The order is `None` until a header has named both marks.
    order: Option<Order>,
    /// This line was skipped, but may have said what bare counts mean.
    doubt: Option<String>,
    /// The rows of the table have this delimiter and this many cells.
    shape: Option<(Option<u8>, usize)>,
    /// These lines have begun a row of a table, and stop inside a quoted cell.
    begun: Vec<String>,
    /// The rows so far have had this in the column `Game`.
    game: Option<String>,
    has_read_a_row: bool,
    has_assumed_order: bool,
}

impl RowReader {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            header: None,
            order: None,
            doubt: None,
            shape: None,
            begun: Vec::new(),
            game: None,
            has_read_a_row: false,
            has_assumed_order: false,
        }
    }

    /// Takes the next line of the input, and returns the line to read. That is `None` while a
    /// quoted cell of a table runs on, and is then all the lines of that row as one.
    pub fn join(&mut self, line: &str) -> Result<Option<String>, NotRow> {
        let line = words::without_reply_signs(line);
        let mut lines = std::mem::take(&mut self.begun);
        lines.push(line.into());
        let text = lines.join(" ");
        let delimiter = match &self.header {
            Some(header) => header.delimiter,
            None if self.has_read_a_row => None,
            // No delimiter has come yet if the first heading is the one that runs on.
            None => words::delimiter_of(&text).or(names::name(&text).map(|_| b',')),
        };
        let is_open = delimiter.is_some_and(|delimiter| words::ends_in_quote(&text, delimiter));
        let hides_row =
            || delimiter.is_some_and(|delimiter| self.quote_hides_row(&lines, delimiter));
        // A quote that was opened by mistake and met the next quoted cell leaves one quote over.
        let has_stray_quote = !is_open && text.matches('"').count() % 2 == 1;
        if lines.len() > 1 && (has_stray_quote || text.len() > LONGEST_ROW || hides_row()) {
            return Err(NotRow::OpenQuote(lines.swap_remove(0)));
        } else if is_open {
            self.begun = lines;
            return Ok(None);
        }
        Ok(Some(text))
    }

    /// Returns whether a quote that runs on through `lines` has a row inside it, in the line that
    /// opens it or in the latest one.
    fn quote_hides_row(&self, lines: &[String], delimiter: u8) -> bool {
        let [first, .., last] = lines else { return false };
        let has_feedback = |text: &str| {
            let read = self.read_row(text, 1);
            is_of_a_row(&read) && !matches!(read, Ok(Written::Guess(_)))
        };
        let (before, quoted) = first.rsplit_once('"').unwrap_or_default();
        let is_rest_of_row = holds_guess(quoted, self.rules)
            || is_meant_as_row(quoted, self.rules)
            || has_feedback(&format!("{before}{quoted}"));
        let opens_over_row =
            quoted.contains(char::from(delimiter)) && is_rest_of_row && !has_feedback(before);
        let last = last.replace("\"\"", "");
        let inside = last.split('"').next().unwrap_or_default();
        let lines_up = |header: &Header| header.lines_up(&header.cells_of(inside));
        let is_row = is_of_a_row(&self.read_row(inside, 1))
            || (self.header.as_ref().is_some_and(lines_up) && is_meant_as_row(inside, self.rules));
        opens_over_row || (inside.contains(char::from(delimiter)) && is_row)
    }

    /// Checks that the input has not ended inside a quoted cell.
    pub fn finish(&self) -> Result<(), NotRow> {
        self.begun.first().map_or(Ok(()), |line| Err(NotRow::OpenQuote(line.clone())))
    }

    /// Reads one line. `due` is the number of the row that comes next, counted from 1.
    pub fn read(&mut self, line: &str, due: usize) -> Result<Written, NotRow> {
        let line = words::without_reply_signs(line);
        if let Some(secret) = secret_in(line, self.rules) {
            return Ok(Written::Secret(secret));
        }
        let read = self.read_row(line, due);
        if is_of_a_row(&read)
            && let Some(game) = self.header.as_ref().and_then(|header| header.game_in(line))
            && *self.game.get_or_insert(game.clone()) != game
        {
            return Err(NotRow::OtherGame);
        }
        let may_head = read.is_err() || (!self.has_read_a_row && self.header.is_none());
        let header = may_head
            .then(|| Header::of(line, self.rules))
            .flatten()
            .filter(|_| !is_color_list(line, self.rules));
        match (read, header) {
            (Ok(Written::Row { .. }), Some(_)) => Err(NotRow::TwoReadings),
            (Ok(Written::Blank), _) => Ok(Written::Blank),
            (Ok(written), _) => {
                let needs_order = row::read(line, due, self.rules, Order::InDoubt).is_err();
                if let Written::Row { .. } = written {
                    self.note_shape(line);
                }
                self.has_read_a_row = true;
                self.has_assumed_order |= needs_order && self.order.is_none();
                Ok(written)
            }
            (Err(error), None) => Err(error),
            // A table may repeat its header on a new page.
            (_, header) if self.has_read_a_row && self.header != header => Err(NotRow::LateHeader),
            (_, Some(header)) => {
                let may_overrule = |line: &String| may_give_order(line, self.rules);
                if header.order.is_some() || !self.doubt.as_ref().is_some_and(may_overrule) {
                    (self.order, self.doubt) = (header.order.or(self.order), None);
                }
                self.header = Some(header);
                Ok(Written::Header(self.order()))
            }
        }
    }

    /// Forgets a line that a person typed as a slip. A pasted header has the cells of the `next`.
    pub fn forget_slip(&mut self, next: &str) {
        let cells = |line: &str| words::cells(line, words::delimiter_of(line)).len();
        self.doubt.take_if(|line| cells(next) < 3 || cells(line) != cells(next));
    }

    /// Remembers how a row is divided, if it is a table's. Without a header, two cells do not make
    /// a table, as `gbyb 2,0` shows.
    fn note_shape(&mut self, line: &str) {
        let header = self.header.as_ref();
        let delimiter = header.and_then(|header| header.delimiter).or(words::delimiter_of(line));
        let cells = words::cells(line, delimiter).len();
        if cells > 2 || (cells == 2 && header.is_some()) {
            self.shape = Some((delimiter, cells));
        }
    }

    /// Returns whether the line has the table's delimiter, and as many cells as its rows or its
    /// header. A single cell that a spreadsheet has padded with empty ones does not.
    fn is_shaped_like_a_row(&self, line: &str) -> bool {
        let has_shape = |(delimiter, cells)| words::cells(line, delimiter).len() == cells;
        let mut shapes = self.shape.into_iter().chain(self.header.as_ref().and_then(Header::shape));
        filled_cells(line).len() > 1 && shapes.any(has_shape)
    }

    fn order(&self) -> Order {
        if self.doubt.is_some() { Order::InDoubt } else { self.order.unwrap_or_default() }
    }

    /// Reads a line that must be a whole row, with both a guess and its feedback.
    pub fn row(&self, line: &str, due: usize) -> Result<Row, NotRow> {
        match self.read_row(line, due)? {
            Written::Row { row, .. } => Ok(row),
            _ => Err(NotRow::NoFeedback),
        }
    }

    /// Reads a line under the current header, without considering that the line may be a header
    /// itself.
    fn read_row(&self, line: &str, due: usize) -> Result<Written, NotRow> {
        let read = match &self.header {
            _ if words::is_blank(line) => Ok(Written::Blank),
            _ if self.has_read_a_row && row::is_unused(line, due, self.rules) => Ok(Written::Blank),
            Some(header) => header.read(line, due, self.order()),
            None => row::read(line, due, self.rules, self.order()),
        };
        read.map_err(|error| match (error, &self.doubt) {
            (NotRow::Feedback(NotFeedback::InDoubt), Some(doubt)) => NotRow::InDoubt(doubt.clone()),
            (NotRow::Unknown { line, example, .. }, _) => NotRow::Unknown {
                line,
                example,
                may_head: !self.has_read_a_row && self.order.is_none(),
            },
            (error, _) => error,
        })
    }

    /// Skips a line that was refused with `error` as a title, or fails if the line can matter.
    /// Unless it is plainly a title, bare counts are then refused until a header gives their order.
    pub fn skip_title(&mut self, line: &str, error: NotRow) -> Result<(), NotRow> {
        let is_unread = error.is_unknown() || matches!(error, NotRow::Guess(_) | NotRow::OutOfLine);
        let is_in_table = self.header.as_ref().is_some_and(|header| header.has_cells(line));
        let is_list = !self.has_read_a_row && is_color_list(line, self.rules);
        let is_row = is_in_table || (!is_list && may_be_row(line, self.rules));
        // A pipe is read on after a refusal, so any line that has no guess leaves its doubt.
        let has_no_guess = !is_row || matches!(error, NotRow::Unknown { .. });
        let is_unknown = self.order.is_none() && self.doubt.is_none() && !is_plainly_title(line);
        if !self.has_read_a_row && has_no_guess && (is_unknown || may_give_order(line, self.rules))
        {
            self.doubt = Some(line.into());
        }
        if is_list {
            return Ok(());
        } else if is_legend(line) && !is_meant_as_row(line, self.rules) {
            return Err(NotRow::Legend);
        } else if self.has_read_a_row || !is_unread || is_row {
            return Err(error);
        } else if turns_order_round(line) {
            return Err(NotRow::TurnedRound);
        }
        Ok(())
    }

    /// Skips a line after the `last` guess of a game as a remark, or fails if the line can matter.
    fn skip_remark(&self, line: &str, last: Code, error: NotRow) -> Result<(), NotRow> {
        let others = line.to_lowercase().replace(&last.to_string().to_lowercase(), "");
        let stated = without_question(line);
        if holds_guess(&others, self.rules)
            || (holds_guess(line, self.rules) && is_meant_as_row(line, self.rules))
        {
            Err(error)
        } else if is_legend(stated) {
            Err(NotRow::Legend)
        } else if self.has_assumed_order && turns_order_round(stated) {
            Err(NotRow::TurnedRound)
        } else if self.has_assumed_order && speaks_of_marks(stated) {
            Err(NotRow::InDoubt(line.into()))
        } else {
            Ok(())
        }
    }
}

/// Returns whether a line was read as a row, whatever its number and the order of its counts.
fn is_of_a_row(read: &Result<Written, NotRow>) -> bool {
    matches!(read, Ok(Written::Row { .. } | Written::Guess(_)))
        || matches!(read, Err(NotRow::Misnumbered { .. } | NotRow::InDoubt(_)))
}

/// Checks that row `number` has the feedback that `secret` gives it.
pub fn check_row(secret: Code, row: Row, number: usize) -> Result<(), NotRow> {
    let earned = secret.score(row.guess());
    if earned == row.feedback() { Ok(()) } else { Err(NotRow::Contradicts { number, earned }) }
}

/// Reads a line that names the secret, such as `Secret: gryc` or `The answer was gryc.`
fn secret_in(line: &str, rules: Rules) -> Option<Code> {
    let mut words = words::words(line);
    words.retain(|word| !["is", "was", "-"].contains(&word.as_str()));
    let is_name = |length: &usize| names::name(&words[..*length].join(" ")) == Some(Name::Secret);
    let length = (1..words.len().min(4)).rfind(is_name)?;
    rules.parse(&words[length..].join(" ")).ok()
}
