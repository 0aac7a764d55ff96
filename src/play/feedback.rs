//! Feedback as people type it.

use mastermind::Feedback;

#[derive(Debug, thiserror::Error)]
#[error("Feedback is two counts, exact and then misplaced, such as 2,0 or 2 0.")]
pub struct NotFeedback;

/// `2 0` or `2,0`.
pub fn parse_feedback(text: &str) -> Result<Feedback, NotFeedback> {
    let counts =
        text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    match counts.map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(exact), Ok(misplaced)] => Ok(Feedback::new(exact, misplaced)),
        _ => Err(NotFeedback),
    }
}
