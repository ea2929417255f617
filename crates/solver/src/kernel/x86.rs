//! The kernels for AVX2, and for AVX-512 with GFNI.

use super::{Instructions, Kernel, ODD_TILE, Shuffle};
use bytemuck::cast;
use std::arch::x86_64::*;

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,lzcnt")]
pub fn with_avx2<T>(work: impl FnOnce(Kernel) -> T) -> T {
    work(Kernel(Instructions::Avx2))
}

#[target_feature(
    enable = "avx2,bmi1,bmi2,popcnt,lzcnt,avx512f,avx512bw,avx512vl,avx512vpopcntdq,avx512vbmi,avx512vbmi2,gfni"
)]
pub fn with_avx512<T>(work: impl FnOnce(Kernel) -> T) -> T {
    work(Kernel(Instructions::Avx512))
}

/// The rows that follow a shuffle's source are wanted soon, and a sweep reads too many at once for the processor
/// to notice. The distance in tiles was found by timing.
#[inline]
#[target_feature(enable = "sse")]
fn fetch_ahead(shuffle: &Shuffle, at: usize) {
    _mm_prefetch::<_MM_HINT_T1>(shuffle.source.as_ptr().wrapping_add(at + 256).cast());
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
pub fn stamp_avx512(bytes: &mut [u8; 64], chosen: u64, value: u8) {
    // SAFETY: the array is as long as the vector.
    unsafe { _mm512_mask_storeu_epi8(bytes.as_mut_ptr().cast(), chosen, _mm512_set1_epi8(value as i8)) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn stamp_avx2(bytes: &mut [u8; 64], chosen: u64, value: u8) {
    const EVERY_BYTE: i64 = 0x0101_0101_0101_0101;
    let own_bit = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
    let own_byte = _mm256_set_epi64x(3 * EVERY_BYTE, 2 * EVERY_BYTE, EVERY_BYTE, 0);
    for (half, chosen) in bytes.as_chunks_mut::<32>().0.iter_mut().zip([chosen, chosen >> 32]) {
        let spread = _mm256_shuffle_epi8(_mm256_set1_epi32(chosen as i32), own_byte);
        let is_chosen = _mm256_cmpeq_epi8(_mm256_and_si256(spread, own_bit), own_bit);
        *half = cast(_mm256_blendv_epi8(cast(*half), _mm256_set1_epi8(value as i8), is_chosen));
    }
}

/// # Safety
/// `out` and each shuffle's slices must hold `len` tiles, rounded up to a multiple of eight.
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2(shuffles: &[Shuffle], len: usize, out: &mut [u64]) {
    let mut at = 0;
    while at < len {
        // SAFETY: the caller vouches for the slices, and no arm goes beyond the vector that holds the last tile.
        at += unsafe {
            match (len - at).div_ceil(4) {
                1 => unite_short_vectors::<1>(shuffles, at, out),
                2 => unite_short_vectors::<2>(shuffles, at, out),
                3 => unite_short_vectors::<3>(shuffles, at, out),
                4 | 7 | 8 => unite_short_vectors::<4>(shuffles, at, out),
                5 | 9 | 10 => unite_short_vectors::<5>(shuffles, at, out),
                _ => unite_short_vectors::<6>(shuffles, at, out),
            }
        };
    }
}

/// As [`unite_vectors`], with four tiles to a vector. A tile's columns are reordered by looking up each half of a byte.
///
/// # Safety
/// `out` and each shuffle's slices must hold `first + 4 × N` tiles.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn unite_short_vectors<const N: usize>(shuffles: &[Shuffle], first: usize, out: &mut [u64]) -> usize {
    let all = |word: u64| _mm256_set1_epi64x(word as i64);
    let odd = _mm256_set_epi64x(ODD_TILE as i64, 0, ODD_TILE as i64, 0);
    let nibble = _mm256_set1_epi8(15);
    let mut unions = [_mm256_setzero_si256(); N];
    for shuffle in shuffles {
        let table = |half: usize| _mm256_broadcastsi128_si256(cast(shuffle.columns.nibbles[half]));
        // The two halves have no bit in common, so inverting one of them inverts their XOR.
        let (low_table, high_table) = (_mm256_xor_si256(table(0), all(shuffle.invert)), table(1));
        for (index, union) in unions.iter_mut().enumerate() {
            let at = first + 4 * index;
            // SAFETY: the caller vouches for the slices.
            let load = |tiles: &[u64]| unsafe { _mm256_loadu_si256(tiles.as_ptr().add(at).cast()) };
            if index % 2 == 0 {
                fetch_ahead(shuffle, at);
            }
            let rows = _mm256_shuffle_epi8(load(shuffle.source), _mm256_or_si256(all(shuffle.rows), odd));
            let low = _mm256_shuffle_epi8(low_table, _mm256_and_si256(rows, nibble));
            let high = _mm256_shuffle_epi8(high_table, _mm256_and_si256(_mm256_srli_epi16::<4>(rows), nibble));
            let open = _mm256_xor_si256(_mm256_and_si256(load(shuffle.line), all(shuffle.select)), all(shuffle.open));
            *union = _mm256_or_si256(*union, _mm256_and_si256(_mm256_xor_si256(low, high), open));
        }
    }
    for (index, union) in unions.into_iter().enumerate() {
        // SAFETY: the caller vouches for `out`.
        unsafe { _mm256_storeu_si256(out.as_mut_ptr().add(first + 4 * index).cast(), union) };
    }
    4 * N
}

/// # Safety
/// `out` and each shuffle's slices must hold `len` tiles, rounded up to a multiple of eight.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,gfni")]
pub unsafe fn avx512(shuffles: &[Shuffle], len: usize, out: &mut [u64]) {
    let mut at = 0;
    while at < len {
        // SAFETY: the caller vouches for the slices, and no arm goes beyond the vector that holds the last tile.
        at += unsafe {
            match (len - at).div_ceil(8) {
                1 => unite_vectors::<1>(shuffles, at, out),
                2 => unite_vectors::<2>(shuffles, at, out),
                3 => unite_vectors::<3>(shuffles, at, out),
                4 => unite_vectors::<4>(shuffles, at, out),
                5 | 6 => unite_vectors::<5>(shuffles, at, out),
                7 => unite_vectors::<7>(shuffles, at, out),
                8 => unite_vectors::<8>(shuffles, at, out),
                9 => unite_vectors::<9>(shuffles, at, out),
                _ => unite_vectors::<10>(shuffles, at, out),
            }
        };
    }
}

/// Unites `N` vectors of tiles, which stay in registers while the shuffles go by. Returns how many tiles that is.
///
/// # Safety
/// `out` and each shuffle's slices must hold `first + 8 × N` tiles.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,gfni")]
unsafe fn unite_vectors<const N: usize>(shuffles: &[Shuffle], first: usize, out: &mut [u64]) -> usize {
    let all = |word: u64| _mm512_set1_epi64(word as i64);
    let odd = _mm512_maskz_set1_epi64(0xaa, ODD_TILE as i64);
    let mut unions = [_mm512_setzero_si512(); N];
    for shuffle in shuffles {
        for (index, union) in unions.iter_mut().enumerate() {
            let at = first + 8 * index;
            // SAFETY: the caller vouches for the slices.
            let load = |tiles: &[u64]| unsafe { _mm512_loadu_si512(tiles.as_ptr().add(at).cast()) };
            fetch_ahead(shuffle, at);
            let source = _mm512_xor_si512(load(shuffle.source), all(shuffle.invert));
            let rows = _mm512_shuffle_epi8(source, _mm512_or_si512(all(shuffle.rows), odd));
            let moved = _mm512_gf2p8affine_epi64_epi8::<0>(rows, all(shuffle.columns.matrix));
            let open = _mm512_xor_si512(_mm512_and_si512(load(shuffle.line), all(shuffle.select)), all(shuffle.open));
            *union = _mm512_or_si512(*union, _mm512_and_si512(moved, open));
        }
    }
    for (index, union) in unions.into_iter().enumerate() {
        // SAFETY: the caller vouches for `out`.
        unsafe { _mm512_storeu_si512(out.as_mut_ptr().add(first + 8 * index).cast(), union) };
    }
    8 * N
}
