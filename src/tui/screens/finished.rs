//! What can be done with a game that has ended, whether just now or in the history.

use mastermind::Position;

use super::Go;
use super::review::Reviewing;
use super::share::Share;
use crate::play::Session;
use crate::text::share;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::widgets::Message;

pub fn keys(session: &Session) -> Vec<Binding> {
    let mut keys = Vec::new();
    if session.can_be_reviewed() {
        keys.push(needing_solver(key::REVIEW, session));
    }
    if session.can_be_replayed() {
        keys.push(key::AGAIN);
    }
    keys.extend([key::SHARE, key::PAGES]);
    keys
}

/// Where the solver cannot help, the key is not offered, but still says why.
pub fn needing_solver(binding: Binding, session: &Session) -> Binding {
    Position::check_size(session.rules()).map_or(binding.place(Place::HelpOnly), |()| binding)
}

pub fn update(action: &Action, session: &Session, context: &mut Context) -> Go {
    match action {
        Action::Review => match Position::check_size(session.rules()) {
            Ok(()) => Go::open(Reviewing::new(session.clone())),
            Err(error) => {
                context.notice = Some(Message::note(error));
                Go::Stay
            }
        },
        Action::Again => Go::play(session.again()),
        Action::Share => Go::open(Share::new(share::game(session, context.theme().ascii), context)),
        _ => Go::Stay,
    }
}
