//! A stack puts pieces one above another, with as many of them, and each as large, as there is room
//! for.

use super::Picture;

/// Each piece of a stack has one or more forms, and each form has a rank. Forms are tried from the
/// lowest rank up, and any that does not fit is skipped. A later form of a piece replaces an
/// earlier one.
#[derive(Default)]
pub struct Stack {
    pieces: usize,
    /// Each entry holds a rank, the index of a piece, and one form of that piece.
    forms: Vec<(u8, usize, Picture)>,
}

impl Stack {
    /// Adds a piece at the bottom, given as its forms with their ranks. The lowest ranks are the
    /// last to be given up.
    pub fn add(&mut self, forms: impl IntoIterator<Item = (u8, Picture)>) {
        self.forms.extend(forms.into_iter().map(|(rank, form)| (rank, self.pieces, form)));
        self.pieces += 1;
    }

    /// Adds an empty line at the bottom, as a piece with this rank.
    pub fn gap(&mut self, rank: u8) {
        self.add([(rank, Picture::blank(0, 1))]);
    }

    /// Chooses the forms that fit in `height` lines, and draws them in the order that their pieces
    /// were added.
    pub fn fit(mut self, height: u16) -> Picture {
        self.forms.sort_by_key(|&(rank, ..)| rank);
        let mut chosen = vec![Picture::default(); self.pieces];
        let mut used = 0;
        for (_, piece, form) in self.forms {
            let needed = used - chosen[piece].height() + form.height();
            if needed <= height {
                (used, chosen[piece]) = (needed, form);
            }
        }
        Picture::column(chosen, 0)
    }
}
