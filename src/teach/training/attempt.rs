//! An attempt follows one exercise from its question to its verdict, in the same way in every front
//! end.

use mastermind::{Code, Color, Control, Deduction, Feedback, Position, Row, SolverError};

use super::rating::{RatedGuess, answer_among, rate_guess};
use super::{Exercise, Verdict};
use crate::play::parse_feedback;
use crate::system::lines::is_yes;
use crate::teach::{Comparison, Habit, fact_against};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Feedback(Feedback),
    Color(Color),
    /// The player names the row, counted from 0, that rules a guess out. `None` says that the guess
    /// could be the secret.
    Misfit(Option<usize>),
    Guess(Code),
}

#[derive(Clone)]
pub struct JudgedReply {
    pub reply: Reply,
    pub is_right: bool,
    /// Only a guess that the player has made up gets a rating.
    pub rated: Option<Box<RatedGuess>>,
    /// A wrong guess went against this fact, if there are steps that show one.
    pub overlooked: Option<Deduction>,
}

#[derive(Clone)]
pub struct Attempt {
    pub exercise: Exercise,
    /// An example shows the exercise worked out, to teach, and asks nothing.
    pub is_example: bool,
    /// The question works from this list of the codes that are left. It is empty for most exercises.
    pub listed: Vec<Code>,
    /// In the player's own position for new colors, this sets their old guess beside an answer. The
    /// rows may allow only a part of that habit, so the question asks for what the answer does.
    pub colors_asked: Option<Comparison>,
    /// The player has asked for this many hints. In a listing exercise, the count starts again
    /// after each code that is found.
    pub hints: usize,
    /// The hints lead toward this guess. It is worked out with the first hint, in an exercise where
    /// the player makes up a guess.
    pub hinted_guess: Option<Code>,
    /// The player's latest answer is kept here, once there is one.
    pub judged: Option<JudgedReply>,
    /// In a listing exercise, the player has found these codes so far.
    pub found: Vec<Code>,
    pub verdict: Option<Verdict>,
    had_hint: bool,
    had_miss: bool,
}

impl Attempt {
    pub fn new(exercise: Exercise, is_example: bool) -> Self {
        Self {
            listed: exercise.listed_codes(),
            colors_asked: exercise.colors_asked(),
            exercise,
            is_example,
            hints: 0,
            hinted_guess: None,
            judged: None,
            found: Vec::new(),
            verdict: None,
            had_hint: false,
            had_miss: false,
        }
    }

    /// Returns whether the exercise is still waiting for an answer.
    pub fn is_asking(&self) -> bool {
        !self.is_example && self.verdict.is_none()
    }

    pub fn ask_for_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
        if !std::mem::replace(&mut self.had_hint, true) {
            self.hinted_guess = self.exercise.model_answer();
        }
    }

    /// Returns the codes that the player has yet to find in a listing exercise. Any other exercise
    /// has none.
    pub fn missing(&self) -> Vec<Code> {
        let Exercise::List { codes, .. } = &self.exercise else { return Vec::new() };
        codes.iter().copied().filter(|code| !self.found.contains(code)).collect()
    }

    /// Takes an answer. The exercise stays open for a second try, or for the rest of a list.
    pub fn take(&mut self, judged: JudgedReply) {
        if let Reply::Guess(code) = judged.reply
            && self.missing().contains(&code)
        {
            self.found.push(code);
            self.hints = 0;
        }
        self.verdict = if !judged.is_right {
            let has_another_try = self.exercise.has_second_try() && !self.had_miss;
            self.had_miss = true;
            if has_another_try { None } else { Some(Verdict::Missed) }
        } else if !self.missing().is_empty() {
            None
        } else if self.had_hint || self.had_miss {
            Some(Verdict::Helped)
        } else {
            Some(Verdict::Right)
        };
        self.judged = Some(judged);
    }

    /// Ends the exercise. A skip after a wrong answer counts as a miss.
    pub fn skip(&mut self) {
        self.verdict = Some(if self.had_miss { Verdict::Missed } else { Verdict::Skipped });
    }

    /// Returns a right answer, for the simulated players in tests. Returns `None` for a position
    /// from the player's own games, which has no answer ready.
    #[cfg(test)]
    pub fn solution(&self) -> Option<Reply> {
        self.missing().first().map(|&code| Reply::Guess(code)).or(self.exercise.solution())
    }
}

