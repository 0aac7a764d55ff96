//! Why a hinted guess works.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Go, Screen};
use crate::teach::Suggestion;
use crate::text::comparison::reason_to_play;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Panel, Picture, Scroll, hint_picture, paragraph};

const WIDEST: u16 = 78;

pub struct HintedGuess {
    suggestion: Suggestion,
    scroll: Scroll,
}

impl HintedGuess {
    pub fn new(suggestion: Suggestion) -> Self {
        Self { suggestion, scroll: Scroll::default() }
    }
}

impl Screen for HintedGuess {
    fn keys(&self) -> Vec<Binding> {
        vec![key::UP_DOWN.meaning("scroll"), key::PAGES, key::BACK]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        self.scroll.update(&action);
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (comparison, theme, width) =
            (&self.suggestion.comparison, context.theme(), room.width.min(WIDEST));
        let inner = width - Panel::SIDES;
        let mut inside = paragraph(&(reason_to_play(comparison) + "."), inner, Style::new().bold());
        inside.push("");
        let rest = Size::new(inner, room.height.saturating_sub(inside.height() + Panel::ENDS));
        inside.append(hint_picture(comparison, rest, theme));
        let panel =
            Panel::new(format!("Why {}", comparison.better().guess), theme).lit(theme.accent());
        self.scroll.panel(panel, inside, Size { width, ..room }, "↓ more")
    }
}
