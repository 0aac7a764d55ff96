//! This module reads a table's header, and then reads each row by the columns that it names.

use mastermind::Rules;

use super::lookalikes::{holds_guess, is_legend, is_meant_as_guess, may_be_row};
use super::names::{self, Mark, Name};
use super::not_row::NotRow;
use super::notation::{self, LONGEST_FEEDBACK, NotFeedback, Order, order_of};
use super::row::{self, Written};
use super::words::{bare, cells, delimiter_of, is_blank, whole, without_dashes, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// The order is `None` unless the header names both marks.
    pub order: Option<Order>,
    /// The delimiter is `None` if the cells are divided by spaces.
    pub delimiter: Option<u8>,
    /// Each column holds what its name stands for. A column whose heading we do not know is `None`,
    /// and may hold counts of something else.
    columns: Vec<Option<Name>>,
    rules: Rules,
}

/// Returns the order of a heading that names both marks, such as `W/B`, `white first, then black`
/// or `Feedback (white, black)`.
fn order_in(heading: &str) -> Option<Order> {
    let mut words = words(&without_dashes(heading));
    if words.len() > LONGEST_FEEDBACK || is_legend(heading) {
        return None;
    } else if names::name(words.first()?) == Some(Name::Feedback) {
        words.remove(0);
    }
    let mut text = words.join(" ").replace(" first then ", " then ");
    if let Some(both) = text.strip_suffix(" second") {
        text = both.replace(" first ", " then ");
    }
    let by_space =
        || text.match_indices(' ').find_map(|(gap, _)| order_of(&text[..gap], &text[gap..]));
    text.split_once(" then ").map_or_else(by_space, |(first, second)| order_of(first, second))
}

/// Returns a heading as a name that the table may have. Of a heading with a gloss, such as
/// `Black (B)`, one part is returned if the two agree.
fn without_gloss(heading: &str) -> &str {
    let Some((head, gloss)) = heading.split_once('(') else { return heading };
    let agree = |&(word, other): &(&str, &str)| {
        names::mark(word).is_some_and(|mark| names::readings(&[other]).contains(&vec![mark]))
    };
    [(head, gloss), (gloss, head)].into_iter().find(agree).map_or(heading, |(word, _)| word)
}

fn places<T>(items: &[T], is_wanted: impl Fn(&T) -> bool) -> Vec<usize> {
    (0..items.len()).filter(|&at| is_wanted(&items[at])).collect()
}

/// Returns the places of the columns that hold the guess, or none if that is not clear.
fn guess_places(headings: &[&str], columns: &[Option<Name>], pegs: usize) -> Vec<usize> {
    let numbered = places(headings, |heading| heading.ends_with(char::is_numeric));
    let is_in_turn = numbered.iter().zip('1'..).all(|(&at, peg)| headings[at].ends_with(peg));
    let named = |name| {
        let Some(at) = columns.iter().rposition(|&column| column == Some(name)) else {
            return Vec::new();
        };
        (at..=at + headings[at + 1..].iter().take_while(|text| text.is_empty()).count()).collect()
    };
    let marks =
        columns.iter().position(|name| matches!(name, Some(Name::Mark(_) | Name::Feedback)));
    let left = |end: Option<usize>| {
        let unknown = places(&columns[..end.unwrap_or(0)], Option::is_none);
        if [1, pegs].contains(&unknown.len()) { unknown } else { Vec::new() }
    };
    if numbered.len() == pegs && is_in_turn {
        return numbered;
    }
    let choices =
        [named(Name::Guess), left(marks), named(Name::Try), left(marks.and(Some(columns.len())))];
    choices.into_iter().find(|places| !places.is_empty()).unwrap_or_default()
}

impl Header {
    /// Reads a line as a header. Returns `None` unless it is clear what the rows under it say.
    pub fn of(line: &str, rules: Rules) -> Option<Self> {
        if let Some(order) = order_in(line) {
            return Some(Self { order: Some(order), delimiter: None, columns: Vec::new(), rules });
        }
        let delimiter = delimiter_of(line);
        let by_words = || {
            let names: Option<Vec<_>> = names::split(&words(line), |_| true).collect();
            Self::of_cells(&names.filter(|_| delimiter.is_none())?, None, rules)
        };
        Self::of_cells(&cells(line, delimiter), delimiter, rules).or_else(by_words)
    }

    fn of_cells(cells: &[String], delimiter: Option<u8>, rules: Rules) -> Option<Self> {
        let headings: Vec<_> = cells.iter().map(|cell| without_gloss(cell)).collect();
        let name = |text: &&str| if text.is_empty() { Some(Name::Note) } else { names::name(text) };
        let columns = headings.iter().map(name).collect();
        let mut header = Self { order: None, delimiter, columns, rules };
        header.find_marks(&headings)?;
        let guess = guess_places(&headings, &header.columns, rules.pegs());
        if !header.is_meant_as_header(&headings, &guess) {
            return None;
        }
        header.set_guess(&guess);
        header.is_clear(&headings).then_some(header)
    }