impl Exercise {
    /// Reads a typed answer. Text that is not an answer at all is refused with a message for the
    /// player, and does not count as a miss.
    pub fn read(&self, text: &str) -> Result<Reply, String> {
        let (text, rules) = (text.trim(), self.rules());
        let number = |range: std::ops::RangeInclusive<usize>| {
            text.parse().ok().filter(|number| range.contains(number))
        };
        match self {
            Self::Score { .. } => {
                let feedback = parse_feedback(text).map_err(|error| error.to_string())?;
                self.feedback_reply(feedback).map_err(|error| error.to_string())
            }
            Self::Deduce { .. } => {
                let is_named = |color: &Color| {
                    [color.name(), &color.letter().to_string()]
                        .iter()
                        .any(|name| name.eq_ignore_ascii_case(text))
                };
                let color = rules.palette().find(is_named).map(Reply::Color);
                color.ok_or(format!("Answer with one color, from {}.", rules.letters()))
            }
            Self::Check(_) if is_yes(text) => Ok(Reply::Misfit(None)),
            Self::Check(_) => {
                let rows = self.rows().len();
                number(1..=rows).map(|row| Reply::Misfit(Some(row - 1))).ok_or(format!(
                    "Answer y if it could be the secret, or else with the row that rules it out, \
                     from 1 to {rows}."
                ))
            }
            Self::Pick { .. } => {
                let options = self.options().expect("it has two");
                let typed = rules.parse(text).ok().filter(|code| options.contains(code));
                number(1..=2)
                    .map(|number| options[number - 1])
                    .or(typed)
                    .map(Reply::Guess)
                    .ok_or("Answer with 1 or 2.".into())
            }
            Self::BringInColors(_) | Self::List { .. } | Self::OwnPosition(_) => {
                let guess = rules
                    .parse(text)
                    .and_then(|guess| rules.check_guess(guess, self.rows()).map(|()| guess));
                guess.map(Reply::Guess).map_err(|error| error.to_string())
            }
        }
    }

    /// Returns the answers that there are to choose from, or none if the player must enter a code.
    pub fn choices(&self) -> Vec<Reply> {
        let rules = self.rules();
        match self {
            Self::Score { .. } => {
                let counts = || 0..=rules.pegs() as u8;
                let all = counts().flat_map(|exact| {
                    counts().map(move |misplaced| Feedback::new(exact, misplaced))
                });
                all.filter_map(|feedback| self.feedback_reply(feedback).ok()).collect()
            }
            Self::Deduce { .. } => rules.palette().map(Reply::Color).collect(),
            Self::Check(_) => {
                let rows = (0..self.rows().len()).map(Some);
                [None].into_iter().chain(rows).map(Reply::Misfit).collect()
            }
            Self::Pick { .. } => self.options().into_iter().flatten().map(Reply::Guess).collect(),
            Self::BringInColors(_) | Self::List { .. } | Self::OwnPosition(_) => Vec::new(),
        }
    }

    /// Turns `feedback` into the answer to a scoring exercise, or fails if no secret could give it.
    pub fn feedback_reply(&self, feedback: Feedback) -> Result<Reply, SolverError> {
        if let Self::Score { rules, guess, .. } = self {
            Position::new(*rules, &[Row::new(*guess, feedback)])?;
        }
        Ok(Reply::Feedback(feedback))
    }

    /// Judges an answer. Only a guess that the player has made up needs a search.
    pub fn judge(&self, reply: Reply, control: &Control) -> Result<JudgedReply, SolverError> {
        let (is_right, rated) = match (self, reply) {
            (Self::List { codes, .. }, Reply::Guess(guess)) => (codes.contains(&guess), None),
            (Self::OwnPosition(_) | Self::BringInColors(_), Reply::Guess(guess)) => {
                let rated = self.rate(guess, control)?;
                (rated.pass.is_some(), Some(Box::new(rated)))
            }
            _ => (self.solution() == Some(reply), None),
        };
        let overlooked = match reply {
            Reply::Guess(guess) if !is_right && self.takes_a_code() => {
                fact_against(guess, self.rules(), self.rows(), control)
            }
            _ => None,
        };
        Ok(JudgedReply { reply, is_right, rated, overlooked })
    }

    fn rate(&self, guess: Code, control: &Control) -> Result<RatedGuess, SolverError> {
        let (habit, mistake) = match self {
            Self::OwnPosition(mistake) => (mistake.habit, Some(mistake.guess)),
            _ => (Habit::NewColors, None),
        };
        let position = Position::new(self.rules(), self.rows())?;
        rate_guess(guess, habit, &position, mistake, self.model_answer(), control)
    }

    fn colors_asked(&self) -> Option<Comparison> {
        match self {
            Self::OwnPosition(mistake) if mistake.habit == Habit::NewColors => {
                let (position, answer) = (mistake.position()?, self.model_answer()?);
                Some(Comparison::new(Some(mistake.habit), &position, mistake.guess, answer))
            }
            _ => None,
        }
    }

    /// Returns the guess that the hints lead toward, and that is shown after a miss. It is `None`
    /// unless the player makes up a guess, and also for an opener, which takes a long search.
    fn model_answer(&self) -> Option<Code> {
        match self {
            Self::BringInColors(answer) => Some(answer.better().guess),
            // So few codes are left for a test that the search is short.
            Self::OwnPosition(mistake) if mistake.habit == Habit::Test => {
                Some(mistake.position()?.advise(&Control::new()).ok()?.best.guess)
            }
            Self::OwnPosition(mistake) => {
                let position = mistake.position()?;
                answer_among(&mistake.habit.guesses_that_keep(&position), mistake.guess, &position)
            }
            _ => None,
        }
    }

    fn solution(&self) -> Option<Reply> {
        Some(match self {
            Self::Score { secret, guess, .. } => Reply::Feedback(secret.score(*guess)),
            Self::Deduce { ask, .. } => Reply::Color(ask.answer),
            Self::Check(shown) => Reply::Misfit(shown.worse().guess.ruled_out_by(&shown.rows)),
            Self::Pick { comparison, .. } | Self::BringInColors(comparison) => {
                Reply::Guess(comparison.better().guess)
            }
            Self::List { .. } | Self::OwnPosition(_) => return None,
        })
    }
}
