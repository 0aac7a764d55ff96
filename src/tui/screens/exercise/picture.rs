//! How an exercise looks: its rows beside its question, and under them the ways to answer it, or
//! the answer.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Exercising;
use crate::teach::Comparison;
use crate::teach::training::{Ask, Exercise, Progress, Reply, Round, TO_LEARN, Topic, Verdict};
use crate::text::{cut, exercise as words, training};
use crate::tui::focus::Focus;
use crate::tui::keymap::Action;
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    BoardRow, Colors, Column, Grid, Panel, Picker, Picture, Slot, Tail, chips, counts, paragraph,
    small_board, under_words,
};

const WIDEST: u16 = 96;
/// The least that the question needs, to stand beside the rows.
const QUESTION_WIDTH: u16 = 36;
/// The lines that an answer would like, and the fewest that it can be scrolled in.
const ROOMY_ANSWER: u16 = 14;
const SHORTEST_ANSWER: u16 = 6;

impl Exercising {
    pub fn picture(&self, progress: &Progress, room: Size, theme: Theme) -> Picture {
        let width = (room.width - 2 * u16::from(room.width > 42)).min(WIDEST);
        let mut picture = Picture::blank(width, 0);
        let nearness =
            self.nearness(progress, width, theme).cropped(width, 0..u16::from(room.height >= 16));
        let height = room.height - nearness.height();
        let is_beside = width >= QUESTION_WIDTH + 3 * self.rules().pegs() as u16 + 24;
        picture.append(self.top(is_beside, Size::new(width, height), theme));
        let rest = Size::new(width, height.saturating_sub(picture.height()));
        let inner = Size::new(width - Panel::SIDES, rest.height.saturating_sub(Panel::ENDS));
        let (panel, inside) = if self.attempt.is_asking() {
            self.asking(is_beside, inner, theme)
        } else {
            self.answer(inner, theme)
        };
        picture.append(self.scroll.panel(panel, inside, rest, "PgDn: more"));
        picture.append(nearness);
        // One height throughout, so that the rows stay where they are.
        picture.place(0, 0, Picture::blank(width, room.height.min(2 * ROOMY_ANSWER)));
        picture
    }

    fn place_in_round(&self) -> String {
        if self.attempt.is_card {
            "Something new".into()
        } else {
            format!("Exercise {} of {}", self.number, Round::LENGTH)
        }
    }

    /// The rows, and the question beside them or a heading over them.
    fn top(&self, is_beside: bool, room: Size, theme: Theme) -> Picture {
        let (exercise, rows) = (&self.attempt.exercise, self.rows(theme));
        let most = room.height.saturating_sub(SHORTEST_ANSWER + u16::from(!is_beside));
        let height = room.height.saturating_sub(ROOMY_ANSWER).max(rows.len() as u16).min(most);
        let board =
            |width| small_board(&rows, self.rules().pegs(), Size::new(width, height), theme);
        if !is_beside {
            let mut picture = Picture::blank(room.width, 0);
            picture.append_centered(Picture::from_iter([Span::styled(
                self.place_in_round(),
                theme.accent(),
            )]));
            picture.append_centered(board(room.width));
            return picture;
        }
        let mut picture = if rows.is_empty() {
            Picture::default()
        } else {
            board(room.width - QUESTION_WIDTH - 2)
        };
        let left = picture.width() + 2 * u16::from(!rows.is_empty());
        let (width, inner) = (room.width - left, room.width - left - Panel::SIDES);
        let (title, text) = match exercise {
            Exercise::Deduce { .. } if self.attempt.is_card => {
                ("An example".into(), words::question(exercise))
            }
            _ if self.attempt.is_card => ("An example".into(), "Two guesses for this turn.".into()),
            _ => (words::question(exercise), words::setting(exercise, self.terms())),
        };
        let inside = paragraph(&text, inner, Style::new());
        let panel = Panel::new(title, theme).lit(theme.accent()).footnote(self.place_in_round());
        let height = picture.height().max(inside.height() + Panel::ENDS);
        picture.place(left, 0, panel.sized(inside, width, height));
        picture
    }

