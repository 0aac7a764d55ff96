//! The result card appears beside the board of a finished game. Under its banner it rewards the
//! game, and then shows the player's wins and the lesson of a real mistake, as far as they fit.

mod mistake;

use mastermind::Outcome;
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::bars::{Wins, wins_chart};
use super::figures::card_figures;
use super::{Panel, Picture, Side, Stack, Surroundings, Table, paragraph};
use crate::play::{Match, Named, Session, Task};
use crate::store::{Standing, Stats};
use crate::teach::Analysis;
use crate::text::{capitalized, count_in_figures, result, reward};
use crate::tui::keymap::Action;
use crate::tui::theme::Theme;
use mistake::Mistake;

/// The banner is three lines high in a card of at least this many lines.
const ROOM_FOR_BANNER: u16 = 18;
/// Under a board, the card takes at most this many lines.
const TALLEST_BELOW: u16 = 16;
/// The card of a daily game always has this many lines for its streak and the next game, even if
/// the board above it then has to scroll.
const DAILY_LINES: u16 = 4;

/// The pieces get their room in this order.
mod rank {
    pub const REWARD: u8 = 0;
    pub const HEADLINE: u8 = 1;
    pub const STREAK: u8 = 2;
    pub const LESSON: u8 = 3;
    pub const CAVEAT: u8 = 4;
    pub const SMALL_PANEL: u8 = 5;
    pub const FIGURES: u8 = 6;
    pub const PAR: u8 = 7;
    pub const PANEL: u8 = 8;
    pub const GAP: u8 = 9;
    pub const WINS_OVER_LESSON: u8 = 10;
    pub const AIRY_PANEL: u8 = 11;
}

/// Each form of the chart of wins has a rank, the most bars that it shows, and a margin.
const CHARTS: [(u8, usize, u16); 4] = [
    (rank::SMALL_PANEL, 2, 0),
    (rank::SMALL_PANEL, 3, 0),
    (rank::PANEL, usize::MAX, 0),
    (rank::AIRY_PANEL, usize::MAX, 1),
];

/// A card shows the result of one game.
pub struct Card<'a> {
    pub session: &'a Session,
    /// The analysis is `None` for a game that cannot be reviewed.
    pub analysis: Option<&'a Analysis>,
    pub standing: Option<&'a Standing>,
    /// The analysis or the standing is still to come. Whatever depends on them is drawn only when
    /// both are there, so that nothing on the card moves.
    pub is_waiting: bool,
    pub can_retry: bool,
}

