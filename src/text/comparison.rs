//! What is wrong with one guess, and what another does better. Each sentence can be checked against
//! the picture of the same comparison.

use mastermind::{Code, Color, Row, Terms};

use super::habit::shape_of;
use super::terms::peg_kind;
use super::{capitalized, counted, grouped, list, number};
use crate::teach::habit::{MOST_TO_SPLIT, colors, new_colors, tried_colors, variety};
use crate::teach::{Comparison, Grouping, Habit};

/// A word if it is small, and otherwise figures.
fn amount(count: usize) -> String {
    if count <= 10 { number(count) } else { grouped(count) }
}

/// The first row that `guess` does not fit, if there is one. `it` is what to call the guess.
pub fn misfit(it: &str, guess: Code, rows: &[Row], terms: Terms) -> Option<String> {
    Some(format!("Had {it} been the secret, {}.", broken_row(guess, rows, terms)?))
}

/// Says what the first row that `guess` does not fit would have earned, had it been the secret.
pub fn broken_row(guess: Code, rows: &[Row], terms: Terms) -> Option<String> {
    let index = guess.ruled_out_by(rows)?;
    let (would, did) = (guess.score(rows[index].guess()), rows[index].feedback());
    let (would, did) = if would.exact() == did.exact() {
        (terms.misplaced(would.misplaced()), did.misplaced())
    } else {
        (terms.exact(would.exact()), did.exact())
    };
    let did = if did == 0 { "but it earned none".into() } else { format!("not {}", number(did)) };
    Some(format!("row {} would have earned {would}, {did}", index + 1))
}

/// Of the worse guess, which is called `it`.
pub fn fault(it: &str, comparison: &Comparison, terms: Terms) -> String {
    let (worse, rows, codes) = (comparison.worse(), &comparison.rows, amount(comparison.remaining));
    // A code keeps its own case at the start of a sentence.
    let subject = if it.contains(' ') { capitalized(it) } else { it.into() };
    if let Some(same) = rows.iter().position(|row| row.guess() == worse.guess) {
        return format!("{subject} repeated row {}, so it could tell you nothing new.", same + 1);
    }
    let together = match worse.largest() {
        all if all == comparison.remaining => format!("{it} cannot tell any of them apart"),
        1 => format!("{it} tells them apart, but cannot win"),
        largest => format!("{it} cannot tell {} of them apart", amount(largest)),
    };
    match comparison.habit {
        Some(Habit::Check) => misfit(it, worse.guess, rows, terms).unwrap_or_default(),
        Some(Habit::Opener) => {
            let (ours, theirs) = (shape_of(worse.guess), shape_of(comparison.better().guess));
            format!("{subject} was {ours}. The best opener here is {theirs}.")
        }
        Some(Habit::NewColors) => format!("{subject} {}.", lack_of_variety(comparison)),
        Some(Habit::Test) => {
            format!("The {codes} codes left {}, and {together}.", likeness(&comparison.codes))
        }
        Some(Habit::Split) | None => {
            format!("{} codes were left, and {together}.", capitalized(&codes))
        }
    }
}

fn lack_of_variety(comparison: &Comparison) -> String {
    let (tried, kind) = (tried_colors(&comparison.rows), peg_kind(comparison.rules));
    let (worse, better) = (comparison.worse().guess, comparison.better().guess);
    let (new, untried) = (new_colors(worse, &tried), comparison.rules.colors() - tried.len());
    let brought = counted(new, &format!("new {kind}"));
    match new {
        _ if variety(worse, &tried).0 == variety(better, &tried).0 => match colors(worse).count() {
            1 => format!("played only one {kind}"),
            few => format!("played only {} different {kind}s", number(few)),
        },
        0 if untried == 1 => format!("left out the last {kind} still untried"),
        0 => format!("brought in {brought}, with {} still untried", number(untried)),
        1 => format!("brought in only {brought}, with {} still untried", number(untried)),
        _ => format!("brought in {brought} at once, too many to tell which earns a mark"),
    }
}

/// `differ only at peg 3`, or `look alike`.
fn likeness(codes: &[Code]) -> String {
    match open_pegs(codes)[..] {
        [peg] => format!("differ only at peg {}", peg + 1),
        [one, other] => format!("differ only at pegs {} and {}", one + 1, other + 1),
        _ => "look alike".into(),
    }
}

/// Those at which the codes differ.
fn open_pegs(codes: &[Code]) -> Vec<usize> {
    let is_open =
        |&peg: &usize| codes.windows(2).any(|two| two[0].pegs().nth(peg) != two[1].pegs().nth(peg));
    (0..codes.first().map_or(0, |code| code.pegs().len())).filter(is_open).collect()
}