    /// Finds the columns of the marks, and their order. Returns `None` if that is not clear.
    fn find_marks(&mut self, headings: &[&str]) -> Option<()> {
        let mut marks = places(headings, |text| names::mark(text).is_some());
        if marks.len() < 2 {
            let is_mark = |text: &&str| names::mark(text).is_some() || names::is_letter(text);
            marks = places(headings, |text| is_mark(text) || order_in(text).is_some());
        }
        let feedback = places(&self.columns, |&name| name == Some(Name::Feedback));
        let (order, kind) = match marks[..] {
            [a, b] => (order_of(headings[a], headings[b])?, Name::Mark(Mark::Exact)),
            [both] => (order_in(headings[both])?, Name::Feedback),
            [] if feedback.len() < 2 => return Some(()),
            _ => return None,
        };
        // Beside the marks, a column such as Result is only a note.
        feedback.iter().for_each(|&at| self.columns[at] = Some(Name::Note));
        marks.iter().for_each(|&at| self.columns[at] = Some(kind));
        self.order = Some(order);
        Some(())
    }

    /// Returns whether the line names the guess or the row's number, or else names both marks and
    /// is neither a faulty row such as `gbyx,B,W` nor a legend such as `white = exact`.
    fn is_meant_as_header(&self, headings: &[&str], guess: &[usize]) -> bool {
        let is_label =
            |name: &Option<Name>| matches!(name, Some(Name::Guess | Name::Try | Name::Number));
        if self.columns.iter().any(is_label) || guess.len() > 1 && headings[guess[0]].ends_with('1')
        {
            return self.columns.len() > 1;
        }
        let unknown = places(&self.columns, Option::is_none).into_iter().map(|at| headings[at]);
        let (line, unknown) = (headings.join(","), Vec::from_iter(unknown).join(","));
        let is_row = holds_guess(&line, self.rules)
            || (may_be_row(&line, self.rules) && is_meant_as_guess(&unknown, self.rules));
        self.order.is_some() && !is_row && !is_legend(&line)
    }

    /// Makes the columns at `guess` hold the guess. Any other that names it holds the row's number.
    fn set_guess(&mut self, guess: &[usize]) {
        for (at, column) in self.columns.iter_mut().enumerate() {
            *column = match *column {
                _ if guess.contains(&at) => Some(Name::Guess),
                Some(Name::Guess | Name::Try) => Some(Name::Number),
                Some(Name::Secret) => None,
                other => other,
            };
        }
    }

    /// Returns whether every column that we do not know can be ignored. The others must then give
    /// the guess and the whole feedback, and a count is not a heading.
    fn is_clear(&self, headings: &[&str]) -> bool {
        let has = |name| self.columns.contains(&Some(name));
        let is_whole = has(Name::Guess) && (self.order.is_some() || has(Name::Feedback));
        let unknown = places(&self.columns, Option::is_none);
        unknown.iter().all(|&at| is_whole && cell_count(headings[at]).is_err())
    }

    /// Returns what a row has in the column `Game`, unless that is blank.
    pub fn game_in(&self, line: &str) -> Option<String> {
        let at = self.columns.iter().position(|&name| name == Some(Name::Game))?;
        let cells = self.cells_of(line);
        let cell = bare(cells.get(at)?).to_lowercase();
        if self.lines_up(&cells) && !is_blank(&cell) { Some(cell) } else { None }
    }

    pub fn cells_of(&self, line: &str) -> Vec<String> {
        let cells = cells(line, self.delimiter);
        if self.delimiter.is_some() || cells.len() == self.columns.len() {
            return cells;
        }
        bare(line).split(' ').map(String::from).collect()
    }

    /// Returns the delimiter and the number of columns, unless the header only gives an order.
    pub fn shape(&self) -> Option<(Option<u8>, usize)> {
        (self.columns.len() > 1).then_some((self.delimiter, self.columns.len()))
    }

    /// Returns whether the line is divided as this table's rows are.
    pub fn has_cells(&self, line: &str) -> bool {
        !self.columns.is_empty()
            && places(&cells(line, self.delimiter), |cell| !cell.is_empty()).len() > 1
    }

