//! The numbers by which the search recognises a position that it has met before.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, Hasher};

use merels_rules::Position;

use super::bans::Bans;

#[derive(Default)]
pub(super) struct NameHasher(u64);

impl Hasher for NameHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, name: u64) {
        let mixed = (self.0 ^ name ^ name >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ mixed >> 32;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub(super) type ByName<T> = HashMap<u64, T, BuildHasherDefault<NameHasher>>;

/// The name of a node that a slide or flight leads to. Its parts take more than 64 bits, so they are scrambled.
#[inline]
pub(super) fn name_after_moving(position: &Position, bans: Bans) -> u64 {
    let scrambler = BuildHasherDefault::<NameHasher>::default();
    let name = scrambler.hash_one((position.key(), u64::from(position.quiet())));
    if bans.are_none() { name } else { scrambler.hash_one((name, bans)) }
}
