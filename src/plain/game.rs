//! This module lets a person break a code line by line, in a game, a puzzle or a round for two
//! players.

use std::io;

use color_eyre::Result;
use mastermind::{Control, Feedback, Outcome, Rules, Seed, Terms};

use super::console::Console;
use super::spoken::{self, Word};
use crate::play::{
    Match, Named, Notice, RowReader, Session, Task, Written, check_row, is_meant_as_row,
};
use crate::store::{Saver, Standing};
use crate::system::failure::{Failure, warn};
use crate::system::lines::Line;
use crate::teach::Hints;
use crate::text::errors::notice;
use crate::text::{code_error, hint, result, reward, row_error, secret_error, share};

pub struct LineGame<'a> {
    pub console: Console<'a>,
    /// A piped game is not saved, so it has no saver.
    pub saver: Option<Saver>,
    /// Each finished game is followed by its text for sharing.
    pub share: bool,
}

const HOW: &str = "Type one letter for each peg, or one of these words: board, hint, why, give up, quit.\nIf you quit, the game is kept.";

const SEED_OR_GUESS: &str = "is read as the seed, but could be a guess. If it is one, name the game with --seed or --secret. If it is the seed, a + before it says so.";

enum Turn {
    /// The player typed a word in place of a guess. A piped game accepts only the word `hint`.
    Asked(Word),
    Played,
}

