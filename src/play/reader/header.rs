//! This module works out what a header says about the rows under it. A header names the two marks,
//! or names the column of the guesses. A header that mentions the counts without making clear which
//! is which leaves their order in doubt.

use mastermind::Rules;

use super::columns::{Column, Columns, cells, delimiter_of};
use super::notation::{Order, names_misplaced};
use super::row::{has_counts, holds_guess_and_counts, is_nearly_a_guess};
use super::words::{bare, words};

const GUESS_NAMES: [&str; 2] = ["guess", "code"];
const NUMBER_NAMES: [&str; 7] = ["#", "no", "row", "turn", "try", "attempt", "move"];
/// A column with one of these names clearly does not hold counts.
const NOTE_NAMES: [&str; 9] =
    ["note", "remark", "comment", "date", "time", "player", "name", "game", "round"];
/// These words may stand beside the name of a mark without changing its meaning.
const PLAIN_WORDS: [&str; 24] = [
    "a", "are", "before", "but", "color", "colour", "come", "count", "feedback", "first", "in",
    "is", "key", "mark", "number", "of", "only", "order", "peg", "pin", "place", "score", "the",
    "then",
];
/// If a header has one of these words, the mark that it names first may not be the mark that the
/// rows count first.
const REVERSING_WORDS: [&str; 4] = ["after", "second", "last", "reversed"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub order: Order,
    /// The header names both marks. If it does not, `order` is just the usual order, or is in
    /// doubt.
    pub names_marks: bool,
    /// The columns are known only if the header is split into cells and it is clear which cells
    /// hold the guess.
    pub columns: Option<Columns>,
}

/// Headings are the pieces of a line that may be a header. They are the line's cells, or its words
/// if it has no cells.
struct Headings {
    names: Vec<String>,
    delimiter: Option<u8>,
    rules: Rules,
}

/// `Marks` records where a line names the two marks, and in which order.
struct Marks {
    /// The headings at these indexes name the marks. The indexes are equal if one heading names
    /// both.
    places: [usize; 2],
    order: Order,
}

impl Header {
    /// Reads a line as a header. Returns `None` if it is something else, such as a title or a
    /// faulty row.
    pub fn of(line: &str, rules: Rules) -> Option<Self> {
        let headings = Headings::of(line, rules);
        let is_like_a_row = has_counts(line) || is_nearly_a_guess(line, rules);
        if holds_guess_and_counts(line, rules) || (is_like_a_row && headings.pegs().is_empty()) {
            return None;
        }
        let in_doubt = Some(Self { order: Order::InDoubt, names_marks: false, columns: None });
        let is_table = headings.is_table();
        if headings.names_other_colors() {
            return in_doubt.filter(|_| is_table && headings.delimiter.is_some());
        }
        let Some(marks) = headings.marks() else {
            if headings.speaks_of_counts() {
                return in_doubt;
            }
            let columns = headings.columns(&[]).filter(|_| !headings.guesses().is_empty())?;
            return Some(Self {
                order: Order::ExactFirst,
                names_marks: false,
                columns: Some(columns),
            });
        };
        if !is_table && headings.may_be_a_faulty_row(&marks) {
            return None;
        }
        if !is_table && !headings.gives_order_plainly(&marks) {
            return in_doubt;
        }
        Some(Self {
            order: marks.order,
            names_marks: true,
            columns: headings.columns(&marks.places),
        })
    }
}

/// Puts a space between the words of a name such as `WhitePegs`.
fn with_words_apart(line: &str) -> String {
    let mut apart = String::new();
    for character in line.chars() {
        if character.is_uppercase() && apart.ends_with(char::is_lowercase) {
            apart.push(' ');
        }
        apart.push(character);
    }
    apart
}

/// Returns whether `word` is one of `names`, in the singular or the plural.
fn is_among(word: &str, names: &[&str]) -> bool {
    names.iter().any(|&name| word == name || word.strip_suffix('s') == Some(name))
}

/// Returns the order that two names give, or `None` unless they name the two different marks.
fn order_of(first: &str, second: &str) -> Option<Order> {
    // A lone B is whichever mark the other name is not.
    let kind = |name: &str| if name == "b" { Some(None) } else { names_misplaced(name).map(Some) };
    match (kind(first)?, kind(second)?) {
        (first, second) if first == second => None,
        (Some(true), _) | (_, Some(false)) => Some(Order::MisplacedFirst),
        _ => Some(Order::ExactFirst),
    }
}

