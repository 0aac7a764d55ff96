//! This screen lets the player change the settings. Each change is saved as it is made.

use mastermind::Rules;
use ratatui::layout::Size;

use super::chooser::Chooser;
use super::{Go, Screen};
use crate::play::Named;
use crate::text::board_name;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Cursor, Message, Panel, Picture, chips, setting_line, yes_or_no};

#[derive(Clone, Copy)]
enum SettingLine {
    Coach,
    Ascii,
    Palette,
    Mouse,
    Board,
}

const WIDTH: u16 = 40;

/// Each setting is listed with its label and the remark that shows while it is selected.
const PREFERENCES: [(SettingLine, &str, &str); 5] = [
    (SettingLine::Coach, "Coach panel", "If yes, your games are assisted."),
    (SettingLine::Ascii, "ASCII only", "For terminals that garble the board."),
    (SettingLine::Palette, "Palette", "Every peg also carries its letter."),
    (SettingLine::Mouse, "Mouse", "If no, the terminal can select text."),
    (SettingLine::Board, "Usual board", "What a bare \"mastermind\" opens on."),
];

#[derive(Default)]
pub struct SettingsScreen {
    cursor: Cursor,
}

impl Screen for SettingsScreen {
    fn own_keys(&self) -> Vec<Binding> {
        let enter = key::ENTER.place(key::Place::HelpOnly);
        vec![key::UP_DOWN, key::LEFT_RIGHT, enter, key::PAGES, key::ENDS, key::HELP, key::BACK]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        if !matches!(action, Action::Left | Action::Right | Action::Enter) {
            self.cursor.update(&action, PREFERENCES.len());
            return Go::Stay;
        }
        let now = context.settings;
        match PREFERENCES[self.cursor.index].0 {
            SettingLine::Coach => context.change_settings(|settings| settings.coach = !now.coach),
            SettingLine::Ascii => context.change_settings(|settings| settings.ascii = !now.ascii),
            SettingLine::Mouse => context.change_settings(|settings| settings.mouse = !now.mouse),
            SettingLine::Palette => {
                let palette = now.palette.cycled(action != Action::Left);
                context.change_settings(|settings| settings.palette = palette);
            }
            SettingLine::Board => return Go::open(Chooser::for_usual_board(now.board)),
        }
        Go::Stay
    }

    fn picture(&self, _: Size, context: &Context) -> Picture {
        let (settings, theme, width) = (context.settings, context.theme(), WIDTH - Panel::SIDES);
        let mut inside = Picture::default();
        for (index, (preference, name, _)) in PREFERENCES.into_iter().enumerate() {
            let value = match preference {
                SettingLine::Coach => yes_or_no(settings.coach),
                SettingLine::Ascii => yes_or_no(settings.ascii),
                SettingLine::Palette => settings.palette.name().into(),
                SettingLine::Mouse => yes_or_no(settings.mouse),
                SettingLine::Board => board_name::preset(settings.board),
            };
            inside.append(setting_line((name, value), index, &self.cursor, width, theme));
        }
        inside.push("");
        inside.append_centered(Picture::from_iter([chips(Rules::SUPER.palette(), 1, theme)]));
        Panel::new("Settings", theme).around(inside, WIDTH)
    }

    fn message(&self) -> Option<Message> {
        Some(Message::remark(PREFERENCES[self.cursor.index].2))
    }
}
