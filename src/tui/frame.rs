//! This module places a screen in the terminal, and adds the message line and the keys under it.

use ratatui::layout::Size;

use super::context::Context;
use super::screens::Screen;
use super::widgets::{Message, Picture, footer, wrap};

/// The terminal must be at least this large, or else at least as large as `SMALLEST_WIDE`.
const SMALLEST: Size = Size::new(40, 16);
/// A low, wide terminal such as an editor's panel also works, because what goes under the board in
/// a narrow terminal has room beside it.
const SMALLEST_WIDE: Size = Size::new(80, 10);
/// A message is cut to this many lines.
const LONGEST_MESSAGE: u16 = 5;
/// A message may be this wide, however narrow the screen above it is.
const ONE_LINE: u16 = 80;

/// Lays out a whole frame: the screen in the middle of the terminal, with the message and the keys
/// under it.
pub fn picture(
    screen: &dyn Screen,
    message: Option<Message>,
    size: Size,
    context: &Context,
) -> Picture {
    if is_too_small(size) {
        return too_small(size);
    }
    let theme = context.theme();
    let body_within = |height| {
        screen.picture(Size::new(size.width, height), context).cropped(size.width, 0..height)
    };
    // Room is kept for a message of one line. A longer one takes its lines from the screen only
    // when it must, so that nothing jumps as messages come and go.
    let room = theme.usual_height();
    let mut body = body_within(room);
    // The keys are laid out after the screen, since a page only learns whether it scrolls by being
    // drawn.
    let keys = footer(&screen.keys(), theme);
    let width = body.width().max(keys.width());
    let (left, mut top) = ((size.width - width) / 2, (room - body.height()) / 2);

    let mut footer = Picture::blank(0, 1).indented(left);
    if let Some(message) = message {
        let words = message.picture(width.max(size.width.min(ONE_LINE)), theme);
        let indent = left.min(size.width - words.width());
        footer = words.cropped(size.width, 0..LONGEST_MESSAGE).indented(indent);
    }
    footer.append(keys.indented(left));
    let footer_top = (top + body.height()).min(size.height - footer.height());
    // When the footer needs more room, a board holds still and gives up its last lines. Any other
    // screen moves up first.
    if screen.rules().is_none() {
        top = top.min(footer_top.saturating_sub(body.height()));
    }
    if top + body.height() > footer_top {
        body = body_within(footer_top.saturating_sub(top));
    }

    let mut picture = Picture::default();
    picture.place((size.width - body.width()) / 2, top, body);
    picture.place(0, footer_top, footer);
    picture
}

pub fn is_too_small(size: Size) -> bool {
    [SMALLEST, SMALLEST_WIDE]
        .iter()
        .all(|least| size.width < least.width || size.height < least.height)
}

/// Draws the notice that replaces the game in a terminal that is too small.
fn too_small(Size { width, height }: Size) -> Picture {
    let text = format!(
        "Needs {SMALLEST} or {SMALLEST_WIDE}. q quits. This terminal is too small, at {width}x{height}, \
         but mastermind --plain works in it. Your game is kept."
    );
    let lines = wrap(&text, width);
    let mut picture = Picture::blank(width, height.saturating_sub(lines.len() as u16) / 2);
    for line in lines {
        picture.append_centered(Picture::from_iter([line]));
    }
    picture
}
