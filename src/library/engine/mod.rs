//! The engine implements the game itself: boards, codes, scoring and seeds.

mod claim;
mod code;
mod color;
mod feedback;
mod game;
mod parse;
mod rules;
mod seed;
mod symbols;
mod terms;

pub use claim::Claim;
pub use code::{Code, CodeError};
pub use color::Color;
pub use feedback::{Feedback, Row};
pub use game::{Game, Outcome};
pub use rules::{Rules, RulesBuilder, RulesError};
pub(crate) use seed::Draws;
pub use seed::{Seed, SeedError};
pub use symbols::{Symbols, SymbolsError};
pub use terms::Terms;

pub(crate) const MAX_PEGS: usize = *Rules::PEGS.end();
pub(crate) const MAX_COLORS: usize = *Rules::COLORS.end();
