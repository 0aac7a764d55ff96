//! What the opening screen says of the game: its name, its goal and an example.

use mastermind::{Code, Feedback, Rules, Seed};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pegs::round_peg;
use super::{Picture, chips, legend, marks, paragraph};
use crate::text::{capitalized, count, terms};
use crate::tui::theme::Theme;

const NAME: &str = "MASTERMIND";
/// The colors of its letters.
const COLORS: &str = "rygcbwrygc";

/// The name, as a row of pegs.
pub fn title(round: bool, width: u16, theme: Theme) -> Picture {
    let peg_width = if round { 5 } else { 3 };
    let pitch = ((width + 1) / NAME.len() as u16).clamp(peg_width, peg_width + 1);
    let mut picture = Picture::default();
    for ((letter, color), x) in NAME.chars().zip(COLORS.chars()).zip((0..).step_by(pitch.into())) {
        let color = Rules::CLASSIC.color(color).expect("these are classic colors");
        let chip = Span::styled(format!(" {letter} "), theme.peg(color));
        picture.place(
            x,
            0,
            if round { round_peg(chip, theme) } else { Picture::from_iter([chip]) },
        );
    }
    picture
}

pub fn goal(rules: Rules, width: u16) -> Picture {
    let (kind, guesses) = (terms::peg_kind(rules), count(rules.guesses(), "guess"));
    let goal = format!("Break a secret {}-peg code in {guesses}.", rules.pegs());
    let repeats = if rules.repeats() {
        format!("{}s may repeat.", capitalized(kind))
    } else {
        "None repeats.".into()
    };
    let mut picture = paragraph(&goal, width, Style::new().bold());
    if picture.width() + 1 + repeats.len() as u16 <= width {
        picture.put(picture.width() + 1, 0, repeats);
    }
    picture
}

/// A secret, and a guess that earns one of each mark if the board has such a pair.
fn example_codes(rules: Rules) -> (Code, Code) {
    let colors = rules.palette().cycle().skip(1).take(rules.pegs());
    let secret = rules.code(colors).expect("a board without repeats has a color for each peg");
    let mut guesses = (0..200).map(|number| Seed::new(number).secret(rules));
    let has_both = |feedback: Feedback| feedback.exact() > 0 && feedback.misplaced() > 0;
    let any_mixed = guesses.clone().find(|&guess| has_both(secret.score(guess)));
    let first_other = guesses.clone().find(|&guess| guess != secret).unwrap_or(secret);
    // A color of the secret that is guessed twice is a finer point, and is left to the help.
    let is_plain =
        |guess: Code| secret.pegs().all(|color| guess.pegs().filter(|&c| c == color).count() < 2);
    let mixed =
        guesses.find(|&guess| secret.score(guess) == Feedback::new(1, 1) && is_plain(guess));
    (secret, mixed.or(any_mixed).unwrap_or(first_other))
}

pub fn example(rules: Rules, airy: bool, width: u16, theme: Theme) -> Picture {
    let (secret, guess) = example_codes(rules);
    let pegs = rules.pegs() as u16;
    let (labels, left, earns) = if 18 + 6 * pegs + 8 <= width {
        (["If the secret were", "the guess"], 20, " earns  ")
    } else {
        (["Secret", "Guess"], 7, " ")
    };
    let gap = usize::from(left + 6 * pegs <= width);
    let mut picture = Picture::default();
    let mut end = 0;
    for ((label, code), y) in labels.into_iter().zip([secret, guess]).zip([0, 1 + u16::from(airy)])
    {
        picture.put(0, y, Span::styled(label, theme.faint()));
        end = picture.put(left, y, chips(code.pegs(), gap, theme)).right();
    }
    let mut feedback = Line::from(marks(secret.score(guess), rules.pegs(), 1, theme));
    feedback.spans.insert(0, Span::styled(earns, theme.faint()));
    if end + feedback.width() as u16 <= width {
        picture.put(end, picture.height() - 1, feedback);
    } else {
        picture.put(left - 1, picture.height(), feedback);
    }
    picture
}

/// The two marks' meanings, side by side if they fit.
pub fn meanings(rules: Rules, width: u16, theme: Theme) -> Picture {
    let [exact, misplaced] = legend(rules, theme);
    let (x, needed) = (exact.width() as u16 + 3, misplaced.width() as u16);
    let mut picture = Picture::from_iter([exact]);
    if x + needed <= width {
        picture.put(x, 0, misplaced);
    } else {
        picture.push(misplaced);
    }
    picture
}