/// `tries white and blue at once, and `, where the better guess has several of the colors in doubt.
fn colors_tested(comparison: &Comparison) -> String {
    let (codes, open) = (&comparison.codes, open_pegs(&comparison.codes));
    let is_in_doubt = |color: &Color| {
        codes.iter().any(|code| open.iter().any(|&peg| code.pegs().nth(peg) == Some(*color)))
    };
    let tested: Vec<_> = colors(comparison.better().guess)
        .filter(is_in_doubt)
        .map(|color| color.name().into())
        .collect();
    if open.len() <= 2 && tested.len() > 1 {
        format!("tries {} at once, and ", list(tested, "and"))
    } else {
        String::new()
    }
}

/// What the better guess does, to follow "it".
pub fn merit(comparison: &Comparison) -> String {
    let (worse, better) = (comparison.worse(), comparison.better());
    let fits = match comparison.rows.len() {
        1 => "fits row 1",
        2 => "fits both rows",
        _ => "fits every row",
    };
    match comparison.habit {
        Some(Habit::Check) if comparison.remaining == 1 => "is the only code that fits".into(),
        Some(Habit::Check) => fits.into(),
        Some(Habit::Opener) => format!("is {}", shape_of(better.guess)),
        Some(Habit::NewColors) => {
            let tried = tried_colors(&comparison.rows);
            let is_short = new_colors(better.guess, &tried) < 2
                && tried.len() + 2 <= comparison.rules.colors();
            format!(
                "fits and {}{}",
                colors_played(comparison),
                if is_short { " (two would not fit)" } else { "" }
            )
        }

        Some(Habit::Test) => {
            format!("cannot win, but {}{}", colors_tested(comparison), grouping(worse, better))
        }
        Some(Habit::Split) | None => grouping(worse, better),
    }
}

fn colors_played(comparison: &Comparison) -> String {
    let (guess, kind) = (comparison.better().guess, peg_kind(comparison.rules));
    let played = format!("plays {}", counted(colors(guess).count(), kind));
    match new_colors(guess, &tried_colors(&comparison.rows)) {
        0 => played,
        all if all == colors(guess).count() => {
            format!("plays {}", counted(all, &format!("new {kind}")))
        }
        new => format!("{played}, {} of them new", number(new)),
    }
}

/// The plainest way in which its groups are better. The two may be the same guess.
pub fn grouping(worse: &Grouping, better: &Grouping) -> String {
    let (groups, largest) = (amount(better.parts.len()), amount(better.largest()));
    let is_even = (worse.largest(), worse.parts.len()) == (better.largest(), better.parts.len());
    let squares = |of: &Grouping| of.parts.iter().map(|part| part.codes.pow(2)).sum::<usize>();
    if worse.guess != better.guess && is_even && better.can_win() && !worse.can_win() {
        "tells as much, and could also win".into()
    } else if better.largest() == 1 {
        "gets different feedback from each".into()
    } else if worse.guess == better.guess || better.largest() < worse.largest() {
        format!("never leaves more than {largest} codes")
    } else if better.parts.len() > worse.parts.len() {
        format!("sorts them into {groups} groups, not {}", amount(worse.parts.len()))
    } else if better.can_win() && !worse.can_win() {
        "could win at once".into()
    } else if squares(better) < squares(worse) {
        "sorts them into more even groups".into()
    } else {
        "leaves groups that are easier to finish".into()
    }
}

/// Why a hinted guess works, in the words of its habit.
pub fn reason_to_play(comparison: &Comparison) -> String {
    let (worse, better) = (comparison.worse(), comparison.better());
    let (codes, groups) = (amount(comparison.remaining), grouping(worse, better));
    let standing = match better.guess.ruled_out_by(&comparison.rows) {
        Some(row) => format!("It cannot be the secret (row {}), but", row + 1),
        None => "It could be the secret, and".into(),
    };
    match comparison.habit {
        _ if comparison.is_last_guess() => "It could be the secret, as a last guess has to".into(),
        Some(Habit::Opener) => {
            format!("It is {}, the best way to open here", shape_of(better.guess))
        }
        Some(Habit::Test) => format!(
            "{standing} the codes left {}, and it tests them: it {groups}",
            likeness(&comparison.codes)
        ),
        Some(Habit::NewColors) => format!("{standing} it {}", colors_played(comparison)),
        _ => format!("{standing} it best tells the {codes} codes apart: it {groups}"),
    }
}

/// The picture of a few codes, for those who cannot see one: which of them a guess cannot tell apart.
pub fn look_alikes(comparison: &Comparison, grouping: &Grouping) -> Option<String> {
    if !comparison.lists_codes() || comparison.remaining > MOST_TO_SPLIT {
        return None;
    }
    let group = |part: &mastermind::Part| {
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
