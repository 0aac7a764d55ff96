//! This module tells whether a line that could not be read might still matter to the game, because
//! it looks like a row, a legend or a header. Nothing here gives a line a meaning: a line that
//! might matter is refused.

use mastermind::{CodeError, Color, Rules};

use super::names::{self, Name};
use super::notation::{LONGEST_FEEDBACK, NotFeedback, Order, order_of, parse_feedback};
use super::words::{DASHES, bare, cells, delimiter_of, with_words_apart, words};

/// These words can be the look of a mark, to which a legend could give any meaning.
const LOOKS: &str = "black white red bull cow b w r c x o ● ○";
/// These words can be part of what a mark means.
const MEANINGS: &str = "exact misplaced right wrong place placed";
/// These words are found in titles too, so one alone does not speak of the marks.
const EVERYDAY: &str =
    "black white red right wrong place color hit perfect near close partial strike ball b w c x o";
/// Each of these words speaks of the counts, although it is not the name of a mark.
const OF_COUNTS: &str = "whites blacks reds wb total order placed wit vit koe";
const OF_ORDER: &str = "first second 1st 2nd then before after last left";
/// The names of the marks begin with these letters in some other languages.
const IN_OTHER_LANGUAGES: &str = "weiß weiss schwarz kühe blanc branc bianc noir negr zwart witte \
    hvid hvit biał bíl beyaz valkoi fehér pica vaca vache бел біл коров 白 牛 흰";
const OF_TITLES: &str = "game mastermind my";
const TURNED_ROUND: &str = "reverse reversed backward swapped inverted flipped";

fn is_in_other_language(word: &str) -> bool {
    IN_OTHER_LANGUAGES.split(' ').any(|start| word.starts_with(start))
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word || listed == names::folded_word(word))
}

