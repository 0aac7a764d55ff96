//! The result of a game, beside its board.

use mastermind::{Outcome, SolverError};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Panel, Picture, Side, Stack, Surroundings, paragraph, wins_chart};
use crate::play::{Match, Named, Session, Task};
use crate::store::Stats;
use crate::teach::Analysis;
use crate::text::tally::Tally;
use crate::text::{board_name, capitalized, count, lesson, result, review};
use crate::tui::theme::Theme;

/// In the usual terminal, the card is as tall as the board.
const SHORTEST: u16 = 22;

/// The review and the statistics are `None` until they are ready.
pub struct Card<'a> {
    pub session: &'a Session,
    pub review: Option<&'a Result<Analysis, SolverError>>,
    pub stats: Option<&'a Stats>,
}

impl Card<'_> {
    fn tone(&self, theme: Theme) -> Style {
        if self.session.outcome() == Outcome::Won { theme.good() } else { theme.warning() }
    }

    /// What the title leaves to be said of how it ended.
    fn ending(&self, width: u16) -> Picture {
        let sentences = [result::secret_shown(self.session), result::match_score(self.session)];
        let text = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
        if text.is_empty() {
            Picture::default()
        } else {
            paragraph(&text, width, Style::new().bold())
        }
    }

    fn promotion(&self, width: u16, theme: Theme) -> Picture {
        let Some(rank) = self.stats.and_then(|stats| stats.rank_reached_by(self.session)) else {
            return Picture::default();
        };
        paragraph(&format!("Your rank is now {}.", capitalized(rank.name())), width, theme.good())
    }

    fn figures(&self, width: u16, theme: Theme) -> Picture {
        let mut picture = Picture::blank(0, 3);
        let remark = match self.review {
            None => "Working out perfect play...".into(),
            Some(Err(error)) => error.to_string(),
            Some(Ok(found)) => match Tally::of(&found.review) {
                None => review::summary(&found.review),
                Some(tally) => {
                    let cost = if tally.cost_is_small() { theme.good() } else { theme.warning() };
                    let luck = if tally.was_lucky() { theme.good() } else { theme.warning() };
                    let styles = [Style::new().bold(), cost, luck];
                    for (((name, figure), style), y) in
                        tally.lines().into_iter().zip(styles).zip(0..)
                    {
                        picture.put(0, y, name);
                        picture.put(
                            width.min(30) - figure.chars().count() as u16,
                            y,
                            Span::styled(figure, style),
                        );
                    }
                    if let Some(estimates) = review::estimates(&found.review) {
                        picture.append(paragraph(&estimates, width, theme.faint()));
                    }
                    return picture;
                }
            },
        };
        picture.place(0, 0, paragraph(&remark, width, theme.faint()));
        picture
    }

    fn lesson(&self, width: u16, theme: Theme) -> Picture {
        let Some(Ok(analysis)) = self.review else { return Picture::default() };
        let (heading, text) = lesson::of_game(analysis, !self.session.was_given_up());
        let mut picture = Picture::from_iter([Span::styled(heading, theme.accent())]);
        picture.append(paragraph(&text, width, Style::new()));
        picture
    }

    /// With at most `most` bars, around this game's.
    fn wins(&self, stats: &Stats, most: usize, width: u16, theme: Theme) -> Picture {
        let is_among = stats.counts(self.session) && self.session.outcome() == Outcome::Won;
        let this_game = if is_among { self.session.rows().len() } else { 0 };
        let mut picture =
            Picture::from_iter([Span::styled("Your wins, by guesses", theme.accent())]);
        picture.append(wins_chart(stats, Some(this_game), most, width, theme));
        picture
    }

    /// Each player's rounds, for a game between two.
    fn contest(&self, width: u16, theme: Theme) -> Picture {
        let Some(contest) = Match::of(self.session) else { return Picture::default() };
        let mut picture =
            Picture::from_iter([Span::styled("The match, in guesses", theme.accent())]);
        for (scores, player) in contest.rounds().iter().zip(1..) {
            let each = Vec::from_iter(scores.iter().map(usize::to_string)).join(" + ");
            let figures = match scores.len() {
                0 => "yet to play".into(),
                1 => each,
                _ => format!("{each} = {}", scores.iter().sum::<usize>()),
            };
            let name = picture.put(0, picture.height(), format!("Player {player}  "));
            picture.place(
                name.width,
                name.y,
                paragraph(&figures, width - name.width, Style::new().bold()),
            );
        }
        picture
    }

    /// Names and values: the streak, and then which game it was.
    fn fields(&self) -> Vec<(&'static str, String)> {
        let mut fields = Vec::new();
        if let Some(stats) = self.stats {
            if self.session.day().is_some() {
                fields.push(("Daily streak", count(stats.daily_streak, "day")));
            } else if stats.counts(self.session) {
                fields.push(("Wins in a row", stats.streak.to_string()));
            }
        }
        if Match::of(self.session).is_none() {
            fields.push(self.session.label().field);
        }
        fields.extend(self.session.level().map(|level| ("Level", level.name().into())));
        if self.session.rules() != mastermind::Rules::CLASSIC {
            fields.push(("Board", board_name::tag(self.session.rules())));
        }
        let is_replay = self.session.can_count()
            && self.session.saved.is_some()
            && self.stats.is_some_and(|stats| !stats.counts(self.session));
        match result::standing(self.session) {
            Some(standing) if self.session.task() == Task::Solve => {
                fields.push(("Played", standing.into()))
            }
            Some(standing) => fields.push(("Not counted", standing.into())),
            None if is_replay => fields.push(("Not counted", "played before".into())),
            None => {}
        }
        fields
    }

    fn field_lines(&self, width: u16, theme: Theme) -> Picture {
        const NAME: u16 = 14;
        let mut picture = Picture::default();
        for (name, value) in self.fields() {
            let y = picture.height();
            // A long seed moves left, and does not break.
            let x = NAME.min(width.saturating_sub(value.len() as u16)).max(name.len() as u16 + 1);
            picture.put(0, y, Span::styled(name, theme.faint()));
            picture.place(x, y, paragraph(&value, width - x, Style::new()));
        }
        picture
    }
}

