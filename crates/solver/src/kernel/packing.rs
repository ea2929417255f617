//! The inner loops of packing a table. Each is written here in plain code, and again for AVX2 or AVX-512 where that pays.

use super::Kernel;
#[cfg(target_arch = "x86_64")]
use super::{Instructions::Avx2, Instructions::Avx512, packing_avx2 as avx2, packing_avx512 as avx512};
use crate::symbols::Symbols;
use merels_tables::internal::{Answer, CONTEXTS, Model, VALUES, each_column, encode};

/// The bytes in the longest vector.
pub const LANES: usize = 64;

/// The places of up to `W` bytes in a slice.
pub struct Places<const W: usize> {
    offsets: [u16; W],
    /// The same, each as a line of [`LANES`] bytes and a place within it.
    pub(super) line: [u8; W],
    pub(super) within: [u8; W],
    len: usize,
    /// The length of the whole lines that hold them all.
    reach: usize,
}

impl<const W: usize> Places<W> {
    #[inline(always)]
    pub fn new(offsets: &[u16; W], len: usize) -> Self {
        let last = offsets.iter().fold(0, |last, &offset| offset.max(last));
        let reach = (usize::from(last) + 1).next_multiple_of(LANES);
        let mut places = Places { offsets: *offsets, line: [0; W], within: [0; W], len, reach };
        for (at, offset) in offsets.iter().enumerate() {
            (places.line[at], places.within[at]) = ((offset / LANES as u16) as u8, (offset % LANES as u16) as u8);
        }
        places
    }
}

/// A model's weights for its first two questions, laid out for vector code to look up.
#[repr(align(64))]
#[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
pub struct FirstWeights(pub(super) [[[u8; VALUES]; CONTEXTS]; 2]);

impl FirstWeights {
    pub fn of<const N: usize>(model: &Model<N>) -> FirstWeights {
        let mut all = [[[0; VALUES]; CONTEXTS]; 2];
        for (question, weights) in all.iter_mut().enumerate() {
            weights.as_flattened_mut().iter_mut().zip(model.weights(question)).for_each(|(to, from)| *to = from);
        }
        FirstWeights(all)
    }
}

impl Kernel {
    /// Whether its vectors hold [`LANES`] bytes, so that a shorter row would save nothing.
    pub(crate) fn has_longest_vectors(self) -> bool {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Avx512 => true,
            _ => false,
        }
    }

    /// The bytes of a row that `from` names.
    #[inline(always)]
    pub(crate) fn permute<const W: usize>(self, row: &[u8; W], from: &[u8; W]) -> [u8; W] {
        let mut out = [0; W];
        match self.0 {
            // SAFETY: a kernel is made only by `available`, which found the instructions.
            #[cfg(target_arch = "x86_64")]
            Avx512 if W == LANES => unsafe { avx512::permute(row, from, &mut out) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Avx2 => unsafe { avx2::permute(row, from, &mut out) },
            _ => out.iter_mut().zip(from).for_each(|(byte, &from)| *byte = row[usize::from(from) % W]),
        }
        out
    }

    /// The bytes at these places, followed by any others. `source` must go on to the end of the last one's line.
    #[inline(always)]
    pub(crate) fn pick<const W: usize>(self, source: &[u8], places: &Places<W>) -> [u8; W] {
        let (source, mut out) = (&source[..places.reach], [0; W]);
        match self.0 {
            // SAFETY: a kernel is made only by `available`, which found the instructions.
            #[cfg(target_arch = "x86_64")]
            Avx512 if W == LANES => unsafe { avx512::pick(source, places, &mut out) },
            _ => {
                let fours = out.as_chunks_mut::<4>().0.iter_mut().zip(places.offsets.as_chunks::<4>().0);
                for (four, offsets) in fours.take(places.len.div_ceil(4)) {
                    for (byte, &offset) in four.iter_mut().zip(offsets) {
                        // SAFETY: every offset is less than `reach`, which is the length of `source`.
                        *byte = unsafe { *source.get_unchecked(usize::from(offset)) };
                    }
                }
            }
        }
        out
    }

    /// Copies some columns of a row to the start of `out`, which must hold a whole row and may be spoilt that far.
    #[inline(always)]
    pub(crate) fn keep<const W: usize>(self, row: &[u16; W], columns: u128, out: &mut [u16]) {
        match self.0 {
            // SAFETY: a kernel is made only by `available`, which found the instructions.
            #[cfg(target_arch = "x86_64")]
            Avx512 if W == LANES => unsafe { avx512::keep(row, columns as u64, out) },
            _ if columns & (columns + 1) == 0 => out[..W].copy_from_slice(row),
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Avx2 if W <= LANES => unsafe { avx2::keep(row, columns as u64, out) },
            _ => each_column(columns).enumerate().for_each(|(to, from)| out[to] = row[from]),
        }
    }

    /// Writes the answers that symbols give, and returns how many they are. `room` must hold `N` for each symbol, and
    /// for [`LANES`] more.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub(crate) fn answer<const N: usize>(
        self,
        (model, first_weights): (&Model<N>, &FirstWeights),
        symbols: &Symbols,
        room: &mut [Answer],
    ) -> usize {
        let mut len = 0;
        for (contexts, symbols, count) in symbols.in_groups() {
            match self.0 {
                #[cfg(target_arch = "x86_64")]
                Avx512 if N == 2 || symbols.iter().fold(0, |all, symbol| all | symbol) < 2 => {
                    // SAFETY: a kernel is made only by `available`, which found the instructions.
                    len += unsafe { avx512::answer(first_weights, contexts, symbols, count, &mut room[len..]) };
                }
                _ => {
                    for (at, &symbol) in symbols[..count].iter().enumerate() {
                        len += model.answer(
                            &std::array::from_fn(|rank| contexts[rank][at]),
                            symbol as u8,
                            &mut room[len..],
                        );
                    }
                }
            }
        }
        len
    }

    /// Turns each list of answers into bytes.
    pub(crate) fn encode(self, lists: &[Vec<Answer>]) -> Vec<Vec<u8>> {
        match self.0 {
            // SAFETY: a kernel is made only by `available`, which found the instructions.
            #[cfg(target_arch = "x86_64")]
            Avx512 => unsafe { avx512::encode(lists) },
            _ => lists.iter().map(|answers| encode(answers)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use merels_tables::internal::{EVEN, YES};

    #[test]
    fn every_kernel_codes_any_answers_as_the_plain_coder_does() {
        let mut random = fastrand::Rng::with_seed(5);
        let mut answer = |spread: u16| random.u16(EVEN - spread..EVEN + spread) + YES * u16::from(random.bool());
        let list = |len: u16| (0..7 * len).map(|_| answer([20, 200, EVEN][usize::from(len % 3)])).collect();
        let lists: Vec<Vec<Answer>> = (0..300).rev().map(list).collect();
        for kernel in Kernel::available() {
            assert!(kernel.encode(&lists) == Kernel::PORTABLE.encode(&lists), "{}", kernel.name());
        }
    }
}
