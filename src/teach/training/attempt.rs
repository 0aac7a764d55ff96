//! One exercise, from its question to its verdict, the same in every front end.

use mastermind::{Code, Color, Control, Feedback, Grade, Position, Row, SolverError};

use super::{Ask, Exercise, Mistake, Verdict};
use crate::play::parse_feedback;
use crate::teach::habit::shape;
use crate::teach::{Analysis, Comparison, Habit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Feedback(Feedback),
    Color(Color),
    Count(usize),
    /// The row that says no to a guess, or none if it could be the secret.
    Misfit(Option<usize>),
    Guess(Code),
}

#[derive(Clone)]
pub struct Judged {
    pub reply: Reply,
    pub is_right: bool,
    /// For a guess of the player's own making.
    pub weighed: Option<Box<Weighed>>,
}

#[derive(Clone)]
pub struct Weighed {
    /// Its last row is the guess, with feedback that means nothing.
    pub analysis: Analysis,
    pub pass: Option<Pass>,
    /// The guess that was played in the game, beside this one.
    pub progress: Comparison,
}

/// Why a guess passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    KeepsHabit,
    Good,
    HalvesCost,
}

#[derive(Clone)]
pub struct Attempt {
    pub exercise: Exercise,
    /// It is shown worked out, to teach, and nothing is asked.
    pub is_card: bool,
    pub has_hint: bool,
    /// The latest answer.
    pub judged: Option<Judged>,
    pub verdict: Option<Verdict>,
}

impl Attempt {
    pub fn new(exercise: Exercise, is_card: bool) -> Self {
        Self { exercise, is_card, has_hint: false, judged: None, verdict: None }
    }

    pub fn is_asking(&self) -> bool {
        !self.is_card && self.verdict.is_none()
    }

    /// A first wrong answer that was typed leaves it open for a second.
    pub fn take(&mut self, judged: Judged) {
        let is_second = self.judged.is_some();
        self.verdict = match (judged.is_right, is_second) {
            (true, false) if !self.has_hint => Some(Verdict::Right),
            (true, _) => Some(Verdict::Helped),
            (false, false) if self.exercise.is_typed() => None,
            (false, _) => Some(Verdict::Missed),
        };
        self.judged = Some(judged);
    }

    /// After a wrong answer, that answer stands.
    pub fn skip(&mut self) {
        self.verdict = Some(if self.judged.is_some() { Verdict::Missed } else { Verdict::Skipped });
    }
}

impl Exercise {
    /// Reads a typed answer. What is no answer at all is refused, and costs nothing.
    pub fn read(&self, text: &str) -> Result<Reply, String> {
        let (text, rules) = (text.trim(), self.rules());
        let number = |range: std::ops::RangeInclusive<usize>| {
            text.parse().ok().filter(|number| range.contains(number))
        };
        match self {
            Self::Score { .. } => {
                let feedback = parse_feedback(text).map_err(|error| error.to_string())?;
                self.scored(feedback).map_err(|error| error.to_string())
            }
            Self::Deduce { ask: Ask::ColorOf { .. }, .. } => {
                let is_named = |color: &Color| {
                    [color.name(), &color.letter().to_string()]
                        .iter()
                        .any(|name| name.eq_ignore_ascii_case(text))
                };
                let color = rules.palette().find(is_named).map(Reply::Color);
                color.ok_or(format!("Answer with one color, from {}.", rules.letters()))
            }
            Self::Deduce { .. } => number(0..=rules.pegs())
                .map(Reply::Count)
                .ok_or("Answer with a number from 0 to 4.".into()),
            Self::Check(_) if ["y", "yes"].contains(&text.to_lowercase().as_str()) => {
                Ok(Reply::Misfit(None))
            }
            Self::Check(Comparison { rows, .. }) => {
                let row = number(1..=rows.len()).map(|row| Reply::Misfit(Some(row - 1)));
                row.ok_or(format!("Answer y if it could be the secret, or else with the row that says no, from 1 to {}.", rows.len()))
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
            Self::Make(Mistake { rows, .. }) => {
                let guess = rules
                    .parse(text)
                    .and_then(|guess| rules.check_guess(guess, rows).map(|()| guess));
                guess.map(Reply::Guess).map_err(|error| error.to_string())
            }
        }
    }

    /// Takes counts as the answer to a scoring exercise, unless no secret could give them.
    pub fn scored(&self, feedback: Feedback) -> Result<Reply, SolverError> {
        if let Self::Score { rules, guess, .. } = self {
            Position::new(*rules, &[Row::new(*guess, feedback)])?;
        }
        Ok(Reply::Feedback(feedback))
    }

    /// Slow only for a guess of the player's own making.
    pub fn judge(&self, reply: Reply, control: &Control) -> Result<Judged, SolverError> {
        let right = match (self, reply) {
            (Self::Make(mistake), Reply::Guess(guess)) => {
                let weighed = weigh(mistake, guess, control)?;
                return Ok(Judged {
                    reply,
                    is_right: weighed.pass.is_some(),
                    weighed: Some(Box::new(weighed)),
                });
            }
            _ => self.solution(),
        };
        Ok(Judged { reply, is_right: right == Some(reply), weighed: None })
    }

    /// Where there is one right answer.
    pub fn solution(&self) -> Option<Reply> {
        Some(match *self {
            Self::Score { secret, guess, .. } => Reply::Feedback(secret.score(guess)),
            Self::Deduce { ask: Ask::ColorOf { answer, .. }, .. } => Reply::Color(answer),
            Self::Deduce { ask: Ask::CountOf { answer, .. }, .. } => Reply::Count(answer),
            Self::Check(ref shown) => Reply::Misfit(shown.worse().guess.ruled_out_by(&shown.rows)),
            Self::Pick { ref comparison, .. } => Reply::Guess(comparison.better().guess),
            Self::Make(_) => return None,
        })
    }
}

fn weigh(mistake: &Mistake, guess: Code, control: &Control) -> Result<Weighed, SolverError> {
    let position = Position::new(mistake.rules, &mistake.rows)?;
    let secret = position.codes().next().expect("a position has a code");
    let rows = [&mistake.rows[..], &[Row::new(guess, secret.score(guess))]].concat();
    let analysis = Analysis::new(mistake.rules, &rows, control)?;
    let row = &analysis.review.rows()[mistake.rows.len()];
    let keeps_habit = match mistake.habit {
        Habit::Opener => shape(guess) == shape(row.best.guess),
        Habit::Test => row.grade == Grade::Best,
        habit => habit.followers(&position).contains(&guess),
    };
    let pass = match row.estimated_cost() {
        _ if keeps_habit => Some(Pass::KeepsHabit),
        _ if row.grade <= Grade::Good => Some(Pass::Good),
        Some(cost) if cost <= mistake.cost / 2.0 + 1e-9 => Some(Pass::HalvesCost),
        _ => None,
    };
    let progress =
        Comparison::new(keeps_habit.then_some(mistake.habit), &position, mistake.guess, guess);
    Ok(Weighed { analysis, pass, progress })
}