/// Splits a line into lowercase words at every other character, except the signs of the marks.
fn plain_words(line: &str) -> Vec<String> {
    let text = bare(line).to_lowercase().replace('●', " ● ").replace('○', " ○ ");
    let words = text.split(|c: char| !c.is_alphanumeric() && !"●○".contains(c));
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn names_color(word: &str, color: Color) -> bool {
    [color.name(), &color.letter().to_string()].iter().any(|name| name.eq_ignore_ascii_case(word))
}

fn is_peg(word: &str, rules: Rules) -> bool {
    rules.palette().any(|color| names_color(word, color))
}

/// Returns whether the line lists all the colors of the board, and says nothing of a row or a mark.
pub fn is_color_list(line: &str, rules: Rules) -> bool {
    let mut words = plain_words(line);
    let lists_all = rules.palette().all(|color| words.iter().any(|word| names_color(word, color)));
    words.retain(|word| !is_peg(word, rules));
    let is_plain = |word: &String| !is_in(MEANINGS, word) && !is_in(OF_ORDER, word);
    // On a small board of digits, the pegs and the counts of one row could use every digit.
    let is_long = rules.colors() > rules.pegs() + 2 * usize::from(rules.digits());
    lists_all && is_long && words.iter().all(is_plain) && !may_be_row(&words.join(" "), rules)
}

/// Returns the index of the word at which a guess begins, whether as one word or peg by peg. The
/// word may run straight into a count, as `gbyb2` does.
fn place_of_guess(words: &[String], rules: Rules) -> Option<usize> {
    (0..words.len()).find(|&at| {
        let (run, word) =
            (words.get(at..at + rules.pegs()), words[at].split_at_checked(rules.pegs()));
        let is_word = |(guess, rest): (&str, &str)| {
            rules.parse(guess).is_ok()
                && (rest.is_empty() || is_count(rest) || parse_feedback(rest).is_ok())
        };
        run.is_some_and(|run| run.iter().all(|word| is_peg(word, rules)))
            || word.is_some_and(is_word)
    })
}

pub fn holds_guess(line: &str, rules: Rules) -> bool {
    // The parts of a date are not guesses on a board of digits.
    place_of_guess(&if rules.digits() { words(line) } else { plain_words(line) }, rules).is_some()
}

/// Returns whether the text begins with something that is plainly meant as a guess, so that an
/// error may blame one of its letters.
pub fn is_meant_as_guess(text: &str, rules: Rules) -> bool {
    let words = words(text);
    if let Some(at) = place_of_guess(&words, rules) {
        return at == 0;
    }
    let Some((first, rest)) = words.split_first() else { return true };
    let length = first.chars().count();
    let pegs = first.chars().filter(|&letter| rules.color(letter).is_ok()).count();
    let has_about_the_length = length.abs_diff(rules.pegs()) < 2;
    let is_no_word = !first.contains(|c: char| c.is_ascii_alphabetic());
    let is_like_code = pegs == length || (has_about_the_length && is_no_word);
    let may_be_code = length == rules.pegs() || (has_about_the_length && 2 * pegs >= length);
    let is_color = |word: &&String| {
        is_peg(word, rules) || matches!(rules.parse(word), Err(CodeError::OffBoard { .. }))
    };
    let is_spelled_out = |pegs: &[String]| {
        2 * pegs.iter().filter(is_color).count() > pegs.len()
            || pegs.iter().all(|word| word.chars().count() == 1)
    };
    let feedback = parse_feedback(&rest.join(" "));
    let has_feedback = !matches!(feedback, Err(NotFeedback::Unknown | NotFeedback::Stray(_)));
    (is_like_code && (rest.is_empty() || has_feedback))
        || (may_be_code && has_feedback)
        || words.get(..rules.pegs()).is_some_and(is_spelled_out)
        || is_nearly_a_guess(text, rules)
}

/// Returns whether another row follows the first in the text.
pub fn holds_second_row(text: &str, rules: Rules) -> bool {
    let words = words(text);
    let is_row = |words: &[String]| {
        place_of_guess(words, rules) == Some(0) && is_meant_as_row(&words.join(" "), rules)
    };
    let first_ends = |at: &usize| is_row(&words[..*at]);
    (2..words.len().min(2 * LONGEST_FEEDBACK)).filter(first_ends).any(|at| is_row(&words[at..]))
}

/// Returns whether feedback stands anywhere in the line.
pub fn holds_feedback(line: &str, rules: Rules) -> bool {
    let words = plain_words(line);
    let mut runs = words.windows(1).chain(words.windows(2));
    runs.any(|run| parse_feedback(&run.join(" ")).is_ok()) || is_meant_as_row(line, rules)
}

/// Returns whether a word begins with a count, which is a single digit in any script.
fn is_count(word: &str) -> bool {
    word.chars().take_while(|c| c.is_numeric()).count() == 1
}

/// Returns whether the line is meant as a row with feedback, however faulty it is.
pub fn is_meant_as_row(line: &str, rules: Rules) -> bool {
    let words = words(line);
    let counts = line.split(|c: char| !c.is_numeric()).filter(|digits| is_count(digits)).count();
    let is_mark = |word: &String| {
        names::mark(word).is_some() || names::is_letter(word) || is_in_other_language(word)
    };
    let is_counted_mark =
        |two: &[String]| two.iter().any(|word| is_count(word)) && two.iter().any(is_mark);
    let is_feedback = |start: usize| match parse_feedback(&words[start..].join(" ")) {
        Ok(feedback) => feedback.exact().max(feedback.misplaced()) <= *Rules::PEGS.end(),
        Err(error) => {
            matches!(
                error,
                NotFeedback::Ambiguous(_) | NotFeedback::TwoSenses("X and O" | "X" | "O")
            )
        }
    };
    let starts_as_guess =
        |word: &String| word.get(..rules.pegs()).is_some_and(|pegs| rules.parse(pegs).is_ok());
    let has_guess = words.iter().take(3).any(starts_as_guess) || holds_guess(line, rules);
    (words.len().saturating_sub(LONGEST_FEEDBACK).max(1)..words.len()).any(is_feedback)
        || (counts > 1 && words.windows(2).any(is_counted_mark))
        || ((counts > 0 || line.contains(['●', '○'])) && has_guess && rules.parse(line).is_err())
}

/// Returns whether the line may be a row of the game, or a part of one. `Guess,X,O` is not one.
pub fn may_be_row(line: &str, rules: Rules) -> bool {
    let is_headed =
        has_many_cells(line) && names::name(&filled_cells(line)[0]) == Some(Name::Guess);
    let is_like_row = is_meant_as_row(line, rules)
        || is_nearly_a_guess(line, rules)
        || parse_feedback(&bare(line)).is_ok();
    holds_guess(line, rules) || (is_like_row && (!is_headed || line.contains(char::is_numeric)))
}

/// Returns whether the line begins like a guess with one slip in it.
fn is_nearly_a_guess(line: &str, rules: Rules) -> bool {
    let words = words(line);
    let Some((first, rest)) = words.split_first() else { return false };
    let nearly_all = |pegs: usize| pegs + 1 >= rules.pegs().max(3);
    let one_by_one = words.iter().take(rules.pegs()).filter(|word| is_peg(word, rules)).count();
    let letters = first.chars().filter(|&letter| rules.color(letter).is_ok()).count();
    let is_like_feedback = |word: &String| {
        is_count(word) || is_in("nothing + - * ++ --", word) || parse_feedback(word).is_ok()
    };
    let is_one_word = first.len() <= rules.pegs() + 1
        && !rules.digits()
        && rest.first().is_none_or(is_like_feedback);
    (nearly_all(one_by_one) && (words.len() <= rules.pegs() || line.contains(char::is_numeric)))
        || (nearly_all(letters) && is_one_word)
}

/// Returns whether the line seems to say what a mark means, as `white = right place` does.
pub fn is_legend(line: &str) -> bool {
    let words = plain_words(line);
    let count = |list| words.iter().filter(|word| is_in(list, word)).count();
    let defines = line.contains('=') || count("mean") > 0;
    let may_define = defines
        || line.contains([':', '(', '→', '-'])
        || count("is are for") > 0
        || !has_many_cells(line);
    (count(LOOKS) > 0 && count(MEANINGS) > 0 && may_define) || (count(LOOKS) > 1 && defines)
}

/// Returns whether the line seems to say that the rows or their counts are in another order.
pub fn turns_order_round(line: &str) -> bool {
    let words = plain_words(line);
    words.iter().any(|word| is_in(TURNED_ROUND, word)) || puts_newest_first(&words)
}

fn puts_newest_first(words: &[String]) -> bool {
    let has = |list| words.iter().any(|word| is_in(list, word));
    has("newest latest recent last") && has("first top")
}

/// Returns the line without its last clause, if that is a question which does not tell the order of
/// the rows or the counts. A question may well set the first guess against the last.
pub fn without_question(line: &str) -> &str {
    let end = line.trim_end_matches(|c: char| c != '?' && !c.is_alphanumeric());
    let Some(text) = end.strip_suffix('?') else { return line };
    let start = text.rfind(|c: char| !c.is_alphanumeric() && !" '’".contains(c)).unwrap_or(0);
    let (question, is_misplaced) =
        (&text[start..], |name: &String| names::mark(name) == Some(names::Mark::Misplaced));
    let tells_order = plain_words(question).windows(2).any(puts_newest_first)
        || turns_order_round(&question.to_lowercase().replace("last", ""))
        || (speaks_of_order(question) && marks_named(question).iter().any(is_misplaced));
    if tells_order { line } else { &text[..start] }
}

fn speaks_of_order(line: &str) -> bool {
    plain_words(line).iter().any(|word| is_in(OF_ORDER, word))
}

/// Returns the names and letters of marks that the line holds.
fn marks_named(line: &str) -> Vec<String> {
    let words = plain_words(&with_words_apart(line));
    names::split(&words, |name| matches!(name, Name::Mark(_))).flatten().collect()
}

/// Returns the order in which the line names the two marks, or `None` if it does not name both.
pub fn order_named(line: &str) -> Option<Order> {
    marks_named(line).windows(2).find_map(|two| order_of(&two[0], &two[1]))
}

/// Returns whether the line may say that the misplaced count comes first. It may if it names that
/// mark before the other, or names either mark and speaks of order.
pub fn may_put_misplaced_first(line: &str) -> bool {
    order_named(line) == Some(Order::MisplacedFirst)
        || (speaks_of_order(line) && !marks_named(line).is_empty())
}

/// Returns whether the line is a date in digits, has a word that marks a title, or names the two
/// marks in their usual order.
pub fn is_plainly_title(line: &str) -> bool {
    let is_of_date = |c: char| c.is_ascii_digit() || DASHES.contains(&c) || "./: ".contains(c);
    bare(line).chars().all(is_of_date)
        || plain_words(line).iter().any(|word| is_in(OF_TITLES, word))
        || order_named(line) == Some(Order::ExactFirst)
}

/// Returns whether the text seems to speak of a mark or of their order. `Bulls and Cows` has the
/// usual order, so it does not.
pub fn speaks_of_marks(text: &str) -> bool {
    let mut words = plain_words(&with_words_apart(text));
    // In `6 colors`, the word is about the board.
    words.dedup_by(|word, before| is_in("color", word) && is_count(before));
    let count = |list| words.iter().filter(|word| is_in(list, word)).count();
    let marks: Vec<_> = words.iter().filter_map(|word| names::mark(word)).collect();
    let is_plain = |word: &&String| {
        is_in(OF_COUNTS, word)
            || is_in_other_language(word)
            || (names::mark(word).is_some() && !is_in(EVERYDAY, word))
    };
    let (plain, everyday) = (words.iter().filter(is_plain).count(), count(EVERYDAY));
    let is_usual = marks == [names::Mark::Exact, names::Mark::Misplaced] && plain + everyday == 2;
    (!is_usual && (plain > 0 || everyday > 1)) || (plain + everyday > 0 && count(OF_ORDER) > 0)
}

pub fn filled_cells(line: &str) -> Vec<String> {
    cells(line, delimiter_of(line)).into_iter().filter(|cell| !cell.is_empty()).collect()
}

fn has_many_cells(line: &str) -> bool {
    filled_cells(line).len() > 2
}

/// Returns whether the line speaks of the marks, or is laid out as a header in unknown words.
pub fn may_give_order(line: &str, rules: Rules) -> bool {
    let text = bare(line);
    let heads_guesses = |text: &str| matches!(names::name(text), Some(Name::Guess | Name::Try));
    let words: Vec<_> = text.split(' ').collect();
    let are_headings = words.iter().any(|word| names::mark(word).is_some())
        || words.iter().all(|word| word.len() == 1 || !word.starts_with(char::is_lowercase));
    let has_dashes_between = words.iter().skip(1).step_by(2).all(|word| word.starts_with(DASHES));
    let is_header = has_many_cells(line)
        || (words.len() > 4 && has_dashes_between)
        || (words.len() > 2 && are_headings && words.iter().any(|word| heads_guesses(word)));
    (is_header || speaks_of_marks(line)) && !is_color_list(line, rules)
}
