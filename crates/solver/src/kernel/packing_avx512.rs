//! The inner loops of packing for AVX-512. `packing` says what each does.

use super::packing::{FirstWeights, LANES, Places};
use bytemuck::Pod;
use merels_tables::internal::{Answer, CONTEXTS, EVEN, LARGEST_LOGIT, VALUES, YES, chance, last_byte};
use std::arch::x86_64::*;
use std::sync::LazyLock;

/// The 16-bit numbers in a vector.
const WORDS: usize = LANES / 2;

#[inline]
#[target_feature(enable = "avx512f")]
fn load<T: Pod>(from: &[T]) -> __m512i {
    // SAFETY: the slice is cut to the vector's length.
    unsafe { _mm512_loadu_si512(from[..LANES / size_of::<T>()].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn store<T: Pod>(to: &mut [T], vector: __m512i) {
    // SAFETY: the slice is cut to the vector's length, and any bits are a `Pod`.
    unsafe { _mm512_storeu_si512(to[..LANES / size_of::<T>()].as_mut_ptr().cast(), vector) }
}

#[inline]
#[target_feature(enable = "avx512f,avx512vbmi")]
pub fn permute(row: &[u8], from: &[u8], out: &mut [u8]) {
    store(out, _mm512_permutexvar_epi8(load(from), load(row)));
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
pub fn pick<const W: usize>(source: &[u8], places: &Places<W>, out: &mut [u8]) {
    let (within, line_of) = (load(&places.within), load(&places.line));
    let (mut picked, mut number) = (_mm512_setzero_si512(), _mm512_setzero_si512());
    for line in source.as_chunks::<LANES>().0 {
        picked = _mm512_mask_permutexvar_epi8(picked, _mm512_cmpeq_epi8_mask(line_of, number), within, load(line));
        number = _mm512_add_epi8(number, _mm512_set1_epi8(1));
    }
    store(out, picked);
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi2,popcnt")]
pub fn keep(row: &[u16], columns: u64, out: &mut [u16]) {
    let (left, right, out) = (columns as u32, (columns >> WORDS) as u32, &mut out[..LANES]);
    store(out, _mm512_maskz_compress_epi16(left, load(row)));
    store(&mut out[left.count_ones() as usize..], _mm512_maskz_compress_epi16(right, load(&row[WORDS..])));
}

/// Writes the answers of the first `count` of 64 symbols, none of which takes more than two questions.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,avx512vbmi2,bmi2,popcnt")]
pub fn answer(
    weights: &FirstWeights,
    contexts: [&[u16; LANES]; CONTEXTS],
    symbols: &[u16; LANES],
    count: usize,
    room: &mut [Answer],
) -> usize {
    let symbols = [load(symbols), load(&symbols[WORDS..])];
    let either = _mm512_or_si512(symbols[0], symbols[1]);
    let first = answers_to(0, &weights.0[0], contexts, symbols);
    if _mm512_test_epi16_mask(either, either) == 0 {
        store(room, first[0]);
        store(&mut room[WORDS..], first[1]);
        return count;
    }
    let second = answers_to(1, &weights.0[1], contexts, symbols);

    // Each symbol's two answers are put side by side, and the second is kept only after a "no".
    let (mut len, listed) = (0, _bzhi_u64(!0, count as u32));
    for half in 0..2 {
        let asks_again = _mm512_test_epi16_mask(symbols[half], symbols[half]);
        for (quarter, order) in SIDE_BY_SIDE.iter().enumerate() {
            let listed = (listed >> (32 * half + 16 * quarter)) as u32;
            let kept = _pdep_u32(listed, 0x5555_5555) | _pdep_u32(listed & asks_again >> (16 * quarter), 0xaaaa_aaaa);
            let pairs = _mm512_permutex2var_epi16(first[half], load(order), second[half]);
            store(&mut room[len..], _mm512_maskz_compress_epi16(kept, pairs));
            len += kept.count_ones() as usize;
        }
    }
    len
}

/// The numbers from two vectors that take turns: for their first halves, and for their second halves.
macro_rules! side_by_side {
    ($number:ty, $lanes:expr) => {{
        let (mut orders, mut at) = ([[0; $lanes]; 2], 0);
        while at < 2 * $lanes {
            orders[at / $lanes][at % $lanes] = (at / 2 + at % 2 * $lanes) as $number;
            at += 1;
        }
        orders
    }};
}

static SIDE_BY_SIDE: [[u16; WORDS]; 2] = side_by_side!(u16, WORDS);
static PAIRS_SIDE_BY_SIDE: [[u32; CODERS]; 2] = side_by_side!(u32, CODERS);

/// The answers of 64 symbols to one question, in two vectors.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
fn answers_to(
    question: i16,
    weights: &[[u8; VALUES]; CONTEXTS],
    contexts: [&[u16; LANES]; CONTEXTS],
    symbols: [__m512i; 2],
) -> [__m512i; 2] {
    let words = _mm512_set1_epi16;
    let if_named =
        |symbols| _mm512_maskz_mov_epi16(_mm512_cmpeq_epi16_mask(symbols, words(question)), words(YES as i16));
    let mut sums = [if_named(symbols[0]), if_named(symbols[1])];
    for (weights, values) in weights.iter().zip(contexts) {
        // One instruction looks up 64 bytes in a page of 128. The first 32 symbols take the even bytes.
        let (first, second) = (load(values), load(&values[WORDS..]));
        let bytes = |even, odd| _mm512_mask_blend_epi8(0xaaaa_aaaa_aaaa_aaaa, even, odd);
        let page_of = bytes(_mm512_srli_epi16::<7>(first), _mm512_slli_epi16::<1>(second));
        // Each byte holds its place in its page until that page comes, and its weight from then on.
        let mut found = bytes(first, _mm512_slli_epi16::<8>(second));
        for (number, page) in weights.as_chunks::<{ 2 * LANES }>().0.iter().enumerate() {
            let is_here = _mm512_cmpeq_epi8_mask(page_of, _mm512_set1_epi8(number as i8));
            found = _mm512_mask2_permutex2var_epi8(load(page), found, is_here, load(&page[LANES..]));
        }
        sums[0] = _mm512_add_epi16(sums[0], _mm512_and_si512(found, words(255)));
        sums[1] = _mm512_add_epi16(sums[1], _mm512_srli_epi16::<8>(found));
    }
    sums
}

/// The coders in a vector, each of which has 32 bits.
const CODERS: usize = 16;

#[target_feature(enable = "avx512f,avx512bw,avx512vbmi2,bmi2,popcnt")]
pub fn encode(lists: &[Vec<Answer>]) -> Vec<Vec<u8>> {
    // The lists of a group take as long as the longest, so those of like length go together.
    let mut coded: Vec<Vec<u8>> = lists.iter().map(|list| Vec::with_capacity(list.len() / 8)).collect();
    let mut by_length: Vec<(&[Answer], &mut Vec<u8>)> = lists.iter().map(Vec::as_slice).zip(&mut coded).collect();
    by_length.sort_unstable_by_key(|(list, _)| std::cmp::Reverse(list.len()));
    by_length.chunks_mut(2 * CODERS).for_each(|group| encode_group(group));
    coded
}

/// Codes up to 32 lists, the longest first. Each answer waits for the one before it, so two vectors take turns.
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi2,bmi2,popcnt")]
fn encode_group(group: &mut [(&[Answer], &mut Vec<u8>)]) {
    let mut lens = [0; 2 * CODERS];
    lens.iter_mut().zip(&*group).for_each(|(len, (list, _))| *len = list.len() as u32);
    let (mut left, mut right) = (Coders::new(&lens, 0), Coders::new(&lens, CODERS));
    // An answer settles four bytes at most, and a vector more may be spoilt.
    let mut settled = [0; (2 * 4 * WORDS + 1) * CODERS];
    for first in (0..group[0].0.len()).step_by(WORDS) {
        let (for_left, for_right) = group.split_at(CODERS.min(group.len()));
        let (for_left, for_right) = (next_answers(for_left, first), next_answers(for_right, first));
        let mut count = 0;
        for (pair, (&for_left, &for_right)) in for_left.iter().zip(&for_right).enumerate() {
            let (mut answers, mut chances) =
                ([for_left, for_right], [chances_of_yes(for_left), chances_of_yes(for_right)]);
            for step in [first + 2 * pair, first + 2 * pair + 1] {
                left.narrow(chances[0], answers[0], step);
                right.narrow(chances[1], answers[1], step);
                // A first byte is too common for a branch, and a second is rare.
                loop {
                    count += left.settle(&mut settled[count..]);
                    count += right.settle(&mut settled[count..]);
                    if left.agreeing() | right.agreeing() == 0 {
                        break;
                    }
                }
                answers.iter_mut().chain(&mut chances).for_each(|pairs| *pairs = _mm512_srli_epi32::<16>(*pairs));
            }
        }
        settled[..count].iter().for_each(|&byte| group[usize::from(byte as u8)].1.push((byte >> 24) as u8));
    }
    for (coders, group) in [left, right].iter().zip(group.chunks_mut(CODERS)) {
        let [low, high]: [[u32; CODERS]; 2] = [coders.low, coders.high].map(|ends| {
            let mut numbers = [0; CODERS];
            store(&mut numbers, ends);
            numbers
        });
        group.iter_mut().enumerate().for_each(|(lane, (_, bytes))| bytes.extend(last_byte(low[lane], high[lane])));
    }
}

/// The next 32 answers of each list, turned so that each vector holds two in a row from every list.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,bmi2")]
fn next_answers(lists: &[(&[Answer], &mut Vec<u8>)], first: usize) -> [__m512i; CODERS] {
    let mut vectors = [_mm512_setzero_si512(); CODERS];
    for (vector, (list, _)) in vectors.iter_mut().zip(lists) {
        let rest = &list[first.min(list.len())..];
        // SAFETY: the mask keeps the load within the slice.
        *vector =
            unsafe { _mm512_maskz_loadu_epi16(_bzhi_u32(!0, rest.len().min(WORDS) as u32), rest.as_ptr().cast()) };
    }
    // Four perfect shuffles exchange the rows and columns of a square of sixteen.
    shuffled(&shuffled(&shuffled(&shuffled(&vectors))))
}

#[inline]
#[target_feature(enable = "avx512f")]
fn shuffled(vectors: &[__m512i; CODERS]) -> [__m512i; CODERS] {
    let mut shuffled = [_mm512_setzero_si512(); CODERS];
    for (at, vector) in shuffled.iter_mut().enumerate() {
        *vector = _mm512_permutex2var_epi32(vectors[at / 2], load(&PAIRS_SIDE_BY_SIDE[at % 2]), vectors[8 + at / 2]);
    }
    shuffled
}

/// The chance of "yes" for the logits from 0 on, in three pages of two vectors.
static CHANCES: LazyLock<[u16; 3 * LANES]> = LazyLock::new(|| std::array::from_fn(|logit| chance(logit as i16) as u16));

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn chances_of_yes(answers: __m512i) -> __m512i {
    let words = _mm512_set1_epi16;
    let logits = _mm512_sub_epi16(_mm512_and_si512(answers, words(YES as i16 - 1)), words(EVEN as i16));
    let sizes = _mm512_min_epi16(_mm512_abs_epi16(logits), words(LARGEST_LOGIT));
    let mut chances = sizes;
    for (number, page) in CHANCES.as_chunks::<LANES>().0.iter().enumerate() {
        let is_here = _mm512_cmpeq_epi16_mask(_mm512_srli_epi16::<6>(sizes), words(number as i16));
        chances = _mm512_mask2_permutex2var_epi16(load(page), chances, is_here, load(&page[WORDS..]));
    }
    _mm512_mask_sub_epi16(chances, _mm512_movepi16_mask(logits), words(0), chances)
}

/// Sixteen arithmetic coders.
struct Coders {
    /// The ends of their intervals.
    low: __m512i,
    high: __m512i,
    /// Which lists of the group they code, and how long those are.
    numbers: __m512i,
    lens: __m512i,
}

impl Coders {
    #[inline]
    #[target_feature(enable = "avx512f")]
    fn new(lens: &[u32], first: usize) -> Coders {
        let numbers: [u32; CODERS] = std::array::from_fn(|lane| (first + lane) as u32);
        let (low, high) = (_mm512_set1_epi32(0), _mm512_set1_epi32(-1));
        Coders { low, high, numbers: load(&numbers), lens: load(&lens[first..]) }
    }

    /// Gives each coder the answer in its low 16 bits, unless its list ends before this step.
    #[inline]
    #[target_feature(enable = "avx512f,avx512bw")]
    fn narrow(&mut self, chances: __m512i, answers: __m512i, step: usize) {
        let active = _mm512_cmpgt_epu32_mask(self.lens, _mm512_set1_epi32(step as i32));
        let chances = _mm512_and_si512(chances, _mm512_set1_epi32(0xffff));
        // `span × chance / 65,536`, from the span's two halves.
        let span = _mm512_sub_epi32(self.high, self.low);
        let of_upper = _mm512_mullo_epi32(_mm512_srli_epi32::<16>(span), chances);
        let middle = _mm512_add_epi32(_mm512_add_epi32(self.low, _mm512_mulhi_epu16(span, chances)), of_upper);
        let yes = _mm512_set1_epi32(YES.into());
        self.high = _mm512_mask_mov_epi32(self.high, _mm512_mask_test_epi32_mask(active, answers, yes), middle);
        let no = _mm512_mask_testn_epi32_mask(active, answers, yes);
        self.low = _mm512_mask_add_epi32(self.low, no, middle, _mm512_set1_epi32(1));
    }

    /// The coders whose ends agree on their top byte.
    #[inline]
    #[target_feature(enable = "avx512f")]
    fn agreeing(&self) -> u16 {
        _mm512_testn_epi32_mask(_mm512_xor_si512(self.low, self.high), _mm512_set1_epi32(TOP_BYTE))
    }

    /// Takes those bytes away, and returns how many they are. Each is written above the number of its list.
    #[inline]
    #[target_feature(enable = "avx512f,avx512vbmi2,popcnt")]
    fn settle(&mut self, out: &mut [u32]) -> usize {
        let agree = self.agreeing();
        let bytes = _mm512_or_si512(_mm512_and_si512(self.low, _mm512_set1_epi32(TOP_BYTE)), self.numbers);
        store(out, _mm512_maskz_compress_epi32(agree, bytes));
        self.low = _mm512_mask_slli_epi32::<8>(self.low, agree, self.low);
        self.high = _mm512_mask_shldi_epi32::<8>(self.high, agree, self.high, _mm512_set1_epi32(-1));
        agree.count_ones() as usize
    }
}

const TOP_BYTE: i32 = -1 << 24;
