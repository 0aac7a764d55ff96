//! A game as it is stored. A record holds the moves, and is adopted only if all of them replay.

use std::error::Error;

use jiff::{Timestamp, civil::Date};
use mastermind::{Color, Row, Rules, Seed};
use serde::{Deserialize, Serialize};

use crate::play::{Filing, Mode, Session, Skill};

const FORMAT: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("is from a newer version (format {0})")]
    Newer(u32),
    #[error("is damaged ({0})")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    game: String,
    revision: u32,
    mode: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    rules: RulesRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rounds: Vec<u8>,
    moves: Vec<String>,
    started: Timestamp,
    updated: Timestamp,
    assisted: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub struct RulesRecord {
    pegs: usize,
    colors: usize,
    guesses: usize,
    repeats: bool,
    hard: bool,
    digits: bool,
}

impl From<Rules> for RulesRecord {
    fn from(rules: Rules) -> Self {
        Self {
            pegs: rules.pegs(),
            colors: rules.colors(),
            guesses: rules.guesses(),
            repeats: rules.repeats(),
            hard: rules.hard(),
            digits: rules.digits(),
        }
    }
}

pub fn encode(session: &Session, filing: &Filing) -> Vec<u8> {
    let letters = |colors: Vec<Color>| colors.into_iter().map(Color::letter).collect();
    let notes = session.notes.open(session.rules()).into_iter().map(letters);
    let clues = session.rows().iter().map(|clue| clue.guess().to_string());
    // A puzzle is stored whole, because making one again takes a search.
    let needs_secret = session.seed.is_none() || session.is_puzzle();
    let record = Record {
        format: FORMAT,
        game: filing.game.clone(),
        revision: filing.revision,
        mode: session.mode.name().into(),
        date: session.mode.date(),
        rules: session.rules().into(),
        seed: session.seed.map(Seed::number),
        secret: needs_secret.then(|| session.secret().to_string()),
        clues: clues.filter(|_| session.is_puzzle()).collect(),
        rounds: session.earlier_rounds.iter().map(|&score| score as u8).collect(),
        moves: session.moves().iter().map(ToString::to_string).collect(),
        started: filing.started,
        updated: filing.updated,
        assisted: session.assisted,
        notes: notes.filter(|_| !session.notes.is_empty()).collect(),
        par: filing.skill.map(|skill| skill.par),
        cost: filing.skill.map(|skill| skill.cost),
    };
    let mut bytes = serde_json::to_vec(&record).expect("a record is plain data");
    bytes.push(b'\n');
    bytes
}

/// `name` is the file's.
pub fn decode(name: &str, bytes: &[u8]) -> Result<(Session, Filing), Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let damaged = |error: &dyn Error| Unreadable::Damaged(error.to_string());
    match serde_json::from_slice::<Record>(bytes) {
        Ok(record) if record.format == FORMAT => record.replay(name).map_err(|e| damaged(&*e)),
        // A newer format may have any other fields.
        other => Err(match (serde_json::from_slice(bytes), other) {
            (Ok(Header { format }), _) if format > FORMAT => Unreadable::Newer(format),
            (_, Err(error)) => damaged(&error),
            (_, Ok(_)) => Unreadable::Damaged("it has no known format".into()),
        }),
    }
}

impl Record {
    fn replay(self, name: &str) -> Result<(Session, Filing), Box<dyn Error>> {
        let mut session = self.unplayed()?;
        let rules = session.rules();
        for guess in &self.moves {
            session.submit(rules.parse(guess)?)?;
        }
        for (peg, open) in self.notes.iter().enumerate() {
            let ticked = rules.palette().filter(|color| !open.contains(color.letter()));
            ticked.for_each(|color| session.notes.toggle(peg, color));
        }
        session.assisted = self.assisted;
        session.earlier_rounds = self.rounds.iter().map(|&score| score.into()).collect();
        let Self { game, revision, started, updated, .. } = self;
        let skill = self.par.zip(self.cost).map(|(par, cost)| Skill { par, cost });
        Ok((session, Filing { file: name.into(), game, revision, started, updated, skill }))
    }

    fn unplayed(&self) -> Result<Session, Box<dyn Error>> {
        let RulesRecord { pegs, colors, guesses, repeats, hard, digits } = self.rules;
        let base = if digits { Rules::BULLS } else { Rules::CLASSIC }.adjust();
        let rules =
            base.pegs(pegs).colors(colors).guesses(guesses).repeats(repeats).hard(hard).build()?;
        let modes = [Mode::Game, Mode::Versus, Mode::Practice, Mode::Puzzle].into_iter();
        let mode = modes.chain(self.date.map(Mode::Daily)).find(|mode| mode.name() == self.mode);
        let mode = mode.ok_or("its mode is unknown")?;
        let secret = self.secret.as_ref().map(|secret| rules.parse(secret)).transpose()?;

        Ok(match (mode == Mode::Puzzle, self.seed.map(Seed::new), secret) {
            (true, Some(seed), Some(solution)) if !self.clues.is_empty() => {
                let clue = |text: &String| {
                    rules.parse(text).map(|guess| Row::new(guess, solution.score(guess)))
                };
                let clues = self.clues.iter().map(clue).collect::<Result<_, _>>()?;
                Session::with_clues(rules, seed, clues, solution)
            }
            (false, Some(seed), None) => Session::seeded(rules, seed).in_mode(mode),
            (false, None, Some(secret)) => Session::with_secret(rules, secret).in_mode(mode),
            _ => return Err("its seed, secret and clues do not suit its mode".into()),
        })
    }
}