impl Headings {
    fn of(line: &str, rules: Rules) -> Self {
        let line = &with_words_apart(line);
        let delimiter = delimiter_of(line);
        let names = match delimiter {
            Some(delimiter) => cells(line, delimiter),
            None => bare(line).split(' ').map(String::from).collect(),
        };
        let name = |name: &String| bare(name).to_lowercase().trim_end_matches(':').to_owned();
        Self { names: names.iter().map(name).collect(), delimiter, rules }
    }

    /// Returns the indexes of the headings that `is_wanted` accepts.
    fn places(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.names.len()).filter(|&place| is_wanted(&self.names[place])).collect()
    }

    fn words(&self) -> Vec<String> {
        words(&self.names.join(" "))
    }

    /// Returns the indexes of the cells that number the pegs, as `Position 1` to `Position 4` do.
    /// The list is empty unless there is exactly one such cell for each peg.
    fn pegs(&self) -> Vec<usize> {
        let numbered = |peg: usize, start: &str| {
            self.names.iter().position(|name| *name == format!("{start}{peg}"))
        };
        let starts = self.names.iter().filter_map(|name| name.strip_suffix('1'));
        let mut runs =
            starts.filter(|start| self.delimiter.is_some() && !start.ends_with(char::is_numeric));
        let all = runs.find_map(|start| {
            let run: Option<Vec<_>> =
                (1..=self.rules.pegs()).map(|peg| numbered(peg, start)).collect();
            run.filter(|_| numbered(self.rules.pegs() + 1, start).is_none())
        });
        all.unwrap_or_default()
    }

    /// Returns the indexes of the headings under which the guess stands.
    fn guesses(&self) -> Vec<usize> {
        let pegs = self.pegs();
        // The last such heading is taken, because a Guess column before a Code column holds the
        // row's number.
        let named = self.places(|name| GUESS_NAMES.contains(&name)).pop();
        if pegs.is_empty() { Vec::from_iter(named) } else { pegs }
    }

    /// Returns whether the line names a table's columns, rather than being a sentence or a title.
    fn is_table(&self) -> bool {
        let is_known = |name: &str| GUESS_NAMES.contains(&name) || NUMBER_NAMES.contains(&name);
        match self.delimiter {
            Some(_) => !self.guesses().is_empty() || !self.places(is_known).is_empty(),
            None => is_known(&self.names[0]),
        }
    }

    fn is_color(&self, word: &str) -> bool {
        word.len() > 1 && self.rules.palette().any(|color| color.name() == word)
    }

    /// Returns whether the line names a color of this board that is not also the name of a mark.
    fn names_other_colors(&self) -> bool {
        self.words().iter().any(|word| self.is_color(word) && names_misplaced(word).is_none())
    }

    /// Returns the indexes of the headings that name a mark.
    fn mark_places(&self) -> Vec<usize> {
        let mut places = self.places(|name| names_misplaced(name).is_some());
        let pegs = self.pegs();
        places.retain(|place| !pegs.contains(place));
        places
    }

    /// Returns where the line names the two marks, or `None` unless it names each of them once.
    fn marks(&self) -> Option<Marks> {
        match self.mark_places()[..] {
            [first, second] => {
                let order = order_of(&self.names[first], &self.names[second])?;
                Some(Marks { places: [first, second], order })
            }
            // One heading may name both, as White/Black does.
            [both] => {
                let name = &self.names[both];
                let mut halves: Vec<_> =
                    name.split(if name.contains('/') { '/' } else { ' ' }).collect();
                halves.retain(|half| names_misplaced(half).is_some());
                let [first, second] = halves[..] else { return None };
                // A leading word, as in `Feedback W/B`, is not part of the first mark's name.
                let first = first.trim_start_matches("feedback").trim_start_matches("score").trim();
                let order = order_of(first, second.trim())?;
                Some(Marks { places: [both; 2], order })
            }
            _ => None,
        }
    }

    /// Returns the words of the headings at `places` that are neither in `PLAIN_WORDS` nor the name
    /// of a mark.
    fn odd_words(&self, places: impl Iterator<Item = usize>) -> Vec<String> {
        let mut odd: Vec<_> = places.flat_map(|place| words(&self.names[place])).collect();
        odd.retain(|word| !is_among(word, &PLAIN_WORDS) && names_misplaced(word).is_none());
        odd
    }

    /// Returns whether what look like the names of the marks may really be the pegs or feedback
    /// signs of a mistyped row.
    fn may_be_a_faulty_row(&self, marks: &Marks) -> bool {
        let names = marks.places.map(|place| &self.names[place]);
        let has_odd_words = !self.odd_words(0..self.names.len()).is_empty();
        let may_lead = self.delimiter.is_none() || marks.places[0] == 0;
        names.iter().all(|name| name.chars().count() == 1)
            || (names.iter().all(|name| self.is_color(name)) && has_odd_words && may_lead)
            || self.rules.parse(self.names[0].split(':').next().unwrap_or_default()).is_ok()
    }

    /// Returns whether a sentence that names both marks can safely be taken to give their order.
    /// `Cows and Bulls` cannot, because it may be just a title. `Bulls and Cows` can, because it
    /// gives the usual order and so does no harm if it is a title.
    fn gives_order_plainly(&self, marks: &Marks) -> bool {
        let odd = match self.delimiter {
            Some(_) => self.odd_words(marks.places.into_iter()),
            None => self.odd_words(0..self.names.len()),
        };
        if odd.iter().any(|word| REVERSING_WORDS.contains(&word.as_str())) {
            return false;
        }
        let says_first =
            self.words().iter().any(|word| ["first", "then", "before"].contains(&word.as_str()));
        marks.order == Order::ExactFirst || odd.is_empty() || says_first
    }

    /// Returns whether a line that does not name both marks still seems to say something about what
    /// the counts mean.
    fn speaks_of_counts(&self) -> bool {
        let words = self.words();
        let is_mark = |word: &String| names_misplaced(word).is_some();
        let gives_order = |two: &[String]| {
            (is_mark(&two[0]) && two[1] == "first") || (two[0] == "then" && is_mark(&two[1]))
        };
        let has_total = words.iter().any(|word| is_among(word, &["total"]));
        let marks = self.mark_places();
        if words.windows(2).any(gives_order) || (has_total && !marks.is_empty()) {
            return true;
        }
        if self.delimiter.is_none() {
            let is_sign = |name: &String| name.chars().count() == 1 && name != "#";
            let ends_in_signs = self.names.iter().rev().take(2).all(is_sign);
            let is_harmless =
                self.names.len() == 2 && names_misplaced(&self.names[1]) != Some(true);
            return self.is_table()
                && !is_harmless
                && (!marks.is_empty() || has_total || ends_in_signs);
        }
        let guesses = self.guesses();
        let mut unknown = self.places(|name| {
            let is_known = [&GUESS_NAMES[..], &NUMBER_NAMES, &NOTE_NAMES]
                .iter()
                .any(|names| is_among(name, names));
            !name.is_empty() && !is_known
        });
        unknown.retain(|place| !guesses.contains(place));
        let is_one_word = |&place: &usize| !self.names[place].contains(' ');
        let heads_a_column = marks.iter().any(is_one_word) && !self.is_color(&self.names[0]);
        heads_a_column || (self.is_table() && (!marks.is_empty() || unknown.len() > 1))
    }

    /// Returns what each column holds, given the indexes of the cells that name the `marks`.
    /// Returns `None` if the line has no cells, or if no column can be picked out for the guess.
    fn columns(&self, marks: &[usize]) -> Option<Columns> {
        let guesses = self.guesses();
        let column = |(place, name): (usize, &String)| match name.as_str() {
            _ if guesses.contains(&place) => Column::Guess,
            _ if marks == [place; 2] => Column::Feedback,
            _ if marks.contains(&place) => Column::Count,
            "" => Column::Unnamed,
            name if NUMBER_NAMES.contains(&name) || GUESS_NAMES.contains(&name) => Column::Number,
            name if marks.is_empty() && !is_among(name, &NOTE_NAMES) => Column::Feedback,
            _ => Column::Other,
        };
        let mut columns: Vec<_> = self.names.iter().enumerate().map(column).collect();
        if guesses.is_empty() {
            // Whatever its name, the one column that is left holds the guess.
            let of_kind =
                |kind| Vec::from_iter((0..columns.len()).filter(|&place| columns[place] == kind));
            match (&of_kind(Column::Other)[..], &of_kind(Column::Number)[..]) {
                ([only], _) | ([], [.., only]) => columns[*only] = Column::Guess,
                _ => return None,
            }
        }
        Some(Columns { delimiter: self.delimiter?, columns })
    }
}
