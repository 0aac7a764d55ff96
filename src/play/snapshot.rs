//! A snapshot is a session as plain data, ready to be stored in a record. A snapshot becomes a
//! session again only if every one of its moves can be replayed.

use std::error::Error;

use jiff::{Timestamp, civil::Date, tz::Offset};
use mastermind::{Code, Color, Feedback, Position, Row, Rules, Seed};
use serde::{Deserialize, Serialize};

use super::origin::Origin;
use super::{Daily, Mode, Named, Session};

const UNSUITED: &str = "its mode does not suit its other fields";

/// A game whose secret is known starts from its origin and that secret.
type Source = (Origin, Code);

#[derive(Default, Serialize, Deserialize)]
pub struct Snapshot {
    mode: Mode,
    #[serde(default, skip_serializing_if = "is_false")]
    practice: bool,
    /// When a game is retried from one of its rows, this many earlier moves were handed to the
    /// player.
    #[serde(skip_serializing_if = "Option::is_none")]
    retry_after: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on_time: Option<bool>,
    /// The player's clock was this many seconds ahead of UTC when the daily game began.
    #[serde(skip_serializing_if = "Option::is_none")]
    utc_offset: Option<i32>,
    rules: RulesRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    /// In a match, the earlier rounds ended with these scores.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rounds: Vec<u8>,
    moves: Vec<String>,
    /// If the player gave the feedback, each pair holds one move's exact and misplaced counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    feedback: Vec<[u8; 2]>,
    assisted: bool,
    #[serde(default, skip_serializing_if = "is_false")]
    gave_up: bool,
    /// Each string holds the letters of the colors that are not crossed out for one peg.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

/// Lets serde's `skip_serializing_if` leave out a flag that is false.
pub fn is_false(flag: &bool) -> bool {
    !flag
}

/// A record stores its rules in this form. The type is separate from the engine's `Rules`, so that
/// a change to that struct does not change the file format.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RulesRecord {
    pegs: usize,
    colors: usize,
    guesses: usize,
    repeats: bool,
    hard: bool,
    digits: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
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
            symbols: rules.symbols().map(|symbols| symbols.to_string()),
        }
    }
}

impl RulesRecord {
    fn rules(&self) -> Result<Rules, Box<dyn Error>> {
        let Self { pegs, colors, guesses, repeats, hard, digits, .. } = *self;
        let mut board = if digits { Rules::BULLS } else { Rules::CLASSIC }.adjust();
        if let Some(symbols) = &self.symbols {
            board = board.symbols(symbols.parse()?);
        }
        Ok(board.pegs(pegs).colors(colors).guesses(guesses).repeats(repeats).hard(hard).build()?)
    }
}

impl Snapshot {
    pub fn of(session: &Session) -> Self {
        let mut snapshot = Self {
            mode: session.mode(),
            practice: session.practice,
            retry_after: session.given_moves,
            rules: session.rules().into(),
            seed: session.seed().map(Seed::number),
            moves: session.moves().iter().map(ToString::to_string).collect(),
            assisted: session.assisted,
            gave_up: session.given_up,
            ..Self::default()
        };
        let secret = session.secret().map(|code| code.to_string());
        match &session.origin {
            Origin::Seed(_) => {}
            Origin::Daily(daily) => {
                snapshot.date = Some(daily.date);
                snapshot.on_time = Some(daily.on_time);
                snapshot.utc_offset = daily.offset.map(Offset::seconds);
            }
            Origin::SetByHand => snapshot.secret = secret,
            Origin::Elsewhere => {
                let counts = |row: &Row| {
                    [row.feedback().exact(), row.feedback().misplaced()].map(|count| count as u8)
                };
                snapshot.feedback = session.rows().iter().map(counts).collect();
            }
            Origin::Friend { earlier_rounds } => {
                snapshot.secret = secret;
                snapshot.rounds = earlier_rounds.iter().map(|&score| score as u8).collect();
            }
            // A puzzle is stored whole, because making it again from its seed takes a search.
            Origin::Puzzle { clues, level, .. } => {
                snapshot.level = level.map(|level| level.name().into());
                snapshot.secret = secret;
                snapshot.clues = clues.iter().map(|clue| clue.guess().to_string()).collect();
            }
        }
        if !session.notes.is_empty() {
            for colors in session.notes.open(session.rules()) {
                snapshot.notes.push(colors.into_iter().map(Color::letter).collect());
            }
        }
        snapshot
    }