    fn rows(&self, theme: Theme) -> Vec<(Option<usize>, BoardRow)> {
        let (exercise, is_asking) = (&self.attempt.exercise, self.attempt.is_asking());
        let scored = |row: &mastermind::Row| {
            BoardRow::new(Slot::row(row.guess()), Tail::Marks(row.feedback()))
        };
        let mut rows: Vec<_> = (1..).map(Some).zip(exercise.rows().iter().map(scored)).collect();
        let mut secret =
            BoardRow::new(vec![Slot::Hidden; self.rules().pegs()], Tail::Label("secret"));
        match *exercise {
            Exercise::Score { secret: code, guess, .. } => {
                secret.slots = Slot::row(code);
                let tail = if is_asking {
                    Tail::Text(self.score.line(theme))
                } else {
                    Tail::Marks(code.score(guess))
                };
                return vec![(None, secret), (Some(1), BoardRow::new(Slot::row(guess), tail))];
            }
            Exercise::Deduce { ask: Ask::ColorOf { peg, answer }, .. } => {
                let slot =
                    |letter| self.rules().color(letter).map_or(Slot::Wrong(letter), Slot::Peg);
                secret.slots[peg] = if is_asking {
                    self.typed.map_or(Slot::Empty, slot)
                } else {
                    Slot::Peg(answer)
                };
                secret.cursor = is_asking.then_some(peg);
                rows.insert(0, (None, secret));
            }
            Exercise::Deduce { ask: Ask::CountOf { color, answer }, .. } => {
                let count =
                    if is_asking { self.typed.map(String::from) } else { Some(answer.to_string()) };
                let count = count.map_or("_".reversed(), Stylize::bold);
                secret.tail = Tail::Text(
                    vec![Slot::Peg(color).chip(false, theme), " x ".into(), count].into(),
                );
                rows.insert(0, (None, secret));
            }
            Exercise::Make(_) if is_asking => rows
                .push((Some(rows.len() + 1), BoardRow::editing(&self.editor, Tail::None, theme))),
            Exercise::Make(_) | Exercise::Check(_) | Exercise::Pick { .. } => {}
        }
        rows
    }

    /// `is_asked` if the question is already in view.
    fn asking(&self, is_asked: bool, room: Size, theme: Theme) -> (Panel, Picture) {
        let (exercise, rules, mut inside) =
            (&self.attempt.exercise, self.rules(), Picture::default());
        let notes =
            self.pad.grid(None, &self.notes, self.focus, rules).unwrap_or(Grid::full(rules));
        let is_roomy = room.height > rules.colors() as u16 && is_asked;
        if !is_roomy && self.focus == Focus::Notes {
            inside.append(notes.compact(rules, room.width, theme));
        }
        let has_grid = self.has_notes() && self.pad.is_visible() && is_roomy;
        let width = if has_grid { room.width / 2 } else { room.width };
        inside.append(self.options(is_roomy, width, theme));
        inside.append(match self.picker() {
            Picker::Colors(marked) => Colors { rules, marked, grid: None }.strip(width, theme),
            Picker::Counts => counts(rules, true, width, theme),
            Picker::None => Picture::default(),
        });
        let hint = self
            .attempt
            .has_hint
            .then(|| paragraph(&words::hint(exercise, self.terms()), width, Style::new().bold()));
        let setting = (!is_asked && !matches!(exercise, Exercise::Check(_)))
            .then(|| paragraph(&words::setting(exercise, self.terms()), width, Style::new()));
        for words in hint.into_iter().chain(setting) {
            inside.place(0, inside.height() + u16::from(is_roomy), words);
        }
        if has_grid {
            inside.place(width + 3, 0, notes.in_full(rules, width - 3, theme));
        }
        let title =
            if is_asked { training::topic(&exercise.topic()) } else { words::question(exercise) };
        (Panel::new(cut(&title, room.width.into()), theme), inside)
    }

    /// The answers to choose from, each with its key.
    fn options(&self, is_roomy: bool, width: u16, theme: Theme) -> Picture {
        let (exercise, mut picture) = (&self.attempt.exercise, Picture::default());
        let mut options: Vec<(char, Line)> = Vec::new();
        if let Some(guesses) = exercise.options() {
            let drawn = guesses.map(|guess| chips(guess.pegs(), 1, theme).into());
            options.extend(('1'..).zip(drawn));
        } else if let Exercise::Check(shown) = exercise {
            picture.put(3, 0, chips(shown.worse().guess.pegs(), 1, theme));
            options.push(('y', "Yes, it fits every row".into()));
            options.extend(
                ('1'..)
                    .take(shown.rows.len())
                    .map(|row| (row, format!("No, row {row} says no").into())),
            );
        }
        for (key, line) in options {
            let y = picture.height() + u16::from(is_roomy && picture.height() > 0);
            picture.put(0, y, Span::styled(format!("{key})"), theme.accent()));
            picture.put(3, y, line);
            picture.target(Rect::new(0, y, width, 1), vec![Action::Type(key)]);
        }
        picture
    }

