//! The focus says where the keys go on a screen that has more than one place to type.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// The keys make a guess, or answer an exercise.
    #[default]
    Answer,
    /// The keys cross out colors in the notes.
    Notes,
    /// The keys give a row of a real board its feedback, or correct a row.
    Scoring,
}

impl Focus {
    /// Returns the focus after the key for the notes is pressed, which leads into the notes or out
    /// of them.
    pub fn toggled(self) -> Self {
        if self == Self::Notes { Self::Answer } else { Self::Notes }
    }
}
