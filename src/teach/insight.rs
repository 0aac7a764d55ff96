//! Which fact to tell: one that is new to the player, useful, and short to explain.

use mastermind::{
    Claim, Code, Control, Deduction, Fact, Feedback, Position, Reasoning, Row, Rules, SolverError,
    Step,
};

use super::{HintRequest, PlayerKnowledge};

/// In sentences: what is taken in at a glance, and the most that a hint should ask of anyone.
const SHORT: usize = 3;
const LONG: usize = 8;

#[derive(Clone)]
pub enum Insight {
    Explained(Deduction),
    /// The techniques do not reach it, and it was found by trying every code.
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

/// From the most useful to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Absent,
    Placed,
    Present,
    /// A peg is not some color, or a color has a limit.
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

/// The sentences in a chain, those inside suppositions included.
pub fn length(steps: &[Step]) -> usize {
    steps.len()
        + steps
            .iter()
            .flat_map(|step| &step.supposition)
            .map(|inside| inside.steps.len())
            .sum::<usize>()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Novelty {
    /// It could have been known, and the last guess went against it.
    Overlooked,
    /// The last row has just shown it.
    Fresh,
    /// The player has played by it.
    Familiar,
    /// It can be read off a row that earned nothing.
    Plain,
}

pub fn next_on_path(knowledge: &PlayerKnowledge, reasoning: &Reasoning) -> Option<Insight> {
    let mut claims = reasoning.steps().into_iter().flat_map(|step| step.claims);
    let next = claims.find(|claim| kind(claim) < Kind::Minor && knowledge.is_news(claim))?;
    reasoning.explain(&next).map(Insight::Explained)
}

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
    // Of lesser facts, what one row shows at a glance says the least.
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

/// The plainest fact that `rows` show and `guess` goes against.
pub fn fact_against(
    guess: Code,
    rules: Rules,
    rows: &[Row],
    control: &Control,
) -> Option<Deduction> {
    let reasoning = Reasoning::new(rules, rows, control).ok()?;
    let against = reasoning.claims().into_iter().filter(|claim| !claim.holds(guess));
    let explained = against.filter_map(|claim| reasoning.explain(&claim));
    explained.min_by_key(|found| {
        (length(&found.steps) > SHORT, kind(&found.claim), length(&found.steps))
    })
}
