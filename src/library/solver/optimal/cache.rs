//! This module remembers what is known about the sets that have already been searched. Threads
//! share the cache without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A bound is a set's least total if `exact` is true, and otherwise a floor on that total.
#[derive(Clone, Copy)]
pub struct Bound {
    pub total: u32,
    pub exact: bool,
}

impl Bound {
    pub fn exact(total: u32) -> Self {
        Self { total, exact: true }
    }

    pub fn at_least(total: u32) -> Self {
        Self { total, exact: false }
    }
}

/// A set and its guess limit are identified by this 128-bit hash. A cache entry checks 101 of the
/// bits, so the odds of any mix-up in 10^12 look-ups are under 1 in 10^15.
#[derive(Clone, Copy)]
pub struct SetHash(u64, u64);

impl SetHash {
    pub fn new(codes: impl Iterator<Item = u32>, guesses: u32) -> Self {
        let mix = |value: u64, by: u64| {
            let product = u128::from(value) * u128::from(by);
            product as u64 ^ (product >> 64) as u64
        };
        let limit = u64::from(guesses) << 40;
        let start = Self(0x243f_6a88_85a3_08d3 ^ limit, 0x1319_8a2e_0370_7344 ^ limit);
        codes.map(u64::from).fold(start, |Self(a, b), code| {
            Self(mix(a ^ code, 0x9e37_79b9_7f4a_7c15), mix(b ^ code, 0xd6e8_feb8_6659_fd93))
        })
    }
}

/// This many low bits of an entry's second word hold the bound. The total comes first, and the
/// lowest bit says whether the total is exact.
const BOUND_BITS: u32 = 27;
pub const LARGEST_TOTAL: u32 = (1 << (BOUND_BITS - 1)) - 1;

/// The cache is a hash table in which a new entry replaces whatever was in its place. An entry's
/// first word is stored XORed with its second, so an entry torn by two writers matches no key.
pub struct BoundCache(Vec<[AtomicU64; 2]>);

impl BoundCache {
    /// Returns an empty cache with room for about this many entries. It never takes more than 128
    /// MB.
    pub fn with_room_for(entries: usize) -> Self {
        let entries = entries.clamp(1 << 8, 1 << 23).next_power_of_two();
        let cache = Self((0..entries).map(|_| Default::default()).collect());
        // Each page is written once now, because a page that is first read and then written faults
        // twice, and interrupts the other threads.
        cache.0.iter().step_by(256).for_each(|entry| entry[0].store(0, Relaxed));
        cache
    }

    fn entry(&self, key: SetHash) -> &[AtomicU64; 2] {
        &self.0[key.1 as usize & (self.0.len() - 1)]
    }

    pub fn get(&self, key: SetHash) -> Option<Bound> {
        let [check, data] = self.entry(key).each_ref().map(|word| word.load(Relaxed));
        let matches = check ^ data == key.0 && (data ^ key.1) >> BOUND_BITS == 0;
        if matches {
            Some(Bound { total: (data >> 1) as u32 & LARGEST_TOTAL, exact: data & 1 == 1 })
        } else {
            None
        }
    }

    pub fn put(&self, key: SetHash, bound: Bound) {
        let total = u64::from(bound.total.min(LARGEST_TOTAL));
        let data = key.1 >> BOUND_BITS << BOUND_BITS | total << 1 | u64::from(bound.exact);
        let [check, stored] = self.entry(key);
        check.store(key.0 ^ data, Relaxed);
        stored.store(data, Relaxed);
    }
}
