//! The rules, an example, and the keys of the screen that help was opened from.

use mastermind::Rules;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{Go, Page, Screen, View};
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Panel, Scroll, chips, key_label, legend, marks, paragraph};

const WIDTH: u16 = 76;
const KEY_COLUMN: usize = 35;

pub struct Help {
    keys: Vec<Binding>,
    rules: Rules,
    about: String,
    scroll: Scroll,
}

impl Help {
    pub fn new(screen: &dyn Screen, context: &Context) -> Self {
        let rules = screen.view(context).rules(context);
        let about = screen.about().map_or_else(|| rules_text(rules), String::from);
        let keys = [&screen.keys(), key::EVERYWHERE].concat();
        Self { rules, about, keys, scroll: Scroll::default() }
    }

    fn lines(&self, width: u16, context: &Context) -> Vec<Line<'static>> {
        let width = width - Panel::SIDES;

        let mut lines = paragraph(&self.about, width);
        lines.extend(legend(context.theme()));
        lines.push(Line::default());
        lines.extend(example(self.rules, width, context.theme()));
        lines.push(Line::default());
        let entry = |binding: &Binding| {
            let label = format!("{:<11}", key_label(binding, self.rules));
            [label.bold(), format!("{:<1$}", binding.meaning, KEY_COLUMN - 11).into()]
        };
        let columns = self.keys.chunks(usize::from(width) / KEY_COLUMN);
        lines.extend(columns.map(|bindings| bindings.iter().flat_map(entry).collect::<Line>()));
        lines
    }
}

fn rules_text(rules: Rules) -> String {
    format!(
        "Find the secret, {} pegs from {} {}, in {}. {}{} Each guess earns marks:",
        rules.pegs(),
        rules.colors(),
        if rules.digits() { "digits" } else { "colors" },
        count(rules.guesses(), "guess"),
        if rules.repeats() { "A color may repeat." } else { "None may repeat." },
        if rules.hard() { " Each guess must fit every row so far." } else { "" },
    )
}

/// Of four pegs on any board, but true to its kind.
fn example(rules: Rules, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let (board, secret, guess, why) = match (rules.digits(), rules.repeats()) {
        (true, _) => {
            (Rules::BULLS, "0123", "0245", "0 is in its place, and 2 is in the wrong place.")
        }
        (_, false) => (
            Rules::CLASSIC,
            "wrgb",
            "wgyc",
            "white is in its place, and green is in the wrong place.",
        ),
        (_, true) => (
            Rules::CLASSIC,
            "wrgb",
            "wwrr",
            "one white is in its place, and one red is in the wrong place. The secret has no second \
             white or red, so those earn nothing.",
        ),
    };
    let [secret, guess] =
        [secret, guess].map(|text| board.parse(text).expect("the example is proper"));
    let row = |label: &'static str, code: mastermind::Code| {
        [vec![label.dim()], chips(code.pegs(), 1, theme)].concat()
    };
    let scored =
        [row("Guess   ", guess), vec![" ".into()], marks(secret.score(guess), 4, 1, theme)];
    let mut lines = vec![row("Secret  ", secret).into(), scored.concat().into()];
    lines.extend(paragraph(&format!("In this example {why}"), width));
    lines
}

impl Screen for Help {
    fn keys(&self) -> Vec<Binding> {
        vec![key::UP_DOWN.meaning("scroll"), key::PAGES, key::ENDS, key::BACK]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        if matches!(action, Action::Type('?' | 'q')) {
            return Go::Back;
        }
        self.scroll.update(&action);
        Go::Stay
    }

    fn view(&self, _: &Context) -> View<'_> {
        View::Page(self)
    }
}

impl Page for Help {
    fn size(&self, room: Size, context: &Context) -> Size {
        let width = room.width.min(WIDTH);
        Size::new(width, self.lines(width, context).len() as u16 + 2)
    }

    fn draw(&self, area: Rect, context: &Context, buffer: &mut Buffer) {
        let lines = self.lines(area.width, context);
        self.scroll.draw_panel("How to play", lines, area, context.theme(), buffer);
    }
}
