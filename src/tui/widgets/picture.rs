//! A picture is a screen, or a piece of one, that is laid out and ready to draw. Its clickable
//! areas are laid out with it, so a click is read against exactly what was drawn.

use std::ops::Range;
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use crate::tui::keymap::Action;

/// A picture grows to hold whatever is put in it.
#[derive(Clone, Default)]
pub struct Picture {
    size: Size,
    /// Later layers are drawn over earlier ones.
    layers: Vec<(Rect, Layer)>,
    targets: Targets,
}

/// A layer draws one widget.
type Layer = Rc<dyn Fn(Rect, &mut Buffer)>;

/// Targets say what a click does in each area of a picture.
#[derive(Clone, Default)]
pub struct Targets(Vec<(Rect, Vec<Action>)>);

impl Targets {
    /// Returns the actions of the topmost target at `position`, or no actions if nothing there can
    /// be clicked.
    pub fn at(&self, position: Position) -> Vec<Action> {
        let topmost = self.0.iter().rev().find(|(area, _)| area.contains(position));
        topmost.map(|(_, actions)| actions.clone()).unwrap_or_default()
    }
}

impl Picture {
    pub fn blank(width: u16, height: u16) -> Self {
        Self { size: Size::new(width, height), ..Self::default() }
    }

    pub fn width(&self) -> u16 {
        self.size.width
    }

    pub fn height(&self) -> u16 {
        self.size.height
    }

    fn grow(&mut self, area: Rect) {
        self.size = Size::new(self.width().max(area.right()), self.height().max(area.bottom()));
    }

    pub fn widget<W: 'static>(&mut self, area: Rect, widget: W)
    where
        for<'a> &'a W: Widget,
    {
        self.grow(area);
        self.layers.push((area, Rc::new(move |area, buffer| (&widget).render(area, buffer))));
    }

    /// Puts one line of text at this place, and returns the area that it covers.
    pub fn put(&mut self, x: u16, y: u16, text: impl Into<Line<'static>>) -> Rect {
        let line = text.into();
        let area = Rect::new(x, y, line.width() as u16, 1);
        self.widget(area, line);
        area
    }

    /// Makes a click anywhere on the picture do `actions`, in place of what its parts would do.
    pub fn clickable(mut self, actions: Vec<Action>) -> Self {
        self.target(self.size.into(), actions);
        self
    }

    /// Makes a click in `area` do `actions`.
    pub fn target(&mut self, area: Rect, actions: Vec<Action>) {
        self.targets.0.push((area, actions));
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        self.widget(area, Block::new().style(style));
    }

    /// Adds a line at the bottom.
    pub fn push(&mut self, text: impl Into<Line<'static>>) {
        self.put(0, self.height(), text);
    }

    /// Adds a picture at the bottom.
    pub fn append(&mut self, other: Self) {
        self.place(0, self.height(), other);
    }

    pub fn append_centered(&mut self, other: Self) {
        self.append(other.centered(self.width()));
    }

    /// Draws `other` over this picture, with its top left corner at `x` and `y`.
    pub fn place(&mut self, x: u16, y: u16, other: Self) {
        let moved = |area: Rect| Rect { x: area.x + x, y: area.y + y, ..area };
        self.grow(moved(other.size.into()));
        self.layers.extend(other.layers.into_iter().map(|(area, layer)| (moved(area), layer)));
        self.targets.0.extend(other.targets.0.into_iter().map(|(area, to)| (moved(area), to)));
    }

    /// Returns only these lines of the picture, cut to at most `width` columns.
    pub fn cropped(mut self, width: u16, lines: Range<u16>) -> Self {
        let window = Rect::new(0, lines.start, width, lines.len() as u16);
        let crop = |area: &mut Rect| {
            *area = area.intersection(window);
            area.y -= window.y;
            !area.is_empty()
        };
        self.layers.retain_mut(|(area, _)| crop(area));
        self.targets.0.retain_mut(|(area, _)| crop(area));
        self.size = Rect::from(self.size).intersection(window).as_size();
        self
    }

    /// Draws the picture from the top left of the buffer, and returns its clickable areas.
    pub fn draw(self, buffer: &mut Buffer) -> Targets {
        for (area, layer) in self.layers {
            layer(area.intersection(buffer.area), buffer);
        }
        self.targets
    }
}

impl<T: Into<Line<'static>>> FromIterator<T> for Picture {
    fn from_iter<I: IntoIterator<Item = T>>(lines: I) -> Self {
        let mut picture = Self::default();
        lines.into_iter().for_each(|line| picture.push(line));
        picture
    }
}
