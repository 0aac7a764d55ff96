//! These tests check every sentence of a lesson or a hint against plain scoring, over the games of
//! the scripted players.

#[path = "../../benches/support/players.rs"]
mod players;

use std::collections::{BTreeMap, BTreeSet};

use mastermind::{Code, Feedback, Row, Rules};
use players::Player;
use serde_json::Value;

use super::*;

const GAMES_EACH: u64 = 10;

/// The measures of a guess are all that a lesson can say about it, worked out without the coach.
struct Measures {
    fits: bool,
    groups: usize,
    largest: usize,
    colors: usize,
    new_colors: usize,
}

fn codes_left(rows: &[Row]) -> Vec<Code> {
    Rules::CLASSIC.codes().filter(|code| code.ruled_out_by(rows).is_none()).collect()
}

fn measures(guess: Code, rows: &[Row]) -> Measures {
    let mut groups = BTreeMap::<Feedback, usize>::new();
    for code in codes_left(rows) {
        *groups.entry(code.score(guess)).or_default() += 1;
    }
    let colors: BTreeSet<_> = guess.pegs().collect();
    let tried: BTreeSet<_> = rows.iter().flat_map(|row| row.guess().pegs()).collect();
    Measures {
        fits: guess.ruled_out_by(rows).is_none(),
        groups: groups.len(),
        largest: groups.into_values().max().unwrap(),
        colors: colors.len(),
        new_colors: colors.difference(&tried).count(),
    }
}

/// Returns the number, in words or figures, that follows `phrase` in `text`.
fn number_after(text: &str, phrase: &str) -> Option<usize> {
    let word = text.split_once(phrase)?.1.split([' ', ',', '.']).next()?;
    let words = "no one two three four five six seven eight nine ten";
    words.split(' ').position(|other| other == word).or(word.parse().ok())
}

/// Returns the codes that `text` names, in order.
fn codes_named(text: &str) -> Vec<Code> {
    let is_code = |word: &&str| word.len() == 4 && word.chars().all(|c| "wrgbyc".contains(c));
    let words = text.split(|c: char| !c.is_alphabetic()).filter(is_code);
    words.map(|word| Rules::CLASSIC.parse(word).unwrap()).collect()
}

