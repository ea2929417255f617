//! The inner loops of packing for AVX2. `packing` says what each does.

use bytemuck::cast;
use std::arch::x86_64::*;

/// The bytes that one shuffle chooses among.
const LINE: usize = 16;

/// The three slices must be equally long, in whole lines.
#[inline]
#[target_feature(enable = "avx2")]
pub fn permute(row: &[u8], from: &[u8], out: &mut [u8]) {
    let bytes = _mm_set1_epi8;
    for (out, from) in out.as_chunks_mut::<LINE>().0.iter_mut().zip(from.as_chunks::<LINE>().0) {
        let (mut from, mut picked) = (cast(*from), _mm_setzero_si128());
        for line in row.as_chunks::<LINE>().0 {
            // A shuffle gives 0 for a place from 128 on, which this sum makes of every place outside the line.
            picked = _mm_or_si128(picked, _mm_shuffle_epi8(cast(*line), _mm_adds_epu8(from, bytes(0x70))));
            from = _mm_sub_epi8(from, bytes(LINE as i8));
        }
        *out = cast(picked);
    }
}

/// For each set of eight 16-bit numbers, the shuffle that brings them to the front.
static TO_THE_FRONT: [[u16; 8]; 256] = {
    let (mut shuffles, mut set) = ([[0; 8]; 256], 0);
    while set < 256 {
        let (mut rest, mut to) = (set, 0);
        while rest != 0 {
            shuffles[set][to] = 0x0100 + 0x0202 * rest.trailing_zeros() as u16;
            (rest, to) = (rest & (rest - 1), to + 1);
        }
        set += 1;
    }
    shuffles
};

#[inline]
#[target_feature(enable = "avx2,popcnt")]
pub fn keep(row: &[u16], columns: u64, out: &mut [u16]) {
    let (mut len, out) = (0, &mut out[..row.len()]);
    for (eight, set) in row.as_chunks::<8>().0.iter().zip(columns.to_le_bytes()) {
        let kept: [u16; 8] = cast(_mm_shuffle_epi8(cast(*eight), cast(TO_THE_FRONT[usize::from(set)])));
        out[len..][..8].copy_from_slice(&kept);
        len += set.count_ones() as usize;
    }
}
