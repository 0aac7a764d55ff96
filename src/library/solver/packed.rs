//! Codes in the form that scores fastest, and feedback as a small number.

use crate::library::engine::{Code, Feedback, MAX_PEGS, Row, Rules};

/// How many kinds of feedback a board with this many pegs has. The last one is the win.
pub const fn class_count(pegs: usize) -> usize {
    (pegs + 1) * (pegs + 2) / 2 - 1
}

pub const MAX_CLASSES: usize = class_count(MAX_PEGS);

/// A feedback's class is `class_bases(pegs)[exact] + exact + misplaced`.
pub const fn class_bases(pegs: usize) -> [u8; 16] {
    let mut bases = [0; 16];
    let (mut exact, mut first) = (0, 0);
    while exact <= pegs {
        bases[exact] = (first - exact) as u8;
        // With all but one peg exact, the last one cannot be misplaced.
        first += if exact + 1 == pegs { 1 } else { pegs - exact + 1 };
        exact += 1;
    }
    bases
}

/// Ordered as [`Code`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Packed {
    /// Four bits for each peg, the first peg highest.
    pub pegs: u32,
    /// One bit for each color that it uses.
    pub colors: u16,
    /// A field for each color, with as many low bits set as the code has pegs of that color.
    pub counts: u64,
}

pub const fn peg_shift(peg: usize) -> usize {
    4 * (MAX_PEGS - 1 - peg)
}

impl Packed {
    #[inline(always)]
    pub fn peg(self, peg: usize) -> usize {
        (self.pegs >> peg_shift(peg)) as usize & 15
    }
}

/// A row, packed.
#[derive(Clone, Copy)]
pub struct PackedRow {
    pub guess: Packed,
    class: Option<usize>,
}

/// Packs and scores the codes of one board.
#[derive(Clone, Copy)]
pub struct Scorer {
    pub rules: Rules,
    bases: [u8; 16],
    /// Bits for each color in [`Packed::counts`]. Every board that the solver takes fits in 64.
    field: usize,
}

impl Scorer {
    pub fn new(rules: Rules) -> Self {
        let field = if rules.repeats() { rules.pegs() } else { 1 };
        Self { rules, bases: class_bases(rules.pegs()), field }
    }

    pub fn classes(&self) -> usize {
        class_count(self.rules.pegs())
    }

    /// `code` with one more peg.
    #[inline(always)]
    pub fn with_peg(&self, code: Packed, peg: usize, color: usize) -> Packed {
        let lowest = 1 << (color * self.field);
        Packed {
            pegs: code.pegs | (color as u32) << peg_shift(peg),
            colors: code.colors | 1 << color,
            // The carry runs up the field's set bits and stops at the first clear one.
            counts: code.counts | (code.counts + lowest),
        }
    }

    pub fn pack_colors(&self, colors: impl Iterator<Item = usize>) -> Packed {
        colors.enumerate().fold(Packed::default(), |code, (peg, c)| self.with_peg(code, peg, c))
    }

    pub fn pack(&self, code: Code) -> Packed {
        self.pack_colors(code.pegs().map(|color| color.index()))
    }

    pub fn unpack(&self, code: Packed) -> Code {
        Code::from_indices(self.rules, (0..self.rules.pegs()).map(|peg| code.peg(peg)))
    }

    #[inline(always)]
    pub fn class(&self, a: Packed, b: Packed) -> usize {
        let differ = a.pegs ^ b.pegs;
        let differ = differ | differ >> 2;
        let wrong = ((differ | differ >> 1) & 0x1111_1111).count_ones() as usize;
        let shared = (a.counts & b.counts).count_ones() as usize;
        usize::from(self.bases[(self.rules.pegs() - wrong) & 15]) + shared
    }

    pub fn clue(&self, row: Row) -> PackedRow {
        PackedRow { guess: self.pack(row.guess()), class: self.class_of(row.feedback()) }
    }

    #[inline(always)]
    pub fn fits(&self, code: Packed, clue: PackedRow) -> bool {
        Some(self.class(clue.guess, code)) == clue.class
    }

    /// `None` for counts that no guess can earn.
    pub fn class_of(&self, feedback: Feedback) -> Option<usize> {
        let (pegs, exact) = (self.rules.pegs(), feedback.exact());
        let shared = exact + feedback.misplaced();
        let possible = shared <= pegs && (exact + 1, shared) != (pegs, pegs);
        if possible { Some(usize::from(self.bases[exact]) + shared) } else { None }
    }
}
