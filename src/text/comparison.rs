//! This module says what is wrong with one guess, and what another does better. Each sentence
//! speaks only of the comparison's [`Advantage`], so it can be checked against the picture of the
//! same comparison.

use mastermind::{Code, Part, Row, Terms};

use super::habit::{self, shape_of};
use super::terms::peg_kind;
use super::{capitalized, count_in_words, grouped, list, number};
use crate::teach::habit::{
    MOST_TO_SPLIT, NEW_COLORS, are_alike, colors, new_colors, open_pegs, tried_colors, variety,
};
use crate::teach::{Advantage, Comparison, Grouping, Habit};

/// Writes a small count as a word, and a large one in figures.
pub fn amount(count: usize) -> String {
    if count <= 10 { number(count) } else { grouped(count) }
}

/// Sets what the first row that `guess` does not fit would have, were `guess` the secret, against
/// what it has. Returns `None` if the guess fits every row. `it` is what to call the guess.
pub fn misfit(it: &str, guess: Code, rows: &[Row], terms: Terms) -> Option<String> {
    let index = guess.ruled_out_by(rows)?;
    let (would, did) = (guess.score(rows[index].guess()), rows[index].feedback());
    let (would, has) = if would.exact() == did.exact() {
        (terms.misplaced(would.misplaced()), did.misplaced())
    } else {
        (terms.exact(would.exact()), did.exact())
    };
    let has = if has == 0 { "none".into() } else { number(has) };
    Some(format!("If {it} were the secret, row {} would have {would}. It has {has}.", index + 1))
}

/// Names the part of the habit that the worse guess broke, if it broke a habit.
pub fn headline(comparison: &Comparison) -> Option<String> {
    let (rules, better) = (comparison.rules, comparison.better().guess);
    Some(match comparison.habit? {
        Habit::Opener => format!("Open with {}", shape_of(better)),
        Habit::NewColors if comparison.advantage() == Advantage::FewerNewColors => {
            format!("Bring in fewer new {}s at once", peg_kind(rules))
        }
        Habit::NewColors => colors_to_play(comparison),
        Habit::Test if !comparison.worse().can_win() => "Look for a better test".into(),
        whole @ (Habit::Check | Habit::Split | Habit::Test) => habit::title(whole, rules),
    })
}

/// Tells the player to do with their colors what the better guess does and the worse one does not.
pub fn colors_to_play(comparison: &Comparison) -> String {
    let (tried, kind) = (tried_colors(&comparison.rows), peg_kind(comparison.rules));
    let better = comparison.better().guess;
    match (comparison.advantage(), new_colors(better, &tried)) {
        (Advantage::MoreDifferentColors, _) | (_, 0) => format!(
            "Play at least {} different {kind}s",
            number(variety(better, &tried).different_colors)
        ),
        (_, 1) => format!("Bring in a new {kind}"),
        (_, NEW_COLORS) => habit::title(Habit::NewColors, comparison.rules),
        _ => format!("Bring in new {kind}s"),
    }
}

/// Says what is wrong with the worse guess. `it` is what to call that guess.
pub fn fault(it: &str, comparison: &Comparison, terms: Terms) -> String {
    let (worse, rows) = (comparison.worse(), &comparison.rows);
    let (tried, kind) = (tried_colors(rows), peg_kind(comparison.rules));
    // A code keeps its own case at the start of a sentence.
    let subject = if it.contains(' ') { capitalized(it) } else { it.into() };
    if let Some(same) = rows.iter().position(|row| row.guess() == worse.guess) {
        return format!("{subject} repeated row {}, so it ruled out no code.", same + 1);
    }
    let (new, codes) = (new_colors(worse.guess, &tried), codes_left(comparison));
    let brought = count_in_words(new, &format!("new {kind}"));
    let sentence = match comparison.advantage() {
        Advantage::Fits => misfit(it, worse.guess, rows, terms).unwrap_or_default(),
        Advantage::OpeningShape => format!("{subject} was {}.", shape_of(worse.guess)),
        Advantage::MoreNewColors => {
            let only = if new > 0 { "only " } else { "" };
            let untried = comparison.rules.colors() - tried.len();
            let were = if untried == 1 { "was" } else { "were" };
            format!(
                "{subject} brought in {only}{brought}, though {} {were} untried.",
                number(untried)
            )
        }
        Advantage::FewerNewColors => format!("{subject} brought in {brought} at once."),
        Advantage::MoreDifferentColors => {
            format!("{subject} played only {}.", count_in_words(colors(worse.guess).count(), kind))
        }
        _ if worse.rules_out_nothing() => return format!("{codes}, and {it} ruled out no code."),
        Advantage::SmallerLargestGroup => {
            let most = amount(worse.largest());
            match worse.parts.iter().filter(|part| part.codes == worse.largest()).count() {
                1 => format!("{codes}, and {it} cannot tell {most} of them apart."),
                groups => {
                    format!("{codes}, and {it} still leaves {} groups of {most}.", amount(groups))
                }
            }
        }
        Advantage::MoreGroups => {
            format!("{codes}, and {it} sorts them into only {} groups.", amount(worse.parts.len()))
        }
        Advantage::CanWin => format!("{codes}, and {it} could not be the secret."),
        Advantage::OnAverage => format!("{codes}, and another guess does better on average."),
    };
    if worse.rules_out_nothing() {
        format!("{sentence} {subject} also ruled out no code.")
    } else {
        sentence
    }
}

/// Begins a sentence with how many codes were left, and with where they differ if they look alike.
fn codes_left(comparison: &Comparison) -> String {
    let codes = amount(comparison.remaining);
    match difference(comparison) {
        Some(difference) => format!("The {codes} codes left {difference}"),
        None if comparison.remaining == 1 => "One code was left".into(),
        None => format!("{} codes were left", capitalized(&codes)),
    }
}

