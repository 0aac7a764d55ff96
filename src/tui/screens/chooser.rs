//! Choosing a board.

use std::ops::RangeInclusive;

use mastermind::Rules;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::{Go, Page, Screen, View};
use crate::choice::Choice;
use crate::play::{Preset, Start};
use crate::text::{board_name, count};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Cursor, Message, Panel, chips, option_line, yes_or_no};

#[derive(Clone, Copy)]
enum Field {
    Preset,
    Pegs,
    Colors,
    Guesses,
    Repeats,
    Hard,
}

const FIELDS: [Field; 6] =
    [Field::Preset, Field::Pegs, Field::Colors, Field::Guesses, Field::Repeats, Field::Hard];

pub struct Chooser {
    /// Always playable: a change that would spoil it is refused.
    rules: Rules,
    cursor: Cursor,
    refusal: Option<Message>,
    /// Whether the board is for the settings, and not to play now.
    is_usual: bool,
}

impl Chooser {
    pub fn new(rules: Rules) -> Self {
        Self { rules, cursor: Cursor::default(), refusal: None, is_usual: false }
    }

    pub fn for_usual_board(rules: Rules) -> Self {
        Self { is_usual: true, ..Self::new(rules) }
    }

    fn change(&mut self, step: isize) {
        let (rules, next) = (self.rules, self.rules.adjust());
        let stepped = |value: usize, range: RangeInclusive<usize>| {
            value.saturating_add_signed(step).clamp(*range.start(), *range.end())
        };
        let next = match FIELDS[self.cursor.index] {
            Field::Preset => Preset::nearest(rules).cycled(step > 0).rules().adjust(),
            Field::Pegs => next.pegs(stepped(rules.pegs(), Rules::PEGS)),
            Field::Colors => next.colors(stepped(rules.colors(), Rules::COLORS)),
            Field::Guesses => next.guesses(stepped(rules.guesses(), Rules::GUESSES)),

            Field::Repeats => next.repeats(!rules.repeats()),
            Field::Hard => next.hard(!rules.hard()),
        };
        match next.build() {
            Ok(rules) => self.rules = rules,
            Err(error) => self.refusal = Some(Message::error(error)),
        }
    }

    fn describe(&self, field: Field) -> (&'static str, String) {
        let rules = self.rules;
        match field {
            Field::Preset => ("Preset", board_name::preset(rules)),
            Field::Pegs => ("Pegs", rules.pegs().to_string()),
            Field::Colors => ("Colors", rules.colors().to_string()),
            Field::Guesses => ("Guesses", rules.guesses().to_string()),
            Field::Repeats => ("Repeats", yes_or_no(rules.repeats())),
            Field::Hard => ("Hard mode", yes_or_no(rules.hard())),
        }
    }
}

impl Screen for Chooser {
    fn keys(&self) -> Vec<Binding> {
        vec![
            key::UP_DOWN,
            key::LEFT_RIGHT,
            key::ENTER.meaning(if self.is_usual { "keep" } else { "play" }),
            key::BACK,
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        self.refusal = None;
        match action {
            Action::Enter if self.is_usual => {
                context.change_settings(|settings| settings.board = self.rules);
                context.rules = self.rules;
                return Go::Back;
            }
            Action::Enter => return Go::Start(Start::Prompt(self.rules)),
            Action::Left => self.change(-1),
            Action::Right => self.change(1),
            _ => self.cursor.update(&action, FIELDS.len()),
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View<'_> {
        View::Page(self)
    }

    fn message(&self) -> Option<Message> {
        let on_hard = matches!(FIELDS[self.cursor.index], Field::Hard);
        let about = || on_hard.then(|| Message::note("Each guess must fit every row so far."));
        self.refusal.clone().or_else(about)
    }
}

impl Page for Chooser {
    fn size(&self, _: Size, _: &Context) -> Size {
        Size::new(40, FIELDS.len() as u16 + 5)
    }

    fn draw(&self, area: Rect, context: &Context, buffer: &mut Buffer) {
        let theme = context.theme();
        let line = |(index, field)| {
            let (name, value) = self.describe(field);
            option_line(name, Some(&value), index == self.cursor.index, theme)
        };
        let mut lines: Vec<_> = FIELDS.into_iter().enumerate().map(line).collect();
        lines.extend([
            Line::default(),
            Line::from(chips(self.rules.palette(), 0, theme)).centered(),
            Line::styled(count(self.rules.code_count(), "possible code"), theme.faint()).centered(),
        ]);
        Panel::new(if self.is_usual { "Usual board" } else { "Choose a board" }, lines)
            .draw(area, theme, buffer);
    }
}
