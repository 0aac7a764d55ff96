//! This module draws what the opening screen says about the game: its name, and an example that the
//! help shows too.

use mastermind::{Code, Rules};
use ratatui::text::{Line, Span};

use super::pegs::round_peg;
use super::{Picture, chips, legend, marks};
use crate::text::rules;
use crate::tui::theme::Theme;

const NAME: &str = "MASTERMIND";
/// Each letter of the name is drawn in the color at the same place in this string.
const COLORS: &str = "rgbycwrgby";

/// Draws the game's name as a row of pegs.
pub fn title(round: bool, width: u16, theme: Theme) -> Picture {
    let peg_width = if round { 5 } else { 3 };
    let gap = ((width + 1) / NAME.len() as u16 - peg_width).min(if round { 1 } else { 2 });
    let peg = |(letter, color): (char, char)| {
        let color = Rules::CLASSIC.color(color).expect("these are classic colors");
        let chip = Span::styled(format!(" {letter} "), theme.peg(color));
        if round { round_peg(chip, theme) } else { Picture::line(chip) }
    };
    Picture::row(NAME.chars().zip(COLORS.chars()).map(peg), gap)
}

/// Draws a secret, a guess and the feedback that the guess earns. `airy` puts an empty line between
/// the secret and the guess.
pub fn example(rules: Rules, airy: bool, width: u16, theme: Theme) -> Picture {
    let (secret, guess) = rules::example(rules);
    let pegs = rules.pegs() as u16;
    let (labels, left, earns) = if 18 + 6 * pegs + 8 <= width {
        (["If the secret were", "the guess"], 20, " earns  ")
    } else {
        (["Secret", "Guess"], 7, " ")
    };
    let gap = usize::from(left + 6 * pegs <= width);
    let line = |label: &'static str, code: Code| {
        let label = Picture::line(Span::styled(label, theme.faint())).at_least(left, 0);
        Picture::row([label, Picture::line(chips(code.pegs(), gap, theme))], 0)
    };
    let mut feedback = Line::from(marks(secret.score(guess), rules.pegs(), 1, theme));
    feedback.spans.insert(0, Span::styled(earns, theme.faint()));
    let scored =
        Picture::row_or_column([line(labels[1], guess), Picture::line(feedback)], 0, width);
    Picture::column([line(labels[0], secret), scored], airy.into())
}

/// Draws the meanings of the two marks, side by side if they fit.
pub fn meanings(rules: Rules, width: u16, theme: Theme) -> Picture {
    Picture::row_or_column(legend(rules, theme).map(Picture::line), 3, width)
}
