//! This module puts the course into words: what is being taught, what a round has gained, and what
//! comes next.

use jiff::civil::Date;
use mastermind::{Rules, Technique, Terms};

use super::{capitalized, count_in_words, habit, number, uncapitalized};
use crate::teach::training::{Course, Round, Topic, Verdict};

/// Returns the topic as a heading.
pub fn topic(topic: &Topic) -> String {
    match topic {
        Topic::Scoring => "Scoring a guess".into(),
        Topic::Listing => "List the codes that are left".into(),
        Topic::Technique(technique) => format!("Technique: {}", technique.name()),
        Topic::Habit(habit) => habit::title(*habit, Rules::CLASSIC),
        Topic::Mistake(_) => "A position of yours".into(),
    }
}

/// States the whole technique as an instruction to the player.
pub fn technique(technique: Technique, terms: Terms) -> String {
    let [exact, misplaced] = terms.marks();
    match technique {
        Technique::Places => {
            format!("Look at each row's {exact}, and ask which pegs can still earn them.")
        }
        Technique::Counting => {
            "Add up a row's marks of both kinds, and ask which colors earn them.".into()
        }
        Technique::Leftover => "Rule out what you can, and see what is left.".into(),
        Technique::Both => format!(
            "Weigh a row's {exact} and its {misplaced} together: a color that is in the secret earns one or the other."
        ),
        Technique::Compare => {
            "Set two rows side by side: see what changed, and what the marks did.".into()
        }
        _ => "Suppose one thing, and follow it until a row breaks.".into(),
    }
}

/// Names a topic in the middle of a sentence.
fn in_a_sentence(named: &Topic) -> String {
    match named {
        Topic::Technique(technique) => format!("the technique \"{}\"", technique.name()),
        Topic::Habit(_) => format!("the habit \"{}\"", uncapitalized(&topic(named))),
        Topic::Listing => "listing the codes that are left".into(),
        Topic::Scoring | Topic::Mistake(_) => uncapitalized(&topic(named)),
    }
}

/// Returns the round's score, such as `4 of 5 right`. An answer that had help counts as right.
pub fn score(round: &Round) -> String {
    let is_right = |verdict| matches!(verdict, Some(Verdict::Right | Verdict::Helped));
    let right = round.results().iter().filter(|result| is_right(result.verdict)).count();
    format!("{right} of {} right", round.results().len())
}

/// Says what the round has gained, in a sentence for each thing.
pub fn gains(round: &Round) -> Vec<String> {
    let (before, now) = (&round.before, &round.course.progress);
    let (mut gains, mut positions) = (Vec::new(), 0);
    for result in round.results() {
        let (topic, name) = (&result.topic, in_a_sentence(&result.topic));
        let gain = match topic {
            Topic::Mistake(_) => {
                positions += usize::from(result.verdict == Some(Verdict::Right));
                continue;
            }
            _ if before.is_practiced(topic) => continue,
            Topic::Habit(_) if now.is_practiced(topic) => {
                format!("You have practiced {name}. Now go and use it in a game.")
            }
            _ if now.is_practiced(topic) => format!("You have practiced {name}."),
            _ if now.score(topic) > before.score(topic) => {
                let more = topic.answers_to_practice() - now.score(topic);
                let more = capitalized(&count_in_words(more, "more right answer"));
                format!("{more}, and you have practiced {name}.")
            }
            _ => continue,
        };
        if !gains.contains(&gain) {
            gains.push(gain);
        }
    }
    if positions > 0 {
        let positions = number(positions);
        gains.push(format!("You found a sound guess in {positions} of your own positions."));
    }
    gains
}

/// Says that an answer with help gained nothing, if the round had one, and what the next round
/// begins with.
pub fn outlook(round: &Round, today: Date) -> String {
    let (course, plan) = (&round.course, round.course.plan());
    let first = if course.needs_scoring() {
        in_a_sentence(&Topic::Scoring)
    } else if plan.positions_first && course.waiting(today, |_| true).next().is_some() {
        "positions from your own games".into()
    } else if let Some(habit) = plan.habit_to_drill {
        in_a_sentence(&Topic::Habit(habit))
    } else {
        in_a_sentence(&Topic::Technique(course.progress.technique()))
    };
    let had_help = round.results().iter().any(|result| result.verdict == Some(Verdict::Helped));
    let help =
        if had_help { "An answer with help does not count toward \"practiced\".\n" } else { "" };
    format!("{help}The next round works on {first}.")
}

/// Says in a few words what training has waiting today, for the opening screen.
pub fn waiting(course: &Course, today: Date) -> String {
    match course.due(today) {
        0 if course.progress.last_day() == Some(today) => "done for today".into(),
        0 => format!("{} short exercises", Round::LENGTH),
        1 => "1 position is due".into(),
        due => format!("{due} positions are due"),
    }
}
