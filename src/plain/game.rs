//! A person breaks a code: in a game, a puzzle or a round for two.

use std::io;

use color_eyre::Result;
use mastermind::{Control, Feedback, Outcome, Seed};

use super::console::Console;
use crate::choice::Choice;
use crate::failure::Failure;
use crate::play::{Match, Session, Task, fresh_seed};
use crate::store::Saver;
use crate::text::{hint, result, secret_error, share, terms::Terms};

pub struct LineGame<'a> {
    pub console: Console<'a>,
    /// `None` for a piped game.
    pub saver: Option<Saver>,
    pub share: bool,
}

const HELP: &str =
    "Type one letter for each peg, or the word hint. Ctrl-C leaves, and the game is kept.";

enum Turn {
    Hint,
    /// Only for a person at a terminal.
    Help,
    Played,
}

impl LineGame<'_> {
    pub fn ask_seed(&mut self) -> Result<Seed> {
        if self.saver.as_ref().is_some_and(Saver::has_unfinished) {
            self.console.say(format!("You have an unfinished game. {}", result::RESUME))?;
        }
        let prompt = "Enter a seed for the random generator: ";
        let entry = self.console.ask_or_blank(prompt, |entry| {
            Some(if entry.is_empty() { Ok(None) } else { entry.parse::<Seed>().map(Some) })
        })?;
        let no_seed = "The input has no seed. Put a whole number on its first line, or use --seed.";
        if let Some(seed) = entry.ok_or(Failure::no_answer(no_seed))? {
            return Ok(seed);
        }
        let seed = fresh_seed();
        self.console.say(format!("Your seed is {seed}."))?;
        Ok(seed)
    }

    fn play_one(&mut self, session: &mut Session) -> io::Result<()> {
        self.introduce(session)?;
        let rules = session.rules();
        let noun = match session.task() {
            Task::Break => "guess",
            Task::Solve => "answer",
        };
        let prompt = format!("\nEnter your {noun} (from {}): ", rules.letters());
        let mut warned = false;
        while !session.is_over() {
            let turn = |entry: &str| match entry.to_lowercase().as_str() {
                "hint" => Ok(Turn::Hint),
                "help" | "?" | "q" | "quit" if self.saver.is_some() => Ok(Turn::Help),
                _ => session.submit(rules.parse(entry)?).map(|()| Turn::Played),
            };
            let Some(turn) = self.console.ask(&prompt, turn)? else { break };
            let guarded = self.saver.is_some() && session.guards_against_help();
            let warns =
                matches!(turn, Turn::Hint) && guarded && session.next_hint_tells() && !warned;
            warned = warns;
            let reply = match turn {
                Turn::Hint if warns => {
                    Some(format!("{} Type hint again for it.", hint::DAILY_WARNING))
                }
                Turn::Help => {
                    self.console.say(HELP)?;
                    continue;
                }
                Turn::Hint => Some(format!("Hint: {}", next_hint(session))),
                Turn::Played => reply_to_move(session),
            };
            let complaint = self.saver.as_mut().and_then(|saver| saver.save(session));
            for line in reply.into_iter().chain(complaint) {
                self.console.say(line)?;
            }
        }
        self.console.say(format!("\n{}", self.ending(session)))?;
        if self.share && session.is_over() {
            let text = match &self.saver {
                Some(saver) => share::game(session, saver.review(session).as_ref(), true),
                None => share::piped(session),
            };
            self.console.say(format!("\n{text}"))?;
        }
        Ok(())
    }

    /// With two players, goes on until each has had as many turns.
    pub fn play(&mut self, mut session: Session) -> io::Result<()> {
        self.play_one(&mut session)?;
        if let Some(contest) = Match::awaiting_swap(&session) {
            self.play_round(&contest)?;
        } else if let Some(score) = result::match_score(&session) {
            self.console.say(format!("\n{score}"))?;
        }
        Ok(())
    }

    pub fn play_round(&mut self, contest: &Match) -> io::Result<()> {
        let (rules, setter) = (contest.rules, contest.setter());
        let prompt = format!("\nPlayer {setter}, enter a secret (from {}): ", rules.letters());
        let parse = |entry: &str| rules.parse(entry).map_err(|error| secret_error(&error));
        let Some(secret) = self.console.ask_hidden(&prompt, parse)? else {
            return self.console.say("\nInput ended before a secret was set.");
        };
        self.console.say(format!("Player {}, break it.", contest.breaker()))?;
        self.play(contest.round(secret))
    }

    fn introduce(&mut self, session: &Session) -> io::Result<()> {
        let name = session.label().name;
        let noun = match session.task() {
            Task::Solve => {
                self.console.say(format!("{name}: exactly one code fits these clues.\n"))?;
                if let Some(level) = session.level()
                    && self.saver.is_some()
                {
                    self.console.say(format!("Its level is {}.", level.name()))?;
                }
                "Clue"
            }
            Task::Break => {
                if session.day().is_some() {
                    self.console.say(format!("{name}."))?;
                }
                if Match::of(session).is_none() {
                    self.console.say("Computer has determined its sequence.")?;
                }
                "Guess"
            }
        };
        for (row, number) in session.rows().iter().zip(1..) {
            self.console.say(format!("{noun} {number}: {}  {}", row.guess(), row.feedback()))?;
        }
        Ok(())
    }

    fn ending(&self, session: &Session) -> String {
        let (moves, secret) = (result::moves(session), session.secret());
        match (session.outcome(), &self.saver) {
            (Outcome::Won, _) => format!("CORRECT !! You have done it in {moves}."),
            (Outcome::Lost, _) if session.was_given_up() => result::verdict(session),
            (Outcome::Lost, _) => format!("Out of guesses. The sequence was {secret}."),
            (_, None) if session.saved.is_none() => {
                format!("Input ended after {moves}. The sequence was {secret}.")
            }
            // A game that is kept can be gone on with, so it keeps its secret.
            (_, Some(saver)) if saver.can_resume(session) => {
                format!("Input ended after {moves}. {}", result::RESUME)
            }
            _ => format!("Input ended after {moves}."),
        }
    }
}

/// A win has none: the ending follows.
fn reply_to_move(session: &Session) -> Option<String> {
    if session.outcome() == Outcome::Won {
        return None;
    }
    match session.task() {
        Task::Break => Some(feedback_lines(session.rows().last()?.feedback())),
        Task::Solve => result::broken_clue(session, Terms::Fixed),
    }
}

fn next_hint(session: &mut Session) -> String {
    match session.next_hint().answer(&Control::new()) {
        Ok(found) => {
            session.remember(&found);
            hint::hint(&found, session.rows())
        }
        Err(error) => error.to_string(),
    }
}

pub fn feedback_lines(feedback: Feedback) -> String {
    format!(
        "{} correct colored pegs at right locations\n{} correct colored pegs at wrong locations",
        feedback.exact(),
        feedback.misplaced()
    )
}
