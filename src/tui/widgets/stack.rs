//! Pieces one above another, as many and as large as there is room for.

use super::Picture;

/// Each piece has a place, and one or more forms, each with a rank. Forms are taken in order of
/// rank for as long as they fit, and a later form of a piece replaces an earlier one.
#[derive(Default)]
pub struct Stack {
    pieces: usize,
    /// Rank, piece and form.
    forms: Vec<(u8, usize, Picture)>,
}

impl Stack {
    /// Adds a piece at the bottom. The lowest ranks are the last to be given up.
    pub fn add(&mut self, forms: impl IntoIterator<Item = (u8, Picture)>) {
        self.forms.extend(forms.into_iter().map(|(rank, form)| (rank, self.pieces, form)));
        self.pieces += 1;
    }

    pub fn gap(&mut self, rank: u8) {
        self.add([(rank, Picture::blank(0, 1))]);
    }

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
        let mut picture = Picture::default();
        chosen.into_iter().for_each(|piece| picture.append(piece));
        picture
    }
}
