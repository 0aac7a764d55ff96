//! This module lays out lists of guesses so that a vector holds one guess in each byte.

use super::packed::{Packed, Scorer, peg_shift};

/// A block holds this many guesses, one for each byte of the widest vector there is.
pub const LANES: usize = 64;

/// These bytes hold one value for each guess of a block, aligned for loading into a vector.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes(pub [u8; LANES]);

#[derive(Clone)]
pub struct Guesses {
    /// Each block has a row for each peg, with the guesses' colors there. A row for each color
    /// follows, with how many pegs of that color each guess has.
    rows: Vec<Lanes>,
    rows_per_block: usize,
    len: usize,
}

impl Guesses {
    /// Builds a list from the [`Packed::pegs`] of each guess.
    #[inline(always)]
    pub fn new(scorer: &Scorer, guesses: &[u32]) -> Self {
        let (pegs, colors) = (scorer.rules.pegs(), scorer.rules.colors());
        let mut rows = Vec::with_capacity(guesses.len().div_ceil(LANES) * (pegs + colors));
        for chunk in guesses.chunks(LANES) {
            let mut block = [0; LANES];
            block[..chunk.len()].copy_from_slice(chunk);
            let first = rows.len();
            rows.extend(
                (0..pegs).map(|peg| Lanes(block.map(|g| (g >> peg_shift(peg)) as u8 & 15))),
            );
            for color in 0..colors as u8 {
                let mut counts = [0; LANES];
                for row in &rows[first..first + pegs] {
                    for (count, &peg) in counts.iter_mut().zip(&row.0) {
                        *count += u8::from(peg == color);
                    }
                }
                rows.push(Lanes(counts));
            }
        }
        Self { rows, rows_per_block: pegs + colors, len: guesses.len() }
    }

    /// Returns a shorter list made of every `stride`th block. A last block that is not full is left
    /// out.
    pub fn thinned(&self, stride: usize) -> Self {
        let blocks = self.rows.chunks(self.rows_per_block).take(self.len / LANES).step_by(stride);
        Self {
            len: blocks.len() * LANES,
            rows: blocks.flatten().copied().collect(),
            rows_per_block: self.rows_per_block,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        self.rows.len() * LANES
    }

    /// Returns the rows of the block that holds guess number `index`.
    #[inline(always)]
    pub fn block(&self, index: usize) -> &[Lanes] {
        &self.rows[index / LANES * self.rows_per_block..][..self.rows_per_block]
    }

    pub fn get(&self, index: usize, scorer: &Scorer) -> Packed {
        let pegs = &self.block(index)[..scorer.rules.pegs()];
        scorer.pack_colors(pegs.iter().map(|row| row.0[index % LANES].into()))
    }
}
