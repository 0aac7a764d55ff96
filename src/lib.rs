//! This library implements the rules of Mastermind on any board, and finds perfect play.
//!
//! | To | Start at |
//! |---|---|
//! | play | [`Rules`], [`Seed`], [`Game`] |
//! | write a bot | [`Rules::codes`], [`Position::split`], and `examples/bot.rs` |
//! | get facts, a best guess or a whole strategy | [`Position`] |
//! | explain a fact as a person would | [`Reasoning`] |
//! | tell skill from luck | [`Review`] |
//! | make a puzzle | [`Puzzle`] |
//!
//! Nothing here touches a file, a clock, the environment or a terminal. With
//! `default-features = false`, none of the program's crates are built.
//!
//! ```
//! use mastermind::{Feedback, Game, Outcome, Rules, Seed};
//!
//! let rules = Rules::CLASSIC;
//! let mut game = Game::new(rules, Seed::new(580).secret(rules))?;
//! assert_eq!(game.guess(rules.parse("gbyb")?)?, Feedback::new(2, 0));
//! game.guess(rules.parse("gryc")?)?;
//! assert_eq!(game.outcome(), Outcome::Won);
//! # Ok::<(), mastermind::CodeError>(())
//! ```

mod library;

pub use library::coach::{Advice, Fact, Grade, Rater, Rating, Review, RowReview};
pub use library::engine::{
    Claim, Code, CodeError, Color, Feedback, Game, Outcome, Row, Rules, RulesBuilder, RulesError,
    Seed, SeedError, Symbols, SymbolsError, Terms,
};
pub use library::reasoning::{Deduction, Reasoning, Step, Supposition, Technique};
pub use library::solver::{Control, Evaluation, Part, Position, Puzzle, SolverError, Strategy};
