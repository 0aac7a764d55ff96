//! This screen lets the player choose a board, either to play now or to keep as the usual one.

use std::ops::RangeInclusive;

use mastermind::Rules;
use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Go, Screen};
use crate::play::{Named, Preset, Start};
use crate::text::{board_name, grouped};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Colors, Cursor, Message, Panel, Picture, setting_line, yes_or_no};

#[derive(Clone, Copy)]
enum Rule {
    Preset,
    Pegs,
    Colors,
    Guesses,
    Repeats,
    Hard,
}

const WIDTH: u16 = 40;

const RULES: [Rule; 6] =
    [Rule::Preset, Rule::Pegs, Rule::Colors, Rule::Guesses, Rule::Repeats, Rule::Hard];

pub struct Chooser {
    /// These rules are always playable, because a change that would make them invalid is refused.
    rules: Rules,
    cursor: Cursor,
    refusal: Option<Message>,
    /// The board is being chosen as the usual one in the settings. If not, it is to be played now.
    is_usual: bool,
}

impl Chooser {
    pub fn new(rules: Rules) -> Self {
        Self { rules, cursor: Cursor::default(), refusal: None, is_usual: false }
    }

    pub fn for_usual_board(rules: Rules) -> Self {
        Self { is_usual: true, ..Self::new(rules) }
    }

    /// Moves the selected rule to its next value if `step` is 1, or to its previous value if `step`
    /// is -1. If the new rules are invalid, the old ones stay and the reason is shown.
    fn change(&mut self, step: isize) {
        let (rules, next) = (self.rules, self.rules.adjust());
        let stepped = |value: usize, range: RangeInclusive<usize>| {
            value.saturating_add_signed(step).clamp(*range.start(), *range.end())
        };
        let next = match RULES[self.cursor.index] {
            Rule::Preset => Preset::nearest(rules).cycled(step > 0).rules().adjust(),
            Rule::Pegs => next.pegs(stepped(rules.pegs(), Rules::PEGS)),
            Rule::Colors => {
                rules.without_symbols().adjust().colors(stepped(rules.colors(), Rules::COLORS))
            }
            Rule::Guesses => next.guesses(stepped(rules.guesses(), Rules::GUESSES)),
            Rule::Repeats => next.repeats(!rules.repeats()),
            Rule::Hard => next.hard(!rules.hard()),
        };
        match next.build() {
            Ok(rules) => self.rules = rules,
            Err(error) => self.refusal = Some(Message::error(error)),
        }
    }

    /// Returns the label of a rule and its current value.
    fn describe(&self, rule: Rule) -> (&'static str, String) {
        let rules = self.rules;
        match rule {
            Rule::Preset => ("Preset", board_name::preset(rules)),
            Rule::Pegs => ("Pegs", rules.pegs().to_string()),
            Rule::Colors => {
                (if rules.digits() { "Digits" } else { "Colors" }, rules.colors().to_string())
            }
            Rule::Guesses => ("Guesses", rules.guesses().to_string()),
            Rule::Repeats => ("Repeats", yes_or_no(rules.repeats())),
            Rule::Hard => ("Hard mode", yes_or_no(rules.hard())),
        }
    }
}

impl Screen for Chooser {
    fn own_keys(&self) -> Vec<Binding> {
        vec![
            key::UP_DOWN,
            key::LEFT_RIGHT,
            key::ENTER.meaning(if self.is_usual { "keep" } else { "play" }),
            key::PAGES,
            key::ENDS,
            key::HELP,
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
            _ => self.cursor.update(&action, RULES.len()),
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (theme, width) = (context.theme(), WIDTH - Panel::SIDES);
        let mut inside = Picture::default();
        for (index, rule) in RULES.into_iter().enumerate() {
            inside.append(setting_line(self.describe(rule), index, &self.cursor, width, theme));
        }
        let codes = Line::styled(
            format!("{} possible codes", grouped(self.rules.code_count())),
            theme.faint(),
        );
        let colors = Colors { rules: self.rules, marked: None, grid: None }.strip(width, theme);
        if inside.height() + colors.height() + 2 + Panel::ENDS <= room.height {
            inside.push("");
            inside.append_centered(colors);
        }
        inside.append_centered(Picture::from_iter([codes]));
        Panel::new(if self.is_usual { "Usual board" } else { "Choose a board" }, theme)
            .around(inside, WIDTH)
    }

    fn message(&self) -> Option<Message> {
        let on_hard = matches!(RULES[self.cursor.index], Rule::Hard);
        if on_hard && self.refusal.is_none() {
            return Some(Message::remark("Each guess must fit every row so far."));
        }
        self.refusal.clone()
    }
}
