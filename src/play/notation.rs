//! Feedback and rows, as people write them.

use mastermind::{CodeError, Feedback, Row, Rules};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotFeedback {
    #[error("Feedback is two counts, exact and then misplaced, such as 2,0 or 2 0.")]
    Unknown,
    #[error("{0}B is ambiguous: write {0}b0w for black pegs, or 0A{0}B for misplaced ones.")]
    Ambiguous(u8),
}

#[derive(Debug, thiserror::Error)]
pub enum NotRow {
    #[error(transparent)]
    Guess(#[from] CodeError),
    #[error(transparent)]
    Feedback(#[from] NotFeedback),
    #[error("The guess needs its feedback after it, such as 2 0.")]
    NoFeedback,
}

fn is_gap(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// `2 1`, `2,1`, `BBW`, `●●○`, `2A1B` or `2b1w`, in either case.
pub fn parse_feedback(text: &str) -> Result<Feedback, NotFeedback> {
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    if let [Ok(exact), Ok(misplaced)] = words.map(str::parse).collect::<Vec<_>>()[..] {
        return Ok(Feedback::new(exact, misplaced));
    }
    let signs: Vec<_> = text.to_lowercase().chars().filter(|&c| !is_gap(c)).collect();
    if let Some(feedback) = marks(&signs) {
        return Ok(feedback);
    }
    let count =
        |digit: char| digit.to_digit(10).map(|count| count as u8).ok_or(NotFeedback::Unknown);
    let (exact, misplaced) = match signs[..] {
        [exact, 'a', misplaced, 'b'] | [misplaced, 'b', exact, 'a'] => (exact, misplaced),
        [exact, 'b', misplaced, 'w'] | [misplaced, 'w', exact, 'b'] => (exact, misplaced),
        [exact, 'a'] => (exact, '0'),
        [misplaced, 'w'] => ('0', misplaced),
        // B is the exact mark beside W, and the misplaced one beside A.
        [either, 'b'] => return Err(NotFeedback::Ambiguous(count(either)?)),
        _ => return Err(NotFeedback::Unknown),
    };
    Ok(Feedback::new(count(exact)?, count(misplaced)?))
}

/// One sign for each mark, and perhaps dots for the empty holes.
fn marks(signs: &[char]) -> Option<Feedback> {
    let count = |kind: &str| signs.iter().filter(|&&sign| kind.contains(sign)).count();
    let (exact, misplaced) = (count("b●"), count("w○"));
    let are_marks = exact + misplaced + count(".·") == signs.len();
    let fits = (1..=*Rules::PEGS.end()).contains(&signs.len());
    if are_marks && fits { Some(Feedback::new(exact as u8, misplaced as u8)) } else { None }
}

/// `gbyb:2,0`, or `gbyb 2 0`.
pub fn parse_row(rules: Rules, text: &str) -> Result<Row, NotRow> {
    if let Some((guess, feedback)) = text.split_once(':') {
        return Ok(Row::new(rules.parse(guess)?, parse_feedback(feedback)?));
    }
    // The guess may have gaps of its own, so it ends at the first gap after its last peg.
    let mut ends = text.match_indices(is_gap).map(|(end, _)| end).chain([text.len()]);
    loop {
        let end = ends.next().unwrap_or(text.len());
        match rules.parse(&text[..end]) {
            Ok(_) if end == text.len() => return Err(NotRow::NoFeedback),
            Ok(guess) => return Ok(Row::new(guess, parse_feedback(&text[end..])?)),
            Err(short @ CodeError::WrongLength { found, .. })
                if found < rules.pegs() && end < text.len() =>
            {
                if parse_feedback(&text[end..]).is_ok()
                    && !text[end..].chars().all(|c| is_gap(c) || rules.color(c).is_ok())
                {
                    return Err(short.into());
                }
            }
            Err(error) => return Err(error.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_notation_gives_the_same_feedback() {
        for text in ["2 1", "2,1", "BBW", "wbb", "●●○", "● ● ○ ·", "2A1B", "2a 1b", "2b1w", "1W2B"]
        {
            assert_eq!(parse_feedback(text), Ok(Feedback::new(2, 1)), "{text}");
        }
        assert_eq!(parse_feedback("2B"), Err(NotFeedback::Ambiguous(2)));
        for text in ["", "2", "21", "2 1 0", "BBX", "xAyB", &"b".repeat(300)] {
            assert_eq!(parse_feedback(text), Err(NotFeedback::Unknown), "{text}");
        }
    }

    #[test]
    fn a_row_is_split_where_its_guess_ends() {
        let row = |text| parse_row(Rules::CLASSIC, text).map_err(|error| error.to_string());
        for text in ["gbyb 2 0", "g b y b BB", "green, blue, yellow, blue, 2,0", "g b y b 2A"] {
            assert_eq!(row(text), row("gbyb:2,0"), "{text}");
        }
        assert!(row("gbyb").unwrap_err().contains("needs its feedback"));
        assert!(row("gby 2 0").unwrap_err().contains("Too few pegs"));
        assert_eq!(parse_row(Rules::BULLS, "0 1 2 3 1 2").unwrap().feedback(), Feedback::new(1, 2));
    }
}
