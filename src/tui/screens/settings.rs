//! The settings. Each change is saved as it is made.

use mastermind::Rules;
use ratatui::layout::Size;

use super::chooser::Chooser;
use super::{Go, Screen};
use crate::play::Choice;
use crate::text::board_name;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Cursor, Message, Panel, Picture, chips, setting_line, yes_or_no};

#[derive(Clone, Copy)]
enum Field {
    Coach,
    Ascii,
    Palette,
    Mouse,
    Board,
}

const WIDTH: u16 = 40;

const FIELDS: [(Field, &str, &str); 5] = [
    (Field::Coach, "Coach panel", "If yes, your games are assisted."),
    (Field::Ascii, "ASCII only", "For terminals that garble the board."),
    (Field::Palette, "Palette", "Every peg also carries its letter."),
    (Field::Mouse, "Mouse", "If no, the terminal can select text."),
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
            Field::Mouse => context.change_settings(|settings| settings.mouse = !now.mouse),
            Field::Palette => {
                let palette = now.palette.cycled(action != Action::Left);
                context.change_settings(|settings| settings.palette = palette);
            }
            Field::Board => return Go::open(Chooser::for_usual_board(now.board)),
        }
        Go::Stay
    }

    fn picture(&self, _: Size, context: &Context) -> Picture {
        let (settings, theme, width) = (context.settings, context.theme(), WIDTH - Panel::SIDES);
        let mut inside = Picture::default();
        for (index, (field, name, _)) in FIELDS.into_iter().enumerate() {
            let value = match field {
                Field::Coach => yes_or_no(settings.coach),
                Field::Ascii => yes_or_no(settings.ascii),
                Field::Palette => settings.palette.name().into(),
                Field::Mouse => yes_or_no(settings.mouse),
                Field::Board => board_name::preset(settings.board),
            };
            inside.append(setting_line((name, value), index, &self.cursor, width, theme));
        }
        inside.push("");
        inside.append_centered(Picture::from_iter([chips(Rules::SUPER.palette(), 1, theme)]));
        Panel::new("Settings", theme).around(inside, WIDTH)
    }

    fn message(&self) -> Option<Message> {
        Some(Message::remark(FIELDS[self.cursor.index].2))
    }
}
