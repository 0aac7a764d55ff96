//! This module packs codes into the form that scores fastest. It also gives each kind of feedback a
//! small number, which is called its *class*.

use crate::library::engine::{Code, Feedback, MAX_PEGS, Row, Rules};

/// Returns how many kinds of feedback a board with this many pegs has. The last class is the win.
pub const fn class_count(pegs: usize) -> usize {
    (pegs + 1) * (pegs + 2) / 2 - 1
}

pub const MAX_CLASSES: usize = class_count(MAX_PEGS);

/// Returns the table that turns feedback into its class. A feedback's class is
/// `class_bases(pegs)[exact] + exact + misplaced`.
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

/// A packed code is laid out so that a few bit operations score it. Packed codes sort in the same
/// order as [`Code`]s do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Packed {
    /// Each peg's color takes four bits, and the first peg is in the highest four.
    pub pegs: u32,
    /// One bit is set for each color that the code uses.
    pub colors: u16,
    /// Each color has a field of bits, with as many low bits set as the code has pegs of that
    /// color.
    pub counts: u64,
}

/// Returns how many bits to the left this peg's color is shifted in [`Packed::pegs`].
pub const fn peg_shift(peg: usize) -> usize {
    4 * (MAX_PEGS - 1 - peg)
}

impl Packed {
    /// Returns the index of the color at this peg.
    #[inline(always)]
    pub fn peg(self, peg: usize) -> usize {
        (self.pegs >> peg_shift(peg)) as usize & 15
    }
}

/// A packed row holds a packed guess and the class of its feedback.
#[derive(Clone, Copy)]
pub struct PackedRow {
    pub guess: Packed,
    /// The class is `None` if no guess can earn the row's feedback, and then no code fits the row.
    class: Option<usize>,
}

/// A scorer packs and scores the codes of one board.
#[derive(Clone, Copy)]
pub struct Scorer {
    pub rules: Rules,
    bases: [u8; 16],
    /// Each color takes this many bits in [`Packed::counts`]. On every board that the solver
    /// accepts, all the fields together fit in 64 bits.
    field: usize,
}

impl Scorer {
    pub fn new(rules: Rules) -> Self {
        let field = if rules.repeats() { rules.pegs() } else { 1 };
        Self { rules, bases: class_bases(rules.pegs()), field }
    }

    /// Returns how many kinds of feedback the board has.
    pub fn classes(&self) -> usize {
        class_count(self.rules.pegs())
    }

    /// Returns `code` with `color` added at `peg`, which must not have been filled yet.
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

    /// Scores two codes against each other and returns the class of the feedback.
    #[inline(always)]
    pub fn class(&self, a: Packed, b: Packed) -> usize {
        let differ = a.pegs ^ b.pegs;
        let differ = differ | differ >> 2;
        let wrong = ((differ | differ >> 1) & 0x1111_1111).count_ones() as usize;
        let shared = (a.counts & b.counts).count_ones() as usize;
        usize::from(self.bases[(self.rules.pegs() - wrong) & 15]) + shared
    }

    /// Packs a row so that [`fits`](Self::fits) can test codes against it.
    pub fn clue(&self, row: Row) -> PackedRow {
        PackedRow { guess: self.pack(row.guess()), class: self.class_of(row.feedback()) }
    }

    #[inline(always)]
    pub fn fits(&self, code: Packed, clue: PackedRow) -> bool {
        Some(self.class(clue.guess, code)) == clue.class
    }

    /// Returns the class of `feedback`, or `None` if no guess can earn those counts.
    pub fn class_of(&self, feedback: Feedback) -> Option<usize> {
        let (pegs, exact) = (self.rules.pegs(), feedback.exact());
        let shared = exact + feedback.misplaced();
        let possible = shared <= pegs && (exact + 1, shared) != (pegs, pegs);
        if possible { Some(usize::from(self.bases[exact]) + shared) } else { None }
    }
}
