//! A review in words, for someone who has never heard of expected values.

use mastermind::{Grade, Review, Row, RowReview, Rules};

use super::count;

pub fn word(grade: Grade) -> &'static str {
    match grade {
        Grade::Forced => "forced",
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Loose => "loose",
        Grade::Costly => "costly",
    }
}

/// The last code left was no choice to grade, so the board just says that it was found.
pub fn on_screen(grade: Grade) -> &'static str {
    if grade == Grade::Forced { "found" } else { word(grade) }
}

/// `good, cost 0.08`.
pub fn choice(row: &RowReview) -> String {
    match row.cost() {
        None => format!("{} (estimate)", word(row.grade)),
        Some(cost) if cost > 0.0 => format!("{}, cost {}", word(row.grade), small(cost)),
        Some(_) => word(row.grade).into(),
    }
}

pub fn luck(row: &RowReview) -> String {
    row.luck.filter(|&luck| luck != 0.0).map(|luck| format!("{luck:+.2}")).unwrap_or_default()
}

/// Never 0.00 for what is more than nothing.
fn small(amount: f64) -> String {
    if amount < 0.005 { format!("{amount:.3}") } else { format!("{amount:.2}") }
}

fn guesses(amount: f64) -> String {
    match small(amount) {
        one if one == "1.00" => "a whole guess".into(),
        text if amount < 1.0 => format!("{text} of a guess"),
        text => format!("{text} guesses"),
    }
}

/// What there is to say of one row.
pub struct Story {
    /// The guess beside the best one.
    pub choice: String,
    /// Why the best guess was so, unless it was the one played.
    pub best: Option<String>,
    /// What came of it.
    pub outcome: String,
}

pub fn story(review: &Review, index: usize, rules: Rules) -> Story {
    let row = &review.rows()[index];
    let earlier: Vec<Row> = review.rows()[..index].iter().map(|row| row.row).collect();
    let ruled_out = row.row.guess().ruled_out_by(&earlier);
    let is_last = index + 1 == rules.guesses();

    let mut choice = vec![codes_before(row), comparison(row)];
    choice.extend(ruled_out.map(|by| {
        let remark = match row.grade {
            _ if row.played.codes_left == row.before as f64 => {
                ", and it could tell you nothing new"
            }
            Grade::Best | Grade::Good => ", but it was a useful test",
            _ => "",
        };
        format!("Your guess could not be the secret (row {} ruled it out){remark}.", by + 1)
    }));
    if is_last && row.before > 1 {
        choice.push("On the last guess, any code that fitted had the same chance to win.".into());
    }
    let best = (row.best.guess != row.played.guess).then(|| {
        let kind = match (row.best.guess.ruled_out_by(&earlier), row.before) {
            (Some(_), _) => "It cannot be the secret, but it tells more.",
            (None, 1) => return "It was the secret.".into(),
            (None, _) => "It could have been the secret.",
        };
        // The plainest reason, where it is the true one. An estimate has given it already.
        let (ours, theirs) = (row.played.codes_left, row.best.codes_left);
        if row.cost().is_some() && ours - theirs >= 0.1 {
            format!("{kind} On average it leaves {theirs:.1} codes, and yours {ours:.1}.")
        } else {
            kind.into()
        }
    });
    let one_left = (row.after == 1 && row.before > 1 && !row.row.is_win())
        .then(|| "After this row only one code was left.".into());
    let outcome: Vec<_> = [fortune(row), one_left].into_iter().flatten().collect();
    Story { choice: choice.join(" "), best, outcome: outcome.join(" ") }
}

fn codes_before(row: &RowReview) -> String {
    let codes: Vec<_> = row.few_codes.iter().map(ToString::to_string).collect();
    match codes.len() {
        0 => format!("{} codes fitted.", row.before),
        1 => format!("Only {} fitted.", codes[0]),
        few => format!("{few} codes fitted: {}.", codes.join(" ")),
    }
}

fn comparison(row: &RowReview) -> String {
    let (played, best) = (row.played, row.best);
    match (played.expected.zip(best.expected), played.guess == best.guess) {
        _ if row.grade == Grade::Forced => "You found it.".into(),
        (Some((ours, _)), true) => format!(
            "No guess was better. Played out perfectly, it takes {ours:.2} guesses on average."
        ),
        (Some((ours, theirs)), false) => format!(
            "Played out perfectly, your guess takes {ours:.2} guesses on average and the best \
             {theirs:.2}: it cost about {}.",
            guesses(ours - theirs)
        ),
        (None, true) => format!(
            "An estimate: your guess leaves {:.1} on average, and no better split was found.",
            played.codes_left
        ),
        (None, false) => format!(
            "An estimate: your guess leaves {:.1} on average, and the best split found {:.1}.",
            played.codes_left, best.codes_left
        ),
    }
}

fn fortune(row: &RowReview) -> Option<String> {
    let luck = row.luck.filter(|&luck| luck != 0.0)?;
    let amount = guesses(luck.abs());
    Some(match luck > 0.0 {
        true if row.row.is_win() => {
            format!("Lucky: you hit a 1 in {} chance, saving {amount}.", row.before)
        }
        true => format!("Lucky: the feedback told you more than usual, saving {amount}."),
        false => format!("Unlucky: the feedback told you less than usual, adding {amount}."),
    })
}

/// The game in one line: for a proven win, the sum that gives its length.
pub fn summary(review: &Review) -> String {
    let rows = review.rows();
    let Some(((par, cost), luck)) = review.par().zip(review.cost()).zip(review.luck()) else {
        let estimates = rows.iter().filter(|row| row.cost().is_none()).count();
        return format!(
            "No par: {estimates} of {} had too many codes to prove.",
            count(rows.len(), "row")
        );
    };
    if !rows.last().is_some_and(|row| row.row.is_win()) {
        return format!("Par {par:.2}, your choices cost {cost:.2}, luck {luck:+.2}");
    }
    // In hundredths, with luck taking up the rounding, so that the sum is right as printed.
    let [par, cost] = [par, cost].map(|figure| (figure * 100.0).round());
    let luck = par + cost - 100.0 * rows.len() as f64;
    let name = if luck < 0.0 { "+ bad luck" } else { "- luck" };
    let [par, cost, luck] = [par, cost, luck.abs()].map(|figure| figure / 100.0);
    format!(
        "Par {par:.2} + your choices {cost:.2} {name} {luck:.2} = {}",
        count(rows.len(), "guess")
    )
}

pub const PAR: &str = "Par is how many guesses perfect play takes on average.";
