//! This module chooses which fact a hint tells. It looks for a fact that is new to the player,
//! useful, and short to explain.

use mastermind::{
    Claim, Code, Control, Deduction, Fact, Feedback, Position, Reasoning, Row, Rules, SolverError,
    Step,
};

use super::{HintRequest, PlayerKnowledge};

/// An explanation of up to this many sentences can be taken in at a glance.
const SHORT: usize = 3;
/// A hint should not ask anyone to follow more than this many sentences.
const LONG: usize = 8;

/// An insight is a fact about the secret that a hint can tell.
#[derive(Clone)]
pub enum Insight {
    /// The fact comes with steps that a person can follow.
    Explained(Deduction),
    /// The techniques of deduction do not reach the fact, so it was found by trying every code.
    Searched(Fact),
}

impl Insight {
    pub fn claim(&self) -> Claim {
        match self {
            Self::Explained(deduction) => deduction.claim.clone(),
            Self::Searched(fact) => fact.claim(),
        }
    }
}

/// Claims are sorted into these kinds, which run from the most useful to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A color is not in the secret.
    Absent,
    /// A peg's color is known.
    Placed,
    /// A color is somewhere in the secret.
    Present,
    /// A peg is not some color, or a color appears at most so many times.
    Minor,
}

pub fn kind(claim: &Claim) -> Kind {
    match claim {
        Claim::Count { most: 0, .. } => Kind::Absent,
        Claim::Peg { colors, .. } if colors.len() == 1 => Kind::Placed,
        Claim::Count { least: 1.., .. } => Kind::Present,
        _ => Kind::Minor,
    }
}

/// Counts the sentences in a chain of steps, including those inside suppositions.
pub fn length(steps: &[Step]) -> usize {
    let suppositions = steps.iter().flat_map(|step| &step.supposition);
    steps.len() + suppositions.map(|inside| inside.steps.len()).sum::<usize>()
}

/// Novelty says how new a fact is to the player. The facts most worth telling come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Novelty {
    /// The earlier rows already showed the fact, but the last guess went against it.
    Overlooked,
    /// The last row has just shown the fact.
    Fresh,
    /// The earlier rows already showed the fact, and the last guess agreed with it.
    Familiar,
    /// The fact can be read off a row that earned no marks.
    Plain,
}

/// Returns the first fact in the steps of `reasoning` that is news to the player and is not minor,
/// if there is one.
pub fn next_on_path(knowledge: &PlayerKnowledge, reasoning: &Reasoning) -> Option<Insight> {
    let mut claims = reasoning.steps().into_iter().flat_map(|step| step.claims);
    let next = claims.find(|claim| kind(claim) < Kind::Minor && knowledge.is_news(claim))?;
    reasoning.explain(&next).map(Insight::Explained)
}

/// Returns the fact that is most worth telling, or `None` if the rows show nothing new. A major
/// fact that can be explained is preferred, then one that only a search finds, then a minor one.
pub fn best(
    request: &HintRequest,
    knowledge: &PlayerKnowledge,
    reasoning: &Reasoning,
    control: &Control,
) -> Result<Option<Insight>, SolverError> {
    let Some((last, earlier)) = request.rows.split_last() else { return Ok(None) };
    let before = Reasoning::new(request.rules, earlier, control)?;
    let novelty = |found: &Deduction| {
        let is_plain =
            matches!(found.rows[..], [row] if request.rows[row].feedback() == Feedback::new(0, 0));
        let was_shown = before.shows(&found.claim);
        if was_shown && !found.claim.holds(last.guess()) {
            Novelty::Overlooked
        } else if is_plain {
            Novelty::Plain
        } else if was_shown {
            Novelty::Familiar
        } else {
            Novelty::Fresh
        }
    };
    let unknown = reasoning.claims().into_iter().filter(|claim| knowledge.is_news(claim));
    let (major, minor): (Vec<_>, Vec<_>) = unknown.partition(|claim| kind(claim) < Kind::Minor);

    let explained = major.iter().filter_map(|claim| reasoning.explain(claim));
    let rank = |found: &Deduction| {
        let length = length(&found.steps);
        let novelty = novelty(found);
        (
            novelty == Novelty::Plain,
            length > LONG,
            novelty,
            length > SHORT,
            kind(&found.claim),
            length,
        )
    };
    if let Some(found) = explained.min_by_key(rank) {
        return Ok(Some(Insight::Explained(found)));
    }
    if Position::check_size(request.rules).is_ok() {
        let is_news = |fact: &Fact| {
            let claim = fact.claim();
            kind(&claim) < Kind::Minor && !reasoning.shows(&claim) && knowledge.is_news(&claim)
        };
        let facts = Position::new(request.rules, &request.rows)?.facts(control)?;
        if let Some(fact) = facts.into_iter().find(is_news) {
            return Ok(Some(Insight::Searched(fact)));
        }
    }
    // Among minor facts, one that a single row shows at a glance is the least worth telling.
    let rank = |found: &Deduction| {
        let is_limit = matches!(found.claim, Claim::Count { .. });

        let length = length(&found.steps);
        (length > LONG, length == 1 && !is_limit, novelty(found), length)
    };
    Ok(minor
        .iter()
        .filter_map(|claim| reasoning.explain(claim))
        .min_by_key(rank)
        .map(Insight::Explained))
}

/// Returns the simplest fact that `rows` show and that `guess` contradicts, if reasoning finds one.
pub fn fact_against(
    guess: Code,
    rules: Rules,
    rows: &[Row],
    control: &Control,
) -> Option<Deduction> {
    guess.ruled_out_by(rows)?;
    let reasoning = Reasoning::new(rules, rows, control).ok()?;
    let against = reasoning.claims().into_iter().filter(|claim| !claim.holds(guess));
    let explained = against.filter_map(|claim| reasoning.explain(&claim));
    explained.min_by_key(|found| {
        (length(&found.steps) > SHORT, kind(&found.claim), length(&found.steps))
    })
}