impl Card<'_> {
    /// Draws `words` on a colored band, with `margin` empty lines above and below them.
    fn banner(&self, words: String, margin: u16, width: u16, theme: Theme) -> Picture {
        let banner = Picture::line(words).centered(width).with_margins(margin);
        banner.on_ground(theme.banner(self.session.outcome() == Outcome::Won))
    }

    fn name(&self) -> String {
        let mut name = self.session.label().name;
        name.extend(self.session.level().map(|level| format!(", {}", level.name())));
        name
    }

    /// Returns the headline with the game's name, or `None` if they do not fit on one line.
    fn headline_with_name(&self, width: u16) -> Option<String> {
        let both = format!("{} · {}", result::headline(self.session), self.name());
        (both.chars().count() <= width.into()).then_some(both)
    }

    /// Draws what is known as soon as the game ends: a secret that was not found, or a match.
    fn outcome(&self, width: u16) -> Picture {
        let sentences = [result::secret_shown(self.session), result::match_score(self.session)];
        let bold = |sentence: String| paragraph(&sentence, width, Style::new().bold());
        let rounds = Match::of(self.session).map(|contest| rounds(&contest, width));
        Picture::column(sentences.into_iter().flatten().map(bold).chain(rounds), 0)
    }

    /// Returns the statistics that this game is part of, or `None` if it does not count.
    fn stats(&self) -> Option<&Stats> {
        self.standing.filter(|standing| standing.is_counted).map(|standing| &standing.stats)
    }

    fn mistake(&self) -> Option<Mistake<'_>> {
        let analysis = self.analysis?;
        Some(Mistake { analysis, row: analysis.row_to_correct()?, can_retry: self.can_retry })
    }

    /// Adds the sentences that come first: the praise, par, a new rank and the next daily game.
    fn add_rewards(&self, stack: &mut Stack, indent: u16, width: u16, theme: Theme) {
        let mut add = |rank, text: &str, style| {
            stack.add([(rank, paragraph(text, width - 2 * indent, style).indented(indent))]);
        };
        if let Some(cheer) = reward::cheer(self.session, self.analysis) {
            add(rank::REWARD, cheer, theme.good());
        }
        if let Some(sentence) = self.analysis.and_then(reward::par) {
            add(rank::PAR, &sentence, theme.faint());
        }
        let Some(standing) = self.standing else { return };
        if let Some(sentence) = reward::new_rank(self.session, &standing.stats) {
            add(rank::REWARD, &sentence, theme.good());
        }
        for sentence in reward::after_daily(self.session, standing) {
            add(rank::REWARD, &sentence, Style::new());
        }
    }

    /// Draws the pointer to the review, if that has a lesson which the card leaves out.
    fn pointer(&self, theme: Theme) -> Option<Picture> {
        let row = self.analysis?.row_to_learn_from().filter(|_| self.mistake().is_none())?;
        let words = Span::styled(format!(" a tip on row {}", row + 1), theme.faint());
        Some(Picture::line(vec!["v".bold(), words]).clickable(vec![Action::Review]))
    }

    /// Draws the player's wins in a panel, with this game's bar lit. `margin` is the number of
    /// empty lines above and below the chart.
    fn wins(&self, stats: &Stats, bars: usize, margin: u16, width: u16, theme: Theme) -> Picture {
        let mut panel = Panel::new("Your wins", theme);
        if let Some(pointer) = self.pointer(theme) {
            panel = panel.keys(pointer);
        }
        let is_won = self.session.outcome() == Outcome::Won;
        let wins = Wins::Around { won_in: is_won.then(|| self.session.rows().len()), bars };
        let chart = wins_chart(stats, wins, width - Panel::SIDES, theme);
        panel.around(chart.with_margins(margin), width)
    }

    /// Adds the chart of the player's wins to the card, in several sizes from which the stack
    /// chooses. If the card also has a lesson, that gets its room first. Where no chart is drawn,
    /// the line "v a tip on row 2" stands in its place, if the review has a tip.
    fn add_wins(&self, stack: &mut Stack, indent: u16, width: u16, theme: Theme) {
        let pointer = self.pointer(theme).map(|line| (rank::HEADLINE, line.indented(indent)));
        let (mut forms, has_lesson) = (Vec::from_iter(pointer), self.mistake().is_some());
        if let Some(stats) = self.stats() {
            for (rank, bars, margin) in CHARTS {
                let chart = self.wins(stats, bars, margin, width, theme);
                if has_lesson {
                    let chart = Picture::column([Picture::blank(0, 1), chart], 0);
                    forms.push((rank.max(rank::WINS_OVER_LESSON), chart));
                } else {
                    forms.push((rank, chart));
                }
            }
        }
        if !has_lesson && !forms.is_empty() {
            stack.gap(rank::GAP);
        }
        stack.add(forms);
    }

    /// Draws the card's last line, which says why the game does not count, and gives `name`.
    fn last_line(&self, name: Option<String>, width: u16, theme: Theme) -> Picture {
        let caveat = result::caveat(self.session).map(|caveat| {
            if self.session.task() == Task::Break || !self.session.is_assisted() {
                format!("Not counted: {caveat}")
            } else {
                capitalized(caveat)
            }
        });
        let faint = |text: String| Picture::line(Span::styled(text, theme.faint()));
        match (caveat, name) {
            (Some(caveat), Some(name)) => Picture::spread(faint(caveat), faint(name), width),
            (caveat, name) => caveat.or(name).map(faint).unwrap_or_default(),
        }
    }

    /// Draws everything that depends on the analysis and the standing. Words outside a panel stand
    /// `indent` columns in from each edge.
    fn body(&self, name: Option<String>, indent: u16, room: Size, theme: Theme) -> Picture {
        if self.is_waiting {
            return Picture::default();
        }
        let (mut stack, width, inner) = (Stack::default(), room.width, room.width - 2 * indent);
        self.add_rewards(&mut stack, indent, width, theme);
        if let Some(stats) = self.stats() {
            let streak = Picture::line(reward::streak(stats)).indented(indent);
            let rank = if self.mistake().is_some() { rank::PANEL } else { rank::FIGURES };
            stack.gap(rank::GAP);
            stack.add([(rank::STREAK, streak), (rank, card_figures(stats, width, theme))]);
        }
        self.add_wins(&mut stack, indent, width, theme);
        if let Some(mistake) = self.mistake() {
            let with_guesses = |words| {
                Picture::column([words, mistake.guesses(0, inner, theme)], 0).indented(indent)
            };
            stack.gap(rank::GAP);
            stack.add([
                (rank::HEADLINE, mistake.headline(width - indent).indented(indent)),
                (rank::LESSON, with_guesses(mistake.headline(width - indent))),
                (rank::LESSON, with_guesses(mistake.words(inner))),
                (rank::SMALL_PANEL, mistake.panel(0, 0, width, theme)),
                (rank::PANEL, mistake.panel(1, 0, width, theme)),
                (rank::AIRY_PANEL, mistake.panel(1, 1, width, theme)),
            ]);
        }
        stack.gap(rank::GAP);
        stack.add([(rank::CAVEAT, self.last_line(name, inner, theme).indented(indent))]);
        stack.fit(room.height)
    }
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
            _ => count_in_figures(total, "guess"),
        };
        table.push([Line::from(name), figures.bold().into()]);
    }
    table.picture(2)
}

impl Side for Card<'_> {
    fn beside(&self, around: &Surroundings) -> Picture {
        let Surroundings { room, theme, .. } = *around;
        let margin = u16::from(room.height >= ROOM_FOR_BANNER);
        let banner = self.banner(result::headline(self.session), margin, room.width, theme);
        let mut card = Picture::column([banner, self.outcome(room.width - 2).indented(1)], margin);
        card.append(self.body(Some(self.name()), 1, card.room_below(room), theme));
        card.cropped(room.width, 0..room.height)
    }

    fn above(&self, around: &Surroundings) -> Picture {
        let words = self.headline_with_name(around.room.width);
        let words = words.unwrap_or_else(|| result::headline(self.session));
        self.banner(words, 0, around.room.width, around.theme)
    }

    fn below(&self, around: &Surroundings, spare: u16) -> Picture {
        let Surroundings { room, theme, .. } = *around;
        let is_daily = self.session.day().is_some() && self.session.is_over();
        let lines = if is_daily { spare.max(DAILY_LINES) } else { spare };
        let room = Size::new(room.width, lines.min(room.height).min(TALLEST_BELOW));
        let name = self.headline_with_name(room.width).is_none().then(|| self.name());
        let mut card = self.outcome(room.width);
        card.append(self.body(name, 0, card.room_below(room), theme));
        card.cropped(room.width, 0..room.height).at_least(room.width, room.height)
    }
}