    /// Rebuilds the session by replaying its moves, and fails if they do not make a valid game.
    /// `started` is the time at which the game was first saved.
    pub fn replay(&self, started: Timestamp) -> Result<Session, Box<dyn Error>> {
        let rules = self.rules.rules()?;
        let mut session = match self.mode {
            Mode::Assist => self.scored(rules)?,
            Mode::Daily => self.played(rules, self.daily(rules, started)?)?,
            Mode::Practice if self.date.is_some() => {
                self.played(rules, self.daily(rules, started)?)?
            }
            Mode::Game | Mode::Practice => self.played(rules, self.game(rules)?)?,
            Mode::Versus => self.played(rules, self.round(rules)?)?,
            Mode::Puzzle => self.played(rules, self.puzzle(rules)?)?,
        };
        for (peg, open) in self.notes.iter().enumerate() {
            for color in rules.palette().filter(|color| !open.contains(color.letter())) {
                session.notes.toggle(peg, color);
            }
        }
        session.practice = self.practice || self.mode == Mode::Practice;
        session.given_moves = self.retry_after.filter(|&moves| moves <= self.moves.len());
        session.assisted = self.assisted;
        if self.gave_up {
            session.give_up();
        }
        // Replaying marked the session as changed, but there is nothing new to save.
        session.take_change();
        Ok(session)
    }

    /// Rebuilds a game or puzzle whose secret is known, by submitting each move again.
    fn played(&self, rules: Rules, (origin, secret): Source) -> Result<Session, Box<dyn Error>> {
        let mut session = Session::new(origin, rules, secret);
        for guess in &self.moves {
            session.submit(rules.parse(guess)?)?;
        }
        Ok(session)
    }

    /// Rebuilds a game that the player scored. The rows may conflict with one another, but each row
    /// must be possible by itself.
    fn scored(&self, rules: Rules) -> Result<Session, Box<dyn Error>> {
        let mut rows: Vec<Row> = Vec::new();
        for (guess, &[exact, misplaced]) in
            self.moves.iter().zip(&self.feedback).take(rules.guesses())
        {
            if rows.last().is_some_and(|row| row.is_win()) {
                break;
            }
            rows.push(Row::new(rules.parse(guess)?, Feedback::new(exact, misplaced)));
            Position::new(rules, &rows[rows.len() - 1..])?;
        }
        if [self.moves.len(), self.feedback.len()] != [rows.len(); 2] {
            return Err("its moves and its feedback make no game".into());
        }
        Ok(Session::elsewhere(rules, &rows)?)
    }

    fn daily(&self, rules: Rules, started: Timestamp) -> Result<Source, Box<dyn Error>> {
        let (Some(date), Some(seed), None) = (self.date, self.seed, &self.secret) else {
            return Err(UNSUITED.into());
        };
        let offset = self.utc_offset.map(Offset::from_seconds).transpose()?;
        let on_time = self.on_time == Some(true) || Daily::is_on_time(date, started, offset);
        let daily = Daily { date, on_time, offset };
        if daily.seed() != Seed::new(seed) {
            return Err("its seed is not its date".into());
        }
        Ok((Origin::Daily(daily), daily.seed().secret(rules)))
    }

    fn game(&self, rules: Rules) -> Result<Source, Box<dyn Error>> {
        match (self.seed.map(Seed::new), &self.secret) {
            (Some(seed), None) => Ok((Origin::Seed(seed), seed.secret(rules))),
            (None, Some(secret)) => Ok((Origin::SetByHand, rules.parse(secret)?)),
            (Some(_), Some(_)) | (None, None) => Err(UNSUITED.into()),
        }
    }

    fn round(&self, rules: Rules) -> Result<Source, Box<dyn Error>> {
        let (None, Some(secret)) = (self.seed, &self.secret) else { return Err(UNSUITED.into()) };
        let earlier_rounds = self.rounds.iter().map(|&score| score.into()).collect();
        Ok((Origin::Friend { earlier_rounds }, rules.parse(secret)?))
    }

    fn puzzle(&self, rules: Rules) -> Result<Source, Box<dyn Error>> {
        let (Some(seed), Some(secret), [_, ..]) = (self.seed, &self.secret, &self.clues[..]) else {
            return Err(UNSUITED.into());
        };
        let (solution, mut clues) = (rules.parse(secret)?, Vec::new());
        for text in &self.clues {
            let guess = rules.parse(text)?;
            clues.push(Row::new(guess, solution.score(guess)));
        }
        let level = self.level.as_deref().and_then(|name| name.parse().ok());
        Ok((Origin::Puzzle { seed: Seed::new(seed), clues, level, tries: Vec::new() }, solution))
    }
}
