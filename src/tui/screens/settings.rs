//! The settings. Each change is saved as it is made.

use mastermind::Rules;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::chooser::Chooser;
use super::{Go, Page, Screen, View};
use crate::choice::Choice;
use crate::text::board_name;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Cursor, Message, Panel, chips, option_line, yes_or_no};

#[derive(Clone, Copy)]
enum Field {
    Coach,
    Ascii,
    Palette,
    Board,
}

const FIELDS: [(Field, &str, &str); 4] = [
    (Field::Coach, "Coach panel", "If yes, every game is assisted."),
    (Field::Ascii, "ASCII only", "For terminals that garble the board."),
    (Field::Palette, "Palette", "Every peg also carries its letter."),
    (Field::Board, "Usual board", "What a bare \"mastermind\" opens on."),
];

#[derive(Default)]
pub struct Preferences {
    cursor: Cursor,
}

impl Screen for Preferences {
    fn keys(&self) -> Vec<Binding> {
        vec![key::UP_DOWN, key::LEFT_RIGHT, key::ENTER.place(key::Place::HelpOnly), key::BACK]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        if !matches!(action, Action::Left | Action::Right | Action::Enter) {
            self.cursor.update(&action, FIELDS.len());
            return Go::Stay;
        }
        let now = context.settings;
        match FIELDS[self.cursor.index].0 {
            Field::Coach => context.change_settings(|settings| settings.coach = !now.coach),
            Field::Ascii => context.change_settings(|settings| settings.ascii = !now.ascii),
            Field::Palette => {
                let palette = now.palette.cycled(action != Action::Left);
                context.change_settings(|settings| settings.palette = palette);
            }
            Field::Board => return Go::open(Chooser::for_usual_board(now.board)),
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View<'_> {
        View::Page(self)
    }

    fn message(&self) -> Option<Message> {
        Some(Message::note(FIELDS[self.cursor.index].2))
    }
}

impl Page for Preferences {
    fn size(&self, _: Size, _: &Context) -> Size {
        Size::new(40, FIELDS.len() as u16 + 4)
    }

    fn draw(&self, area: Rect, context: &Context, buffer: &mut Buffer) {
        let (settings, theme) = (context.settings, context.theme());
        let line = |(index, (field, name, _))| {
            let value = match field {
                Field::Coach => yes_or_no(settings.coach),
                Field::Ascii => yes_or_no(settings.ascii),
                Field::Palette => settings.palette.name().into(),
                Field::Board => board_name::preset(settings.board),
            };
            option_line(name, Some(&value), index == self.cursor.index, theme)
        };
        let mut lines: Vec<_> = FIELDS.into_iter().enumerate().map(line).collect();
        lines.extend([
            Line::default(),
            Line::from(chips(Rules::SUPER.palette(), 1, theme)).centered(),
        ]);
        Panel::new("Settings", lines).draw(area, theme, buffer);
    }
}
