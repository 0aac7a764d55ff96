//! This module judges a guess by the sizes of the parts that the guess splits the codes into.

use super::guesses::LANES;

/// A measure gives each guess a number called its key, and a lower key is better.
///
/// For a rule that looks one guess ahead, the key is twice the rule's cost, plus one if the guess
/// cannot be the secret. That breaks ties toward a guess that can be the secret.
#[derive(Clone, Copy)]
pub enum Measure<'a> {
    /// The cost is the number of kinds of feedback that no code gives.
    Parts,
    /// The cost is the size of the largest part.
    Worst,
    /// The cost is the sum of the squared sizes.
    Squares,
    /// The cost is the sum of the parts' weights, which this table gives for each size of part. See
    /// [`entropy_weights`].
    Entropy(&'a [u64]),
    /// The key is a floor on the total of guesses, including the guess being judged. The table
    /// comes from [`reach`]. See [`floor`].
    Floor(&'a [u32]),
    /// The key is a floor as in `Floor`, but it is worked out from the number of parts alone. That
    /// is quicker, and just as tight while the parts are small.
    FloorByParts,
}

impl Measure<'_> {
    /// Returns the key of a guess, given the size of each of its parts, with the winning part last.
    pub fn key(self, sizes: &[u32]) -> u64 {
        let (fits, others) = sizes.split_last().map_or((0, sizes), |(win, rest)| (*win, rest));
        let codes: u32 = sizes.iter().sum();
        let parts = sizes.iter().filter(|&&size| size > 0).count() as u32;
        let each = sizes.iter().map(|&size| u64::from(size));
        let cost = match self {
            Self::Parts => sizes.len() as u64 - u64::from(parts),
            Self::Worst => each.max().unwrap_or(0),
            Self::Squares => each.map(|size| size * size).sum(),
            Self::Entropy(weights) => each.map(|size| weights[size as usize]).sum(),
            Self::Floor(reach) => {
                return (codes + others.iter().map(|&size| floor(size, reach)).sum::<u32>()).into();
            }
            Self::FloorByParts => return (3 * codes - parts - fits).into(),
        };
        2 * cost + u64::from(1 - fits)
    }

    /// Computes [`key`](Self::key) for the first `keys.len()` lanes at once, in loops that the
    /// compiler can vectorize.
    #[inline(always)]
    pub fn keys<T>(self, sizes: &[[T; LANES]], codes: u32, keys: &mut [u64])
    where
        T: Copy + Ord + Default + Into<u32>,
    {
        let (win, others) = sizes.split_last().expect("a board has a winning class");
        let lanes = keys.len();
        match self {
            Self::Worst => {
                let worst = fold(sizes, lanes, T::default(), T::max);
                keys.iter_mut().zip(worst).for_each(|(key, size)| *key = size.into().into());
            }
            Self::Squares if size_of::<T>() == 1 => {
                let sums = fold(sizes, lanes, 0u16, |sum, size| sum + (size.into() as u16).pow(2));
                keys.iter_mut().zip(sums).for_each(|(key, sum)| *key = sum.into());
            }
            Self::Squares => {
                let sums = fold(sizes, lanes, 0, |sum, size| sum + u64::from(size.into()).pow(2));
                keys.copy_from_slice(&sums[..lanes]);
            }
            Self::Entropy(weights) => {
                let sums = fold(sizes, lanes, 0, |sum, size| sum + weights[size.into() as usize]);
                keys.copy_from_slice(&sums[..lanes]);
            }
            Self::Floor(reach) => {
                keys.fill(codes.into());
                for &found in reach.iter().take_while(|&&found| found < codes) {
                    let beyond = |sum, size: T| sum + size.into().saturating_sub(found);
                    let sums = fold(others, lanes, 0u32, beyond);
                    keys.iter_mut().zip(sums).for_each(|(key, sum)| *key += u64::from(sum));
                }
                return;
            }
            Self::Parts | Self::FloorByParts => unreachable!("parts are counted without sizes"),
        }
        for (key, &fits) in keys.iter_mut().zip(win) {
            *key = 2 * *key + u64::from(1 - fits.into());
        }
    }
}

/// Folds `step` over the sizes of all classes, separately for each of the first `lanes` lanes.
#[inline(always)]
fn fold<T: Copy, A: Copy>(
    sizes: &[[T; LANES]],
    lanes: usize,
    start: A,
    step: impl Fn(A, T) -> A,
) -> [A; LANES] {
    let mut totals = [start; LANES];
    for class in sizes {
        for lane in 0..lanes {
            totals[lane] = step(totals[lane], class[lane]);
        }
    }
    totals
}

/// Returns the most codes that can be found within 0 guesses, 1 guess, 2 guesses and so on, when
/// each guess leaves at most `branches` parts. The list ends once it reaches `codes`.
pub fn reach(branches: usize, codes: usize) -> Vec<u32> {
    let next = |&found: &usize| if found < codes { Some(1 + branches * found) } else { None };
    std::iter::successors(Some(0), next).map(|found| found as u32).collect()
}

/// Returns a floor on the total of guesses that any strategy needs to find each of `codes` codes.
/// Every code needs a first guess, all but one need a second, and so on down the [`reach`].
pub fn floor(codes: u32, reach: &[u32]) -> u32 {
    reach.iter().map(|&found| codes.saturating_sub(found)).sum()
}

/// Returns n·log₂n in fixed point, for each n up to `largest`.
///
/// Each logarithm is the sum of the rounded logarithms of n's prime factors, so that splits of
/// equal entropy tie exactly.
pub fn entropy_weights(largest: usize) -> Vec<u64> {
    let mut logs = vec![0; largest + 1];
    for n in 2..=largest {
        if logs[n] == 0 {
            logs[n] = ((n as f64).log2() * 2f64.powi(32)).round() as u64;
        }
        for factor in 2..=n.min(largest / n) {
            logs[n * factor] = logs[n] + logs[factor];
        }
    }
    logs.into_iter().zip(0..).map(|(log, n)| log * n).collect()
}
