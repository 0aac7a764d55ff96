//! This module lays out a chain of reasoning as lines to be read one after another.

use mastermind::{Claim, Step, Technique};

/// These words are said of a fact that the rows prove but the steps do not reach.
pub const SEARCHED: &str = "was found by trying every code";

/// A line holds a sentence or two, with the rows and claims that a screen highlights for it.
#[derive(Default)]
pub struct Line {
    /// A step's first line carries its number. The number is empty on the later lines of a
    /// supposition, and on a remark.
    pub number: String,
    pub text: String,
    pub technique: Option<Technique>,
    pub rows: Vec<usize>,
    pub claims: Vec<Claim>,
    /// The line is part of a supposition, so its claims hold only until the supposition ends.
    pub is_supposed: bool,
}

impl Line {
    /// Makes a line that is only text, and is not a step of the reasoning.
    pub fn remark(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

/// Turns `steps` into lines. A supposition becomes its opening, its inner steps and its closing.
pub fn lines(steps: &[Step]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (step, number) in steps.iter().zip(1usize..) {
        let line = |step: &Step, is_supposed| Line {
            number: String::new(),
            text: step.text.clone(),
            technique: Some(step.technique),
            rows: step.rows.clone(),
            claims: step.claims.clone(),
            is_supposed,
        };
        let Some(inside) = &step.supposition else {
            lines.push(Line { number: number.to_string(), ..line(step, false) });
            continue;
        };
        lines.push(Line {
            number: number.to_string(),
            text: inside.opening.clone(),
            rows: Vec::new(),
            claims: vec![inside.assumed.clone()],
            ..line(step, true)
        });
        lines.extend(inside.steps.iter().map(|inner| line(inner, true)));
        lines.push(Line {
            text: format!("That cannot be. {}", inside.closing),
            rows: Vec::new(),
            ..line(step, false)
        });
    }
    lines
}

/// Returns the whole chain as numbered text, wrapped to `width` columns.
pub fn printed(steps: &[Step], width: usize) -> Vec<String> {
    let mut printed = Vec::new();
    for line in lines(steps) {
        let is_inner = line.is_supposed && line.number.is_empty();
        let first = match line.number.as_str() {
            "" if is_inner => "    - ".into(),
            "" => "    ".into(),
            number => format!("{number:>2}. "),
        };
        let rest = " ".repeat(first.len());
        let options = textwrap::Options::new(width).initial_indent(&first).subsequent_indent(&rest);
        printed.push(textwrap::fill(&line.text, options));
    }
    printed
}