impl Side for Card<'_> {
    fn beside(&self, around: &Surroundings) -> Picture {
        let Surroundings { room, theme, .. } = *around;
        let width = room.width - Panel::SIDES;
        let mut stack = Stack::default();
        stack.gap(9);
        let mut add = |forms: Vec<(u8, Picture)>| {
            let forms = forms.into_iter().filter(|(_, form)| form.height() > 0);
            stack.add(forms.map(|(rank, mut form)| {
                form.push("");
                (rank, form)
            }));
        };
        add(vec![(0, self.ending(width))]);
        add(vec![(0, self.contest(width, theme))]);
        add(vec![(0, self.promotion(width, theme))]);
        if self.session.can_be_reviewed() {
            add(vec![(1, self.figures(width, theme))]);
        }
        add(vec![(2, self.lesson(width, theme))]);
        if let Some(stats) = self.stats.filter(|stats| stats.won() > 0) {
            add([3, 5, usize::MAX].map(|bars| (4, self.wins(stats, bars, width, theme))).into());
        }
        add(vec![(3, self.field_lines(width, theme))]);
        // The last piece's empty line may fall under the frame.
        let inside = stack.fit(room.height + 1 - Panel::ENDS);
        let height = room.height.min((inside.height() + Panel::ENDS).max(SHORTEST));
        Panel::new(result::headline(self.session), theme)
            .lit(self.tone(theme))
            .sized(inside, room.width, height)
    }

    fn below(&self, around: &Surroundings, spare: u16) -> Picture {
        let Surroundings { room, theme, .. } = *around;
        let mut stack = Stack::default();
        let verdict = paragraph(&result::verdict(self.session), room.width, self.tone(theme));
        let height = spare.max(verdict.height()).min(room.height);
        stack.add([(0, verdict)]);
        stack.add([(1, self.promotion(room.width, theme))]);
        stack.add([(1, self.contest(room.width, theme))]);
        if self.session.can_be_reviewed() {
            stack.add([(3, self.figures(room.width, theme))]);
        }
        if let Some(stats) = self.stats
            && self.session.day().is_some()
        {
            let streak = format!("Daily streak: {}", count(stats.daily_streak, "day"));
            stack.add([(2, Picture::from_iter([Line::from(streak).bold()]))]);
        }
        stack.add([(1, self.lesson(room.width, theme))]);
        stack.fit(height)
    }
}
