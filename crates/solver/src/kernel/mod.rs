//! The inner loops of a sweep and of `packing`, once for each set of vector instructions. All give the same bits.
#![allow(unsafe_code)]

#[cfg(target_arch = "aarch64")]
mod neon;
mod packing;
#[cfg(target_arch = "x86_64")]
mod packing_avx2;
#[cfg(target_arch = "x86_64")]
mod packing_avx512;
#[cfg(target_arch = "x86_64")]
mod x86;

use merels_tables::internal::{SQUARES, bits};
pub use packing::{FirstWeights, LANES, Places};

/// How many tiles a kernel may read and write from the start of a row: the longest row, in whole vectors.
pub const REACH: usize = 80;

/// A symmetry acting on a tile's columns, in the form that each kernel needs.
pub struct Columns {
    bytes: [u8; 256],
    /// The images of the low and of the high four bits.
    nibbles: [[u8; 16]; 2],
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    matrix: u64,
}

impl Columns {
    /// Column `h` takes the bit of column `k⁻¹h`.
    pub fn new(k: usize) -> Columns {
        let from = SQUARES.product[SQUARES.inverse[k] as usize];
        let bytes = std::array::from_fn(|byte| (0..8).map(|h| (byte as u8 >> from[h] & 1) << h).sum());
        let nibbles = [0, 4].map(|shift| std::array::from_fn(|nibble| bytes[nibble << shift]));
        Columns { bytes, nibbles, matrix: u64::from_be_bytes(from.map(|bit| 1 << bit)) }
    }
}

/// One kind of turn, such as a7-d7, played in every position of a row of tiles at once.
///
/// Playing it takes each tile to a tile of another row, with the rows and columns inside the tile in
/// another order. So "which of these positions lead into the plane?" is answered by reading that other
/// row, putting its bits back in order, and keeping those for which the turn is allowed.
#[derive(Clone, Copy)]
pub struct Shuffle<'a> {
    /// The row that the turn leads to, and whatever follows it.
    pub source: &'a [u64; REACH],
    /// XORed into the source.
    pub invert: u64,
    /// Byte `g` names the source's row for row `g`.
    pub rows: u64,
    pub columns: &'a Columns,
    /// The turn is allowed for the bits `line & select ^ open`. `line` has a word for each tile: the bits in
    /// which the inner square holds the third piece of a line across the squares.
    pub line: &'a [u64; REACH],
    /// The rows in which that third piece decides whether the turn is allowed.
    pub select: u64,
    /// The rows in which the turn is allowed without it.
    pub open: u64,
}

/// A set of instructions that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Kernel {
    /// Plain integer code.
    pub const PORTABLE: Kernel = Kernel(Instructions::Portable);

    /// Every kernel that this processor can run, the fastest last.
    pub fn available() -> Vec<Kernel> {
        let mut found = vec![Kernel::PORTABLE];
        #[cfg(target_arch = "x86_64")]
        {
            use std::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") && has!("lzcnt") {
                found.push(Kernel(Instructions::Avx2));
                let has_bytes = has!("avx512bw") && has!("avx512vbmi") && has!("avx512vbmi2") && has!("gfni");
                if has!("avx512f") && has!("avx512vl") && has!("avx512vpopcntdq") && has_bytes {
                    found.push(Kernel(Instructions::Avx512));
                }
            }
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            found.push(Kernel(Instructions::Neon));
        }
        found
    }

    /// The fastest kernel that this processor can run.
    pub fn fastest() -> Kernel {
        Kernel::available().pop().unwrap_or(Kernel::PORTABLE)
    }

    /// `portable`, `avx2`, `avx512` or `neon`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "avx512",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => "neon",
        }
    }

    /// Runs `work`, compiled for these instructions as far as it is inlined. It is given this kernel as a constant, so
    /// that the code for the others falls away.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce(Kernel) -> T) -> T {
        match self.0 {
            Instructions::Portable => work(Kernel::PORTABLE),
            // SAFETY: a kernel is made only by `available`, which found the instructions.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::with_avx2(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::with_avx512(work) },
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => work(Kernel(Instructions::Neon)),
        }
    }

    /// Sets the chosen bytes to `value`.
    #[inline(always)]
    pub(crate) fn stamp(self, bytes: &mut [u8; 64], chosen: u64, value: u8) {
        match self.0 {
            // SAFETY: a kernel is made only by `available`, which found the instructions.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::stamp_avx512(bytes, chosen, value) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::stamp_avx2(bytes, chosen, value) },
            _ => bits(chosen).for_each(|bit| bytes[bit] = value),
        }
    }

    /// Sets the first `len` tiles of `out` to the union of the shuffles, and may spoil the others.
    #[inline(always)]
    pub(crate) fn unite(self, shuffles: &[Shuffle], len: usize, out: &mut [u64; REACH]) {
        assert!(len <= REACH);
        match self.0 {
            Instructions::Portable => portable(shuffles, &mut out[..len]),
            // SAFETY: `available` found the instructions, and the row was just seen to be within reach.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::avx2(shuffles, len, out) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::avx512(shuffles, len, out) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { neon::unite(shuffles, len, out) },
        }
    }
}

fn portable(shuffles: &[Shuffle], out: &mut [u64]) {
    out.fill(0);
    for shuffle in shuffles {
        let rows = shuffle.rows.to_le_bytes();
        for ((tile, source), line) in out.iter_mut().zip(shuffle.source).zip(shuffle.line) {
            let bytes = (source ^ shuffle.invert).to_le_bytes();
            let moved = u64::from_le_bytes(rows.map(|row| shuffle.columns.bytes[bytes[row as usize & 7] as usize]));
            *tile |= moved & (line & shuffle.select ^ shuffle.open);
        }
    }
}

/// Byte shuffles index 16 bytes, so every second tile looks eight bytes further.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
const ODD_TILE: u64 = 0x0808_0808_0808_0808;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vector_kernels_give_the_bits_of_the_portable_one() {
        let mut random = fastrand::Rng::with_seed(4);
        let columns: [Columns; 8] = std::array::from_fn(Columns::new);
        let tiles: Vec<u64> = std::iter::repeat_with(|| random.u64(..)).take(400).collect();
        for len in 1..=REACH {
            let shuffle = |_| Shuffle {
                source: tiles[random.usize(..300)..].first_chunk().unwrap(),
                invert: u64::from(random.bool()).wrapping_neg(),
                rows: random.u64(..) & 0x0707_0707_0707_0707,
                columns: &columns[random.usize(..8)],
                line: tiles[random.usize(..300)..].first_chunk().unwrap(),
                select: random.u64(..),
                open: random.u64(..),
            };
            let shuffles: Vec<Shuffle> = (0..len % 4).map(shuffle).collect();
            let united = |kernel: Kernel| {
                let mut out = [!0; REACH];
                kernel.unite(&shuffles, len, &mut out);
                out[..len].to_vec()
            };
            for kernel in Kernel::available() {
                assert_eq!(united(kernel), united(Kernel::PORTABLE), "{}", kernel.name());
            }
        }
    }
}
