//! `mastermind hint` gives the coach's advice on a game that is played elsewhere.

use color_eyre::Result;
use mastermind::{Claim, Control, Fact, Position, Reasoning, Row, Rules, SolverError, Terms};

use super::hint_json::{ChainJson, EstimatesJson, FactJson, HintJson, StepJson, letters};
use super::{WIDTH, paragraph, print, print_json, written};
use crate::cli::flags::RuleFlags;
use crate::play::Notes;
use crate::system::failure::Failure;
use crate::teach::{PlayerKnowledge, Suggestion};
use crate::text::comparison::groups_in_words;
use crate::text::{hint, rows_named, steps};

/// The text report shows at most this many facts. The JSON has all of them.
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

pub fn run(args: &Args) -> Result<()> {
    let rules = args.board.rules()?;
    let rows = written::rows(rules, &args.rows)?.rows();
    let control = Control::new();
    // The solver refuses a board of more than a million codes, so such a board gets only the steps
    // of reasoning.
    let position = match Position::new(rules, &rows) {
        Err(SolverError::TooLarge) => None,
        other => Some(other.map_err(Failure::from)?),
    };
    let reasoning = Reasoning::new(rules, &rows, &control).map_err(Failure::from)?;
    let reasoning = if args.json { reasoning } else { reasoning.in_terms(Terms::Words) };
    let mut findings = Findings { rows: &rows, reasoning, searched: None };
    if let Some(position) = position {
        let (facts, suggestion) =
            (position.facts(&control)?, Suggestion::new(&position, &control)?);
        findings.searched = Some(Searched { position, facts, suggestion });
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

/// The solver adds these results, on a board that is small enough for it.
struct Searched {
    position: Position,
    facts: Vec<Fact>,
    suggestion: Suggestion,
}

impl Findings<'_> {
    /// Returns, for each peg, the letters of the colors that it can still be.
    fn possible(&self) -> Vec<String> {
        let possible = self
            .searched
            .as_ref()
            .map_or_else(|| self.reasoning.possible(), |found| found.position.possible());
        possible.iter().map(|colors| letters(colors)).collect()
    }

    /// Returns each known fact as its claim, its text and the indices of the rows that prove it.
    fn facts(&self) -> Vec<(Claim, String, Vec<usize>)> {
        if let Some(Searched { facts, .. }) = &self.searched {
            return facts
                .iter()
                .map(|fact| (fact.claim(), fact.text(), fact.rows().to_vec()))
                .collect();
        }
        let explained =
            self.reasoning.claims().into_iter().filter_map(|claim| self.reasoning.explain(&claim));
        explained.map(|fact| (fact.claim, fact.text, fact.rows)).collect()
    }

    /// Returns the facts that the rows prove but the steps do not reach.
    fn unexplained(&self) -> impl Iterator<Item = &Fact> {
        let facts = self.searched.iter().flat_map(|found| &found.facts);
        facts.filter(|fact| !self.reasoning.shows(&fact.claim()))
    }

    fn json(&self, why: bool) -> HintJson {
        let advice = self.searched.as_ref().map(|found| found.suggestion.advice);
        let expected = advice.and_then(|advice| advice.best.expected);
        let estimate = advice.and_then(|advice| advice.best.estimate);
        let chain = || ChainJson {
            steps: self.reasoning.steps().iter().map(StepJson::of).collect(),
            unexplained: self
                .unexplained()
                .map(|fact| FactJson::new(fact.text(), fact.rows()))
                .collect(),
        };
        HintJson {
            remaining: self.searched.as_ref().map(|found| found.position.remaining()),
            best: advice.map(|advice| advice.best.guess.to_string()),
            expected,
            estimate: EstimatesJson { expected: estimate },
            proven: expected.is_some(),
            sampled: advice.is_some_and(|advice| advice.sampled),
            facts: self
                .facts()
                .into_iter()
                .map(|(_, text, rows)| FactJson::new(text, &rows))
                .collect(),
            possible: self.possible(),
            chain: why.then(chain),
        }
    }

    /// Returns the lines that `--why` prints: the steps, any facts beyond them, and what each peg
    /// can be.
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
        let mut told = Vec::new();
        for (claim, text, rows) in self.facts() {
            if told.len() < FACTS_SHOWN
                && PlayerKnowledge::new(rules, Notes::default().open(rules), &told).is_news(&claim)
            {
                if told.is_empty() {
                    lines.push(String::new());
                }
                lines.push(format!("{text}: {}.", rows_named(&rows)));
                told.push(claim);
            }
        }
        if let Some(found) = &self.searched {
            lines.push(String::new());
            if self.rows.len() >= rules.guesses() {
                lines.push("No guesses are left. To play on all the same:".into());
            }
            lines.push(paragraph(&hint::suggestion(&found.suggestion), ""));
            let comparison = &found.suggestion.comparison;
            lines.extend(
                groups_in_words(comparison, comparison.better())
                    .map(|groups| paragraph(&groups, "")),
            );
        }
        lines
    }
}