    /// Reads a line as row number `due`, which is counted from 1. A line that does not follow the
    /// columns is read as if there were none, unless a cell could then be taken for the wrong
    /// count.
    pub fn read(&self, line: &str, due: usize, order: Order) -> Result<Written, NotRow> {
        let cells = self.cells_of(line);
        let by_columns = self.row_in(&cells, due, order).map_err(|error| {
            if error.is_unknown() { NotRow::unknown(line, self.rules) } else { error }
        });
        let filled = places(&cells, |cell| !cell.is_empty());
        let has_gap = filled.windows(2).any(|two| two[0] + 1 < two[1]);
        let may_mislead = has_gap || self.columns.contains(&None);
        let loosely =
            row::read(line, due, self.rules, if may_mislead { Order::InDoubt } else { order });
        match (&by_columns, &loosely) {
            (Ok(_) | Err(NotRow::Misnumbered { .. }), _) => by_columns,
            (_, Err(NotRow::Feedback(NotFeedback::InDoubt))) if may_mislead => by_columns,
            // A single cell is judged as it would be without the empty cells that pad it.
            (_, Err(_)) if filled.len() == 1 => loosely,
            (Err(error), Err(_)) if self.delimiter.is_some() && *error != NotRow::OutOfLine => {
                by_columns
            }
            _ => loosely,
        }
    }

    /// Returns whether the line has every cell that is needed and no stray ones. Only a note at the
    /// end may spill over into extra cells. Spaces cannot show which cell is missing.
    pub fn lines_up(&self, cells: &[String]) -> bool {
        let may_lack = |name: &Option<Name>| {
            name.map_or(self.delimiter.is_some(), |name| matches!(name, Name::Note | Name::Game))
        };
        let spilled = cells.get(self.columns.len()..).unwrap_or_default().concat();
        let is_note =
            self.columns.last().is_some_and(may_lack) && !spilled.contains(char::is_numeric);
        cells.len() > 1
            && self.columns.contains(&Some(Name::Guess))
            && self.columns.iter().skip(cells.len()).all(may_lack)
            && (spilled.is_empty() || is_note)
    }

    /// Reads a row from its cells, and checks its number against `due`.
    fn row_in(&self, cells: &[String], due: usize, order: Order) -> Result<Written, NotRow> {
        let kinds = [Name::Number, Name::Guess, Name::Mark(Mark::Exact), Name::Feedback];
        let [numbers, pegs, counts, feedback] = kinds.map(|kind| {
            let wanted = cells.iter().zip(&self.columns).filter(|(_, name)| **name == Some(kind));
            let is_number = matches!(kind, Name::Number | Name::Mark(_));
            Vec::from_iter(wanted.map(|(cell, _)| bare(if is_number { whole(cell) } else { cell })))
        });
        let (pegs, text) = (pegs.join(" "), bare(&cells.join(" ")));
        let is_only_numbered =
            text.len() <= 2 && cell_count(&text).is_ok() && self.rules.parse(&text).is_err();
        let is_unfilled = is_blank(&format!("{pegs} {} {}", counts.join(" "), feedback.concat()));
        if is_only_numbered || (self.lines_up(cells) && is_unfilled) {
            return Ok(Written::Blank);
        } else if !self.lines_up(cells) {
            return Err(NotRow::OutOfLine);
        }
        let guess = match row::read(&pegs, due, self.rules, order) {
            Ok(Written::Guess(guess)) => guess,
            // A word as long as a guess is blamed by its letter.
            Err(error) if error.is_unknown() && pegs.chars().count() != self.rules.pegs() => {
                return Err(error);
            }
            _ => self.rules.parse(&pegs)?,
        };
        // A number's cell may say `#2` or `Row 2`. Of two such columns, one may count the games.
        let mut found = Vec::new();
        for cell in numbers.iter().filter(|cell| !cell.is_empty()) {
            match cell_count(cell.rsplit(['#', ' ']).next().unwrap_or_default()) {
                Ok(number) => found.push(usize::from(number)),
                _ if self.rules.parse(cell).is_ok() => return Err(NotRow::TwoGuessColumns),
                _ => return Err(NotRow::NotNumber(cell.clone())),
            }
        }
        if let Some(&found) = found.last().filter(|_| !found.contains(&due)) {
            return Err(NotRow::Misnumbered { found, expected: due });
        }
        // One blank count means zero, but two blank counts mean that there is no feedback.
        let feedback = match &counts[..] {
            [first, second] if !counts.concat().is_empty() => {
                format!("{} {}", cell_count(first)?, cell_count(second)?)
            }
            _ => without_dashes(&feedback.concat()),
        };
        row::with_feedback(guess, &feedback, order)
    }
}

/// Reads a cell that holds one whole number. An empty cell or a dash is zero.
fn cell_count(cell: &str) -> Result<u8, NotFeedback> {
    let zero = ["", "-", "–", "—"].contains(&cell).then_some(0);
    zero.or(notation::count(&whole(cell).to_lowercase())).ok_or(NotFeedback::Stray(cell.into()))
}
