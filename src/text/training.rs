//! The course in words: what is being taught, how near it is to being learned, and what comes next.

use jiff::civil::Date;
use mastermind::{Rules, Technique, Terms};

use super::{capitalized, counted, habit, list, number, uncapitalized};
use crate::teach::training::{Course, Progress, Round, TO_LEARN, Topic, Verdict};

pub fn topic(topic: &Topic) -> String {
    match topic {
        Topic::Scoring => "Scoring a guess".into(),
        Topic::Technique(technique) => format!("Technique: {}", technique.name()),
        Topic::Habit(habit) => habit::title(*habit, Rules::CLASSIC),
        Topic::Mistake(_) => "A position of yours".into(),
    }
}

/// All of a technique, as something to do.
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
        Technique::Both => format!("Weigh a row's {exact} and its {misplaced} together."),
        Technique::Compare => {
            "Set two rows side by side: see what changed, and what the marks did.".into()
        }
        _ => "Suppose one thing, and follow it until a row breaks.".into(),
    }
}

/// How near it is to being learned. A position has no such thing.
pub fn nearness(topic: &Topic, progress: &Progress) -> Option<String> {
    let it = match topic {
        Topic::Scoring => "scoring",
        Topic::Technique(_) => "this technique",
        Topic::Habit(_) => "this habit",
        Topic::Mistake(_) => return None,
    };
    Some(capitalized(&match TO_LEARN.saturating_sub(progress.score(topic)) {
        0 => format!("{it} is learned."),
        1 => format!("one more right answer and {it} is learned."),
        more => format!("{} right answers and {it} is learned.", number(more)),
    }))
}

pub fn score(round: &Round) -> String {
    let is_right = |verdict| matches!(verdict, Some(Verdict::Right | Verdict::Helped));
    let right = round.marks().iter().filter(|mark| is_right(mark.verdict)).count();
    format!("{right} of {} right", round.marks().len())
}

/// What the round has gained, a sentence for each thing.
pub fn gains(round: &Round) -> Vec<String> {
    let (mut gains, mut mended) = (Vec::new(), 0);
    for mark in round.marks() {
        let (before, now) =
            (round.before.score(&mark.topic), round.course.progress.score(&mark.topic));
        let was_relearned = matches!(mark.topic, Topic::Habit(habit) if round.before.learned(habit) != round.course.progress.learned(habit));
        let name = uncapitalized(&topic(&mark.topic));
        let name = if let Topic::Technique(technique) = mark.topic {
            format!("the technique \"{}\"", technique.name())
        } else {
            name
        };
        let gain = match mark.topic {
            Topic::Mistake(_) => {
                mended += usize::from(mark.verdict == Some(Verdict::Right));
                continue;
            }
            _ if now >= TO_LEARN && (before < TO_LEARN || was_relearned) => {
                format!("Learned: {name}.")
            }
            _ if now < TO_LEARN && now > before => {
                format!("Nearer, at {now} of {TO_LEARN}: {name}.")
            }
            _ => continue,
        };
        if !gains.contains(&gain) {
            gains.push(gain);
        }
    }
    gains.extend(
        (mended > 0).then(|| format!("Mended: {} of your own.", counted(mended, "position"))),
    );
    gains
}

/// What the next round holds.
pub fn outlook(course: &Course, today: Date) -> String {
    let mut things = Vec::from_iter(
        course.next_topic().map(|next| format!("\"{}\"", uncapitalized(&topic(&next)))),
    );
    things.push(format!("the technique \"{}\"", course.progress.technique().name()));
    if course.due(today) > 0 {
        things.push("a position that has come back".into());
    }
    format!("Next round has {}.", list(things, "and"))
}

/// For the opening screen.
pub fn waiting(course: &Course, today: Date) -> String {
    match course.due(today) {
        0 if course.progress.last_day() == Some(today) => "done for today".into(),
        0 => format!("{} short exercises", Round::LENGTH),
        1 => "1 position is due".into(),
        due => format!("{due} positions are due"),
    }
}