/// Returns `rows` written as arguments for the command line.
fn arguments(rows: &[Row]) -> String {
    let text = |row: &Row| {
        format!("{}:{},{}", row.guess(), row.feedback().exact(), row.feedback().misplaced())
    };
    Vec::from_iter(rows.iter().map(text)).join(" ")
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn games() -> impl Iterator<Item = Vec<Row>> {
    let games = |player: Player| (0..GAMES_EACH).map(move |seed| player.game(Rules::CLASSIC, seed));
    Player::ALL.into_iter().flat_map(games)
}

/// Runs `review --json` with `arguments`, and returns the rows of the review.
fn review(arguments: &str) -> Vec<Value> {
    let printed = run(&format!("review --json {arguments}"), "").out;
    serde_json::from_str::<Value>(&printed).unwrap()["rows"].as_array().unwrap().clone()
}

#[test]
fn a_lesson_blames_a_guess_only_by_a_measure_on_which_the_better_guess_wins() {
    let mut seen = BTreeSet::new();
    for rows in games() {
        for (index, row) in review(&format!("--guesses 30 {}", arguments(&rows))).iter().enumerate()
        {
            let (text, earlier) = (row["lesson"].as_str().unwrap(), &rows[..index]);
            let context = format!("{text} (row {} of {})", index + 1, arguments(&rows));
            let is_repeat = earlier.iter().any(|other| other.guess() == rows[index].guess());
            let is_wasted = is_repeat || (row["before"] == row["after"] && row["before"] != 1);
            assert_eq!(text.contains("ruled out no code"), is_wasted, "{context}");
            if row["habit"].is_null()
                && !["loose", "costly"].contains(&row["grade"].as_str().unwrap())
            {
                assert!(text.len() < 60 && codes_named(text).is_empty(), "{context}");
                continue;
            }
            let better = Rules::CLASSIC.parse(row["better"].as_str().unwrap()).unwrap();
            assert!(codes_named(text) == [better] && text.ends_with("on average."), "{context}");
            assert_eq!(text.contains("won this time"), rows[index].is_win(), "{context}");
            let (yours, other) =
                (measures(rows[index].guess(), earlier), measures(better, earlier));
            let says = |phrase, number| number_after(text, phrase) == Some(number);
            let claims = [
                ("Check your guess", !yours.fits && other.fits),
                ("If your guess were", !yours.fits && other.fits),
                ("Bring in two new", yours.new_colors < 2 && other.new_colors == 2),
                ("Bring in a new", yours.new_colors == 0 && other.new_colors == 1),
                ("Bring in fewer", yours.new_colors > 2 && other.new_colors < yours.new_colors),
                ("Play at least three different", yours.colors < 3 && other.colors >= 3),
                ("played only ", says("played only ", yours.colors) && other.colors > yours.colors),
                (
                    "cannot tell ",
                    says("cannot tell ", yours.largest) && other.largest < yours.largest,
                ),
                ("groups of ", says("groups of ", yours.largest) && other.largest < yours.largest),
                ("more than ", says("more than ", other.largest)),
                ("from each", other.largest == 1),
                ("into only ", says("into only ", yours.groups) && other.groups > yours.groups),
                ("could not be the secret", !yours.fits && other.fits),
                ("cannot win", yours.fits && !other.fits),
                ("Test ", yours.fits && !other.fits),
                ("better test", !yours.fits && !other.fits),
                ("fits", other.fits),
            ];
            for (phrase, is_true) in claims {
                if text.to_lowercase().contains(&phrase.to_lowercase())
                    && (phrase != "Test " || !text.contains("better test"))
                {
                    assert!(is_true, "{phrase}: {context}");
                    seen.insert(phrase);
                }
            }
        }
    }
    assert!(seen.len() >= 12, "{seen:?}");
}

#[test]
fn a_hint_praises_its_guess_only_by_a_measure_on_which_it_wins() {
    let mut seen = BTreeSet::new();
    for (rows, played) in games().flat_map(|rows| [(rows.clone(), 2), (rows, 3)]) {
        let rows = &rows[..played.min(rows.len() - 1)];
        let printed = one_line(&run(&format!("hint {}", arguments(rows)), "").out);
        let Some((_, text)) = printed.split_once("A best guess is ") else { continue };
        let text = text.split(" After ").next().unwrap();
        let named = codes_named(text);
        let (hinted, other) = (measures(named[0], rows), measures(named[named.len() - 1], rows));
        let tries = || codes_left(rows).into_iter().map(|code| measures(code, rows));
        let most_groups = || tries().map(|any| any.groups).max();
        let says = |phrase, number| number_after(text, phrase) == Some(number);
        let claims = [
            ("could be the secret", hinted.fits),
            ("cannot be the secret", !hinted.fits),
            ("a try at", other.fits),
            ("from each", hinted.largest == 1),
            ("can leave ", says("can leave ", other.largest) && hinted.largest < other.largest),
            ("can leave ", tries().all(|any| any.largest >= other.largest)),
            ("makes ", says("makes ", other.groups) && hinted.groups > other.groups),
            ("makes ", tries().all(|any| any.groups <= other.groups)),
            ("into ", says("into ", hinted.groups)),
            ("plays ", says("plays ", hinted.colors) && hinted.new_colors > 0),
            (
                "others beats",
                !text.contains("others beats") || most_groups() == Some(hinted.groups),
            ),
        ];
        for (phrase, is_true) in claims.into_iter().filter(|(phrase, _)| text.contains(phrase)) {
            assert!(is_true, "{phrase}: {text} ({})", arguments(rows));
            seen.insert(phrase);
        }
    }
    assert!(seen.len() >= 6, "{seen:?}");
}

#[test]
fn the_headline_names_the_part_of_the_habit_that_was_broken() {
    let rows = review("--seed 369115 wwrr ggbb wwgy wwcg wwwg");
    assert!(
        rows[1]["lesson"].as_str().unwrap().starts_with("Play at least three different colors.")
    );
    assert_eq!(
        (&rows[2]["lesson"], &rows[2]["better"]),
        (&"It was a good guess.".into(), &"wrgy".into())
    );
    let rows = review("yrcr:0,0 bgww:1,2 wwwg:0,2");
    assert!(
        rows[2]["lesson"]
            .as_str()
            .unwrap()
            .starts_with("A tip: play at least three different colors.")
    );
}

#[test]
fn a_hint_says_whose_groups_it_counts_and_claims_no_more_than_it_knows() {
    let hint = |arguments| one_line(&run(arguments, "").out);
    assert!(hint("hint --hard rbyg:2,0 ybyb:2,0").ends_with("no guess does better on average."));
    assert!(hint("hint cwby:0,2 bbyr:3,0").contains("into seven groups, where a try at "));
    assert!(!hint("hint cgbg:0,3").contains("can leave ten"));
}

#[test]
fn best_guesses_are_called_perfect_only_where_that_is_proven() {
    run("review yrcr:0,0 bgww:1,2", "").says("No real mistake. Every guess was a best one.");
    run("review wwrg:4,0", "").says("Perfect play. Every guess was a best one.");
    let estimated = run("review --preset super --seed 5 wwrrg bbyyc", "").out;
    assert!(estimated.contains("No better guess was found."), "{estimated}");
    assert!(
        !estimated.to_lowercase().contains("perfect") && !estimated.contains("No guess was better")
    );
}

#[test]
fn the_manuals_second_guesses_are_the_best_there_are() {
    let rules = Rules::CLASSIC;
    let manual = include_str!("../../docs/coach.md").split_once("## Second guesses").unwrap().1;
    let (opener, mut covered) = (rules.parse("wwrg").unwrap(), 1);
    for line in manual.lines().filter(|line| line.starts_with('|') && line.ends_with("` |")) {
        let guess = codes_named(line)[0];
        for counts in line.split([' ', '|']).filter(|word| word.contains(',')) {
            let feedback =
                Feedback::new(counts[..1].parse().unwrap(), counts[2..3].parse().unwrap());
            let position = mastermind::Position::new(rules, &[Row::new(opener, feedback)]).unwrap();
            let control = mastermind::Control::new();
            let best = position.advise(&control).unwrap().best.expected.unwrap();
            let cost = position.rate(guess, &control).unwrap().expected.unwrap() - best;
            assert!(cost < 1e-9, "after {counts}, {guess} costs {cost}");
            covered += position.remaining();
        }
    }
    assert_eq!(covered, rules.code_count());
}
