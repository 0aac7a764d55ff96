//! One exercise, and whether an answer to it is right.

use mastermind::{Code, Color, Deduction, Feedback, Row, Rules, Technique};
use rand::Rng;
use rand::seq::SliceRandom;

use super::Topic;
use crate::play::{Session, parse_feedback};
use crate::teach::Analysis;

/// A row that cost more than this is a mistake, and a guess that costs no more than this passes.
const COSTLY: f64 = 0.2;
const PASS: f64 = 0.1;

/// Secrets and guesses that teach scoring: the plain case, a color guessed twice, and one hidden twice.
const SCORING: [(&str, &str); 3] = [("wrgb", "wgyc"), ("wrgb", "wwrr"), ("rrgb", "grrr")];

#[derive(Clone)]
pub enum Exercise {
    /// Score a guess against a secret that is shown.
    Score { secret: Code, guess: Code },
    /// Work one thing out from a few rows of the classic board.
    Deduce { rows: Vec<Row>, ask: Ask, technique: Technique, reason: Deduction },
    /// Choose the next guess in a game that is never saved.
    Choose { mistake: String, game: Box<Session> },
}

/// A question, with its answer.
#[derive(Clone, Copy)]
pub enum Ask {
    ColorOf { peg: usize, answer: Color },
    CountOf { color: Color, answer: usize },
}

/// A costly row of one of the player's games.
#[derive(Clone)]
pub struct Mistake {
    /// The game's identifier and the row's number.
    pub id: String,
    pub rules: Rules,
    pub secret: Code,
    /// The guesses before it.
    pub earlier: Vec<Code>,
}

impl Mistake {
    /// Those of a game whose rows cost so much, the costliest first.
    pub fn all_of(game: &Session, id: &str, costs: impl Iterator<Item = f64>) -> Vec<Self> {
        let Some(secret) = game.secret() else { return Vec::new() };
        let mut costly: Vec<_> = costs
            .take(game.rows().len())
            .enumerate()
            .filter(|&(_, cost)| cost > COSTLY + 1e-9)
            .collect();
        costly.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mistake = |(row, _)| Self {
            id: format!("{id}#{}", row + 1),
            rules: game.rules(),
            secret,
            earlier: game.moves()[..row].to_vec(),
        };
        costly.into_iter().map(mistake).collect()
    }
}

/// A new order for the colors and the pegs, which leaves every feedback as it was.
fn disguise<R: Rng>(rules: Rules, rng: &mut R) -> impl Fn(Code) -> Code + use<R> {
    let (mut colors, mut pegs) = (Vec::from_iter(rules.palette()), Vec::from_iter(0..rules.pegs()));
    colors.shuffle(rng);
    pegs.shuffle(rng);
    move |code| {
        let old: Vec<_> = code.pegs().collect();
        rules
            .code(pegs.iter().map(|&peg| colors[old[peg].index()]))
            .expect("a shuffled code is a code")
    }
}

impl Exercise {
    pub const SCORING_LESSONS: usize = SCORING.len();

    pub fn scoring(lesson: usize, rng: &mut impl Rng) -> Self {
        let (disguised, (secret, guess)) = (disguise(Rules::CLASSIC, rng), SCORING[lesson]);
        let [secret, guess] = [secret, guess]
            .map(|text| disguised(Rules::CLASSIC.parse(text).expect("the lessons are proper")));
        Self::Score { secret, guess }
    }

    pub fn of_mistake(mistake: &Mistake, rng: &mut impl Rng) -> Self {
        // The guess is judged by its cost alone, so no row may be the last.
        let rules = mistake
            .rules
            .adjust()
            .guesses(*Rules::GUESSES.end())
            .build()
            .expect("the board was playable");
        let disguised = disguise(rules, rng);
        let mut game = Session::with_secret(rules, disguised(mistake.secret));
        for &guess in &mistake.earlier {
            game.submit(disguised(guess)).expect("these rows were played once already");
        }
        Self::Choose { mistake: mistake.id.clone(), game: Box::new(game) }
    }

    pub fn rules(&self) -> Rules {
        if let Self::Choose { game, .. } = self { game.rules() } else { Rules::CLASSIC }
    }

    pub fn topic(&self) -> Topic {
        match self {
            Self::Score { .. } => Topic::Scoring,
            Self::Deduce { technique, .. } => Topic::Technique(*technique),
            Self::Choose { mistake, .. } => Topic::Mistake(mistake.clone()),
        }
    }

    /// Takes a typed answer, and says whether it is right. A guess is played, and gives `None`: its
    /// review decides. What is no answer at all is refused, and costs nothing.
    pub fn answer(&mut self, text: &str) -> Result<Option<bool>, String> {
        let text = text.trim();
        Ok(Some(match self {
            Self::Score { secret, guess } => {
                let given: Feedback = parse_feedback(text).map_err(|error| error.to_string())?;
                given == secret.score(*guess)
            }
            Self::Deduce { ask: Ask::ColorOf { answer, .. }, .. } => {
                let is_named = |color: &Color| {
                    color.name().eq_ignore_ascii_case(text)
                        || color.letter().to_string().eq_ignore_ascii_case(text)
                };
                let given = Rules::CLASSIC.palette().find(is_named);
                given.ok_or(format!("Answer with one color, from {}.", Rules::CLASSIC.letters()))?
                    == *answer
            }
            Self::Deduce { ask: Ask::CountOf { answer, .. }, .. } => {
                let given =
                    text.parse::<usize>().ok().filter(|&count| count <= Rules::CLASSIC.pegs());
                given.ok_or("Answer with a number from 0 to 4.")? == *answer
            }
            Self::Choose { game, .. } => {
                game.rules()
                    .parse(text)
                    .and_then(|guess| game.submit(guess))
                    .map_err(|error| error.to_string())?;
                return Ok(None);
            }
        }))
    }

    /// The cost of the last row of `analysis`, and whether that passes.
    pub fn judge(analysis: &Analysis) -> (f64, bool) {
        let cost =
            analysis.review.rows().last().and_then(|row| row.estimated_cost()).unwrap_or(0.0);
        (cost, cost <= PASS + 1e-9)
    }
}
