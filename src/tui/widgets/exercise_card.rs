//! What stands beside an exercise: its question, or how the answer went.

use ratatui::style::Style;

use super::reminders::PegLook;
use super::{Panel, Picker, Picture, Reminders, Side, Stack, Surroundings, legend, paragraph};

pub struct ExerciseCard {
    pub title: String,
    /// The question, or the verdict, with its style.
    pub headline: (String, Style),
    /// A tip, or the reasons, a paragraph each.
    pub details: Vec<String>,
    pub picker: Picker,
}

impl ExerciseCard {
    fn picker(&self, look: PegLook, width: u16, around: &Surroundings) -> Picture {
        Reminders::new(self.picker, Vec::new()).picker(look, around.view.rules, width, around.theme)
    }
}

impl Side for ExerciseCard {
    fn beside(&self, around: &Surroundings) -> Picture {
        let Surroundings { view, room, theme, .. } = *around;
        let inner = room.width - Panel::SIDES;
        let mut inside = paragraph(&self.headline.0, inner, self.headline.1);
        for detail in &self.details {
            inside.push("");
            inside.append(paragraph(detail, inner, Style::new()));
        }
        let panel = Panel::new(self.title.clone(), theme).lit(theme.accent()).footnote(view.title);
        let mut stack = Stack::default();
        let height = (inside.height() + Panel::ENDS).min(room.height);
        stack.add([(0, panel.sized(inside, room.width, height))]);
        if self.picker != Picker::None {
            let picker = |look| {
                Panel::new("Answer with", theme)
                    .around(self.picker(look, inner, around), room.width)
            };
            stack.add([(1, picker(PegLook::Chips)), (3, picker(PegLook::NamedApart))]);
        }
        let meanings = Picture::from_iter(legend(view.rules, around.tiles, theme));
        stack.add([(2, Panel::new("Feedback", theme).around(meanings, room.width))]);
        stack.fit(room.height)
    }

    fn below(&self, around: &Surroundings, spare: u16) -> Picture {
        let width = around.room.width;
        let (headline, picker) = (
            paragraph(&self.headline.0, width, self.headline.1),
            self.picker(PegLook::Chips, width, around),
        );
        let height = spare.max(headline.height() + picker.height());
        let mut stack = Stack::default();
        stack.add([(1, picker)]);
        stack.add([(0, headline)]);
        for detail in &self.details {
            stack.add([(2, paragraph(detail, width, Style::new()))]);
        }
        stack.fit(height)
    }

    fn wants_width(&self) -> bool {
        true
    }
}
