//! A comparison holds two guesses in one position, and finds the measure on which one beats the
//! other. A lesson's sentences and its picture are both made from the same comparison, so they
//! cannot disagree.

use std::cmp::Reverse;

use mastermind::{Code, Color, Part, Position, Row, Rules};

use super::habit::{Habit, MOST_TO_TEST, colors_tested, new_colors, tried_colors, variety};

#[derive(Clone)]
pub struct Comparison {
    /// The comparison is meant to show this habit.
    pub habit: Option<Habit>,
    pub rules: Rules,
    /// These rows were played before the guesses.
    pub rows: Vec<Row>,
    /// This many codes fit the rows.
    pub remaining: usize,
    /// These codes fit the rows. The list is empty if more than `MOST_TO_TEST` do. Codes that the
    /// worse guess cannot tell apart stand together.
    pub codes: Vec<Code>,
    /// A comparison has one guess or two. If it has two, the worse comes first.
    pub guesses: Vec<Grouping>,
}

/// A guess sorts the codes into groups, by the feedback that it would get from each.
#[derive(Clone)]
pub struct Grouping {
    pub guess: Code,
    /// The largest group comes first.
    pub parts: Vec<Part>,
}

/// An advantage is the measure on which the better guess beats the worse one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advantage {
    /// The better guess fits every row.
    Fits,
    /// The better guess has the shape of the board's best opener.
    OpeningShape,
    MoreNewColors,
    FewerNewColors,
    MoreDifferentColors,
    SmallerLargestGroup,
    MoreGroups,
    CanWin,
    /// No simple measure shows why the guess is better. Only the search does.
    OnAverage,
}

impl Grouping {
    pub fn new(guess: Code, position: &Position) -> Self {
        let mut parts = position.split(guess).expect("the guess is of this board");
        parts.sort_by_key(|part| Reverse(part.codes));
        Self { guess, parts }
    }

    /// Returns how many codes are in the guess's largest group.
    pub fn largest(&self) -> usize {
        self.parts[0].codes
    }

    pub fn can_win(&self) -> bool {
        self.parts.iter().any(|part| Row::new(self.guess, part.feedback).is_win())
    }

    /// Returns whether several codes are left, and the guess gets the same feedback from them all.
    pub fn rules_out_nothing(&self) -> bool {
        self.parts.len() == 1 && self.largest() > 1
    }
}

impl Comparison {
    /// Compares two guesses. To show one guess alone, pass it as both.
    pub fn new(habit: Option<Habit>, position: &Position, worse: Code, better: Code) -> Self {
        let mut guesses = vec![Grouping::new(worse, position)];
        if better != worse {
            guesses.push(Grouping::new(better, position));
        }
        let remaining = position.remaining();
        let mut codes =
            if remaining <= MOST_TO_TEST { position.codes().collect() } else { Vec::new() };
        codes.sort_by_key(|code| {
            let group = guesses[0].parts.iter().position(|part| part.feedback == code.score(worse));
            (group, Reverse(code.score(better)))
        });
        Self {
            habit,
            rules: position.rules(),
            rows: position.rows().to_vec(),
            remaining,
            codes,
            guesses,
        }
    }

    pub fn worse(&self) -> &Grouping {
        &self.guesses[0]
    }

    pub fn better(&self) -> &Grouping {
        &self.guesses[self.guesses.len() - 1]
    }

    /// Returns whether the guesses are for the last row that the rules allow.
    pub fn is_last_guess(&self) -> bool {
        self.rows.len() + 1 == self.rules.guesses()
    }

    /// Returns the measure by which a lesson may blame the worse guess.
    pub fn advantage(&self) -> Advantage {
        match self.habit {
            Some(Habit::Check) => Advantage::Fits,
            Some(Habit::Opener) => Advantage::OpeningShape,
            Some(Habit::NewColors) => self.advantage_in_colors(),
            Some(Habit::Split | Habit::Test) | None => self.advantage_in_groups(),
        }
    }

    fn advantage_in_colors(&self) -> Advantage {
        let tried = tried_colors(&self.rows);
        let (worse, better) = (self.worse().guess, self.better().guess);
        if variety(worse, &tried).nearness_to_two_new == variety(better, &tried).nearness_to_two_new
        {
            Advantage::MoreDifferentColors
        } else if new_colors(better, &tried) > new_colors(worse, &tried) {
            Advantage::MoreNewColors
        } else {
            Advantage::FewerNewColors
        }
    }

    fn advantage_in_groups(&self) -> Advantage {
        let (worse, better) = (self.worse(), self.better());
        if better.largest() < worse.largest() {
            Advantage::SmallerLargestGroup
        } else if better.parts.len() > worse.parts.len() {
            Advantage::MoreGroups
        } else if better.can_win() && !worse.can_win() {
            Advantage::CanWin
        } else {
            Advantage::OnAverage
        }
    }

    /// Returns whether the comparison's picture can show the codes that are left, one by one.
    pub fn lists_codes(&self) -> bool {
        let is_about_groups = match self.habit {
            Some(Habit::Check | Habit::Opener | Habit::NewColors) => false,
            Some(Habit::Split | Habit::Test) | None => true,
        };
        is_about_groups && self.codes.len() > 1
    }

    /// Returns the colors that the better guess tries at once, if it tries at least two and more
    /// than the worse guess does.
    pub fn colors_tested(&self) -> Vec<Color> {
        let tested = |guess| colors_tested(guess, &self.codes);
        let (worse, better) = (tested(self.worse().guess), tested(self.better().guess));
        if better.len() > worse.len().max(1) { better } else { Vec::new() }
    }
}