/// Returns words such as `differ only at peg 3`, if the comparison is about testing codes that look
/// alike.
pub fn difference(comparison: &Comparison) -> Option<String> {
    if comparison.habit != Some(Habit::Test) || !are_alike(&comparison.codes) {
        return None;
    }
    Some(format!("differ only at {}", pegs_that_differ(&comparison.codes)))
}

/// Names the pegs at which some of `codes` differ from others, as in `pegs 2 and 4`.
pub fn pegs_that_differ(codes: &[Code]) -> String {
    pegs_named(&open_pegs(codes))
}

/// Names the pegs that have these indexes.
pub fn pegs_named(pegs: &[usize]) -> String {
    let noun = if pegs.len() == 1 { "peg" } else { "pegs" };
    format!("{noun} {}", list(pegs.iter().map(|peg| (peg + 1).to_string()), "and"))
}

/// Says what the better guess does, in words that follow its name. That a test cannot win is said
/// only where the other guess could.
pub fn merit(comparison: &Comparison) -> String {
    let gives_up_a_win = comparison.worse().can_win() && !comparison.better().can_win();
    if comparison.habit == Some(Habit::Test) && gives_up_a_win {
        format!("cannot win, but {}", way_of_better(comparison))
    } else {
        way_of_better(comparison)
    }
}

/// Says how the better guess wins. A test is first described by what a player could copy.
pub fn way_of_better(comparison: &Comparison) -> String {
    let (tested, measure) = (comparison.colors_tested(), measure_of_better(comparison));
    if comparison.habit != Some(Habit::Test) || tested.is_empty() {
        return measure;
    }
    format!(
        "tries {} at once, and {measure}",
        list(tested.iter().map(|color| color.name().into()), "and")
    )
}

/// Says how the better guess does by the measure on which it wins.
fn measure_of_better(comparison: &Comparison) -> String {
    let better = comparison.better();
    let sizes = |grouping: &Grouping| Vec::from_iter(grouping.parts.iter().map(|part| part.codes));
    match comparison.advantage() {
        Advantage::Fits if comparison.remaining == 1 => "is the only code that fits".into(),
        Advantage::Fits => fits(comparison.rows.len()).into(),
        Advantage::OpeningShape => format!("is {}", shape_of(better.guess)),
        Advantage::MoreNewColors | Advantage::FewerNewColors | Advantage::MoreDifferentColors => {
            format!("fits and {}", colors_played(comparison))
        }
        Advantage::SmallerLargestGroup if better.largest() == 1 => {
            "gets different feedback from each code".into()
        }
        Advantage::SmallerLargestGroup => {
            format!("never leaves more than {} codes", amount(better.largest()))
        }
        Advantage::MoreGroups => format!("sorts them into {} groups", amount(better.parts.len())),
        Advantage::CanWin if sizes(better) == sizes(comparison.worse()) => {
            "tells just as much, and could win".into()
        }
        Advantage::CanWin => "could win".into(),
        Advantage::OnAverage => "does better on average".into(),
    }
}

/// Says in a few words how one guess does by the comparison's measure, as a label for its picture.
/// Returns `None` if the picture shows that measure without words.
pub fn measure_of(grouping: &Grouping, comparison: &Comparison) -> Option<String> {
    let (guess, kind) = (grouping.guess, peg_kind(comparison.rules));
    let new = || {
        count_in_words(new_colors(guess, &tried_colors(&comparison.rows)), &format!("new {kind}"))
    };
    match comparison.advantage() {
        Advantage::OpeningShape => Some(shape_of(guess)),
        Advantage::MoreNewColors | Advantage::FewerNewColors => Some(new()),
        Advantage::MoreDifferentColors => {
            Some(format!("{}, {}", count_in_words(colors(guess).count(), kind), new()))
        }
        Advantage::MoreGroups => Some(format!("{} groups", grouping.parts.len())),
        Advantage::CanWin => {
            Some(if grouping.can_win() { "could win" } else { "cannot win" }.into())
        }
        Advantage::Fits | Advantage::SmallerLargestGroup | Advantage::OnAverage => None,
    }
}

/// Says that a guess fits all the rows, in words that suit how many `rows` there are.
pub fn fits(rows: usize) -> &'static str {
    match rows {
        1 => "fits row 1",
        2 => "fits both rows",
        _ => "fits every row",
    }
}

/// Says how many colors the better guess plays, and how many of them are new.
pub fn colors_played(comparison: &Comparison) -> String {
    let (guess, kind) = (comparison.better().guess, peg_kind(comparison.rules));
    let played = format!("plays {}", count_in_words(colors(guess).count(), kind));
    match new_colors(guess, &tried_colors(&comparison.rows)) {
        0 => played,
        all if all == colors(guess).count() => {
            format!("plays {}", count_in_words(all, &format!("new {kind}")))
        }
        new => format!("{played}, {} of them new", number(new)),
    }
}

/// Lists the groups that a guess sorts a few codes into, for players who cannot see the picture.
/// Returns `None` if there are too many codes, or if the comparison does not list them.
pub fn groups_in_words(comparison: &Comparison, grouping: &Grouping) -> Option<String> {
    if !comparison.lists_codes() || comparison.remaining > MOST_TO_SPLIT {
        return None;
    }
    let group = |part: &Part| {
        let alike =
            comparison.codes.iter().filter(|code| code.score(grouping.guess) == part.feedback);
        format!("({})", alike.map(Code::to_string).collect::<Vec<_>>().join(" "))
    };
    let groups: Vec<_> = grouping.parts.iter().map(group).collect();
    Some(format!(
        "After {}, one of these groups would be left: {}.",
        grouping.guess,
        groups.join(" ")
    ))
}