    fn answer(&self, room: Size, theme: Theme) -> (Panel, Picture) {
        let (title, tone) = match self.attempt.verdict {
            None => (
                match self.attempt.exercise.topic() {
                    Topic::Habit(_) => "A habit to learn".into(),
                    topic => training::topic(&topic),
                },
                theme.accent(),
            ),
            Some(verdict @ (Verdict::Right | Verdict::Helped)) => {
                (words::verdict(verdict).into(), theme.good())
            }
            Some(verdict) => (words::verdict(verdict).into(), theme.warning()),
        };
        let mut inside = Picture::default();
        for sentence in words::explanation(&self.attempt, self.terms()) {
            let style = if inside.height() == 0 { Style::new().bold() } else { Style::new() };
            inside.append(paragraph(&sentence, room.width, style));
        }
        if let Some((comparison, columns)) = self.columns(theme) {
            inside = under_words(inside, comparison, &columns, room, theme);
        }
        (Panel::new(cut(&title, usize::from(room.width) - 1), theme).lit(tone), inside)
    }

    /// What the answer's picture sets side by side.
    fn columns(&self, theme: Theme) -> Option<(&Comparison, Vec<Column<'_>>)> {
        let (judged, plain) = (self.attempt.judged.as_ref(), Style::new().bold());
        let (comparison, names) = match &self.attempt.exercise {
            Exercise::Check(shown) => {
                return Some((shown, vec![Column::new("", plain, shown.worse())]));
            }
            Exercise::Pick { comparison, .. } if self.attempt.is_card => {
                (comparison, ["worse", "better"].map(String::from))
            }
            Exercise::Pick { comparison, better_first } => {
                let name = |index: usize| {
                    let is_chosen = judged.is_some_and(|judged| {
                        judged.reply == Reply::Guess(comparison.guesses[index].guess)
                    });
                    format!(
                        "guess {}{}",
                        1 + (index ^ usize::from(*better_first)),
                        if is_chosen { ", yours" } else { "" }
                    )
                };
                (comparison, [0, 1].map(name))
            }
            Exercise::Make(_) => match judged?.weighed.as_deref()? {
                weighed if weighed.pass.is_some() => {
                    (&weighed.progress, ["then", "now"].map(String::from))
                }
                weighed => (
                    &weighed.analysis.lessons.last()?.comparison,
                    ["yours", "better"].map(String::from),
                ),
            },
            Exercise::Score { .. } | Exercise::Deduce { .. } => return None,
        };
        let named = names.into_iter().zip([theme.warning(), theme.good()]).zip(&comparison.guesses);
        let mut columns: Vec<_> =
            named.map(|((name, style), guess)| Column::new(name, style, guess)).collect();
        if matches!(self.attempt.exercise, Exercise::Pick { better_first: true, .. }) {
            columns.reverse();
        }
        Some((comparison, columns))
    }

    fn nearness(&self, progress: &Progress, width: u16, theme: Theme) -> Picture {
        let topic = self.attempt.exercise.topic();
        let Some(sentence) = training::nearness(&topic, progress) else {
            return Picture::default();
        };
        // Not dots, which would read as marks.
        let tick = |place| {
            if place < progress.score(&topic) {
                Span::styled(" ✓", theme.good())
            } else {
                Span::styled(" _", theme.faint())
            }
        };
        let mut line: Line = (0..TO_LEARN).map(tick).collect();
        line.push_span(format!("  {sentence}"));
        if line.width() >= width.into() {
            line.spans[TO_LEARN] = format!(
                "  {} of {TO_LEARN} toward learning it",
                progress.score(&topic).min(TO_LEARN)
            )
            .into();
        }
        let mut picture = Picture::default();
        picture.put(1, 0, line);
        picture
    }
}
