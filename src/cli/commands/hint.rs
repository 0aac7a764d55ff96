//! `mastermind hint`: the coach, for a game played elsewhere.

use color_eyre::Result;
use mastermind::{
    Advice, Claim, Color, Control, Fact, Position, Reasoning, Row, Rules, SolverError, Step,
};
use serde_json::{Value, json};

use super::{WIDTH, paragraph, print, print_json};
use crate::cli::flags::RuleFlags;
use crate::play::{NotRow, parse_row};
use crate::system::failure::Failure;
use crate::text::{hint, row_error, rows_named, steps, visible};

/// The JSON has them all.
const FACTS_SHOWN: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// The rows so far, such as gbyb:2,0
    #[arg(value_name = "GUESS:EXACT,MISPLACED")]
    rows: Vec<String>,
    /// Show the reasoning, step by step
    #[arg(long)]
    why: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: RuleFlags,
}

/// Rows as they are given on the command line.
pub fn parse_rows(rules: Rules, texts: &[String]) -> Result<Vec<Row>, Failure> {
    let row = |(text, number): (&String, usize)| {
        parse_row(rules, text).map_err(|error| {
            let why = match error {
                NotRow::NoFeedback => "Write a row as GUESS:EXACT,MISPLACED.".into(),
                _ => row_error(&error),
            };
            Failure::usage(format!("Row {number}, \"{}\": {why}", visible(text, 40)))
        })
    };
    texts.iter().zip(1..).map(row).collect()
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.board.rules()?;
    let rows = parse_rows(rules, &args.rows)?;
    let control = Control::new();
    // Past a million codes there are only the steps.
    let position = match Position::new(rules, &rows) {
        Err(SolverError::TooLarge) => None,
        other => Some(other.map_err(Failure::from)?),
    };
    let reasoning = Reasoning::new(rules, &rows, &control).map_err(Failure::from)?;
    let mut findings = Findings { rows: &rows, reasoning, searched: None };
    if let Some(position) = position {
        let (facts, advice) = (position.facts(&control)?, position.advise(&control)?);
        findings.searched = Some(Searched { position, facts, advice });
    }
    if args.json {
        print_json(&findings.json(args.why))
    } else if args.why {
        print(findings.chain())
    } else {
        print(findings.report(rules))
    }
}

struct Findings<'a> {
    rows: &'a [Row],
    reasoning: Reasoning,
    searched: Option<Searched>,
}

/// What the solver adds, on a board that it takes.
struct Searched {
    position: Position,
    facts: Vec<Fact>,
    advice: Advice,
}

impl Findings<'_> {
    fn possible(&self) -> Vec<String> {
        let possible = self
            .searched
            .as_ref()
            .map_or_else(|| self.reasoning.possible(), |found| found.position.possible());
        possible.iter().map(|colors| letters(colors)).collect()
    }

    /// Each as its text and its rows.
    fn facts(&self) -> Vec<(String, Vec<usize>)> {
        if let Some(Searched { facts, .. }) = &self.searched {
            return facts.iter().map(|fact| (fact.text(), fact.rows().to_vec())).collect();
        }
        let explained =
            self.reasoning.claims().into_iter().filter_map(|claim| self.reasoning.explain(&claim));
        explained.map(|fact| (fact.text, fact.rows)).collect()
    }

    /// What the rows prove and the steps do not reach.
    fn unexplained(&self) -> impl Iterator<Item = &Fact> {
        let facts = self.searched.iter().flat_map(|found| &found.facts);
        facts.filter(|fact| !self.reasoning.shows(&fact.claim()))
    }

    fn json(&self, why: bool) -> Value {
        let advice = self.searched.as_ref().map(|found| found.advice);
        let expected = advice.and_then(|advice| advice.best.expected);
        let estimate = advice.and_then(|advice| advice.best.estimate);
        let fact =
            |(text, rows): (String, Vec<usize>)| json!({ "text": text, "rows": from_one(&rows) });
        let mut fields = json!({
            "remaining": self.searched.as_ref().map(|found| found.position.remaining()),
            "best": advice.map(|advice| advice.best.guess.to_string()),
            "expected": expected,
            "estimate": { "expected": estimate, "best_expected": estimate },
            "proven": expected.is_some(),
            "sampled": advice.is_some_and(|advice| advice.sampled),
            "facts": self.facts().into_iter().map(fact).collect::<Vec<_>>(),
            "possible": self.possible(),
        });
        if why {
            fields["steps"] = self.reasoning.steps().iter().map(step_json).collect();
            fields["unexplained"] = self
                .unexplained()
                .map(|found| fact((found.text(), found.rows().to_vec())))
                .collect();
        }
        fields
    }

    fn chain(&self) -> Vec<String> {
        let mut lines = steps::printed(&self.reasoning.steps(), WIDTH);
        if lines.is_empty() {
            lines.push("The steps show nothing about any one peg.".into());
        }
        if self.unexplained().next().is_some() {
            lines.extend([
                String::new(),
                format!("The steps end here. The rest {}:", steps::SEARCHED),
            ]);
            lines.extend(self.unexplained().map(|fact| format!("{fact}.")));
        }
        lines.push(String::new());
        let possible = self.possible();
        if possible.iter().all(|colors| colors.chars().count() == 1) {
            lines.push(format!("The secret is {}.", possible.concat()));
        } else {
            lines.extend(self.pegs());
        }
        lines
    }

    fn pegs(&self) -> impl Iterator<Item = String> {
        self.possible()
            .into_iter()
            .zip(1..)
            .map(|(colors, peg)| format!("Peg {peg} can be {colors}"))
    }

    fn report(&self, rules: Rules) -> Vec<String> {
        if let Some(win) = self.rows.iter().find(|row| row.is_win()) {
            return vec![format!("The game is won: the secret is {}.", win.guess())];
        }
        let mut lines = vec![match &self.searched {
            Some(found) => hint::codes_fit(found.position.remaining()) + ".",
            None => {
                "This board is too large to count or search. These are the steps' findings.".into()
            }
        }];
        lines.push(String::new());
        lines.extend(self.pegs());
        let facts = self.facts();
        if !facts.is_empty() {
            lines.push(String::new());
        }
        lines.extend(
            facts
                .iter()
                .take(FACTS_SHOWN)
                .map(|(text, rows)| format!("{text}: {}.", rows_named(rows))),
        );
        if let Some(found) = &self.searched {
            lines.push(String::new());
            if self.rows.len() >= rules.guesses() {
                lines.push("No guesses are left. To play on all the same:".into());
            }
            lines.push(paragraph(&hint::advice(&found.advice, self.rows), ""));
        }
        lines
    }
}

fn letters(colors: &[Color]) -> String {
    colors.iter().map(|color| color.letter()).collect()
}

fn from_one(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}

fn claim_json(claim: &Claim) -> Value {
    match claim {
        Claim::Peg { peg, colors, .. } => json!({ "peg": peg + 1, "colors": letters(colors) }),
        Claim::Count { color, least, most, .. } => {
            json!({ "color": color.letter(), "least": least, "most": most })
        }
        _ => Value::Null,
    }
}

fn step_json(step: &Step) -> Value {
    let mut fields = json!({
        "technique": step.technique.name(),
        "text": step.text,
        "rows": from_one(&step.rows),
        "uses": from_one(&step.uses),
        "claims": step.claims.iter().map(claim_json).collect::<Vec<_>>(),
    });
    if let Some(inside) = &step.supposition {
        fields["assumed"] = claim_json(&inside.assumed);
        fields["steps"] = inside.steps.iter().map(step_json).collect();
    }
    fields
}
