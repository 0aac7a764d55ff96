//! The result card appears beside the board of a finished game, with a banner and one thing to
//! learn.

use mastermind::{Code, Outcome, Terms};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{
    Panel, Picture, Side, Stack, Surroundings, Table, key_line, paragraph, styled_paragraph,
    tiles_or_letters,
};
use crate::play::{Match, Named, Session, Task};
use crate::store::Stats;
use crate::teach::Analysis;
use crate::text::review::name_of_best_play;
use crate::text::{capitalized, count, lesson, result};
use crate::tui::keymap as key;
use crate::tui::theme::Theme;

/// The names beside the two guesses take this many columns.
const NAME_WIDTH: u16 = 8;
const PLAYED_BEFORE: &str = "Not counted: played before";

/// A card shows the result of one game. Its analysis and statistics are `None` until they are
/// ready.
pub struct Card<'a> {
    pub session: &'a Session,
    pub analysis: Option<&'a Analysis>,
    pub stats: Option<&'a Stats>,
    pub can_retry: bool,
}

impl Card<'_> {
    /// Draws the game's headline on a colored band, with `margin` empty lines above and below it.
    fn banner(&self, margin: u16, width: u16, theme: Theme) -> Picture {
        let words = Picture::line(result::headline(self.session)).centered(width);
        let banner =
            Picture::column([Picture::blank(0, margin), words, Picture::blank(0, margin)], 0);
        banner.on_ground(theme.banner(self.session.outcome() == Outcome::Won))
    }

    /// Draws what else this game has settled: a secret that was not found, a match, or a new rank.
    fn news(&self, width: u16, theme: Theme) -> Vec<Picture> {
        let mut news = Vec::new();
        let sentences = [result::secret_shown(self.session), result::match_score(self.session)];
        for sentence in sentences.into_iter().flatten() {
            news.push(paragraph(&sentence, width, Style::new().bold()));
        }
        if let Some(rank) = self.stats.and_then(|stats| stats.rank_reached_by(self.session)) {
            let sentence = format!("Your rank is now {}.", capitalized(rank.name()));
            news.push(paragraph(&sentence, width, theme.good()));
        }
        news.extend(Match::of(self.session).map(|contest| rounds(&contest, width)));
        news
    }

    /// Draws the line that says how many guesses the best play averages, if that is known.
    fn perfect_play(&self, theme: Theme) -> Option<Picture> {
        let review = &self.analysis?.review;
        let play = name_of_best_play(review.par().is_some());
        let sentence = format!("{play} averages {:.1}.", review.estimated_par()?);
        Some(Picture::line(Span::styled(sentence, theme.faint())))
    }

    /// Draws the lesson in a panel. `gap` is the number of empty lines around the lesson and
    /// between its two guesses.
    fn lesson(&self, analysis: &Analysis, gap: u16, width: u16, theme: Theme) -> Picture {
        let (rules, inner) = (self.session.rules(), width - Panel::SIDES);
        let (title, praise) = lesson::of_game(analysis, !self.session.was_given_up());
        let is_tip =
            analysis.row_to_learn_from().is_some_and(|row| !analysis.lessons[row].is_fault);
        let title = if is_tip { format!("{title}, and a tip") } else { title.into() };
        let mut panel = Panel::new(title, theme);
        if self.can_retry {
            panel = panel.keys(key_line(&[key::RETRY], rules, theme));
        }
        let parts = match analysis.row_to_learn_from() {
            Some(row) => {
                vec![words(analysis, row, inner), guesses(analysis, row, gap, inner, theme)]
            }
            None => vec![paragraph(&praise, inner, Style::new())],
        };
        let margin = Picture::blank(0, gap);
        panel.around(Picture::column([margin.clone(), Picture::column(parts, 1), margin], 0), width)
    }

    /// Returns a phrase about the player's streak, or about why this game does not count toward it.
    /// Returns `None` if there is nothing to say.
    fn streak(&self) -> Option<String> {
        let session = self.session;
        if let Some(caveat) = result::caveat(session) {
            let is_game = session.task() == Task::Break;
            return Some(if is_game {
                format!("Not counted: {caveat}")
            } else {
                capitalized(caveat)
            });
        }
        let stats = self.stats?;
        if session.task() == Task::Solve {
            let is_replay = session.outcome() == Outcome::Won
                && session.saved.is_some()
                && !stats.counts(session);
            return is_replay.then(|| PLAYED_BEFORE.into());
        }
        if session.day().is_some() && stats.daily_streak > 0 {
            Some(format!("{} running", count(stats.daily_streak, "day")))
        } else if stats.counts(session) && stats.streak > 1 {
            Some(format!("{} wins in a row", stats.streak))
        } else if session.can_count() && session.saved.is_some() && !stats.counts(session) {
            Some(PLAYED_BEFORE.into())
        } else {
            None
        }
    }

    /// Draws the card's last line, which holds the streak and the name of the game.
    fn last_line(&self, width: u16, theme: Theme) -> Picture {
        let mut name = self.session.label().name;
        name.extend(self.session.level().map(|level| format!(", {}", level.name())));
        let faint = |text: String| Picture::line(Span::styled(text, theme.faint()));
        match self.streak() {
            Some(streak) => Picture::spread(faint(streak), faint(name), width),
            None => faint(name),
        }
    }
}

