//! The coach turns the solver's results into help for a player: facts, a best guess, and a review
//! of the rows played.

mod advice;
mod analyst;
mod estimate;
mod facts;
mod openings;

mod rater;
mod rating;
mod review;

pub use facts::Fact;
pub use rater::Rater;
pub use rating::{Advice, Rating};

pub use review::{Grade, Review, RowReview};
