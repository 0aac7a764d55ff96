//! A person scores each guess: the computer's, or beside a real board their own.

use std::io;

use color_eyre::{Result, eyre::eyre};
use mastermind::Control;

use super::console::Console;
use super::game::feedback_lines;
use super::spoken::{self, Hints, Word};
use crate::play::{ComputerGame, Session, Stage, parse_feedback, parse_row};
use crate::teach::Analysis;
use crate::text::{computer::ending, count, hint::codes_fit, share, terms::Terms};
use crate::text::{
    report::{Luck, report},
    row_error,
};

const SCORE: &str = "Enter exact and misplaced (as 2 0): ";
const ROW: &str = "Enter your guess, then exact and misplaced: ";
const HOW: &str = "Type each guess and its feedback on one line. To correct a row, put its number \
                   and a colon first, as in 1: 2 0.\n\
                   There are also the words board, hint, why and quit.";
const CORRECT: &str = "Correct a row (as 1: 2 0), or enter your code to see what went wrong: ";

pub fn play(console: &mut Console, mut crack: ComputerGame, share: bool) -> io::Result<()> {
    let rules = crack.rules();
    if crack.player_guesses() {
        console.say(format!("The pegs are {}. {HOW}", rules.letters()))?;
    } else if !crack.is_watched() {
        let repeats = if rules.repeats() { "" } else { ", with no repeats" };
        let (pegs, letters) = (rules.pegs(), rules.letters());
        console.say(format!("Think of a code of {pegs} pegs from {letters}{repeats}."))?;
    }
    let (mut game, mut hints) = (None, Hints::default());
    while !crack.is_over() {
        let prompt = match crack.stage() {
            Stage::Guessing { guess, remaining } => {
                let number = crack.rows().len() + 1;
                console.say(format!("\n{}.\nGuess {number}: {guess}", codes_fit(*remaining)))?;
                SCORE
            }
            Stage::Choosing { remaining } => {
                let (number, limit) = (crack.rows().len() + 1, rules.guesses());
                console.say(format!("\n{}.\nGuess {number} of {limit}.", codes_fit(*remaining)))?;
                ROW
            }
            Stage::Stuck(conflict) => {
                console.say(format!("\n{conflict}"))?;
                CORRECT
            }
            _ => {
                crack.step(&Control::new());
                continue;
            }
        };
        if let Some(feedback) = crack.own_score() {
            console.say(feedback_lines(feedback))?;
            crack.step(&Control::new());
            continue;
        }
        match console.ask(prompt, |entry| take(&mut crack, entry))? {
            Some(Entry::Taken) => (game, hints) = (None, Hints::default()),
            None | Some(Entry::Word(Word::Quit | Word::GiveUp)) => {
                console
                    .say(format!("\nInput ended after {}.", count(crack.rows().len(), "guess")))?;
                return review(console, &crack);
            }
            Some(Entry::Word(word)) => {
                game = game.or_else(|| crack.as_game());
                console.say(answer(word, &crack, game.as_mut(), &mut hints))?;
            }
        }
    }
    console.say(format!("\n{}", ending(&crack, Terms::Fixed).join("\n")))?;
    if share && !crack.player_guesses() {
        console.say(format!("\n{}", share::crack(&crack, true)))?;
    }
    review(console, &crack)
}

fn answer(
    word: Word,
    crack: &ComputerGame,
    game: Option<&mut Session>,
    hints: &mut Hints,
) -> String {
    match (word, game) {
        (Word::Hint, Some(game)) => hints.next(game),
        (Word::Hint, None) => "Hint: Correct a row first.".into(),
        (Word::Why, _) => hints.why(),
        (Word::Board, _) => spoken::board(crack.rows(), "Guess"),
        (Word::Help | Word::GiveUp | Word::Quit, _) => spoken::help(crack.rules(), HOW),
    }
}

/// Of the player's own guesses, where there are some and they agree.
fn review(console: &mut Console, crack: &ComputerGame) -> io::Result<()> {
    if crack.player_guesses()
        && !crack.rows().is_empty()
        && let Some(game) = crack.as_game()
        && let Ok(analysis) = Analysis::new(game.rules(), game.rows(), &Control::new())
    {
        // Its first line is how the game ended, which has been said.
        console.say(report(&game, &analysis, Luck::InWords)[1..].join("\n"))?;
    }
    Ok(())
}

enum Entry {
    /// It has changed the rows, or ended the game.
    Taken,
    Word(Word),
}

/// Takes what the next row lacks, a correction to any row, or after a conflict the code. Beside a real
/// board it also takes a word.
fn take(crack: &mut ComputerGame, entry: &str) -> Result<Entry> {
    let rules = crack.rules();
    if crack.player_guesses()
        && let Some(word) = Word::of(entry, rules)
    {
        return Ok(Entry::Word(word));
    }
    if let Some((number, text)) = as_correction(crack, entry) {
        take_row(crack, row_index(number, crack.guesses().len())?, text)?;
    } else if matches!(crack.stage(), Stage::Stuck(_)) {
        let code = rules.parse(entry);
        crack.reveal(code.map_err(|error| eyre!("{error} To correct a row, write it as 1: 2 0."))?);
    } else {
        take_row(crack, crack.rows().len(), entry)?;
    }
    Ok(Entry::Taken)
}

/// What stands before and after the colon, unless that is the colon of a row such as `gbyb:2,0`.
fn as_correction<'a>(crack: &ComputerGame, entry: &'a str) -> Option<(&'a str, &'a str)> {
    let (before, after) = entry.split_once(':')?;
    let is_guess =
        crack.rules().parse(before).is_ok() || !before.contains(|c: char| c.is_ascii_digit());
    if crack.player_guesses() && is_guess { None } else { Some((before, after)) }
}

/// Takes the player's own guess with its feedback, or feedback alone for a guess that is there.
fn take_row(crack: &mut ComputerGame, index: usize, text: &str) -> Result<()> {
    if crack.player_guesses() {
        match parse_row(crack.rules(), text.trim()) {
            Ok(row) => return crack.enter(index, row).map_err(|error| eyre!(error)),
            Err(error) if index == crack.guesses().len() => return Err(eyre!(row_error(&error))),
            Err(_) => {}
        }
    }
    Ok(crack.score(index, parse_feedback(text)?)?)
}

fn row_index(text: &str, rows: usize) -> Result<usize> {
    if rows == 0 {
        return Err(eyre!("There is no row to correct yet."));
    }
    let number = text.to_lowercase().trim_start_matches("row").trim().parse().ok();
    let index = number.filter(|number| (1..=rows).contains(number)).map(|number: usize| number - 1);
    index.ok_or_else(|| eyre!("Before the colon goes a row's number, from 1 to {rows}."))
}