/// Draws the headline and the reason of the lesson about `row`, as one paragraph.
fn words(analysis: &Analysis, row: usize, width: u16) -> Picture {
    let terms = Terms::of(analysis.lessons[row].comparison.rules);
    let (headline, reason) = lesson::in_brief(analysis, row, terms);
    styled_paragraph([headline.unwrap_or_default().bold(), reason.into()], width)
}

/// Draws the guess that the player made in `row`, above the better guess.
fn guesses(analysis: &Analysis, row: usize, gap: u16, width: u16, theme: Theme) -> Picture {
    let comparison = &analysis.lessons[row].comparison;
    let tiles_fit = NAME_WIDTH + 4 * comparison.rules.pegs() as u16 <= width + 1;
    let line = |name: &'static str, style: Style, guess: Code| {
        let name = Picture::line(Span::styled(name, style)).at_least(NAME_WIDTH, 0);
        Picture::row([name, Picture::line(tiles_or_letters(guess, tiles_fit, theme))], 0)
    };
    let yours = line("Yours", theme.warning(), comparison.worse().guess);
    Picture::column([yours, line("Better", theme.good(), comparison.better().guess)], gap)
}

/// Draws the guesses that each of two players has used, round by round.
fn rounds(contest: &Match, width: u16) -> Picture {
    let mut table = Table::default();
    for (scores, player) in contest.rounds().iter().zip(1..) {
        let (name, total) = (format!("Player {player}"), scores.iter().sum::<usize>());
        let each = Vec::from_iter(scores.iter().map(usize::to_string)).join(" + ");
        let sum = format!("{each} = {total}");
        let figures = match scores.len() {
            0 => "yet to play".into(),
            2.. if name.len() + 2 + sum.len() <= width.into() => sum,
            _ => count(total, "guess"),
        };
        table.push([Line::from(name), figures.bold().into()]);
    }
    table.picture(2)
}

impl Side for Card<'_> {
    fn beside(&self, around: &Surroundings) -> Picture {
        let Surroundings { room, theme, .. } = *around;
        let mut stack = Stack::default();
        let banner = |margin| self.banner(margin, room.width, theme);
        stack.add([(0, banner(0)), (5, banner(1))]);
        stack.gap(4);
        stack.add([(0, Picture::column(self.news(room.width - 2, theme), 0).indented(1))]);
        stack.add(self.perfect_play(theme).map(|line| (2, line.indented(1))));
        if let Some(analysis) = self.analysis {
            let lesson = |gap| self.lesson(analysis, gap, room.width, theme);
            stack.gap(6);
            // A window as low as an editor's panel has room only for the words.
            let bare = analysis.row_to_learn_from().map(|row| words(analysis, row, room.width - 2));
            stack.add(
                bare.map(|bare| (1, bare.indented(1)))
                    .into_iter()
                    .chain([(1, lesson(0)), (8, lesson(1))]),
            );
        }
        stack.gap(7);
        stack.add([(3, self.last_line(room.width - 2, theme).indented(1))]);
        stack.fit(room.height)
    }

    fn above(&self, around: &Surroundings) -> Picture {
        self.banner(0, around.room.width, around.theme)
    }

    fn below(&self, around: &Surroundings, spare: u16) -> Picture {
        let Surroundings { room, theme, .. } = *around;
        let mut stack = Stack::default();
        stack.gap(6);
        for news in self.news(room.width, theme) {
            stack.add([(0, news)]);
        }
        stack.add(self.perfect_play(theme).map(|line| (4, line)));
        if let Some(analysis) = self.analysis {
            stack.gap(7);
            if let Some(row) = analysis.row_to_learn_from() {
                let (headline, _) = lesson::in_brief(analysis, row, Terms::Signs);
                let headline = headline.map(|headline| (1, Picture::line(headline.bold())));
                stack.add(headline.into_iter().chain([(3, words(analysis, row, room.width))]));
                stack.gap(7);
                let guesses = |gap| guesses(analysis, row, gap, room.width, theme);
                stack.add([(2, guesses(0)), (8, guesses(1))]);
            } else {
                let (title, praise) = lesson::of_game(analysis, !self.session.was_given_up());
                stack
                    .add([(1, paragraph(&format!("{title}. {praise}"), room.width, Style::new()))]);
            }
        }
        stack.gap(7);
        stack.add([(5, self.last_line(room.width, theme))]);
        stack.fit(spare.min(room.height)).at_least(room.width, 0)
    }
}