impl LineGame<'_> {
    /// Asks for a seed and returns its game, or a fresh game if the player just presses Enter.
    pub fn ask_seed(&mut self, rules: Rules) -> Result<Session> {
        if self.saver.as_ref().is_some_and(Saver::has_unfinished) {
            self.console.say(format!("You have an unfinished game. {}", result::RESUME))?;
        }
        let prompt = "Enter a seed for the random generator: ";
        let is_person = self.console.typed;
        let entry = self.console.ask_line(prompt, |Line { text: entry, .. }| {
            if entry.parse::<Seed>().is_ok() && rules.parse(entry).is_ok() && !is_person {
                warn(format!("\"{entry}\" {SEED_OR_GUESS}"));
            }
            Some(if entry.is_empty() { Ok(None) } else { entry.parse::<Seed>().map(Some) })
        })?;
        let no_seed = "The input has no seed. Put a whole number on its first line, or use --seed.";
        let seed = entry.ok_or(Failure::no_answer(no_seed))?;
        Ok(seed.map_or_else(|| Session::fresh(rules), |seed| Session::seeded(rules, seed)))
    }

    /// Reads where a person's game stands among the stored games, and exchanges a fresh seed that
    /// they have met. A piped game, or one without a seed, has no standing.
    fn look_up(&self, session: &mut Session) -> Result<Option<Standing>> {
        let Some(saver) = self.saver.as_ref().filter(|_| session.seed().is_some()) else {
            return Ok(None);
        };
        let standing = saver.standing(session);
        session.earlier = standing.earlier.clone();
        while !session.check_seed(&standing.seeds_met)
            && let Some(level) = session.level()
        {
            *session = level.puzzle(session.rules(), &Control::new())?.0;
        }
        Ok(Some(standing))
    }

    /// Plays one game or puzzle until it ends or the player leaves, and then prints the result.
    fn play_one(&mut self, session: &mut Session) -> Result<()> {
        let is_fresh_game = session.seed_is_unchecked && session.task() == Task::Break;
        let standing = self.look_up(session)?;
        if let Some(seed) = session.seed().filter(|_| is_fresh_game) {
            self.console.say(format!("Your seed is {seed}."))?;
        }
        self.introduce(session)?;
        if let Some(standing) = &standing {
            self.say_what_is_at_stake(session, standing)?;
        }
        let daily_streak = standing.map_or(0, |standing| standing.daily_streak);
        let rules = session.rules();
        let noun = match session.task() {
            Task::Break => "guess",
            Task::Solve => "answer",
        };
        let prompt = format!("\nEnter your {noun} (from {}): ", rules.letters());
        let is_person = self.console.typed;
        let (mut warned, mut hints) = (false, Hints::default());
        let (mut ending, mut reader) = ("Input ended", RowReader::new(rules));
        while !session.is_over() {
            let prompt = if is_person && session.task() == Task::Break {
                let (number, limit) = (session.rows().len() + 1, rules.guesses());
                format!(
                    "\nGuess {number} of {limit}, with {} left after it.{prompt}",
                    limit - number
                )
            } else {
                prompt.clone()
            };
            let could_count = !session.was_played_before();
            let take = |line: &Line| {
                (!line.text.is_empty()).then(|| take_turn(session, &mut reader, line, is_person))
            };
            let Some(turn) = self.console.ask_line(&prompt, take)? else { break };
            let guarded = is_person && session.guards_against_help() && hints.next_tells(session);
            warned = matches!(turn, Turn::Asked(Word::Hint)) && guarded && !warned;

            let reply = match turn {
                Turn::Asked(Word::Hint) if warned => {
                    Some(format!("{} Type hint again for it.", hint::will_not_count(daily_streak)))
                }
                Turn::Asked(Word::Hint) => Some(spoken::hint(&mut hints, session)),
                Turn::Asked(Word::Why) => Some(spoken::why(&hints)),
                Turn::Asked(Word::Help) => Some(spoken::help(rules, HOW)),
                Turn::Asked(Word::Board) => Some(spoken::board(session.rows(), row_noun(session))),
                Turn::Asked(Word::GiveUp) => {
                    session.give_up();
                    None
                }
                Turn::Asked(Word::Quit) => {
                    ending = "You left";
                    break;
                }
                Turn::Played => {
                    hints.rows_changed();
                    if is_person && let Some(warning) = repeat_warning(session) {
                        self.console.say(warning)?;
                    }
                    reply_to_move(session)
                }
            };
            let complaint = self.saver.as_mut().and_then(|saver| saver.save(session));
            let is_ruled_out = could_count && session.was_played_before() && !session.is_over();
            let prospect = result::prospect(session).filter(|_| is_ruled_out);
            for line in reply.into_iter().chain(prospect).chain(complaint) {
                self.console.say(line)?;
            }
        }
        self.console.say(format!("\n{}", self.ending(session, ending)))?;
        Ok(self.show_result(session)?)
    }

    /// Tells a person beforehand if this game may not count, or cannot add to the daily streak.
    fn say_what_is_at_stake(&mut self, session: &Session, standing: &Standing) -> io::Result<()> {
        if session.is_over() {
            return Ok(());
        }
        if let Some(warning) = reward::too_early(session).or(reward::too_late(session)) {
            self.console.say(warning)?;
        }
        if let Some(prospect) = result::prospect(session) {
            self.console.say(prospect)?;
            if standing.can_resume_earlier {
                self.console.say(
                    "That game is unfinished. You can resume it from History on the full screen.",
                )?;
            }
        } else if let Some(warning) = result::will_not_count(session) {
            self.console.say(warning)?;
        }
        Ok(())
    }

    /// Prints the result card for a person, and the text for sharing if that was asked for.
    fn show_result(&mut self, session: &mut Session) -> io::Result<()> {
        if !session.is_over() {
            return Ok(());
        }
        let mut daily_streak = 0;
        if let Some(saver) = &self.saver {
            let (analysis, standing) = (saver.review(session), saver.standing(session));
            session.earlier = standing.earlier.clone();
            for line in spoken::card(session, analysis.as_ref(), &standing) {
                self.console.say(line)?;
            }
            daily_streak = standing.daily_streak;
        }
        if self.share {
            self.console.say(format!("\n{}", share::game(session, daily_streak, true)))?;
        }
        Ok(())
    }

    /// Plays a session. If it is a round of a match, play goes on until both players have had
    /// equally many turns.
    pub fn play(&mut self, mut session: Session) -> Result<()> {
        self.play_one(&mut session)?;
        if let Some(contest) = Match::awaiting_swap(&session) {
            self.play_round(&contest)?;
        } else if let Some(score) = result::match_score(&session) {
            self.console.say(format!("\n{score}"))?;
        }
        Ok(())
    }

    /// Asks the setter for a secret without showing it, and then plays the match on from that
    /// round.
    pub fn play_round(&mut self, contest: &Match) -> Result<()> {
        let (rules, setter) = (contest.rules, contest.setter());
        let prompt = format!("\nPlayer {setter}, enter a secret (from {}): ", rules.letters());
        let is_person = self.console.typed;
        let parse = |entry: &str| {
            if is_person && Word::of(entry, rules) == Some(Word::Quit) {
                return Ok(None);
            }
            rules.parse(entry).map(Some).map_err(|error| secret_error(&error))
        };
        let secret = match self.console.ask_hidden(&prompt, parse)? {
            Some(Some(secret)) => secret,
            Some(None) => return Ok(self.console.say("You left before a secret was set.")?),
            None => return Ok(self.console.say("\nInput ended before a secret was set.")?),
        };
        self.console.say(format!("Player {}, break it.", contest.breaker()))?;
        self.play(contest.round(secret))
    }

    fn introduce(&mut self, session: &Session) -> io::Result<()> {
        let name = session.label().name;
        match session.task() {
            Task::Solve => {
                self.console.say(format!("{name}: exactly one code fits these clues.\n"))?;
                if let Some(level) = session.level() {
                    self.console.say(format!("Its level is {}.", level.name()))?;
                }
            }
            Task::Break => {
                if session.day().is_some() {
                    self.console.say(format!("{name}."))?;
                }
                if Match::of(session).is_none() {
                    self.console.say("Computer has determined its sequence.")?;
                }
            }
        }
        spoken::clashes(session.rules()).iter().try_for_each(|clash| self.console.say(clash))?;
        let noun = row_noun(session);
        for (row, number) in session.rows().iter().zip(1..) {
            self.console.say(format!("{noun} {number}: {}  {}", row.guess(), row.feedback()))?;
        }
        Ok(())
    }

    /// Returns the closing line of a game. `how` says why play stopped, such as `You left`, and is
    /// used only if the game is not over.
    fn ending(&self, session: &Session, how: &str) -> String {
        let moves = result::moves(session);
        let secret = session.secret().expect("this game is scored against its secret");
        match (session.outcome(), &self.saver) {
            (Outcome::Won, _) => format!("CORRECT !! You have done it in {moves}."),
            (Outcome::Lost, _) if session.was_given_up() => result::verdict(session),
            (Outcome::Lost, _) => format!("Out of guesses. The sequence was {secret}."),
            // The daily game's secret is everyone's, so it is shown only when the game is over.
            (_, None) if session.saved.is_none() && session.day().is_none() => {
                format!("{how} after {moves}. The sequence was {secret}.")
            }
            // A saved game can be resumed, so its secret is not shown.
            (_, Some(saver)) if saver.can_resume(session) => {
                format!("{how} after {moves}. {}", result::RESUME)
            }
            _ => format!("{how} after {moves}."),
        }
    }
}

