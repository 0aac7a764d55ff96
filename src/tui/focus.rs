//! The focus says where the keys go on a screen that has more than one place to type.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The keys make or score a guess, or answer an exercise.
    Answer,
    /// The keys cross out colors in the notes.
    Notes,
}
