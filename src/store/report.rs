//! Stored games in words, for the screens and for the commands alike.

use jiff::tz::TimeZone;
use mastermind::Rules;

use super::{Entry, Stats};
use crate::text::{board, chart, count, result};

const PLOT_HEIGHT: usize = 4;

impl Entry {
    /// One line of the history. `brief` leaves out the time and the padding.
    pub fn summary(&self, zone: &TimeZone, brief: bool) -> String {
        let (session, started) = (&self.session, zone.to_datetime(self.filing.started));
        let (name, score) = (result::name(session), result::score(session));
        let uncounted = session.is_over() && !self.counted && !session.is_puzzle();
        let standing = result::standing(session).or(uncounted.then_some("not counted"));
        let board = (session.rules() != Rules::CLASSIC).then(|| board::tag(session.rules()));
        let remarks: Vec<_> = standing.map(String::from).into_iter().chain(board).collect();
        let line = match (brief, remarks.join("; ")) {
            (true, remarks) => format!("{} {score}, {name} {remarks}", started.strftime("%m-%d")),
            (false, remarks) => format!(
                "{}  {score:<10}  {name:<16}  {remarks}",
                started.strftime("%Y-%m-%d %H:%M")
            ),
        };
        line.trim_end().into()
    }
}

impl Stats {
    pub fn figures(&self) -> Vec<String> {
        let mut lines = vec![format!("Played   {}", self.played)];
        if let Some(share) = (100 * self.won()).checked_div(self.played) {
            lines.push(format!("Won      {} ({share}%)", self.won()));
        }
        let par = self.par.map(|par| format!(", par {par:.2}")).unwrap_or_default();
        lines.extend(self.average().map(|average| format!("Average  {average:.2} guesses{par}")));
        lines.push(format!("Streak   {}, best {}", self.streak, self.best_streak));
        if self.rules == Rules::CLASSIC {
            lines.push(format!("Daily    {} in a row", count(self.daily_streak, "day")));
        }
        if self.unfinished + self.uncounted > 0 {
            lines.push(format!("Also     {} unfinished", self.unfinished));
            lines.push(format!("         {} not counted", self.uncounted));
        }
        lines
    }

    /// A heading and a chart. Empty before the first win.
    pub fn lengths(&self, width: usize, ascii: bool) -> Vec<String> {
        let Some(longest) = self.histogram.iter().rposition(|&games| games > 0) else {
            return Vec::new();
        };
        let bars = chart::bars(&self.histogram[..=longest], width, if ascii { '#' } else { '■' });
        [vec!["Wins by guesses".into()], bars].concat()
    }

    /// A heading and a chart. Empty before the first proven review.
    pub fn skill(&self, width: usize, ascii: bool) -> Vec<String> {
        if self.costs.is_empty() {
            return Vec::new();
        }
        let mean = self.costs.iter().sum::<f64>() / self.costs.len() as f64;
        let notes = [
            "Skill without luck: lower is better.".into(),
            format!("Average {mean:.2}, oldest game first."),
        ];
        [
            &["Cost of your choices, per game".into()][..],
            &chart::columns(&self.costs, width, PLOT_HEIGHT, ascii),
            &notes,
        ]
        .concat()
    }
}