/// Returns the reply to the last move, which is a guess's feedback or the clue that a puzzle's
/// answer breaks. A win gets no reply, because the closing line follows.
fn reply_to_move(session: &Session) -> Option<String> {
    if session.outcome() == Outcome::Won {
        return None;
    }
    match session.task() {
        Task::Break => Some(feedback_lines(session.rows().last()?.feedback())),
        Task::Solve => result::broken_clue(session, Terms::Words),
    }
}

fn row_noun(session: &Session) -> &'static str {
    match session.task() {
        Task::Break => "Guess",
        Task::Solve => "Clue",
    }
}

/// Takes a line as a word, or plays it as a move. The error is the message to show if the line is
/// refused. `is_person` is false for a piped game.
fn take_turn(
    session: &mut Session,
    reader: &mut RowReader,
    line: &Line,
    is_person: bool,
) -> Result<Turn, String> {
    let entry = &line.text;
    if let Some(word) = Word::of(entry, session.rules())
        && (is_person || word == Word::Hint)
    {
        return Ok(Turn::Asked(word));
    }
    // A piped game that was written down may include its rows' numbers and feedback. Feedback is
    // not accepted from a person, since in a game that may count, having it checked would be a free
    // question about the secret.
    let number = session.moves().len() + 1;
    let guess = match reader.read(&line.with_cells, number) {
        Ok(Written::Guess(guess)) => Ok(guess),
        Ok(Written::Row { row, remark }) if !is_person => {
            if let Some(remark) = remark {
                warn(format!("Row {number} {}", notice(&Notice::EndsInRemark(remark))));
            }
            if let Some(secret) = session.secret() {
                check_row(secret, row, number).map_err(|error| error.to_string())?;
            }
            Ok(row.guess())
        }
        Err(error) if !is_person && is_meant_as_row(entry, session.rules()) => {
            return Err(row_error(&error));
        }
        _ => session.rules().parse(entry),
    };
    let played = guess.and_then(|guess| session.submit(guess));
    played.map(|()| Turn::Played).map_err(|error| code_error(&error))
}

/// Returns a warning if the last move is the same as an earlier one.
fn repeat_warning(session: &Session) -> Option<String> {
    let moves = session.moves();
    let (last, earlier) = moves.split_last()?;
    let same = earlier.iter().position(|code| code == last)?;
    Some(format!(
        "That was the same as {} {}, so it tells nothing new.",
        result::move_noun(session),
        same + 1
    ))
}

pub fn feedback_lines(feedback: Feedback) -> String {
    format!(
        "{} correct colored pegs at right locations\n{} correct colored pegs at wrong locations",
        feedback.exact(),
        feedback.misplaced()
    )
}
